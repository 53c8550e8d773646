"""Games, which store only their moves, and the two ways to get one: solving and playing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from frogviz import limits
from frogviz.errors import Undecided, translatable
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Fault, Mistake, Move, Position
from frogviz.puzzles.puzzle import Puzzle

Status = Literal["solved", "unfinished", "stuck", "illegal"]
_TOO_MANY_SOLUTIONS = translatable("There are more than {limit} solutions.")


@dataclass(frozen=True)
class Game:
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
        """The position that the legal moves lead to."""
        cells = list(self.puzzle.start)
        for move in self.moves:
            self.puzzle.make(cells, move)
        return self.puzzle.freeze(cells)

    @property
    def cells(self) -> int:
        """Places times positions: the size of a full listing or diagram."""
        return self.puzzle.board.size * (len(self.moves) + 1)

    @cached_property
    def status(self) -> Status:
        if self.mistake:
            return "illegal"
        if self.puzzle.won(self.position):
            return "solved"
        return "unfinished" if any(self.puzzle.moves(self.position)) else "stuck"

    @property
    def wrong_move(self) -> Move | None:
        """The mistake's move, if it goes between two places, and so can be drawn."""
        move = self.mistake.move if self.mistake else None
        return move if move and not _misplaced(self.puzzle, move) else None

    def upto(self, moves: int) -> "Game":
        """The same game, stopped after this many moves."""
        limits.check("The move to stop after", moves, 0, len(self.moves), "upto")
        return Game(self.puzzle, self.moves[:moves])


def solve(puzzle: Puzzle, budget: Budget | None = None, *, shortest: bool = False) -> Game | None:
    """A solution, or None if there is proved to be none. Raises `Undecided` at a bound."""
    budget = budget or Budget()
    moves = puzzle.shortest_solution(budget) if shortest else puzzle.finish(puzzle.start, budget)
    if moves is None:
        return None
    return Game(puzzle, tuple(moves), shortest=shortest or puzzle.finds_shortest)


def solutions(puzzle: Puzzle, budget: Budget, *, shortest: bool = False) -> Iterator[Game]:
    """Every solution that is counted, as it is found. Raises `Undecided` at a bound."""
    are_shortest = shortest or puzzle.has_one_length or puzzle.can_repeat
    for listed, moves in enumerate(puzzle.solutions(budget, shortest=shortest)):
        if listed == limits.LISTED_SOLUTIONS:
            raise Undecided(_TOO_MANY_SOLUTIONS, limits.LISTED_SOLUTIONS)
        budget.check()
        with budget.paused():
            yield Game(puzzle, tuple(moves), shortest=are_shortest)


def solution_of(puzzle: Puzzle) -> Game:
    """The solution of a puzzle that is known to have one."""
    game = solve(puzzle)
    assert game, puzzle
    return game


def play(puzzle: Puzzle, steps: Iterable[Move | Mistake]) -> Game:
    """Play up to the first illegal move."""
    cells = list(puzzle.start)
    played: list[Move] = []
    for step in steps:
        if isinstance(step, Move):
            step = _misplaced(puzzle, step) or puzzle.as_played(cells, step)
        if isinstance(step, Mistake):
            if puzzle.won(cells):
                step = Mistake(step.move, Fault.ALREADY_SOLVED, step.piece)
            return Game(puzzle, tuple(played), step)
        puzzle.make(cells, step)
        played.append(step)
    return Game(puzzle, tuple(played))


def _misplaced(puzzle: Puzzle, move: Move) -> Mistake | None:
    """The mistake, if a move does not join two different places of the board."""
    size = puzzle.board.size
    if not (1 <= move.source <= size and 1 <= move.target <= size):
        return Mistake(move, Fault.NO_SUCH_PLACE)
    return Mistake(move, Fault.GOES_NOWHERE) if move.source == move.target else None
