"""Moves as text: jumps, colours and the run code."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Mistake, Move, Position
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.swapping.lanes import GAP
from frogviz.puzzles.swapping.rules import Swap, SwapFault

_JUMP = re.compile(r"([0-9]+)\s*-*>\s*([0-9]+)[\s,]*")
_HALF_A_JUMP = re.compile(r"[0-9]+\s*(-*>\s*)?")
_NOT_A_SEPARATOR = re.compile(r"[^\s,]|\Z")
_JUMPS_FIX = "Write jumps as 1>2, 2>4."
_SWAP_FIX = "Write colours (G RR G), a run code (1-2-1) or jumps (4>3, 2>4), and do not mix them."


def _check_length(moves: int) -> None:
    limits.check_size("moves", moves, limits.MOVES, "Give fewer moves.")


def has_jumps(text: str) -> bool:
    return ">" in typed.plain(text)


def read_jumps(text: str) -> list[Move]:
    plain = typed.plain(text)
    _check_length(plain.count(">"))
    moves = []
    index = next(_NOT_A_SEPARATOR.finditer(plain)).start()
    while index < len(plain):
        jump = _JUMP.match(plain, index)
        if not jump:
            half = _HALF_A_JUMP.match(plain, index)
            if half and half.end() == len(plain):
                raise BadInput(f"The last jump, {half[0].strip()[:20]!r}, has no end. {_JUMPS_FIX}")
            raise typed.unexpected(text, half.end() if half else index, _JUMPS_FIX)
        moves.append(Move(typed.number(jump[1]), typed.number(jump[2])))
        index = jump.end()
    return moves


def read_colours(text: str, first: str, frogs: int) -> str:
    """Colours or a run code, as one letter for each move. A run code starts with `first`."""
    plain = typed.plain(text)
    is_code = re.match(r"[\s,-]*[0-9]", plain)
    if stray := re.search(r"[^0-9\s,-]" if is_code else r"[^rg\s,-]", plain):
        raise typed.unexpected(text, stray.start(), _SWAP_FIX)
    if not is_code:
        _check_length(plain.count("r") + plain.count("g"))
        return re.sub(r"[^rg]", "", plain).upper()
    runs = _read_runs(plain, frogs)
    _check_length(sum(runs))
    colours = "GR" if first == "G" else "RG"
    return "".join(colours[index % 2] * length for index, length in enumerate(runs))


def _read_runs(code: str, frogs: int) -> list[int]:
    """A code has a digit for each run (`12-2-21`), or a separator after each (`1,2,…,10`)."""
    _check_length(len(code) // 8)
    groups = re.findall(r"[0-9]+", code)
    longest = max(groups, key=len)
    # The gap crosses the row at most once in a run.
    could_be_runs = len(longest) <= len(str(frogs)) and max(map(int, groups)) <= frogs
    separated = len(groups[0]) == 1 or "0" in code or ("," in code and could_be_runs)
    if not separated or len(longest) == 1:
        runs = [int(digit) for group in groups for digit in group]
    elif could_be_runs:
        runs = [int(group) for group in groups]
    else:
        raise BadInput(
            f"No run here can be {longest[:12]}{'…' * (len(longest) > 12)} moves"
            " long. Write a digit"
            " for each run (123-3-321) or, from 10, a comma after each (1,2,…,9,10)."
        )
    if 0 in runs:
        raise BadInput("A run cannot be 0 moves long. To let red start, add 'first red'.")
    return runs


class Reading(NamedTuple):
    game: Game
    notation: str


def read(
    puzzle: Puzzle, text: str, *, notation: str | None = None, naming: Naming = USUAL
) -> Reading:
    """The game that `text` names, up to its first illegal move."""
    if not isinstance(puzzle, Swap) or has_jumps(text):
        return Reading(play(puzzle, read_jumps(text)), "jumps")
    colours = read_colours(text, puzzle.first or Team.RIGHT, puzzle.board.size - 1)
    return Reading(play(puzzle, _moves_by(puzzle, map(Team, colours))), "colours")


def _moves_by(puzzle: Swap, teams: Iterable[Team]) -> Iterator[Move | Mistake]:
    cells, gap = list(puzzle.start), puzzle.start.index(GAP) + 1
    for number, team in enumerate(teams, 1):
        moves = [m for m in puzzle.moves_into(cells, gap) if cells[m.source - 1] == team]
        if len(moves) > 1:
            raise BadInput(
                f"At move {number}, two {USUAL.names[team]} frogs can move. Write jumps"
                f" instead of colours, such as {moves[0].source}>{gap}."
            )
        if not moves:
            yield _likeliest_try(puzzle, cells, gap, team)
            return
        yield moves[0]
        puzzle.make(cells, moves[0])
        gap = moves[0].source


def _likeliest_try(puzzle: Swap, position: Position, gap: int, team: Team) -> Move | Mistake:
    """What a pupil meant by a team that cannot move: its nearest frog that faces the gap."""
    frogs = [Move(place, gap) for place, cell in enumerate(position, 1) if cell == team]
    in_lane = {lane.source for lane in puzzle.lanes[gap] if lane.team == team}
    tries = frogs if puzzle.is_row else [move for move in frogs if move.source in in_lane]
    if not tries:
        return Mistake(None, SwapFault.NOBODY_CAN_MOVE, Piece(team=team))
    return min(tries, key=lambda move: (puzzle.team_of(move) != team, abs(move.source - gap)))
