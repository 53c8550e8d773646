"""Where the moves of a game are written down."""

import math
from collections.abc import Sequence

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.figures.kit import label
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Shape
from frogviz.scene.paths import ellipse

_MOVES_IN_LARGE_TYPE = 300
_CIRCLES_ACROSS, _CIRCLE_PITCH, _MOST_CIRCLES = 10, 16.0, 60


def move_table(
    book: Booklet, puzzle: Puzzle, moves: Sequence[str], room: float, least_height: float
) -> b.Table:
    """Numbered boxes, one for each move, or as many as fit."""
    crowded = len(moves) > _MOVES_IN_LARGE_TYPE
    across = (12 if puzzle.by_team else 6) * (2 if crowded else 1)
    count = max(1, min(math.ceil(len(moves) / across), int(room / least_height)))
    rows = [
        [f"{at + 1}–{at + across}", *[*moves[at : at + across], *[""] * across][:across]]
        for at in range(0, count * across, across)
    ]
    header = [book.words.say("Moves"), *map(str, range(1, across + 1))]
    shares = [across / 6, *[1] * across]
    return b.Table(header, rows, min(14, room / count), shares, size=7 if crowded else 10)


def blank_diagram(book: Booklet, puzzle: Puzzle, moves: int, room: float) -> b.Table:
    """A column for each place, and a row for each move."""
    words, board = book.words, puzzle.board
    cells = {
        place: words.letter(piece.team) if piece.team else str(piece.size)
        for place, piece in puzzle.pieces(puzzle.start).items()
    }
    first = [words.say("Start"), *(cells.get(place, "") for place in board.places)]
    rows = [first, *([str(move)] + [""] * board.size for move in range(1, moves + 1))]
    return b.Table(
        [words.say("Move"), *map(board.label, board.places)],
        rows,
        height=min(13, room / len(rows)),
        shares=[max(1, board.size / 6), *[1] * board.size],
        shaded=sorted(board.missing),
    )


def counting_circles(book: Booklet, moves: int, room: float) -> b.Figure:
    """Numbered circles, to colour one for each move."""
    kit, lines = book.kit, max(3, math.ceil(min(moves, _MOST_CIRCLES) / _CIRCLES_ACROSS))
    items: list[Item] = []
    for index in range(lines * _CIRCLES_ACROSS):
        y, x = divmod(index, _CIRCLES_ACROSS)
        items.append(Shape(ellipse(x, y, 0.43), None, kit.theme.ink, 0.025))
        items.append(label(kit, index + 1, x, y, 0.34))
    drawing = Drawing(items, Box(0, 0, _CIRCLES_ACROSS - 1, lines - 1).grown(0.5, 0.5))
    alt = book.words.say("Numbered circles to colour.")
    return b.figure(drawing, alt, _CIRCLE_PITCH, book.width - b.INDENT, room)
