"""What a family tells the browser game, which has no rules of its own."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, NamedTuple

from frogviz.figures.kit import Kit
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.words.wording import Rules, Wording

SOURCE, TARGET, DISTANCE, PLACE = "{source}", "{target}", "{distance}", "{place}"
"""Fields that a sentence keeps, for the browser to fill in."""


class Way(NamedTuple):
    """What it takes to go from one place to another."""

    distance: int
    gait: Hashable
    """The gait that may go this way, or None if none may."""
    fault: str
    """The saying that refuses every other gait."""
    over: int = 0
    """How far on from the source a place is that must hold `clears`, if any must."""
    clears: Piece | None = None
    letter: str | None = None
    """How the move is written, where a letter is enough."""


class Play(ABC, Generic[Rules]):
    """A puzzle's rules, as questions whose answers can be put in a table."""

    into_gap: ClassVar[bool] = False
    """Whether every move is into the one gap, so that a single tap names it."""

    def __init__(self, puzzle: Rules, kit: Kit) -> None:
        self.puzzle, self.words = puzzle, kit.words

    @property
    @abstractmethod
    def wording(self) -> Wording[Rules]: ...

    def sizes(self) -> list[Rules]:
        """The puzzle among the other sizes that its own page offers, smallest first."""
        return [self.puzzle]

    @abstractmethod
    def position_key(self) -> str:
        """How to read a written position."""

    @property
    @abstractmethod
    def places(self) -> Sequence[Place]:
        """Those that can be tapped."""

    @property
    def journey(self) -> int | None:
        """The total distance of any win, if there is one goal and moves can be traced back."""
        return None

    @property
    @abstractmethod
    def prompt(self) -> str:
        """How to make a first move."""

    @property
    @abstractmethod
    def layout(self) -> str:
        """A position as it is written, with `{0}` for the first place, and so on."""

    @abstractmethod
    def way(self, move: Move) -> Way: ...

    @abstractmethod
    def before(self, move: Move) -> Position:
        """Some position in which the move could be made, to shape its hop by."""

    @abstractmethod
    def gait(self, piece: Piece) -> Hashable:
        """What pieces that move alike have in common."""

    @abstractmethod
    def landed(self, mover: Piece, host: Piece | None) -> Piece | None:
        """What a landing leaves on its place, or None if it is never allowed."""

    @abstractmethod
    def is_home(self, place: Place, piece: Piece | None) -> bool:
        """The puzzle is won when this holds of every place."""

    @abstractmethod
    def sayings(self, piece: Piece | None) -> dict[str, str]:
        """Sentences about a piece's gait, by occasion.

        The occasions are each way's `fault`; `landing` and `blocked`, for a wrong piece on the
        target or on the place between; `opening`, if it may not start; `chosen`, when it is
        picked up; and `still`, when a place with no move is tapped.
        """

    @abstractmethod
    def label(self, piece: Piece | None) -> str:
        """A place and its piece, for a screen reader."""

    @abstractmethod
    def written(self, piece: Piece | None) -> str:
        """A piece in a written position."""

    def trap(self, piece: Piece) -> dict[int, Piece] | None:
        """Neighbours, by offset, that lose the game if a landing leaves this piece among them."""
        return None

    def doom(self, piece: Piece) -> str | None:
        """What to tell a player at once, if this piece has plainly lost the game."""
        return None
