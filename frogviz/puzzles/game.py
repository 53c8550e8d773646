"""A game keeps its moves and derives everything else."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from frogviz import limits
from frogviz.puzzles.display import Displayed
from frogviz.puzzles.move import Mistake, Move, Position
from frogviz.wording import counted

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle

Status = Literal["solved", "unfinished", "stuck", "illegal"]


@dataclass(frozen=True, repr=False)
class Game(Displayed):
    """Legal moves from a puzzle's start, perhaps followed by one mistake."""

    puzzle: Puzzle
    moves: tuple[Move, ...] = ()
    mistake: Mistake | None = None
    shortest: bool = False
    """True only for a solution that is proved to have the fewest moves."""

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each move."""
        position = self.puzzle.start
        yield position
        for move in self.moves:
            position = self.puzzle.after(position, move)
            yield position

    @cached_property
    def position(self) -> Position:
        """Where the legal moves end."""
        cells = list(self.puzzle.start)
        for move in self.moves:
            self.puzzle.make(cells, move)
        return self.puzzle.freeze(cells)

    @property
    def cells(self) -> int:
        """Places times positions: the size of a full listing or diagram."""
        return len(self.puzzle.start) * (len(self.moves) + 1)

    @cached_property
    def status(self) -> Status:
        if self.mistake:
            return "illegal"
        if self.puzzle.won(self.position):
            return "solved"
        return "unfinished" if any(self.puzzle.moves(self.position)) else "stuck"

    @property
    def verdict(self) -> str:
        """The status, as a sentence for a pupil."""
        played = counted(len(self.moves), "move")
        if self.mistake:
            return f"Move {len(self.moves) + 1} is illegal. {self.mistake.reason}"
        return {
            "solved": f"Solved in {played}.",
            "unfinished": f"Unfinished after {played}.",
            "stuck": f"Stuck after {played}: no frog can move.",
        }[self.status]

    @property
    def written(self) -> str:
        """The legal moves, as text that `Puzzle.play` reads."""
        return self.puzzle.write_moves(self.moves)

    def upto(self, moves: int) -> Game:
        """The same game, stopped after this many moves."""
        limits.check("The move to stop after", moves, 0, len(self.moves))
        return Game(self.puzzle, self.moves[:moves])

    def __repr__(self) -> str:
        return f"<Game of {self.puzzle}: {self.verdict}>"
