"""A lesson's deck, as PPTX or PDF from one outline."""

from dataclasses import replace
from typing import Any, Unpack

from frogviz.api import keywords as k
from frogviz.api import pictures
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom import metrics
from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.layouts import Layouts
from frogviz.classroom.decks.outline import Outline
from frogviz.classroom.decks.slide import Branding, Placed, Slide
from frogviz.classroom.handouts import check_handout
from frogviz.families import family_of
from frogviz.families.lesson import level_named
from frogviz.figures.options import Options
from frogviz.figures.stages import stage_for
from frogviz.files import PathLike, Published, destination_of, write_all
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import review
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.writers.formats import format_of

_GIF_WIDTH, _GIF_PLACE = 640, 44
"""The least pixels across the animation, and across each place in it."""
_SCREEN_WIDTH = 1920
"""A projector shows no more pixels than this, however long the row."""
_RECAP_SPEED, _EMPHASIS = 1.5, 1.25
_NOT_WON = ("unfinished", "stuck", "illegal")


@checked
def slides(
    subject: Drawable, path: PathLike, *, force: bool = False, **options: Unpack[k.SlidesKeywords]
) -> Published:
    """Write a 16:9 deck; the suffix, .pptx or .pdf, picks the format.

    subject: A game, a puzzle or its name. A game that was not won is shown with its losing move.
    path: The file, or a folder for a PPTX with the usual name.
    force: Replace a file that frogviz did not write, or that has been changed.
    """
    level = level_named(options.pop("level", None))
    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    ending = "" if level == level_named(None) else f"-{level}"
    place = destination_of(path, f"{puzzle_of(shown).slug}{ending}.pptx")
    suffix = format_of(place.path, ["pptx", "pdf"])
    asked.refuse_all_but({"shortest", "time_limit"}, "a deck")
    check_handout(puzzle_of(shown))
    wording = family_of(puzzle_of(shown)).wording(asked.kit().words)
    # With moves given, the time is for finding the one that lost.
    story = (replace(asked, time_limit=None) if isinstance(shown, Game) else asked).story_of(shown)
    files = write_all([(place, Deck(story, asked, level).to_bytes(suffix))], force=force)
    return Published(files, story.status, wording.caption(story))


class Deck:
    def __init__(self, story: Story, options: Options, level: str | None = None) -> None:
        self._told, self._kit = story, options.kit("pond")
        self._lesson = family_of(story.puzzle).lesson(self._kit.words).at(level)
        self._own_title = options.heading.strip()
        budget = Budget(options.time_limit)
        self._review = review(story.game, budget) if story.status in _NOT_WON else None

    def lay_out(self, suffix: str) -> tuple[list[Slide], Branding]:
        """Words are measured in the font that a file of this kind will use."""
        lettering, is_pdf = self._kit.lettering, suffix == "pdf"
        advance = (
            metrics.pdf_advance(lettering.main_font)
            if is_pdf
            else metrics.office_advance(lettering.font)
        )
        # The words of a slide explain its picture, so pictures need no legends.
        kit = replace(self._kit, emphasis=_EMPHASIS, captions=False)
        layouts = Layouts(kit, Fitter(advance), large_type=self._lesson.is_junior)
        outline = Outline(kit, layouts, self._lesson, self._told)
        return list(outline.slides(self._own_title, self._review)), layouts.branding

    def to_bytes(self, suffix: str) -> bytes:
        slides, branding = self.lay_out(suffix)
        title = self._own_title or self._lesson.wording.heading()
        if suffix == "pdf":
            from frogviz.classroom.typesetting import measures_in, typeset

            stills = [slide for slide in slides if not slide.animation]
            deck = {"title": title, "slides": stills, "branding": branding, **measures_in(measures)}
            return typeset("deck.typ", self._kit, deck, _in_one_piece)
        from frogviz.classroom.decks.powerpoint import presentation

        return presentation(self._kit, title, slides, branding, self._animation)

    def _animation(self) -> pictures.Animation:
        """Without the counter and pad numbers, which would be too small, or the school's logo."""
        style = replace(self._kit.style, school=None, logo=None)
        across = stage_for(self._kit, self._told.puzzle).box(0).width
        width = min(max(_GIF_WIDTH, round(across * _GIF_PLACE)), _SCREEN_WIDTH)
        return pictures.animation(
            self._told, style=style, width=width, speed=_RECAP_SPEED, captions=False, numbers=False
        )


def _in_one_piece(part: Any) -> Any:
    """Drop a picture's separate pads and frogs, which only a PPTX needs."""
    return part._replace(parts=()) if isinstance(part, Placed) else part
