"""Room for an answer, in the shape of that answer."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.families import tasks
from frogviz.figures.kit import label
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Shape
from frogviz.scene.paths import ellipse

_LETTER_BOX, _JUMP_BOX = (8.5, 12.0), (13.5, 18.0)
"""The narrowest and the widest."""
_BOX_HEIGHT, _FILLED_BOX_HEIGHT = 11.0, 6.5
_MOST_LINES_OF_BOXES = 9
_CIRCLES_ACROSS, _CIRCLE_PITCH = 10, 17.0
_HIGHEST_ROW, _NARROWEST_COLUMN = 11.0, 8.0
_MOST_ROWS_UNSPLIT = 13


def answer_space(book: Booklet, spaces: Sequence[tasks.Space], width: float) -> list[b.Block]:
    """The blocks for a question's spaces, in order."""
    blocks = (block for space in spaces for block in _space(book, space, width))
    arranged: list[b.Block] = []
    for _, group in groupby(blocks, type):
        alike = list(group)
        blanks = [block for block in alike if isinstance(block, b.Blanks)]
        arranged += _on_few_lines(book, blanks, width) if blanks else alike
    return arranged


def _on_few_lines(book: Booklet, blanks: Sequence[b.Blanks], width: float) -> list[b.Block]:
    """Boxes and ticks share a line if they all fit on it."""
    needed = [book.ruler.blanks_width(each) + b.PADDING for each in blanks]
    spare = width - sum(needed) - b.GUTTER * (len(blanks) - 1)
    if len(blanks) == 1 or spare < 0:
        return list(blanks)
    needed[-1] += spare
    return [b.Beside([[each] for each in blanks], needed, "middle")]


def _space(book: Booklet, space: tasks.Space, width: float) -> list[b.Block]:
    match space:
        case tasks.Blanks(labels, "box"):
            return [b.Blanks([text]) for text in labels]  # They may need a line each.
        case tasks.Blanks() | tasks.Lines():
            return [space]
        case tasks.MoveBoxes(count, wide):
            return _empty_boxes(book, count, wide, width)
        case tasks.Circles(count):
            return [_circles(book, count, width)]
        case tasks.PositionTable(puzzle, rows):
            return [_in_halves(_position_table(book, puzzle, rows), width)]
    assert_never(space)


def move_boxes(entries: Sequence[str], width: float, *, wide: bool) -> b.Boxes:
    """A box for each move. `wide` ones hold a jump such as 3→4, and the others a letter."""
    narrowest, widest = _JUMP_BOX if wide else _LETTER_BOX
    height = _FILLED_BOX_HEIGHT if any(entries) else _BOX_HEIGHT
    lines = math.ceil(len(entries) / (width // narrowest))
    across = math.ceil(len(entries) / lines)
    return b.Boxes(entries, across, min(widest, width / across), height, "→" if wide else "")


def _empty_boxes(book: Booklet, count: int, wide: bool, width: float) -> list[b.Block]:
    boxes = move_boxes([""] * count, width, wide=wide)
    most = boxes.across * _MOST_LINES_OF_BOXES
    if count <= most:
        return [boxes]
    overflow = book.words.say("If you run out of boxes, use the back.")
    return [boxes._replace(entries=[""] * most), b.Text(overflow, "small")]


def _position_table(book: Booklet, puzzle: Puzzle, moves: int) -> b.Grid:
    """A column for each place, and a row for each move."""
    words, board = book.words, puzzle.board
    cells = {
        place: words.letter(piece.team) if piece.team else str(piece.size)
        for place, piece in puzzle.pieces(puzzle.start).items()
    }
    first = [words.say("Start"), *(cells.get(place, "") for place in board.places)]
    return b.Grid(
        [words.say("Moves"), *map(board.label, board.places)],
        [first, *([str(move)] + [""] * board.size for move in range(1, moves + 1))],
        _HIGHEST_ROW,
        shares=[max(1.8, board.size / 7), *[1] * board.size],
        shaded=sorted(board.missing),
    )


def _in_halves(table: b.Grid, width: float) -> b.Block:
    """A tall, narrow table goes on in a second column, which leaves more room for pictures."""
    half = math.ceil(len(table.rows) / 2)
    if len(table.rows) <= _MOST_ROWS_UNSPLIT or width / 2 / len(table.header) < _NARROWEST_COLUMN:
        return table
    spare = [str(len(table.rows)), *[""] * (len(table.header) - 1)]
    halves = table.rows[:half], [*table.rows[half:], spare][:half]
    return b.Beside([[table._replace(rows=rows)] for rows in halves])


def _circles(book: Booklet, count: int, width: float) -> b.Figure:
    """Numbered circles, to colour one for each move."""
    kit = book.kit
    items: list[Item] = []
    for index in range(count):
        y, x = divmod(index, _CIRCLES_ACROSS)
        items.append(Shape(ellipse(x, y, 0.43), None, kit.theme.ink, 0.025))
        items.append(label(kit, index + 1, x, y, 0.34))
    lines = math.ceil(count / _CIRCLES_ACROSS)
    box = Box(0, 0, min(count, _CIRCLES_ACROSS) - 1, lines - 1).grown(0.5, 0.5)
    alt = book.words.say("Numbered circles to colour.")
    return b.figure(Drawing(items, box), alt, _CIRCLE_PITCH, width)
