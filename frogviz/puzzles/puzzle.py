"""What every puzzle has: legal moves, a way to make one, and a goal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from frogviz import limits
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.display import Displayed
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Mistake, Move, Position
from frogviz.puzzles.move_notation import write_jumps
from frogviz.wording import short_hash

_LONGEST_SLUG = 60


class Count(NamedTuple):
    """How many ways there are to win. `trees` and `targets` are for stacking only."""

    sequences: int
    trees: int | None = None
    targets: tuple[int, ...] | None = None


class Puzzle(Displayed, ABC):
    """A start position and the rules for leaving it."""

    name: str
    """The puzzle in the notation that `frogviz.puzzle` reads."""
    start: Position

    @abstractmethod
    def moves(self, position: Position) -> Iterator[Move]:
        """The legal moves."""

    @abstractmethod
    def objection(self, position: Position, move: Move) -> str | None:
        """Why a move between two of the puzzle's places is illegal, or None if it is legal."""

    @abstractmethod
    def make(self, cells: list[Any], move: Move) -> None:
        """Make a legal move in place, so that replaying a long game copies nothing."""

    @abstractmethod
    def won(self, position: Position) -> bool:
        """Whether this is the goal."""

    @abstractmethod
    def freeze(self, cells: list[Any]) -> Position:
        """The immutable position that `cells` hold."""

    @abstractmethod
    def write(self, position: Position) -> str:
        """A position as text."""

    @abstractmethod
    def read_moves(self, text: str) -> Iterable[Move | Mistake]:
        """The moves that `text` names."""

    @abstractmethod
    def finish(self, position: Position, budget: Budget) -> list[Move] | None:
        """Moves that win from here, or None if it is proved that there are none."""

    @abstractmethod
    def best_attempt(self, budget: Budget) -> tuple[list[Move], bool]:
        """The nearest miss at an impossible puzzle, and whether it is proved nearest."""

    @abstractmethod
    def count(self, *, time_limit: float = limits.DEFAULT_SECONDS) -> Count:
        """Count the solutions. Raises `Undecided` at the time or memory bound."""

    @property
    @abstractmethod
    def heading(self) -> str:
        """The puzzle's name for readers."""

    @property
    @abstractmethod
    def most_moves(self) -> int:
        """About how long a solution is, known without solving, for checking limits."""

    @property
    def is_row(self) -> bool:
        """In a row, every solution has the same number of moves. On a board, not so."""
        return True

    def shortest_solution(self, budget: Budget) -> list[Move] | None:
        return self.finish(self.start, budget)

    def describe(self, move: Move) -> str:
        """A legal move, for a table or for advice."""
        return f"{move.source}>{move.target}"

    @property
    def by_colour(self) -> bool:
        """Whether a colour alone names a move."""
        return False

    def write_moves(self, moves: Sequence[Move], arrow: str = "→") -> str:
        """Legal moves, as a pupil would write them and as `play` reads them."""
        return write_jumps(moves, arrow)

    def hopeless(self, position: Position) -> bool:
        """A quick proof that a position is lost. False says nothing."""
        return False

    @property
    def slug(self) -> str:
        """The puzzle's name for files and pages."""
        slug = re.sub(r"[ ,/]+", "-", self.name.lower().replace("#", "x")).strip("-")
        if len(slug) > _LONGEST_SLUG:
            return f"{slug[: _LONGEST_SLUG - 9]}-{short_hash(slug)}"
        return slug

    def after(self, position: Position, move: Move) -> Position:
        """The position that a legal move leads to."""
        cells = list(position)
        self.make(cells, move)
        return self.freeze(cells)

    def solve(
        self, *, shortest: bool = False, time_limit: float = limits.DEFAULT_SECONDS
    ) -> Game | None:
        """A solution, or None if there is proved to be none. Raises `Undecided` at the limit."""
        budget = Budget(time_limit)
        moves = self.shortest_solution(budget) if shortest else self.finish(self.start, budget)
        if moves is None:
            return None
        return Game(self, tuple(moves), shortest=shortest or self.is_row)

    def play(self, moves: str | Iterable[tuple[int, int]] = ()) -> Game:
        """Play colours, a run code, jumps or (from, to) pairs, up to the first illegal move."""
        steps = self.read_moves(moves) if isinstance(moves, str) else (Move(*m) for m in moves)
        cells = list(self.start)
        played: list[Move] = []
        for step in steps:
            mistake = step if isinstance(step, Mistake) else self._mistake(cells, step)
            if mistake:
                if self.won(cells):
                    mistake = mistake._replace(reason="The puzzle was already solved.")
                return Game(self, tuple(played), mistake)
            assert isinstance(step, Move)
            self.make(cells, step)
            played.append(step)
        return Game(self, tuple(played))

    def _mistake(self, position: Position, move: Move) -> Mistake | None:
        for place in move:
            if not 1 <= place <= len(position):
                reason = f"There is no place {place}: they go from 1 to {len(position)}."
                return Mistake(move, reason)
        if move.source == move.target:
            return Mistake(move, "A frog has to land somewhere new.")
        objection = self.objection(position, move)
        return Mistake(move, objection) if objection else None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"frogviz.puzzle({self.name!r})"
