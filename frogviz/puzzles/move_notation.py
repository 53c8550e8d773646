"""Moves as text: jumps, colours and the run code."""

import re
from collections.abc import Sequence
from itertools import groupby

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.puzzles import typed
from frogviz.puzzles.move import Move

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


def run_lengths(colours: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(colours)]


def write_colours(colours: str) -> str:
    return " ".join("".join(run) for _, run in groupby(colours))


def write_run_code(colours: str) -> str:
    """The runs up to the middle, the middle one, and the rest."""
    runs = run_lengths(colours)
    separator = "," if max(runs, default=0) >= 10 else ""
    half = len(runs) // 2
    parts = runs[:half], runs[half : len(runs) - half], runs[len(runs) - half :]
    code = "-".join(separator.join(map(str, part)) for part in parts if part)
    return code if separator in code else code.replace("-", ",") + "," * (len(runs) == 1)


def write_jumps(moves: Sequence[Move], arrow: str = ">") -> str:
    return ", ".join(f"{source}{arrow}{target}" for source, target in moves)
