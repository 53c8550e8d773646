"""A lesson's deck, as PPTX or PDF from one outline."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from frogviz.api import pictures
from frogviz.api.published import Published
from frogviz.api.puzzles import Subject, resolve_subject
from frogviz.classroom import metrics
from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.outline import Outline
from frogviz.classroom.handouts import check_handout
from frogviz.families import family_of
from frogviz.families.lesson import level_named
from frogviz.figures.options import Options
from frogviz.figures.stages import stage_for
from frogviz.files import PathLike, write_all
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import review
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.writers.formats import format_of

_GIF_WIDTH, _GIF_PLACE = 640, 44
"""The least pixels across the animation, and across each place in it."""
_SCREEN_WIDTH = 1920
"""A projector shows no more pixels than this, however long the row."""
_RECAP_SPEED = 1.5
_NOT_WON = ("unfinished", "stuck", "illegal")


def slides(
    subject: Subject, path: PathLike, *, level: str | None = None, **options: Any
) -> Published:
    """Write a 16:9 deck; the suffix, .pptx or .pdf, picks the format.

    A game that was not won is shown as an attempt, with its losing move.
    """
    path, asked, level = Path(path), Options.of(**options), level_named(level)
    suffix, shown = format_of(path, ["pptx", "pdf"]), resolve_subject(subject, asked.style)
    asked.only({"shortest", "time_limit"}, "a deck")
    check_handout(puzzle_of(shown))
    wording = family_of(puzzle_of(shown)).wording(asked.kit().words)
    # With moves given, the time is for finding the one that lost.
    told = (replace(asked, time_limit=None) if isinstance(shown, Game) else asked).story(shown)
    files = write_all([(path, Deck(told, asked, level).to_bytes(suffix))])
    return Published(files, told.status, wording.caption(told))


class Deck:
    def __init__(self, told: Story, options: Options, level: str | None = None) -> None:
        self._told, self._kit = told, options.kit("pond")
        self._lesson = family_of(told.puzzle).lesson(self._kit.words).at(level)
        self._title = options.heading.strip() or self._lesson.wording.heading()
        budget = Budget(options.time_limit)
        self._review = review(told.game, budget) if told.status in _NOT_WON else None

    def to_bytes(self, suffix: str) -> bytes:
        kit, title = self._kit, self._title
        measured = metrics.embedded if suffix == "pdf" else metrics.named
        fitter = Fitter(measured(kit.lettering.font), large_type=self._lesson.is_junior)
        slides = list(Outline(kit, fitter, self._lesson, self._told).slides(title, self._review))
        signature = fitter.signature(kit.style)
        if suffix == "pdf":
            from frogviz.classroom.decks.pdf import document

            return document(kit, title, slides, signature)
        from frogviz.classroom.decks.powerpoint import presentation

        return presentation(kit, title, slides, signature, self._animation)

    def _animation(self) -> pictures.Animation:
        """Without the school's name and logo, which every slide has already."""
        style = replace(self._kit.style, school=None, logo=None)
        across = stage_for(self._kit, self._told.puzzle).box(0).width
        width = min(max(_GIF_WIDTH, round(across * _GIF_PLACE)), _SCREEN_WIDTH)
        return pictures.animation(self._told, style=style, width=width, speed=_RECAP_SPEED)
