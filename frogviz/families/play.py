"""What a family tells the browser game, which has no rules of its own."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, NamedTuple

from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.words.wording import Rules, Wording

SOURCE, TARGET, DISTANCE, PLACE = "{source}", "{target}", "{distance}", "{place}"
"""Fields that a sentence keeps, for the browser to fill in."""


class Pathway(NamedTuple):
    """Who may go from one place to another, and what they pass over."""

    distance: int
    gaits: tuple[Hashable, ...]
    """The gaits that may go this way. A gait is what pieces that move alike have in common."""
    fault: str
    """The occasion in `Play.sayings` that refuses a piece of any other gait."""
    over: tuple[int, ...] = ()
    """The places that it passes over, as offsets from the source."""
    clears: tuple[tuple[Piece | None, ...], ...] = ()
    """What those places may hold, for each of the `gaits` in turn."""
    letter: str | None = None
    """How the move is written, where a letter is enough."""


class Play(ABC, Generic[Rules]):
    """A puzzle's rules, as questions whose answers can be put in a table."""

    into_gap: ClassVar[bool] = False
    """Whether every move lands in a gap. With only one gap, a single tap then names a move."""

    def __init__(self, wording: Wording[Rules]) -> None:
        self.wording, self.puzzle, self.words = wording, wording.puzzle, wording.words

    def sizes(self) -> list[Rules]:
        """The puzzles in the size menu of this one's page, smallest first. It is among them."""
        return [self.puzzle]

    @abstractmethod
    def position_key(self) -> str:
        """A sentence that explains how positions are written."""

    @property
    @abstractmethod
    def places(self) -> Sequence[Place]:
        """The places that can be tapped."""

    @property
    def journey(self) -> int | None:
        """The distance that the frogs travel in all, if it is the same in every win.

        It lets a hint search back from the goal too, so the puzzle must have only one goal.
        """
        return None

    @property
    def seeks_shortest(self) -> bool:
        """Whether hints search back from the one goal for a shortest way, not just for a win."""
        return False

    @property
    @abstractmethod
    def prompt(self) -> str:
        """A sentence that says how to make a first move."""

    @property
    def stuck(self) -> str:
        """What to tell a player who has not won, and has no move."""
        return self.words.say("Stuck! No frog can move. Undo, and try another way.")

    @property
    @abstractmethod
    def position_template(self) -> str:
        """A position as it is written, with `{0}` for the first place, and so on."""

    @abstractmethod
    def way(self, move: Move) -> Pathway:
        """Who may make a move, and what it passes over."""

    @abstractmethod
    def position_before(self, move: Move) -> Position:
        """Any position in which the move could be made. It gives the hop its shape."""

    @abstractmethod
    def gait(self, piece: Piece) -> Hashable:
        """A value that is equal for pieces that move alike."""

    @abstractmethod
    def land(self, mover: Piece, host: Piece | None) -> Piece | None:
        """The piece that `mover` makes by landing on `host`, or None if it never may."""

    @abstractmethod
    def is_home(self, place: Place, piece: Piece | None) -> bool:
        """Whether a place may hold this in a win. The puzzle is won when every place does."""

    @abstractmethod
    def sayings(self, piece: Piece | None) -> dict[str, str]:
        """Sentences about a piece's gait, by occasion.

        | Occasion        | When                                             |
        | a way's `fault` | The piece's gait may not go that way             |
        | `landing`       | It may not land on what the target holds         |
        | `overNothing`   | It would pass over a gap that it may not clear   |
        | `blocked`       | It would pass over a piece that it may not clear |
        | `opening`       | The other team must start; left out if not so    |
        | `chosen`        | It is picked up                                  |
        | `still`         | It is tapped, and has no move                    |
        """

    @abstractmethod
    def label(self, piece: Piece | None) -> str:
        """What a screen reader says of a place that holds this piece."""

    @abstractmethod
    def write_piece(self, piece: Piece | None) -> str:
        """A piece as it appears in a written position."""

    def trap(self, piece: Piece) -> dict[int, Piece] | None:
        """The neighbours, by offset, among which this piece has lost the game by landing.

        It is empty if the piece has lost wherever it is, and None if no trap is known.
        """
        return None

    def lost_reason(self, piece: Piece) -> str | None:
        """What to tell a player at once, if this piece has plainly lost the game."""
        return None
