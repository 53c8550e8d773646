"""How tall blocks are in an editable sheet. A word processor cannot share out a page's spare room,
so the ruled lines are counted here."""

from collections.abc import Iterable
from typing import assert_never

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.documents import docx_styles as styles
from frogviz.classroom.metrics import Advance, line_count, width_in_ems

CELL_PADDING = 1.2
_SAFETY = 7.0


class Heights:
    def __init__(self, advance: Advance, ours: styles.Styles) -> None:
        self._advance, self._styles = advance, ours

    def lines_each(self, page: b.Page, width: float, height: float) -> int:
        """How many rows each of a page's uncounted `Lines` gets."""
        sharing = sum(isinstance(block, b.Lines) and block.rows is None for block in page.blocks)
        spare = height - _SAFETY - self._all(page.blocks, width)
        return max(0, int(spare / b.RULING / sharing)) if sharing else 0

    def width_of(self, words: str) -> float:
        return width_in_ems(self._advance, words) * self._styles.body.size * b.MM_PER_POINT

    def _all(self, blocks: Iterable[b.Block], width: float) -> float:
        return sum(self._one(block, width) for block in blocks)

    def _words(self, style: styles.Paragraph, words: str, width: float) -> float:
        ems = (width - style.hanging) / b.MM_PER_POINT / style.size
        lines = line_count(self._advance, words, ems, bold=style.bold)
        return style.above + lines * style.line + style.below

    def _one(self, block: b.Block, width: float) -> float:
        gap = styles.GAP.line
        match block:
            case b.Title() | b.Heading() | b.Text() | b.Caption():
                return self._words(self._styles.of(block), block.text, width)
            case b.Bullets():
                return sum(self._words(self._styles.bullet, item, width) for item in block.items)
            case b.Lines():
                return (block.rows or 0) * b.RULING + gap
            case b.Blanks():
                return b.RULING + gap
            case b.Table():
                columns = b.widths(width, block.shares, len(block.header))
                bold = styles.CELL._replace(bold=True)
                header = max(map(self._words, [bold] * len(columns), block.header, columns))
                return header + 2 * CELL_PADDING + len(block.rows) * (block.height + 0.2) + gap
            case b.Figure():
                return block.height + styles.PICTURE.below + gap
            case b.Beside():
                return max(map(self._all, block.columns, b.column_widths(block, width))) + gap
            case b.Numbered():
                asked = self._words(self._styles.question, block.text, width)
                return asked + self._all(block.body, width - b.INDENT)
            case b.Slip():
                return self._all(block.blocks, width) + 2 * gap
        assert_never(block)
