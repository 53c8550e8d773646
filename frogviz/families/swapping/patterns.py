"""The numbers behind swap's pattern. Every one comes from the solver."""

from typing import NamedTuple

from frogviz.notation.writing import runs_of, write_run_code
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.swapping.house_rules import USUAL_RULES, HouseRules
from frogviz.puzzles.swapping.starts import facing


class Tally(NamedTuple):
    moves: int
    jumps: int
    slides: int
    run_code: str
    """Empty under house rules."""


def tally(left: int, right: int | None = None, rules: HouseRules = USUAL_RULES) -> Tally:
    puzzle = facing(left, right or left, rules)
    moves = solution_of(puzzle).moves
    slides = sum(map(puzzle.is_slide, moves))
    return Tally(len(moves), len(moves) - slides, slides, write_run_code(runs_of(puzzle, moves)))
