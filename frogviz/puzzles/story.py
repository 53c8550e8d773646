"""What there is to show: a game as it was played, or a puzzle's solution or best attempt."""

from typing import Literal, NamedTuple

from frogviz.errors import BadInput, Bound, Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, Status, solve
from frogviz.puzzles.proof import Proof, find_proof
from frogviz.puzzles.puzzle import Puzzle

Claim = Literal["none", "shortest", "unproved", "best", "best found", "stopped"]
"""What the moves are: a solution that was asked to be shortest, or that may not be; the nearest
miss, proved or not; or a part of that miss."""


class Story(NamedTuple):
    game: Game
    status: Status | Literal["impossible", "undecided"]
    claim: Claim = "none"
    bound: Bound | None = None
    """What left it undecided."""
    proof: Proof | None = None
    """Why it is impossible."""

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @property
    def is_attempt(self) -> bool:
        """Whether it is a game as somebody played it, which has not been won."""
        return self.status in ("unfinished", "stuck", "illegal")

    def upto(self, moves: int) -> "Story":
        if self.status == "undecided":
            return self
        game = self.game.upto(moves)
        if self.status == "impossible":
            return self._replace(game=game, claim="stopped")
        return story_of(game)


Subject = Puzzle | Game | Story
"""A game is shown as it was played, and a puzzle is solved first."""


def puzzle_of(subject: Subject) -> Puzzle:
    return subject if isinstance(subject, Puzzle) else subject.puzzle


def story_of(subject: Subject, *, shortest: bool = False, time_limit: float | None = None) -> Story:
    """The story of a subject. A puzzle is solved; a game is taken as it is."""
    if isinstance(subject, Story):
        return subject
    if isinstance(subject, Puzzle):
        return _answer(subject, shortest, Budget(time_limit))
    if shortest:
        raise BadInput("The moves are given, so no solution is sought.", "Leave {--shortest} out.")
    return Story(subject, subject.status)


def _answer(puzzle: Puzzle, shortest: bool, budget: Budget) -> Story:
    try:
        game = solve(puzzle, budget, shortest=shortest)
    except Undecided as undecided:
        return Story(Game(puzzle), "undecided", bound=undecided.bound)
    if game:
        if not game.shortest:
            return Story(game, "solved", "unproved")
        return Story(game, "solved", "shortest" if shortest else "none")
    why = find_proof(puzzle, budget)
    try:
        moves, proved = puzzle.best_attempt(budget)
    except Undecided:
        return Story(Game(puzzle), "impossible", proof=why)
    claim: Claim = "best" if proved else "best found"
    return Story(Game(puzzle, tuple(moves)), "impossible", claim, proof=why)
