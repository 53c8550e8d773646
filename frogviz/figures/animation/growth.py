"""Diagrams that grow with each move, and the time diagram as one of them."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Legend, Painter, time_axis
from frogviz.figures.diagrams.time_diagram import TimeDiagram
from frogviz.figures.kit import label
from frogviz.figures.page.arrangement import USUAL_FIT, Fit, Placement
from frogviz.puzzles.game import Game
from frogviz.scene.model import Box, Item, Symbol, Use

_FEWEST_NEWEST, _USUAL_NEWEST, _MOST_NEWEST = 4, 9, 15
"""How many of its newest lines a long game shows."""
_MOST_CELLS = 450
"""All the lines are encoded again at each move, so a very long row shows fewer."""
_TIME_SIZE, _TIME_RIGHT = 0.32, 0.4

_Spot = tuple[bool, float, float]
"""Whether a mark is an arrow, and where it is in its line."""
_MarksOfLine = dict[_Spot, Use | None]


class Growth(ABC):
    fixed: list[Item]
    """What is there from the start."""
    box: Box
    tallies: Sequence[Legend] = ()
    """What has been counted at each position. The scoreboard shows it in place of the moves."""
    description = ""
    """What the diagram is, for the picture's alt text."""
    conclusion = ""
    """What the diagram shows once the game is won."""

    @abstractmethod
    def updates(self) -> Iterator[Changes]:
        """What changes at the start, with each move, and for a wrong move if there is one."""

    def strokes(self, index: int) -> list[Changes]:
        """What changes, in order, while the frog of this move is in the air."""
        return []


def growing_time_diagram(
    painter: Painter, game: Game, aspect: float | None, fit: Fit = USUAL_FIT
) -> Growth:
    if len(game.moves) < fit.lines:
        return _Whole(painter, game)
    # A taller canvas has room for more.
    lines = round(_USUAL_NEWEST / (aspect or 1) ** 0.75)
    lines = min(lines, _MOST_NEWEST, fit.lines, _MOST_CELLS // game.puzzle.board.size)
    return _Newest(painter, game, max(lines, _FEWEST_NEWEST))


class _Whole(Growth):
    def __init__(self, painter: Painter, game: Game) -> None:
        self._diagram = TimeDiagram(painter, game, Layout(columns=1))
        self.fixed, self.box = self._diagram.fixed, self._diagram.box

    def updates(self) -> Iterator[Changes]:
        slots = count(Layer.DIAGRAM.slot())
        for step in self._diagram.steps:
            yield {next(slots): use for use in step}


class _Newest(Growth):
    """The newest lines of a long game. Once it is full, it scrolls by one line at each move.

    Neighbouring lines differ by one move, so scrolling changes a few marks in each and no more.
    """

    def __init__(self, painter: Painter, game: Game, lines: int) -> None:
        self._painter, self._game, self._lines = painter, game, lines
        self._time_size = _TIME_SIZE * painter.kit.label_scale
        ground = (use for line in range(1, lines + 1) for use in painter.ground(painter.y(line)))
        self._digit = painter.kit.lettering.measure("0", self._time_size)
        x = _TIME_RIGHT - len(str(len(game.moves))) * self._digit - 0.25
        axis = time_axis(painter.kit, x, painter.y(1), painter.y(lines))
        self.fixed = [*painter.base(), *ground, *axis]
        right = game.puzzle.board.size + 0.8
        self.box = Box(x - 0.8, painter.y(lines) - painter.headroom, right, painter.footroom)

    def updates(self) -> Iterator[Changes]:
        painter = self._painter
        slots: dict[tuple[int, _Spot], int] = {}

        def on_line(line: int, changed: _MarksOfLine) -> Changes:
            changes: Changes = {}
            for spot, use in changed.items():
                is_arrow = spot[0]
                # The oldest line's arrow would come from nowhere.
                if line > 1 or not is_arrow:
                    index = slots.setdefault((line, spot), 2 * len(slots) + is_arrow)
                    changes[Layer.DIAGRAM.slot(index)] = use and use.moved(0, painter.y(line))
            return changes

        differences: deque[_MarksOfLine] = deque(maxlen=self._lines)
        before: _MarksOfLine = {}
        for time, now in enumerate(self._each_line()):
            changed = {spot: use for spot, use in now.items() if use != before.get(spot)}
            differences.append(dict.fromkeys(before.keys() - now.keys()) | changed)
            before = now
            if time < self._lines:
                yield on_line(time + 1, now)
            else:
                scrolled = map(on_line, count(1), differences)
                yield {slot: use for changes in scrolled for slot, use in changes.items()}

    def _each_line(self) -> Iterator[_MarksOfLine]:
        """Each position, and the arrow that leads to it, at height 0."""
        painter, game, below = self._painter, self._game, -self._painter.y(1)
        for time, position in enumerate(game.positions()):
            uses = *self._numbered(time), *painter.line(position, time, 0)
            line: _MarksOfLine = {(False, use.x, use.y): use for use in uses}
            if time:
                arrow = painter.played(game.moves[time - 1], time, below)
                line |= {(True, use.x, use.y): use for use in arrow}
            yield line
        if game.wrong_move:
            yield {(True, use.x, use.y): use for use in painter.wrong_arrow(game.wrong_move, below)}

    def _numbered(self, time: int) -> Iterator[Use]:
        """A line's number, set digit by digit so that ten symbols serve a game of any length."""
        kit = self._painter.kit
        for index, digit in enumerate(reversed(str(time))):
            x = _TIME_RIGHT - (index + 0.5) * self._digit
            yield label(kit, digit, x, 0, self._time_size, kit.theme.muted)


class PlacedGrowth(NamedTuple):
    """A growing diagram, at its place in the picture."""

    growth: Growth
    placement: Placement

    @property
    def fixed(self) -> list[Item]:
        uses = (
            item if isinstance(item, Use) else Use(Symbol("", [item])) for item in self.growth.fixed
        )
        return [self._put(use) for use in uses]

    def updates(self) -> Iterator[Changes]:
        return map(self._put_all, self.growth.updates())

    def strokes(self, index: int) -> list[Changes]:
        return [self._put_all(changes) for changes in self.growth.strokes(index)]

    def _put_all(self, changes: Changes) -> Changes:
        return {slot: use and self._put(use) for slot, use in changes.items()}

    def _put(self, use: Use) -> Use:
        x, y, scale = self.placement
        return Use(use.symbol, x + use.x * scale, y + use.y * scale, use.scale * scale, *use[4:])
