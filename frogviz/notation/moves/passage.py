"""What each reader is given, and what it gives back."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frogviz.notation.moves.signs import labelled_place
from frogviz.puzzles.board import Place
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

BETWEEN = r"(?:[\s,;:/!()*+&-]|\.(?!\.\.))*+"
"""What may stand between moves. Three dots may not, for they stand for moves left out."""
ARROW = r"[-=]*+>"
_LONGEST_NUMBER = 15


class Clue(NamedTuple):
    """What the text at index `at` says about a move, which it may say several `times`."""

    at: int
    source: Place | None = None
    target: Place | None = None
    team: Team | None = None
    way: str | None = None
    times: int = 1


class Misfit(Exception):
    """The text leaves a reader's form at this index."""

    def __init__(self, at: int) -> None:
        self.at = at


class Refusal(Exception):
    """The text is in a reader's form, but names no one move at this index."""

    def __init__(self, at: int, message: str) -> None:
        self.at, self.message = at, message


class Passage(NamedTuple):
    """Signs that should hold one whole game and nothing else."""

    puzzle: Puzzle
    signs: str
    labels: dict[str, Place]

    @property
    def is_packed(self) -> bool:
        """Whether it has digits side by side, on a board where every place is one digit."""
        return self.puzzle.board.size < 10 and bool(re.search("[0-9]{2}", self.signs))

    def items(self, item: str, between: str = BETWEEN) -> Iterator[re.Match[str]]:
        """Each match of `item`. Only `between` is ever passed over."""
        pattern = re.compile(f"(?:{item}){between}")
        lead = re.match(between, self.signs)
        at = lead.end() if lead else 0
        while at < len(self.signs):
            found = pattern.match(self.signs, at)
            if not found:
                raise Misfit(at)
            yield found
            at = found.end()

    def place(self, sign: str, at: int) -> Place:
        """A number that labels no pad is place 0, which is never on a board."""
        if not sign.isascii():
            return labelled_place(sign)
        if not self.labels:
            return number(sign, at)
        return self.labels.get(sign, 0)


def number(digits: str, at: int) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise Misfit(at)
    return int(digits)


def team_of(sign: str | None) -> Team | None:
    return Team(sign) if sign else None
