"""What there is to show for a puzzle: its solution, its best attempt, or only its start."""

from typing import Literal, NamedTuple

from frogviz import limits
from frogviz.errors import Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking, stacks
from frogviz.wording import counted


class Answer(NamedTuple):
    status: Literal["solved", "impossible", "undecided"]
    game: Game
    summary: str


def answer(
    puzzle: Puzzle, *, shortest: bool = False, time_limit: float = limits.DEFAULT_SECONDS
) -> Answer:
    budget = Budget(time_limit)
    try:
        game = puzzle.solve(shortest=shortest, time_limit=time_limit)
    except Undecided as reason:
        return Answer("undecided", Game(puzzle), f"Undecided. {reason}")
    if game:
        proved = " No solution is shorter." if shortest else ""
        return Answer("solved", game, game.verdict + proved)
    try:
        moves, proved_best = puzzle.best_attempt(budget)
    except Undecided:
        return Answer("impossible", Game(puzzle), "No solution.")
    attempt = Game(puzzle, tuple(moves))
    return Answer("impossible", attempt, f"No solution. {_nearest_miss(attempt, proved_best)}")


def _nearest_miss(attempt: Game, proved_best: bool) -> str:
    if attempt.status == "stuck" and not attempt.moves:
        return "No frog can move."
    if not isinstance(attempt.puzzle, Stacking):
        return f"The longest attempt is stuck after {counted(len(attempt.moves), 'move')}."
    which = "The best attempt" if proved_best else "The best attempt found in time"
    queen = " that keeps the queen on top" if attempt.puzzle.top else ""
    return f"{which}{queen} leaves {counted(len(stacks(attempt.position)), 'stack')}."
