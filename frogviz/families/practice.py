"""The tasks of a class set. Each family says what they are, and what makes them hard."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.review import Review
from frogviz.words.wording import Wording

DIFFICULTIES = ("easy", "medium", "hard")


class Exercise(NamedTuple):
    """A puzzle to solve, or else moves in which to find the first mistake."""

    puzzle: Puzzle
    solution: tuple[Move, ...] = ()
    """One way to win. It is empty if there is none, or if the task is to find a mistake."""
    shown_moves: tuple[Move, ...] = ()
    """The moves in which to find the mistake."""
    review: Review | None = None
    """Where the shown moves went wrong."""


LazyExercise = Callable[[], Exercise | None]
"""A function that works a task out once it is chosen, or gives None if it proves unsuitable."""


class Practice(ABC):
    """The tasks of one difficulty, for puzzles of the same kind as the one that `wording` is of."""

    def __init__(self, wording: Wording[Any], difficulty: str) -> None:
        self._wording, self.words, self.difficulty = wording, wording.words, difficulty

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def pools(self, impossible: bool, budget: Budget | None = None) -> list[Sequence[LazyExercise]]:
        """For each task on a sheet, the candidates that it is chosen from.

        A set is continued by dealing it again, so their order must never change.
        """

    @abstractmethod
    def measure(self) -> str:
        """A sentence for the key that says what the difficulty means."""

    @abstractmethod
    def question(self, exercise: Exercise) -> str: ...

    @abstractmethod
    def answer(self, exercise: Exercise) -> str: ...

    @property
    def grade(self) -> str:
        """The difficulty, as the key names it."""
        say = self.words.say
        return {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}[self.difficulty]
