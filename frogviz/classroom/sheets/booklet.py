"""Pages on their way to one file."""

from collections.abc import Iterable
from dataclasses import replace

from frogviz.classroom.sheets import blocks as b
from frogviz.figures.kit import Kit
from frogviz.style import PAPERS, Style

_EMPHASIS = 1.25
_LONG_TITLE = 45


class Booklet:
    def __init__(self, style: Style, title: str) -> None:
        self.kit = replace(Kit.of(style, "print"), emphasis=_EMPHASIS)
        self.words, self.title = self.kit.words, title
        self._paper = PAPERS[style.paper]
        self.width, self.height = (side - 2 * b.MARGIN for side in self._paper)
        self._pages: list[b.Page] = []

    def page(
        self,
        label: str,
        blocks: Iterable[b.Block],
        *,
        opening: bool = False,
        pupil: str | None = None,
        wide: bool = False,
    ) -> None:
        """An `opening` page carries the title. An empty `pupil` leaves a blank for the name."""
        top: list[b.Block] = []
        if pupil is not None:
            labels = self.words.say("Name"), self.words.say("Date")
            top.append(b.Blanks(labels, (pupil, ""), (2, 1)))
        if opening:
            top.append(b.Title(self.title, 12 if len(self.title) > _LONG_TITLE else 19))
        self._pages.append(b.Page(label, [*top, *blocks], wide))

    def to_bytes(self, suffix: str = "pdf") -> bytes:
        from frogviz.classroom.sheets.pdf import to_pdf

        return to_pdf(self.kit, self.title, self._paper, self._pages)
