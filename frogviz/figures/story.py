"""A game to draw, and the words that go with it."""

from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.puzzles.answer import answer
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.swapping import Swap
from frogviz.wording import counted

_MOVES_SPELT_OUT = 48


class Story(NamedTuple):
    game: Game
    status: str
    """The game's status, or else "impossible" or "undecided"."""
    summary: str

    @property
    def caption(self) -> str:
        """A solution speaks for itself."""
        return "" if self.status == "solved" else self.summary

    @property
    def description(self) -> str:
        game = self.game
        if not 0 < len(game.moves) <= _MOVES_SPELT_OUT:
            return self.summary
        return f"{self.summary} Moves: {game.puzzle.write_moves(game.moves, ' to ')}."


def story(
    subject: Puzzle | Game | Story, *, shortest: bool = False, time_limit: float | None = None
) -> Story:
    """A game as it was played, or a puzzle's answer."""
    if isinstance(subject, Story):
        return subject
    if isinstance(subject, Game):
        if shortest or time_limit is not None:
            raise BadInput("The moves are given, so nothing is searched. Drop the search options.")
        if subject.status != "unfinished":
            return Story(subject, subject.status, subject.verdict)
        return Story(subject, subject.status, f"After {counted(len(subject.moves), 'move')}.")
    seconds = limits.DEFAULT_SECONDS if time_limit is None else time_limit
    status, game, summary = answer(subject, shortest=shortest, time_limit=seconds)
    return Story(game, status, summary)


def describe_start(puzzle: Puzzle) -> str:
    """Alt text that gives no answer away."""
    if not isinstance(puzzle, Swap):
        frogs = counted(sum(puzzle.start), "frog")
        return f"{puzzle.heading}: {frogs} on a row of lily pads, before any move."
    teams = f"{puzzle.start.count('R')} red and {puzzle.start.count('G')} green frogs"
    return f"{puzzle.heading}: {teams} with one gap, before any move."
