"""A lesson's deck, as PPTX or PDF from one outline."""

from pathlib import Path
from typing import Any

from frogviz.api import pictures
from frogviz.api.made import Made
from frogviz.api.puzzles import Subject, resolved
from frogviz.classroom import metrics
from frogviz.classroom.decks import outline
from frogviz.classroom.decks import slide as measures
from frogviz.classroom.handouts import check_handout
from frogviz.classroom.typesetting import typeset
from frogviz.families import family_of
from frogviz.figures.framing import on_its_own
from frogviz.figures.options import Options
from frogviz.files import PathLike, write_all
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.writers.formats import format_of
from frogviz.writers.svg import as_text

_GIF_WIDTH = 1400


def slides(subject: Subject, path: PathLike, **options: Any) -> Made:
    """Write a 16:9 deck; the suffix, .pptx or .pdf, picks the format."""
    path, asked = Path(path), Options.of(**options)
    suffix, shown = format_of(path, ["pptx", "pdf"]), resolved(subject, asked.style)
    asked.only({"shortest", "time_limit"}, "a deck")
    check_handout(puzzle_of(shown))
    told = asked.story(shown)
    caption = family_of(told.puzzle).wording(asked.kit().words).caption(told)
    return Made(write_all([(path, Deck(told, asked).to_bytes(suffix))]), told.status, caption)


class Deck:
    def __init__(self, told: Story, options: Options) -> None:
        self._told, self._kit = told, options.kit("pond")
        usual_title = family_of(told.puzzle).wording(self._kit.words).heading()
        self._title = options.heading.strip() or usual_title

    def _slides(self, advance: metrics.Advance) -> list[measures.Slide]:
        return outline.Outline(self._kit, self._told, self._title, advance).slides()

    def to_bytes(self, suffix: str) -> bytes:
        return self._pdf() if suffix == "pdf" else self._pptx()

    def _pptx(self) -> bytes:
        from frogviz.classroom.decks.powerpoint import presentation

        animation = None
        if self._told.game.moves:
            animation = pictures.animation(self._told, style=self._kit.style)
            if animation.size[0] < _GIF_WIDTH:
                width = min(_GIF_WIDTH, animation.size[0] * 3 // 2)
                animation = pictures.animation(self._told, style=self._kit.style, width=width)
        slides = self._slides(metrics.named(self._kit.lettering.font))
        return presentation(self._kit, self._title, slides, animation)

    def _pdf(self) -> bytes:
        pages = [
            slide._asdict()
            | {
                "figures": [
                    (as_text(on_its_own(f.drawing, f.alt)), f.alt, f.box) for f in slide.figures
                ]
            }
            for slide in self._slides(metrics.embedded(self._kit.lettering.font))
            if not slide.animation
        ]
        sizes = {name.lower(): value for name, value in vars(measures).items() if name.isupper()}
        return typeset("deck.typ", self._kit, {"name": self._title, "slides": pages, **sizes})
