"""Sets a slide's words as large as their length allows, in any language."""

from collections.abc import Sequence

from frogviz.classroom.decks.slide import (
    BODY_SIZE,
    BULLET_INDENT,
    CONTENT,
    COVER_TITLE,
    FOOTER,
    FOOTER_SIZE,
    PARAGRAPH_GAP,
    TITLE,
    TITLE_SIZE,
    Branding,
    Slide,
    Table,
    Text,
    arranged,
    placed,
)
from frogviz.classroom.metrics import Advance, line_count, width_in_ems
from frogviz.puzzles.board import Board
from frogviz.scene.model import Box, Drawing
from frogviz.style import Style

_COVER_SIZE, _LARGE_SIZE, _SMALLEST_SIZE = 54, 32, 8
_LEADING, _INSET, _TALLEST_ROW, _WIDEST_LOGO = 1.2, 0.125, 0.8, 1.6
_COLUMN = CONTENT._replace(right=CONTENT.left + 5.4)
_SHARE_FOR_WORDS = 0.5
_WIDE = 2.5
"""A board that is this much wider than it is tall goes below the words, not beside them."""


class Fitter:
    def __init__(self, advance: Advance, *, large_type: bool) -> None:
        self._advance, self._size = advance, _LARGE_SIZE if large_type else BODY_SIZE

    def slide(
        self, title: str, body: Sequence[str], notes: str, *, bullets: bool = False
    ) -> tuple[Slide, Box]:
        """A slide with its words, and the room that they leave below."""
        most = CONTENT._replace(bottom=CONTENT.top + CONTENT.height * _SHARE_FOR_WORDS)
        text = self._text(body, most, self._size, bullets=bullets)
        room = CONTENT._replace(top=text.box.bottom + 0.1).grown(-0.1, 0)
        return Slide(self._title(title, TITLE, TITLE_SIZE), text, notes), room

    def _beside(self, title: str, body: Sequence[str], notes: str) -> tuple[Slide, Box]:
        """The same, with the words in a column, for a tall picture."""
        text = self._text(body, _COLUMN, self._size)
        heading = self._title(title, TITLE._replace(right=_COLUMN.right), TITLE_SIZE)
        room = CONTENT._replace(left=_COLUMN.right + 0.1, top=TITLE.top + 0.1)
        return Slide(heading, text, notes), room

    def round_board(
        self, board: Board, pages: Sequence[tuple[str, Sequence[str], str]]
    ) -> tuple[list[Slide], Box]:
        """A slide for each title, body and notes, and the room that they all leave for a board."""
        seats = Box.around(map(board.seat, board.places))
        lay_out = self.slide if seats.width >= _WIDE * seats.height else self._beside
        slides, rooms = zip(*(lay_out(*page) for page in pages), strict=True)
        return list(slides), min(rooms, key=lambda room: room.height)

    def illustrated(
        self, title: str, body: Sequence[str], notes: str, figures: Sequence[tuple[Drawing, str]]
    ) -> Slide:
        """With its figures below the words or beside them, whichever shows them larger."""
        layouts = self.slide(title, body, notes), self._beside(title, body, notes)
        slides = (slide._replace(figures=arranged(figures, room)) for slide, room in layouts)
        return max(slides, key=lambda slide: slide.figures[0].place)

    def words_alone(self, title: str, body: Sequence[str], notes: str) -> Slide:
        """Its body is a question, or a question and its answer."""
        text = self._text(body, CONTENT, _LARGE_SIZE, ends_in_bold=len(body) > 1)
        drop = (CONTENT.height - text.box.height) / 3
        text = text._replace(box=text.box.under((1, 0, 0, 1, 0, drop)))
        return Slide(self._title(title, TITLE, TITLE_SIZE), text, notes)

    def cover(self, title: str, subtitle: str, notes: str) -> tuple[Slide, Box]:
        heading = self._title(title, COVER_TITLE, _COVER_SIZE)._replace(centred=True)
        line = CONTENT._replace(top=COVER_TITLE.bottom + 0.1, bottom=COVER_TITLE.bottom + 0.8)
        text = self._text([subtitle], line, BODY_SIZE)._replace(centred=True)
        room = CONTENT._replace(top=line.bottom + 0.1).grown(-0.1, 0)
        return Slide(heading, text, notes, cover=True), room

    def table(self, rows: Sequence[Sequence[str]], shares: Sequence[float], room: Box) -> Table:
        """Only headings wrap, and never inside a word. `shares` divide the width to spare."""
        shares = shares or [1] * len(rows[0])
        columns = [[*heading.split(), *cells] for heading, *cells in zip(*rows, strict=True)]
        for size in _sizes(BODY_SIZE):
            least = [max(self._width(words, size) for words in column) for column in columns]
            share = (room.width - sum(least)) / sum(shares)
            widths = [width + share * count for width, count in zip(least, shares, strict=True)]
            cells = [zip(row, widths, strict=True) for row in rows]
            heights = [
                max(self._height([words], size, width) for words, width in row) for row in cells
            ]
            if share > 0 and sum(heights) <= room.height:
                break
        spare = (room.height - sum(heights)) / len(rows)
        heights = [max(height, min(height + spare, _TALLEST_ROW)) for height in heights]
        top = room.bottom - sum(heights)
        return Table(rows, room._replace(top=top), size, widths, heights)

    def signature(self, style: Style) -> Branding:
        logo, room = None, FOOTER._replace(left=TITLE.left)
        if style.crest:
            corner = FOOTER._replace(left=FOOTER.right - _WIDEST_LOGO)
            image = style.crest.within(corner, anchor=1)
            logo = placed(Drawing([image], image.box), "", image.box)
            room = room._replace(right=corner.left)
        name = self._text([style.school or ""], room.grown(0, 0.05), FOOTER_SIZE)
        return Branding(name, logo)

    def _title(self, title: str, box: Box, largest: int) -> Text:
        fitting = (
            size
            for size in _sizes(largest)
            if self._lines(title, size, box.width, bold=True) * size * _LEADING / 72 <= box.height
        )
        return Text([title], box, next(fitting, _SMALLEST_SIZE))

    def _text(
        self,
        body: Sequence[str],
        most: Box,
        largest: int,
        *,
        bullets: bool = False,
        ends_in_bold: bool = False,
    ) -> Text:
        """Its box is no taller than it needs."""
        paragraphs = [words for words in body if words]
        width = most.width - BULLET_INDENT if bullets else most.width
        for size in _sizes(largest):
            height = self._height(paragraphs, size, width, bold=ends_in_bold) if paragraphs else 0
            if height <= most.height:
                break
        box = most._replace(bottom=most.top + height)
        return Text(paragraphs, box, size, bullets, ends_in_bold=ends_in_bold)

    def _height(
        self, paragraphs: Sequence[str], size: int, width: float, *, bold: bool = False
    ) -> float:
        lines = sum(self._lines(words, size, width, bold=bold) for words in paragraphs)
        return (lines * size * _LEADING + len(paragraphs) * PARAGRAPH_GAP) / 72 + 0.1

    def _width(self, words: str, size: int) -> float:
        return width_in_ems(self._advance, words) * size / 72 + 2 * _INSET

    def _lines(self, words: str, size: int, width: float, *, bold: bool = False) -> int:
        return line_count(self._advance, words, (width - 2 * _INSET) * 72 / size, bold=bold)


def _sizes(largest: int) -> range:
    return range(largest, _SMALLEST_SIZE - 1, -2)
