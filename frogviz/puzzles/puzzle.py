"""What every puzzle has: a board, a start, legal moves and a goal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple, Self

from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Case, Mistake, Move, Obstacle, Position
from frogviz.puzzles.pieces import Piece, Signs
from frogviz.text import short_hash

_LONGEST_SLUG = 60


class Count(NamedTuple):
    """How many ways there are to win. `trees` and `targets` are for stacking only."""

    sequences: int
    """Winning sequences of moves. Where moves can be taken back, only the shortest are counted."""
    trees: int | None = None
    targets: tuple[int | str, ...] | None = None


class Puzzle(ABC):
    board: Board
    start: Position
    name: str
    """Identifies the puzzle, and is read back as it by `notation.names`."""
    has_teams: ClassVar[bool] = False
    """Whether the frogs belong to teams. It says nothing of gaps, or of how moves are written."""
    signs: Signs | None = None
    """The characters that its start was typed in, which its moves may then use too."""

    @abstractmethod
    def moves(self, position: Position) -> Iterator[Move]:
        """The legal moves, each of which knows its team."""

    @abstractmethod
    def as_played(self, position: Position, move: Move) -> Move | Mistake:
        """Judge a move between two places: give it back with its team, or give its mistake."""

    def objection(self, position: Position, move: Move) -> Mistake | None:
        """What is wrong with a move between two places, if anything."""
        played = self.as_played(position, move)
        return played if isinstance(played, Mistake) else None

    @abstractmethod
    def make(self, cells: list[Any], move: Move) -> None:
        """Make a legal move in place, so that replaying a long game copies nothing."""

    @abstractmethod
    def won(self, position: Position) -> bool: ...

    @abstractmethod
    def starting_from(self, position: Position) -> Self:
        """The puzzle with the same board and goal that starts from this position."""

    @abstractmethod
    def finish(self, position: Position, budget: Budget) -> list[Move] | None:
        """Moves that win from here, or None if it is proved that there are none."""

    @abstractmethod
    def best_attempt(self, budget: Budget) -> tuple[list[Move], bool]:
        """The nearest miss at an impossible puzzle, and whether it is proved nearest."""

    @abstractmethod
    def count(self, budget: Budget, *, shortest: bool = False) -> Count:
        """Count the solutions; with `shortest`, only those that have the fewest moves."""

    @abstractmethod
    def solutions(self, budget: Budget, *, shortest: bool = False) -> Iterator[list[Move]]:
        """The solutions that `count` counts, each found when it is asked for."""

    @property
    @abstractmethod
    def most_moves(self) -> int:
        """About how long a solution is, known without solving, for checking limits."""

    def freeze(self, cells: list[Any]) -> Position:
        """The immutable position that `cells` hold."""
        return tuple(cells)

    def piece(self, position: Position, place: Place) -> Piece | None:
        piece: Piece | None = position[place - 1]
        return piece

    def pieces(self, position: Position) -> dict[Place, Piece]:
        """Who is on each place that is taken."""
        return {at: piece for at in self.board.places if (piece := self.piece(position, at))}

    def after(self, position: Position, move: Move) -> Position:
        """The position that a legal move leads to."""
        cells = list(position)
        self.make(cells, move)
        return self.freeze(cells)

    def moves_into(self, position: Position, landing: Place) -> list[Move]:
        """The legal moves that end on one place."""
        return [move for move in self.moves(position) if move.target == landing]

    def hopeless(self, position: Position) -> bool:
        """Whether a quick test proves a position lost. If it does not, it may still be lost."""
        return False

    def obstacle(self, position: Position) -> Obstacle | None:
        """A reason that a pupil can check, if a position is lost and there is a short one."""
        return None

    def cases(self, budget: Budget) -> list[Case]:
        """A proof by cases that an impossible puzzle is so. Empty if no short one is found."""
        return []

    def final_pads(self, budget: Budget) -> dict[Place, bool | None]:
        """For each pad, whether a game can end on it, or None if that is undecided.

        It is empty for a puzzle whose goal is fixed.
        """
        return {}

    @property
    def assumed_goal(self) -> Position | None:
        """The goal, if whoever typed this start may have had another in mind."""
        return None

    @property
    def has_one_length(self) -> bool:
        """Whether every solution has the same number of moves."""
        return True

    @property
    def finds_shortest(self) -> bool:
        """Whether `finish` is proved to give the fewest moves."""
        return self.has_one_length

    @property
    def can_be_lost(self) -> bool:
        """Whether a move can lose the game. It cannot where every move can be taken back."""
        return True

    @property
    def can_repeat(self) -> bool:
        """Whether a position may come again, so that only the shortest solutions can be counted."""
        return False

    def shortest_solution(self, budget: Budget) -> list[Move] | None:
        return self.finish(self.start, budget)

    @property
    def without_house_rules(self) -> Self:
        """The same start and goal, with only the usual moves."""
        return self

    def is_slide(self, move: Move) -> bool:
        return False

    @property
    def is_written_in_letters(self) -> bool:
        """Whether games are written in the teams' letters, rather than as jumps."""
        return False

    @property
    def slug(self) -> str:
        """The puzzle's name for files and pages."""
        slug = re.sub(r"[ ,/]+", "-", self.name.lower().replace("#", "x")).strip("-")
        if not self.board.numbered:
            # Labels may differ by case alone, or hold what no file name should.
            return f"{re.sub('[^a-z0-9-]', '', slug)[: _LONGEST_SLUG - 9]}-{short_hash(self.name)}"
        if slug.startswith("_"):
            slug = f"swap-{slug}"  # Jekyll does not publish what starts with an underscore.
        if len(slug) > _LONGEST_SLUG:
            return f"{slug[: _LONGEST_SLUG - 9]}-{short_hash(slug)}"
        return slug

    def __repr__(self) -> str:
        return f"<Puzzle {self.name}>"
