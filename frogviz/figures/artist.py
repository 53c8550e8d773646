"""How a kind of puzzle is drawn, where the kinds differ."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from itertools import pairwise
from typing import Generic, Self

from frogviz.errors import BadInput
from frogviz.figures.commentary import commentary_on
from frogviz.figures.diagrams.before_after import before_and_after
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Painter
from frogviz.figures.diagrams.storyboard import Storyboard
from frogviz.figures.diagrams.time_diagram import TimeDiagram
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Drawing
from frogviz.words.wording import Rules, Wording

_SHARED_HEIGHT = 2.0
"""How much wider a frame is for each of two drawings, one over the other."""


class Artist(ABC, Generic[Rules]):
    def __init__(self, puzzle: Rules, kit: Kit) -> None:
        self.puzzle, self.kit = puzzle, kit

    @property
    @abstractmethod
    def wording(self) -> Wording[Rules]:
        """What is said about the puzzle, in the kit's language."""

    @abstractmethod
    def painter(self, layout: Layout) -> Painter | None:
        """The look of its time diagram. None if its games are drawn as panels instead."""

    @abstractmethod
    def place_pixels(self, whole_game: Drawing, game: Game) -> float:
        """The usual size of a place, in this drawing of a whole game."""

    @abstractmethod
    def goal(self, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        """A drawing of the goal alone. It gives away nothing that the puzzle leaves open."""

    @property
    def largest_place(self) -> float:
        """The most pixels that a place gets, in a figure whose width is not given."""
        return math.inf

    @property
    def has_time_diagram(self) -> bool:
        return self.painter(Layout()) is not None

    def telling(self, subject: Subject, options: Options) -> tuple[Self, Story]:
        """A subject's story, and an artist whose kit has the commentary on it."""
        story = options.story_of(subject)
        commentary = commentary_on(
            story.game,
            self.wording,
            options.highlight or (),
            options.notes or (),
            is_attempt=story.is_attempt and not isinstance(subject, Puzzle),
            time_limit=options.time_limit,
        )
        return type(self)(self.puzzle, replace(self.kit, commentary=commentary)), story

    def growing_painter(self, numbers: bool | None) -> Painter:
        """The painter for --with-diagram, which only a row has."""
        if painter := self.painter(Layout(numbers=numbers)):
            return painter
        raise BadInput(
            "Only a row has a time diagram.", "Leave {--with-diagram} out.", option="with_diagram"
        )

    def stage(self, numbers: bool | None = None) -> Stage:
        return stage_for(self.kit, self.puzzle, numbers=numbers is not False)

    def in_textbook(self, game: Game | None, numbers: bool | None) -> Drawing | None:
        """The theme's own figure of a game's end, or of the bare pads. None if it has none."""
        return None

    def start_and_goal(self, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        """The start and the goal with an arrow between, to suit a frame of this aspect."""
        each = aspect and aspect * _SHARED_HEIGHT
        start = self._alone(self.puzzle.start, numbers, each)
        return before_and_after(self.kit, start, self.goal(numbers, each), aspect)

    def _alone(self, position: Position, numbers: bool | None, aspect: float | None) -> Drawing:
        return self.stage(numbers).fitted(aspect, [position]).snapshot(position)

    def laid_out(self, game: Game, layout: Layout) -> TimeDiagram | Storyboard:
        if painter := self.painter(layout):
            return TimeDiagram(painter, game, layout)
        return Storyboard(self.kit, game, layout)

    def whole_game(self, game: Game, layout: Layout) -> Drawing:
        return self.laid_out(game, layout).drawing()

    def paged(
        self, game: Game, layout: Layout, width: float, height: float, most: int
    ) -> list[Drawing]:
        """A game split over the fewest pages of this size, in places.

        Empty if `most` are too few.
        """
        layout = layout._replace(aspect=width / height, widest=width)
        # Time diagrams repeat the position where they join. Panels do not.
        unshared = 0 if self.has_time_diagram else 1
        count = len(game.moves) + unshared
        if game.cells > width * height * most:
            return []
        for pages in range(1, min(most, max(1, count)) + 1):
            breaks = [-(-count * page // pages) for page in range(pages + 1)]
            first, *later = (layout._replace(span=(a, b - unshared)) for a, b in pairwise(breaks))
            longest = self.whole_game(game, first)
            if longest.box.width <= width and longest.box.height <= height:
                return [longest, *(self.whole_game(game, page) for page in later)]
        return []
