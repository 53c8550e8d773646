"""What can sit on a place."""

from enum import StrEnum
from typing import NamedTuple


class Team(StrEnum):
    """Named for the end that it starts at. Its value is its letter in names and in JSON."""

    LEFT = "R"
    RIGHT = "G"

    @property
    def other(self) -> "Team":
        return Team.RIGHT if self is Team.LEFT else Team.LEFT


class Signs(NamedTuple):
    """The characters that a position was typed in: `TT_FF` has T, F and _."""

    left: str
    right: str
    gap: str


class Piece(NamedTuple):
    """A stack of frogs, or one frog of a team."""

    size: int = 1
    team: Team | None = None
    toad: bool = False
    """Whether its lowest frog is the lazy toad."""
    queen: int | None = None
    """If it holds the queen, the number of frogs on top of her."""
