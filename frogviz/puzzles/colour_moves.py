"""Turns colours into the moves that they name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from frogviz.errors import BadInput
from frogviz.puzzles.move import Mistake, Move, Place, Position
from frogviz.puzzles.move_notation import write_jumps
from frogviz.puzzles.teams import COLOUR_NAMES, GAP

if TYPE_CHECKING:
    from frogviz.puzzles.swapping import Swap


def moves_by(puzzle: Swap, colours: str) -> Iterator[Move | Mistake]:
    cells, gap = list(puzzle.start), puzzle.start.index(GAP) + 1
    for number, colour in enumerate(colours, 1):
        moves = [m for m in puzzle.moves_into(cells, gap) if cells[m.source - 1] == colour]
        if len(moves) > 1:
            raise BadInput(
                f"At move {number}, two {COLOUR_NAMES[colour]} frogs can move. Write jumps"
                f" instead of colours, such as {write_jumps(moves[:1])}."
            )
        if not moves:
            yield _likeliest_try(puzzle, cells, gap, colour)
            return
        yield moves[0]
        puzzle.make(cells, moves[0])
        gap = moves[0].source


def _likeliest_try(puzzle: Swap, position: Position, gap: Place, colour: str) -> Move | Mistake:
    """What a pupil meant by a colour that cannot move: its nearest frog that faces the gap."""
    frogs = [Move(place, gap) for place, cell in enumerate(position, 1) if cell == colour]
    in_lane = {lane.source for lane in puzzle.lanes(gap) if lane.colour == colour}
    tries = frogs if puzzle.is_row else [move for move in frogs if move.source in in_lane]
    if not tries:
        return Mistake(None, f"No {COLOUR_NAMES[colour]} frog can reach the gap.")
    return min(tries, key=lambda move: (puzzle.colours([move]) != colour, abs(move.source - gap)))
