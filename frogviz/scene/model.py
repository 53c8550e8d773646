"""What figures hand to writers. One unit is one place, and y runs down."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Point = tuple[float, float]
Colour = str
"""`#RRGGBB`."""
INHERIT = "inherit"
"""The fill of a glyph, which takes the colour of the symbol that uses it."""
POINTS_PER_VERB = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


class Path(NamedTuple):
    """SVG's absolute M, L, Q, C and Z, and their points."""

    verbs: str
    points: tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def grown(self, across: float, down: float) -> Box:
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    @staticmethod
    def around(points: Iterable[Point]) -> Box:
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]


class Shape(NamedTuple):
    """A filled or stroked path. Strokes have round ends and corners."""

    path: Path
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.0

    @property
    def box(self) -> Box:
        return Box.around(self.path.points).grown(self.width / 2, self.width / 2)


@dataclass(frozen=True, eq=False)
class Symbol:
    """A drawing that is defined once, however often it is used."""

    name: str
    items: Sequence[Item]
    fill: Colour | None = None

    @cached_property
    def box(self) -> Box:
        return bounds(self.items)


class Use(NamedTuple):
    """A symbol, mirrored if `flip`, then scaled, turned clockwise by degrees, and moved."""

    symbol: Symbol
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    flip: bool = False
    angle: float = 0.0

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """As in SVG: x' = ax + cy + e, and y' = bx + dy + f."""
        turn = math.radians(self.angle)
        cos, sin = self.scale * math.cos(turn), self.scale * math.sin(turn)
        mirror = -1 if self.flip else 1
        return mirror * cos, mirror * sin, -sin, cos, self.x, self.y

    @property
    def box(self) -> Box:
        a, b, c, d, e, f = self.matrix
        corners = self.symbol.box.corners
        return Box.around((a * x + c * y + e, b * x + d * y + f) for x, y in corners)

    def moved(self, across: float, down: float) -> Use:
        return Use(self.symbol, self.x + across, self.y + down, *self[3:])


Item = Shape | Use


def bounds(items: Iterable[Item]) -> Box:
    return Box.around(corner for item in items for corner in item.box.corners)


class Drawing(NamedTuple):
    """The body of a figure, before it has a title, a caption and a size."""

    items: Sequence[Item]
    box: Box


class Scene(NamedTuple):
    items: Sequence[Item]
    box: Box
    scale: float
    """Pixels per unit."""
    background: Colour | None
    title: str
    description: str

    @property
    def size(self) -> tuple[int, int]:
        return round(self.box.width * self.scale), round(self.box.height * self.scale)


class Frame(NamedTuple):
    """What changes, and for how many milliseconds it then shows.

    Each slot holds one symbol or none. Higher slots are in front.
    """

    changes: dict[int, Use | None]
    delay: int


class Motion(NamedTuple):
    """A still scene, and frames over it. The frames are made afresh on each call."""

    scene: Scene
    frames: Callable[[], Iterator[Frame]]
    colours: Sequence[Colour]
    """Flat colours that a palette must keep exactly."""
    loop: bool


FRAME_MS = 40
"""Every delay is a multiple of this: 25 frames a second."""
