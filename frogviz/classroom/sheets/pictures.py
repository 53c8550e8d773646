"""Positions and blank records, as blocks."""

import math

from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.families import family_of
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle

_PLACES_PER_LINE = 21
_MOVES_IN_LARGE_TYPE = 300


def position_figure(
    book: Booklet,
    puzzle: Puzzle,
    place: float,
    width: float,
    height: float,
    at: Position | None = None,
    move: Move | None = None,
) -> b.Figure:
    """The start, or else the position `at`, with an arrow for any `move`."""
    family = family_of(puzzle)
    stage, wording = family.artist(book.kit).stage(), family.wording(book.words)
    position, alt = puzzle.start, wording.headed(wording.start())
    if at is not None:
        position, alt = at, book.words.say("Position {position}.", position=wording.position(at))
    per_line = max(_PLACES_PER_LINE, math.ceil(math.sqrt(len(position) * 1.7 * width / height)))
    drawing = stage.snapshot(position, [move]) if move else stage.folded(position, per_line)
    return b.figure(drawing, alt, place, width, height)


def move_table(
    book: Booklet, puzzle: Puzzle, moves: list[str], room: float, least_height: float
) -> b.Table:
    """Numbered boxes, one for each move, or as many as fit."""
    crowded = len(moves) > _MOVES_IN_LARGE_TYPE
    across = (12 if puzzle.by_team else 6) * (2 if crowded else 1)
    count = min(math.ceil(len(moves) / across), int(room / least_height))
    rows = [
        [f"{at + 1}–{at + across}", *(moves[at : at + across] + [""] * across)[:across]]
        for at in range(0, count * across, across)
    ]
    header = [book.words.say("Moves"), *map(str, range(1, across + 1))]
    shares = [across / 7, *[1] * across]
    return b.Table(header, rows, min(14, room / count), shares, size=7 if crowded else 10)
