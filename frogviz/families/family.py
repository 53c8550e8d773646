"""What each kind of puzzle supplies: its wording, pictures, game tables and lesson."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic

from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.words.language import Words
from frogviz.words.wording import Rules, Wording

if TYPE_CHECKING:
    from frogviz.families.examples import Example
    from frogviz.families.lesson import Lesson
    from frogviz.families.play import Play
    from frogviz.figures.artist import Artist
    from frogviz.figures.figure import MovingView, View
    from frogviz.figures.kit import Kit


class Family(ABC, Generic[Rules]):
    """One puzzle's wording, artist, game tables and lesson.

    Each is imported when it is asked for, so that solving loads no drawing code.
    """

    def __init__(self, puzzle: Rules) -> None:
        self.puzzle = puzzle

    @property
    def diagram_theme(self) -> str:
        """The theme of its time diagram, unless the style chooses one."""
        return "pond"

    @property
    def main_view(self) -> str:
        """The view that shows a whole game best."""
        return "diagram"

    @abstractmethod
    def public_position(self, position: Position) -> Position:
        """A position as Python users see it."""

    @abstractmethod
    def listed_positions(self, game: Game) -> list[Any]:
        """Every position of a game, for JSON."""

    def facts(self, game: Game) -> dict[str, Any]:
        """The keys that JSON has for a game of this kind, and of no other."""
        return {}

    @abstractmethod
    def wording(self, words: Words) -> Wording[Rules]: ...

    @abstractmethod
    def artist(self, kit: Kit) -> Artist[Rules]: ...

    @staticmethod
    def views() -> dict[str, View]:
        """The views that only this kind has."""
        return {}

    @staticmethod
    def moving_views() -> dict[str, MovingView]:
        """Those of its views that can be animated."""
        return {}

    @abstractmethod
    def rule_examples(self) -> list[Example]:
        """Legal moves that show the rules, and then an illegal one."""

    @abstractmethod
    def play(self, words: Words) -> Play[Rules]:
        """The tables that the browser game runs on."""

    @abstractmethod
    def lesson(self, words: Words, level: str | None = None) -> Lesson[Rules]: ...
