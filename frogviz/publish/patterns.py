"""The tables that pages, sheets and slides share. Every entry comes from the solvers."""

from typing import NamedTuple

from frogviz.puzzles.game import Game
from frogviz.puzzles.move_notation import write_run_code
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.swapping import swap


class Tally(NamedTuple):
    moves: int
    jumps: int
    slides: int
    run_code: str


def solution_of(puzzle: Puzzle) -> Game:
    game = puzzle.solve()
    assert game, f"{puzzle} was chosen for having a solution"
    return game


def tally(red: int, green: int | None = None) -> Tally:
    puzzle = swap(red, green)
    moves = solution_of(puzzle).moves
    jumps = sum(map(puzzle.is_jump, moves))
    return Tally(len(moves), jumps, len(moves) - jumps, write_run_code(puzzle.colours(moves)))
