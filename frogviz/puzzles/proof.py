"""Why a puzzle has no solution."""

from contextlib import suppress
from typing import NamedTuple

from frogviz.errors import Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Obstacle
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.reachable import explore

# Counting is only a courtesy, so it stops at about a fifth of a second's work.
_COUNTED_CELLS = 130_000


class Proof(NamedTuple):
    """Why a puzzle has no solution. If both fields are None, a search ruled out every way
    without counting the positions."""

    obstacle: Obstacle | None = None
    positions: int | None = None
    """How many can be reached, with the start. None of them is a win."""


def find_proof(puzzle: Puzzle, budget: Budget | None = None) -> Proof:
    """The plainest reason that can be found quickly, for a puzzle known to have no solution."""
    if obstacle := puzzle.obstacle(puzzle.start):
        return Proof(obstacle)
    with suppress(Undecided):
        most = _COUNTED_CELLS // puzzle.board.size
        return Proof(positions=len(explore(puzzle, puzzle.start, budget or Budget(), most=most)))
    return Proof()
