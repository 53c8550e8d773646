"""A lesson's deck, as PPTX or PDF from one outline."""

from pathlib import Path

from frogviz import pictures
from frogviz.classroom import metrics, outline
from frogviz.classroom import slide as measures
from frogviz.classroom.typesetting import typeset
from frogviz.figures.options import Options, puzzle_of
from frogviz.figures.story import Story
from frogviz.files import PathLike, write_all
from frogviz.publish.made import Made
from frogviz.publish.rules import on_its_own
from frogviz.publish.settings import check_handout
from frogviz.wording import clean_title
from frogviz.writers.formats import format_of
from frogviz.writers.svg import as_text

_GIF_WIDTH = 1400


def slides(
    subject: pictures.Subject,
    path: PathLike,
    *,
    theme: str | None = None,
    title: str | None = None,
    font: PathLike | None = None,
    shortest: bool | None = None,
    time_limit: float | None = None,
) -> Made:
    """Write a 16:9 deck; the suffix, .pptx or .pdf, picks the format."""
    path = Path(path)
    suffix, subject = format_of(path, ["pptx", "pdf"]), pictures.resolved(subject)
    check_handout(puzzle_of(subject))
    options = Options(theme=theme, title=title, font=font, shortest=shortest, time_limit=time_limit)
    told = options.story(subject)
    return Made(
        write_all([(path, Deck(told, options).to_bytes(suffix))]), told.status, told.caption
    )


class Deck:
    def __init__(self, told: Story, options: Options) -> None:
        self._told, self._options, self._kit = told, options, options.kit("pond")
        self._title = clean_title(options.title or "").strip() or told.game.puzzle.heading

    def _slides(self, advance: metrics.Advance) -> list[measures.Slide]:
        return outline.Outline(self._kit, self._told, self._title, advance).slides()

    def to_bytes(self, suffix: str) -> bytes:
        return self._pdf() if suffix == "pdf" else self._pptx()

    def _pptx(self) -> bytes:
        from frogviz.classroom.powerpoint import presentation

        animation = None
        if self._told.game.moves:
            look = pictures.Look(theme=self._options.theme, font=self._options.font)
            animation = pictures.animation(self._told, **look)
            if animation.size[0] < _GIF_WIDTH:
                look["width"] = min(_GIF_WIDTH, animation.size[0] * 3 // 2)
                animation = pictures.animation(self._told, **look)
        slides = self._slides(metrics.named(self._kit.font))
        return presentation(self._kit, self._title, slides, animation)

    def _pdf(self) -> bytes:
        pages = [
            slide._asdict()
            | {
                "figures": [
                    (as_text(on_its_own(f.drawing, f.alt)), f.alt, f.box) for f in slide.figures
                ]
            }
            for slide in self._slides(metrics.embedded(self._kit.font))
            if not slide.animation
        ]
        sizes = {name.lower(): value for name, value in vars(measures).items() if name.isupper()}
        return typeset("deck.typ", self._kit, {"name": self._title, "slides": pages, **sizes})
