"""Moves and positions as text. Whatever is written here is read back as the same game."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.board import Board, Grid
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle


class Run(NamedTuple):
    """Moves that one team makes in a row."""

    team: Team
    length: int


def runs_of(puzzle: Puzzle, moves: Iterable[Move]) -> list[Run]:
    """The runs of letters that a game is written in. There are none if it is written as jumps."""
    if not puzzle.is_written_in_letters:
        return []
    return [Run(team, len(list(run))) for team, run in groupby(moves, attrgetter("team"))]


def write_jumps(board: Board, moves: Iterable[Move], arrow: str = ">") -> str:
    label = board.label
    return ", ".join(f"{label(source)}{arrow}{label(target)}" for source, target in moves)


def write_letters(runs: Iterable[Run], naming: Naming = USUAL) -> str:
    return " ".join(naming.letters[team] * length for team, length in runs)


def write_run_code(runs: Sequence[Run]) -> str:
    """The lengths of the runs, with dashes round the middle one: 12-2-21."""
    lengths = [run.length for run in runs]
    separator = "," if max(lengths, default=0) >= 10 else ""
    half, rest = len(lengths) // 2, len(lengths) - len(lengths) // 2
    parts = lengths[:half], lengths[half:rest], lengths[rest:]
    code = "-".join(separator.join(map(str, part)) for part in parts if part)
    if separator in code:
        return code
    return f"{code}," if len(lengths) == 1 else code.replace("-", ",")


def write_moves(
    puzzle: Puzzle, moves: Iterable[Move], naming: Naming = USUAL, arrow: str = "→"
) -> str:
    """Legal moves, as a pupil would write them."""
    if puzzle.is_written_in_letters:
        return write_letters(runs_of(puzzle, moves), naming)
    return write_jumps(puzzle.board, moves, arrow)


def write_position(puzzle: Puzzle, position: Position, naming: Naming = USUAL) -> str:
    """A position in teams' letters, or in sizes, where a dot is an empty pad and a dash no pad."""
    board = puzzle.board
    if not puzzle.has_teams:
        return " ".join(
            str(stack.size) if stack else "-" if place in board.missing else "."
            for place, stack in enumerate(position, 1)
        )
    letters = [naming.letters.get(cell) or cell for cell in position]
    columns = board.columns if isinstance(board, Grid) else board.size
    return "/".join("".join(letters[at : at + columns]) for at in range(0, board.size, columns))
