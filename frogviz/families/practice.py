"""The tasks of a class set. Each family says what they are, and what makes them hard."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.review import Review
from frogviz.words.language import Words

DIFFICULTIES = ("easy", "medium", "hard")


class Exercise(NamedTuple):
    """A puzzle to solve, or else moves in which to find the first mistake."""

    puzzle: Puzzle
    solution: tuple[Move, ...] = ()
    """Empty if it is impossible, or if there is a mistake to find."""
    shown: tuple[Move, ...] = ()
    review: Review | None = None
    """Of the moves that are shown."""


Deferred = Callable[[], Exercise | None]
"""A candidate, worked out only if it is chosen. None if it proves unsuitable."""


class Practice(ABC):
    def __init__(self, difficulty: str, words: Words) -> None:
        self.difficulty, self.words = difficulty, words

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def pools(self, impossible: bool) -> list[Sequence[Deferred]]:
        """For each task on a sheet, the candidates that it is chosen from."""

    @abstractmethod
    def measure(self) -> str:
        """What the difficulty means, for the key."""

    @abstractmethod
    def question(self, exercise: Exercise) -> str: ...

    @abstractmethod
    def answer(self, exercise: Exercise) -> str: ...

    @property
    def grade(self) -> str:
        """The difficulty, as the key names it."""
        say = self.words.say
        return {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}[self.difficulty]
