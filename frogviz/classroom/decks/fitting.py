"""Sets words and tables as large as their length allows, in any language."""

from collections.abc import Sequence

from frogviz.classroom.decks.slide import BODY_SIZE, PARAGRAPH_GAP, SlideTable, Text
from frogviz.classroom.metrics import Advance, line_count, width_in_ems
from frogviz.families.tasks import NO_BREAK
from frogviz.scene.model import Box

_LAST_RESORT = 8
"""Our own words fit at `LEAST_SIZE`. A far longer translation shrinks, rather than overflow."""
_LEADING, _INSET, _TALLEST_ROW = 1.2, 0.125, 0.9


class Fitter:
    def __init__(self, advance: Advance) -> None:
        self._advance = advance

    def text(self, body: Sequence[str], most: Box, largest: int, *, bold: bool = False) -> Text:
        """At the largest size that fits `most` with no formula broken, and no taller."""
        paragraphs = [words for words in body if words]
        joined = [word for words in paragraphs for word in words.split(" ") if NO_BREAK in word]
        for size in _sizes(largest):
            height = self.height(paragraphs, size, most.width, bold=bold)
            if height <= most.height and all(
                self._width(each, size) < most.width for each in joined
            ):
                break
        return Text(paragraphs, most._replace(bottom=most.top + height), size, bold=bold)

    def height(
        self, paragraphs: Sequence[str], size: int, width: float, *, bold: bool = False
    ) -> float:
        ems = (width - 2 * _INSET) * 72 / size
        counts = [line_count(self._advance, words, ems, bold=bold) for words in paragraphs if words]
        if not counts:
            return 0
        return (sum(counts) * size * _LEADING + (len(counts) - 1) * PARAGRAPH_GAP) / 72 + 0.1

    def table(
        self, rows: Sequence[Sequence[str]], shares: Sequence[float], room: Box
    ) -> SlideTable:
        """Only headings wrap, and never inside a word. `shares` divide the width to spare."""
        shares = shares or [1] * len(rows[0])
        columns = [[*heading.split(), *cells] for heading, *cells in zip(*rows, strict=True)]
        for size in _sizes(BODY_SIZE):
            least = [max(self._width(words, size) for words in column) for column in columns]
            share = (room.width - sum(least)) / sum(shares)
            widths = [width + share * count for width, count in zip(least, shares, strict=True)]
            cells = [zip(row, widths, strict=True) for row in rows]
            heights = [
                max(self.height([words], size, width, bold=True) for words, width in row)
                for row in cells
            ]
            if share > 0 and sum(heights) <= room.height:
                break
        spare = (room.height - sum(heights)) / len(rows)
        heights = [max(height, min(height + spare, _TALLEST_ROW)) for height in heights]
        return SlideTable(
            rows, room._replace(bottom=room.top + sum(heights)), size, widths, heights
        )

    def _width(self, words: str, size: int) -> float:
        return width_in_ems(self._advance, words, bold=True) * size / 72 + 2 * _INSET


def _sizes(largest: int) -> range:
    return range(largest, _LAST_RESORT - 1, -2)
