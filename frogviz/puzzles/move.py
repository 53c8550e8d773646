"""Moves, and what can be wrong with one."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from frogviz.puzzles.board import Place
from frogviz.puzzles.pieces import Piece, Team

Position = Sequence[Any]
"""One cell for each place, in the rules' own form. `Puzzle.pieces` says what they hold."""


class Move(NamedTuple):
    """The frogs on `source` go to `target`."""

    source: Place
    target: Place

    @property
    def team(self) -> Team | None:
        """The team of the frog that made it. None in stacking, and until a move is played."""
        return None

    def __str__(self) -> str:
        return f"{self.source}→{self.target}"

    def __repr__(self) -> str:
        return f"Move(source={self.source!r}, target={self.target!r})"


# The team is kept in the type, so that every move is still a (source, target) pair.
class _LeftMove(Move):
    __slots__ = ()
    team = Team.LEFT


class _RightMove(Move):
    __slots__ = ()
    team = Team.RIGHT


MOVE_BY: dict[Team, type[Move]] = {Team.LEFT: _LeftMove, Team.RIGHT: _RightMove}
"""`MOVE_BY[team](source, target)` is a move that knows its team."""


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
    """The frog or stack that tried to move."""
    allowed_by: tuple[str, ...] = ()
    """The words to add to the puzzle's name that would make the move legal, if any would."""


class Obstacle(NamedTuple):
    """A short reason why a position cannot be won, and the places that show it."""

    kind: Enum
    places: tuple[Place, ...]


class Split(NamedTuple):
    """Why the stack on one of some pads must leave. Of any two it must, for only one is last."""

    leaving: tuple[Place, ...]
    last: Place | None = None
    """A pad that is never left, so that any other must be."""
    image: Place | None = None
    """The other of two, whose cases are the mirror images of those of the first."""


class Case(NamedTuple):
    """One branch of a proof: some stacks leave, and then two pads can never be left."""

    departures: tuple[tuple[Split, tuple[Move, ...]], ...]
    """For each stack in turn, why it must leave, and the moves that gather it and take it away."""
    never_leave: tuple[Place, Place]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for _, moves in self.departures for move in moves)
