"""The numbers behind swap's pattern. Every one comes from the solver."""

from typing import NamedTuple

from frogviz.notation.writing import runs_of, write_run_code
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.swapping.starts import swap


class Tally(NamedTuple):
    moves: int
    jumps: int
    slides: int
    run_code: str


def tally(left: int, right: int | None = None) -> Tally:
    """Solve the swap with teams of these sizes, and count its moves."""
    puzzle = swap(left, right)
    moves = solution_of(puzzle).moves
    slides = sum(map(puzzle.is_slide, moves))
    return Tally(len(moves), len(moves) - slides, slides, write_run_code(runs_of(puzzle, moves)))
