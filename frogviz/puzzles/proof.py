"""Why a puzzle has no solution."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from frogviz.errors import Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Case, Obstacle
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.reachable import explore

# Counting is only a courtesy, so it stops at about a fifth of a second's work.
_COUNTED_CELLS = 130_000


class Proof(NamedTuple):
    """Why a puzzle has no solution. If it holds nothing, a search ruled out every way without
    counting the positions."""

    obstacle: Obstacle | None = None
    positions: int | None = None
    """How many can be reached, with the start. None of them is a win."""
    cases: Sequence[Case] = ()


def find_proof(puzzle: Puzzle, budget: Budget) -> Proof:
    """The plainest reasons that can be found quickly, for a puzzle known to have no solution."""
    obstacle, cases = puzzle.obstacle(puzzle.start), []
    with suppress(Undecided):
        cases = puzzle.cases(budget)
    return Proof(obstacle, None if obstacle or cases else count_positions(puzzle, budget), cases)


def count_positions(puzzle: Puzzle, budget: Budget) -> int | None:
    """How many can be reached, if they are few enough to count quickly."""
    with suppress(Undecided):
        return len(explore(puzzle, puzzle.start, budget, most=_COUNTED_CELLS // puzzle.board.size))
    return None
