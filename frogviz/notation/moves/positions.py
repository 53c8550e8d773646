"""One position after another: `RR_GG RRG_G`, `>>_<< >_><<` or `111 -> 021`."""

import re
from collections.abc import Iterator
from functools import cache

from frogviz.notation.moves.passage import ARROW, Clue, Misfit, Passage, Refusal
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.puzzle import Puzzle

Pieces = list[Piece | None]
_TEAMS = {"R": Team.LEFT, ">": Team.LEFT, "G": Team.RIGHT, "<": Team.RIGHT}
_SIZE = "[0-9]{1,9}+|[._-]"


def position_pattern(puzzle: Puzzle, frogs: str = "RG") -> str:
    others = puzzle.board.size - 1
    if puzzle.has_teams:
        cell = f"[{frogs}_#.0-]"
        return rf"{cell}(?:[\s/,]*+{cell}){{{others}}}"
    return rf"(?:(?:{_SIZE})(?:[\s,]++(?:{_SIZE})){{{others}}}|[0-9._-]{{{others + 1}}})(?![0-9])"


def positions(passage: Passage) -> Iterator[Clue]:
    """The first may be the start, or follow from it."""
    puzzle = passage.puzzle
    in_arrows = "<" in passage.signs
    # Among frogs that are arrows, an arrow between two positions stands alone.
    arrow = rf"(?<=\s){ARROW}(?=\s\S\S)" if in_arrows else ARROW
    position = position_pattern(puzzle, "<>" if in_arrows else "RG")
    between = rf"(?:[\s,;:/()]|{arrow}|\.\s*+\Z)*+"
    written = list(passage.items(f"({position})", between))
    starters = (puzzle.piece(puzzle.start, place) for place in puzzle.board.places)
    before = [piece and Piece(piece.size, piece.team) for piece in starters]
    for number, found in enumerate(written, 1):
        after = _pieces(puzzle, found[1])
        if after != before or number > 1:
            yield _move_between(before, after, number, found.start())
        before = after


def positions_with_spaces(passage: Passage) -> Iterator[Clue]:
    """A position to a line, with a space for the gap."""
    size = passage.puzzle.board.size
    lines = [line.rstrip().ljust(size) for line in passage.signs.splitlines() if line.strip()]
    if len(lines) < 2 or any(len(line) != size or line.count(" ") != 1 for line in lines):
        raise Misfit(0)
    return positions(passage._replace(signs="\n".join(lines).replace(" ", "_")))


def _pieces(puzzle: Puzzle, written: str) -> Pieces:
    if puzzle.has_teams or len(written) == puzzle.board.size:
        return [_piece(mark) for mark in re.findall(r"[^\s/,]", written)]
    return [_piece(mark) for mark in re.findall(_SIZE, written)]


@cache
def _piece(mark: str) -> Piece | None:
    if mark in _TEAMS:
        return Piece(team=_TEAMS[mark])
    return Piece(int(mark)) if mark.isdigit() and int(mark) else None


def _move_between(before: Pieces, after: Pieces, number: int, at: int) -> Clue:
    changed = [index for index, piece in enumerate(before) if piece != after[index]]
    if len(changed) == 2:
        for source, target in changed, changed[::-1]:
            jumpers, hosts = before[source], before[target]
            if jumpers and not after[source]:
                landed = jumpers._replace(size=jumpers.size + (hosts.size if hosts else 0))
                if after[target] == landed:
                    return Clue(at, source + 1, target + 1)
    earlier = f"position {number - 1}" if number > 1 else "the start"
    raise Refusal(
        at,
        f"No single move leads from {earlier} to position {number}."
        " Write the position after every move.",
    )
