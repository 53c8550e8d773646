"""Measures blocks, and sizes a page's pictures to fill it. PDF and DOCX both keep these heights."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import assert_never

from frogviz.classroom import metrics
from frogviz.classroom.documents import blocks as b
from frogviz.scene.fonts import Font

_SCALES = [size / 2 for size in range(60, 8, -1)]
"""The scales that are tried, from the largest."""
_LOWEST_ROW, _ROW_PER_SCALE = 5.5, 0.62
_LOWEST_BOX, _BOX_PER_SCALE = 8.0, 0.65
_CAPTION_WIDTH = 22.0


class Ruler:
    """Measures blocks as they will be set in a font."""

    def __init__(self, font: Font, styles: dict[b.Role, b.TextStyle]) -> None:
        self._advance, self._styles = metrics.pdf_advance(font), styles
        self.line_count = cache(self._line_count)

    def width(self, text: str, role: b.Role = "body", *, bold: bool = False) -> float:
        style = self._styles[role]
        ems = metrics.width_in_ems(self._advance, text, bold=bold or style.bold)
        return ems * style.size * b.MM_PER_POINT

    def blanks_width(self, blanks: b.Blanks) -> float:
        """The width of a set of boxes or ticks, with their labels."""
        blank = b.BLANK_BOX_WIDTH if blanks.shape == "box" else b.BLANK_HEIGHTS["tick"]
        widths = (self.width(label) + b.LABEL_GAP + blank + b.GUTTER for label in blanks.labels)
        return sum(widths) - b.GUTTER

    def _line_count(self, text: str, role: b.Role, width: float, bold: bool = False) -> int:
        style = self._styles[role]
        ems = width / b.MM_PER_POINT / style.size
        return metrics.line_count(self._advance, text, ems, bold=bold or style.bold)

    def _text_height(self, text: str, role: b.Role, width: float, bold: bool = False) -> float:
        return self.line_count(text, role, width, bold) * self._styles[role].line_height

    def height(self, blocks: Sequence[b.Block], width: float) -> float:
        heights = (self._block_height(block, width) + b.SPACING for block in blocks)
        return max(0, sum(heights) - b.SPACING)

    def _block_height(self, block: b.Block, width: float) -> float:
        match block:
            case b.Text(text, role):
                return self._text_height(text, role, width)
            case b.Bullets(items):
                return self.height([b.Text(item) for item in items], width - b.BULLET_INDENT)
            case b.Gap(height):
                return height - b.SPACING
            case b.WorkingRoom() | b.Graphic():
                return block.height
            case b.Divider():
                return 0
            case b.Lines(rows):
                return rows * b.RULING - b.SPACING
            case b.Blanks():
                return b.BLANK_HEIGHTS[block.shape]
            case b.Boxes(entries, across, _, height):
                return math.ceil(len(entries) / across) * (height + b.BOX_NUMBER_HEIGHT)
            case b.RuledTable(header, rows, height, shares):
                columns = zip(header, b.widths(width, shares, len(header)), strict=True)
                tallest = max(self._text_height(text, "cell", room, True) for text, room in columns)
                return tallest + 2 * b.CELL_PADDING + len(rows) * height
            case b.Beside(columns):
                return max(map(self.height, columns, b.column_widths(block, width)))
            case b.Numbered(_, text, body, role):
                return b.ABOVE_NUMBERED + self.height([b.Text(text, role), *body], width - b.INDENT)
            case b.Panel(blocks):
                return self.height(blocks, width - 2 * b.PADDING) + 2 * b.PADDING
            case b.Slip(blocks):
                return self.height(blocks, width) + b.PADDING
        assert_never(block)

    def largest_scale(self, blocks: Sequence[b.Block], width: float, height: float) -> float:
        """The largest scale that the blocks can shrink to and fit, or else the smallest."""

        def fits(scale: float) -> bool:
            return self.height(shrink(blocks, scale), width) <= height

        return _SCALES[bisect_left(_SCALES, True, hi=len(_SCALES) - 1, key=fits)]


def shrink(blocks: Sequence[b.Block], scale: float) -> list[b.Block]:
    """Shrink the pictures that are larger than this scale, and tables and boxes with them."""
    return [_shrink_block(block, scale) for block in blocks]


def _shrink_block(block: b.Block, scale: float) -> b.Block:
    match block:
        case b.Graphic(drawing, alt) if alt and block.scale > scale:
            return b.graphic(drawing, alt, scale)
        case b.RuledTable():
            row = max(_LOWEST_ROW, scale * _ROW_PER_SCALE)
            return block._replace(height=min(block.height, row))
        case b.Boxes():
            box = max(_LOWEST_BOX, scale * _BOX_PER_SCALE)
            return block._replace(height=min(block.height, box))
        case b.Beside(snug=True):
            return _close_up(block, scale)
        case b.Beside(columns):
            return block._replace(columns=[shrink(column, scale) for column in columns])
        case b.Numbered():
            return block._replace(body=shrink(block.body, scale))
        case b.Panel(blocks):
            return block._replace(blocks=shrink(blocks, scale))
    return block


def _close_up(beside: b.Beside, scale: float) -> b.Beside:
    """Shrink a snug row's pictures, and narrow its columns to suit."""
    columns, widths = [], []
    for column, width in zip(beside.columns, beside.shares, strict=True):
        if column:
            columns.append(shrink(column, scale))
            pictures = [each.width for each in columns[-1] if isinstance(each, b.Graphic)]
            widths.append(min(width, max([_CAPTION_WIDTH, *pictures])))
    return b.centred(columns, widths, sum(beside.shares) + b.GUTTER * (len(beside.shares) - 1))
