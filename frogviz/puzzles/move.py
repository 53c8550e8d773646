"""Moves, and what can be wrong with one."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from frogviz.puzzles.board import Place
from frogviz.puzzles.pieces import Piece

Position = Sequence[Any]
"""One cell for each place, in the rules' own form. `Puzzle.pieces` says what they hold."""


class Move(NamedTuple):
    """The frogs on `source` go to `target`."""

    source: Place
    target: Place

    def __str__(self) -> str:
        return f"{self.source}→{self.target}"


class Fault(Enum):
    """Why a move is illegal in any puzzle. Each kind has more faults of its own."""

    ALREADY_SOLVED = auto()
    NO_SUCH_PLACE = auto()
    NO_FROG = auto()
    GOES_NOWHERE = auto()
    NOBODY_CAN_MOVE = auto()
    """A team was named, and none of its frogs is placed to try."""


class Mistake(NamedTuple):
    move: Move | None
    """None if no frog could have been meant."""
    fault: Enum
    piece: Piece | None = None
    """Who tried to move."""


class Obstacle(NamedTuple):
    """A short reason why a position cannot be won, and the places that show it."""

    kind: Enum
    places: tuple[Place, ...]
