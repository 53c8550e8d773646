"""Sizes text, tables and the lettering in pictures, to be read from the back of a room."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from frogviz.classroom.decks.slide import (
    BODY_SIZE,
    LEAST_SIZE,
    PARAGRAPH_GAP,
    SlideTable,
    SlideText,
)
from frogviz.classroom.metrics import Advance, line_count, width_in_ems
from frogviz.families.tasks import NO_BREAK
from frogviz.scene.model import Box, Item, Role, Symbol, Use

_LAST_RESORT = 8
"""The least size for a very long translation. Our own text fits at `LEAST_SIZE`."""
_LEADING, _INSET, _TALLEST_ROW = 1.2, 0.125, 0.9
_MOST_GROWTH = 2.0
"""Lettering that had to grow by more than this would run into its neighbours."""


class Fitter:
    """Sets text and tables as large as their length allows, in any language."""

    def __init__(self, advance: Advance) -> None:
        self._advance = advance

    def text(
        self, body: Sequence[str], most: Box, largest: int, *, bold: bool = False
    ) -> SlideText:
        """Set paragraphs at the largest size that fits in `most` with no formula broken."""
        paragraphs = [text for text in body if text]
        joined = [word for text in paragraphs for word in text.split(" ") if NO_BREAK in word]
        for size in _sizes(largest):
            height = self.height(paragraphs, size, most.width, bold=bold)
            if height <= most.height and all(
                self._width(each, size) < most.width for each in joined
            ):
                break
        return SlideText(paragraphs, most._replace(bottom=most.top + height), size, bold=bold)

    def height(
        self, paragraphs: Sequence[str], size: int, width: float, *, bold: bool = False
    ) -> float:
        ems = (width - 2 * _INSET) * 72 / size
        counts = [line_count(self._advance, text, ems, bold=bold) for text in paragraphs if text]
        if not counts:
            return 0
        return (sum(counts) * size * _LEADING + (len(counts) - 1) * PARAGRAPH_GAP) / 72 + 0.1

    def table(
        self, rows: Sequence[Sequence[str]], shares: Sequence[float], room: Box
    ) -> SlideTable:
        """Fit a table to the room. Only headings wrap, and `shares` divide any spare width."""
        shares = shares or [1] * len(rows[0])
        columns = [[*heading.split(), *cells] for heading, *cells in zip(*rows, strict=True)]
        for size in _sizes(BODY_SIZE):
            least = [max(self._width(text, size) for text in column) for column in columns]
            share = (room.width - sum(least)) / sum(shares)
            widths = [width + share * count for width, count in zip(least, shares, strict=True)]
            cells = [zip(row, widths, strict=True) for row in rows]
            heights = [
                max(self.height([text], size, width, bold=True) for text, width in row)
                for row in cells
            ]
            if share > 0 and sum(heights) <= room.height:
                break
        spare = (room.height - sum(heights)) / len(rows)
        heights = [max(height, min(height + spare, _TALLEST_ROW)) for height in heights]
        return SlideTable(
            rows, room._replace(bottom=room.top + sum(heights)), size, widths, heights
        )

    def _width(self, text: str, size: int) -> float:
        return width_in_ems(self._advance, text, bold=True) * size / 72 + 2 * _INSET


def _sizes(largest: int) -> range:
    return range(largest, _LAST_RESORT - 1, -2)


def legible(items: Iterable[Item], scale: float) -> list[Item]:
    """Grow each label to the least size, for items that are shown at `scale` inches a unit.

    A label grows about its middle. One that cannot grow so far is left out.
    """
    grown = (_grow(item, scale) if isinstance(item, Use) else item for item in items)
    return [item for item in grown if item]


def _grow(use: Use, scale: float) -> Use | None:
    symbol = use.symbol
    growth = LEAST_SIZE / (72 * symbol.smallest_lettering * scale * use.scale)
    if growth <= 1:
        return use
    if symbol.role in (Role.LETTERING, Role.TAG):
        return use._replace(scale=use.scale * growth) if growth <= _MOST_GROWTH else None
    return use._replace(symbol=_legible_symbol(symbol, scale * use.scale))


@lru_cache(maxsize=256)
def _legible_symbol(symbol: Symbol, scale: float) -> Symbol:
    """A copy with its labels grown. It is cached, so that a file stores it only once."""
    return replace(symbol, items=legible(symbol.items, scale))
