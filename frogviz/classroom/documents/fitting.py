"""Measures blocks, and sizes a page's pictures to fill it. PDF and DOCX both keep these heights."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import assert_never

from frogviz.classroom import metrics
from frogviz.classroom.documents import blocks as b
from frogviz.scene.fonts import Font

_PLACES = [size / 2 for size in range(60, 8, -1)]
"""The sizes of a place that are tried, from the largest."""
_LOWEST_ROW, _ROW_PER_PLACE = 5.5, 0.62
_LOWEST_BOX, _BOX_PER_PLACE = 8.0, 0.65
_BULLET_INDENT, _CAPTION_WIDTH = 5.0, 22.0


class Ruler:
    """Measures blocks as they will be set in a font."""

    def __init__(self, font: Font, styles: dict[b.Role, b.TextStyle]) -> None:
        self._advance, self._styles = metrics.embedded(font), styles
        self.line_count = cache(self._line_count)

    def width(self, text: str, role: b.Role = "body", *, bold: bool = False) -> float:
        style = self._styles[role]
        ems = metrics.width_in_ems(self._advance, text, bold=bold or style.bold)
        return ems * style.size * b.MM_PER_POINT

    def blanks_width(self, blanks: b.Blanks) -> float:
        """The width of a set of boxes or ticks, with their labels."""
        blank = b.BLANK_BOX_WIDTH if blanks.shape == "box" else b.BLANK_HEIGHTS["tick"]
        each = (self.width(label) + b.LABEL_GAP + blank + b.GUTTER for label in blanks.labels)
        return sum(each) - b.GUTTER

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
                return self.height([b.Text(item) for item in items], width - _BULLET_INDENT)
            case b.Gap(height):
                return height - b.SPACING
            case b.WorkingRoom() | b.Figure():
                return block.height
            case b.Divider():
                return 0
            case b.Lines(rows):
                return rows * b.RULING - b.SPACING
            case b.Blanks():
                return b.BLANK_HEIGHTS[block.shape]
            case b.Boxes(entries, across, _, height):
                return math.ceil(len(entries) / across) * (height + b.BOX_NUMBER_HEIGHT)
            case b.Grid(header, rows, height, shares):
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

    def largest_place(self, blocks: Sequence[b.Block], width: float, height: float) -> float:
        """The largest size of a place at which the `shrunk` blocks fit, or else the smallest."""

        def fits(place: float) -> bool:
            return self.height(shrunk(blocks, place), width) <= height

        return _PLACES[bisect_left(_PLACES, True, hi=len(_PLACES) - 1, key=fits)]


def shrunk(blocks: Sequence[b.Block], place: float) -> list[b.Block]:
    """Shrink the pictures whose places are larger than this, and tables and boxes with them."""
    return [_shrunk_block(block, place) for block in blocks]


def _shrunk_block(block: b.Block, place: float) -> b.Block:
    match block:
        case b.Figure(drawing, alt) if alt and block.place > place:
            return b.figure(drawing, alt, place)
        case b.Grid():
            row = max(_LOWEST_ROW, place * _ROW_PER_PLACE)
            return block._replace(height=min(block.height, row))
        case b.Boxes():
            return block._replace(
                height=min(block.height, max(_LOWEST_BOX, place * _BOX_PER_PLACE))
            )
        case b.Beside(snug=True):
            return _closed_up(block, place)
        case b.Beside(columns):
            return block._replace(columns=[shrunk(column, place) for column in columns])
        case b.Numbered():
            return block._replace(body=shrunk(block.body, place))
        case b.Panel(blocks):
            return block._replace(blocks=shrunk(blocks, place))
    return block


def _closed_up(beside: b.Beside, place: float) -> b.Beside:
    columns, widths = [], []
    for column, width in zip(beside.columns, beside.shares, strict=True):
        if column:
            columns.append(shrunk(column, place))
            pictures = [each.width for each in columns[-1] if isinstance(each, b.Figure)]
            widths.append(min(width, max([_CAPTION_WIDTH, *pictures])))
    return b.centred(columns, widths, sum(beside.shares) + b.GUTTER * (len(beside.shares) - 1))
