"""How one line of the time diagram is drawn. Each family has painters of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import pairwise
from typing import Self

from frogviz.figures.art import frogs, props
from frogviz.figures.emphasis import as_frogs, as_move, as_pad
from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Colour, Point, Symbol, Use
from frogviz.scene.paths import arrow
from frogviz.style.themes import FrogKind

Legend = list[tuple[Symbol, str]]


@cached_in_kit
def shared_arrow(
    kit: Kit, name: str, points: tuple[Point, ...], colour: Colour, width: float, head: float
) -> Symbol:
    hollow = kit.theme.background if name == "slide" else None
    return Symbol(name, arrow(points, colour, width, head, hollow))


def time_word(kit: Kit, x: float, y: float, size: float, room: float, colour: Colour) -> Use:
    """The axis's name, reading upwards, and smaller if it is longer than `room`."""
    name = kit.words.say("Time")
    fitted = min(size * kit.label_scale, room / kit.lettering.measure(name, 1))
    return label(kit, name, x, y, fitted, colour)._replace(angle=-90)


def time_axis(kit: Kit, x: float, start: float, end: float, scale: float = 1.0) -> list[Use]:
    """An arrow from one height to another, named on its left."""
    colour, middle, room = kit.theme.muted, (start + end) / 2, abs(end - start) + 1
    axis = Symbol("axis", arrow(((x, start), (x, end)), colour, 0.025 * scale, 0.24 * scale))
    return [Use(axis), time_word(kit, x - 0.4 * scale, middle, 0.36 * scale, room, colour)]


class Painter(ABC):
    textbook = False
    """Whether the diagram has the Mathematica figure's margins and axis."""
    pitch = 1.0
    headroom = 0.7
    feet = 0.0
    """How far below its line a frog stands."""
    lag = 0.0
    """How far behind the middle of two lines the arrow between them is drawn, in lines."""

    def __init__(self, stage: Stage, way: int) -> None:
        self.stage, self.kit, self.way = stage, stage.kit, way
        self.pads_once = stage.kit.theme.textbook
        """Whether the pads lie on line 0, not under every position."""

    def spread(self, factor: float) -> Self:
        """The same marks, with their lines further apart."""
        spread = copy(self)
        spread.pitch *= factor
        return spread

    def y(self, line: float) -> float:
        """The height of a line.

        Line 0 is for the pads or their numbers, and line 1 is the start.
        """
        return self.way * line * self.pitch

    @property
    def footroom(self) -> float:
        if self.pads_once:
            return 0.95 if self.stage.numbers else 0.55
        return 0.8 - self.pitch + 0.45 * self.stage.numbers

    def base(self) -> list[Use]:
        stage = self.stage
        y = -self.way * (self.footroom - 0.35)
        # A long row is seen from further away, and its numbers must not touch.
        wanted = max(0.34, min(0.5, stage.board.size / 32)) * self.kit.label_scale
        size = min(wanted, (0.6, 0.52, 0.4)[len(str(stage.board.size)) - 1])
        kit, numbered = self.kit, stage.board.places if stage.numbers else ()
        uses = [label(kit, stage.board.label(at), at, y, size, kit.theme.muted) for at in numbered]
        if self.pads_once:
            pad, water = props.classic_pad(self.kit), props.open_water(self.kit)
            uses += [Use(pad, place, 0) for place in stage.board.pads]
            uses += [Use(water, place, 0, self.kit.label_scale) for place in self._open_water()]
        return [as_pad(kit, round(use.x), use) for use in uses]

    def _open_water(self) -> list[Place]:
        """The missing pads to mark, between the outermost ones.

        The Mathematica figure marks none. It is followed at its own size, as long as the spacing
        alone shows each missing pad: some pads are neighbours, and no two in a row are missing.
        """
        board = self.stage.board
        pads = board.pads
        spacings = {after - before for before, after in pairwise(pads)}
        if self.kit.label_scale == 1 and spacings == {1, 2}:
            return []
        return [place for place in range(pads[0], pads[-1]) if not board.has_pad(place)]

    @cached_property
    def _pads(self) -> Symbol:
        return Symbol("pads", self.stage.pads(0.86))

    def ground(self, y: float) -> list[Use]:
        return [] if self.pads_once else [Use(self._pads, 0, y + self.feet)]

    @abstractmethod
    def occupants(self, position: Position, y: float) -> Iterator[Use]: ...

    def line(self, position: Position, time: int, y: float) -> list[Use]:
        """The occupants after `time` moves of a game."""
        return as_frogs(self.kit, time, ((int(use.x), use) for use in self.occupants(position, y)))

    @abstractmethod
    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        """The arrow for a move from the line at `y` to the next."""

    def spot(self, move: Move, y: float) -> Point:
        """A point on that arrow, for a cross or a note."""
        return sum(move) / 2, y + self.y(0.5)

    def played(self, move: Move, number: int, y: float) -> list[Use]:
        """The arrow for this move of a game."""
        return as_move(self.kit, number, [self.arrow(move, y)], self.spot(move, y))

    def wrong_arrow(self, move: Move, y: float) -> list[Use]:
        cross = Use(props.tick_or_cross(self.kit, False), move.target, y + self.y(1), 1.2)
        return [self.arrow(move, y, self.kit.theme.wrong), cross]

    @abstractmethod
    def legend(self) -> Legend: ...

    def _sample(self, kind: FrogKind) -> Symbol:
        frog = frogs.frog(self.kit, kind, False)
        return Symbol("sample", [Use(frog, scale=0.6, flip=kind is Team.RIGHT)])
