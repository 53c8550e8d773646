"""Pages on their way to one file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from frogviz.classroom import metrics
from frogviz.classroom.documents import blocks as b
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box, Drawing
from frogviz.style import PAPERS, Style
from frogviz.style.shades import WHITE, grey

FORMATS = ("pdf", "docx")
_EMPHASIS = 1.25
_TITLE_SIZES = 19, 15, 12
_LOGO = Box(0, 0, 34, 15)
_HEADER_EM = 11 * b.MM_PER_POINT
"""A little over the size of a table's type, for its padding."""


class Booklet:
    def __init__(self, style: Style, title: str, *, large_type: bool = False) -> None:
        kit = Kit.of(style, "print")
        # Paper is white, unless the theme's pale ink needs its own dark ground.
        ground = WHITE if grey(kit.theme.ink) < grey(kit.theme.background) else kit.theme.background
        self.kit = replace(kit, theme=replace(kit.theme, background=ground), emphasis=_EMPHASIS)
        self.words, self.title = self.kit.words, title
        self.type_size = 14 if large_type else 11
        self._paper = PAPERS[style.paper]
        self.width, self.height = (side - 2 * b.MARGIN for side in self._paper)
        self._pages: list[b.Page] = []

    def page(
        self,
        footer: str,
        blocks: Iterable[b.Block],
        *,
        opening: bool = False,
        pupil: str | None = None,
        wide: bool = False,
    ) -> None:
        """An `opening` page carries the title. An empty `pupil` leaves a blank for the name."""
        top: list[b.Block] = []
        if pupil is not None:
            self.check_font(pupil)
            labels = self.words.say("Name"), self.words.say("Date")
            top.append(b.Blanks(labels, (pupil, ""), (2.4, 1)))
        self._pages.append(
            b.Page(footer, [*top, *(self._masthead if opening else []), *blocks], wide)
        )

    def check_font(self, text: str) -> None:
        """Refuse a character that no font has, which would be printed as an empty box."""
        self.kit.lettering.measure(text, 1)

    @cached_property
    def _masthead(self) -> list[b.Block]:
        school, logo = self.kit.style.school, self.logo
        width = self.width - (_LOGO.width + b.GUTTER if logo else 0)
        fits = (s for s in _TITLE_SIZES if self.line_count(self.title, s, width, bold=True) == 1)
        words: list[b.Block] = [b.Title(self.title, next(fits, _TITLE_SIZES[-1]))]
        if school:
            self.check_font(school)
            words.append(b.Text(school, small=True))
        if not logo:
            return words
        return [b.Beside([words, [logo]], [width, _LOGO.width])]

    @cached_property
    def logo(self) -> b.Figure | None:
        style = self.kit.style
        if not (crest := style.crest):
            return None
        drawing = Drawing([crest.within(_LOGO, anchor=1)], _LOGO)
        return b.figure(drawing, style.school or self.words.say("Logo"), 1, _LOGO.width)

    @property
    def opening_height(self) -> float:
        """About what the name, the title and the school take from the top of a page."""
        return 33 if self.kit.style.school or self.kit.style.crest else 24

    def line_count(self, text: str, size: float, width: float, *, bold: bool = False) -> int:
        advance = metrics.embedded(self.kit.lettering.font)
        return metrics.line_count(advance, text, width / b.MM_PER_POINT / size, bold=bold)

    def columns(self, header: Sequence[str], shares: Sequence[float]) -> list[float]:
        """For a question's table: room for each heading's longest word, and a share of the rest."""
        width, measure = self.width - b.INDENT, self.kit.lettering.measure
        least = [
            max(measure(word, _HEADER_EM, bold=True) for word in each.split()) for each in header
        ]
        wanted = b.widths(width, shares, len(header))
        if all(room >= need for room, need in zip(wanted, least, strict=True)):
            return wanted
        spare = b.widths(width - sum(least), shares, len(header))
        return [need + extra for need, extra in zip(least, spare, strict=True)]

    def question_height(self, text: str) -> float:
        lines = self.line_count(text, self.type_size, self.width - b.INDENT)
        return 5 + lines * self.type_size * 1.35 * b.MM_PER_POINT

    def to_bytes(self, suffix: str = "pdf") -> bytes:
        document = b.Document(self.kit, self.title, self._paper, self.type_size, self._pages)
        if suffix == "docx":
            from frogviz.classroom.documents.docx import to_docx

            return to_docx(document)
        from frogviz.classroom.documents.pdf import to_pdf

        return to_pdf(document)
