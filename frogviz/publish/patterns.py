"""The tables that pages, sheets and slides share. Every entry comes from the solvers."""

from typing import NamedTuple

from frogviz.puzzles.game import Game
from frogviz.puzzles.move_notation import write_colours, write_jumps, write_run_code
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.swapping import Swap, swap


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


def written_moves(game: Game) -> str:
    """As a pupil would write them, and as `frogviz check` reads them."""
    if isinstance(game.puzzle, Swap) and game.puzzle.is_row:
        return write_colours(game.puzzle.colours(game.moves))
    return write_jumps(game.moves, "→")
