"""The shapes, scenes and motions that figures make and writers save.

One unit is one place, and y runs down.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
"""As in SVG: x' = ax + cy + e, and y' = bx + dy + f."""
Colour = str
"""`#RRGGBB`."""
INHERIT = "inherit"
"""The fill of a glyph, which takes the colour of the symbol that uses it."""
POINTS_PER_VERB = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


class Path(NamedTuple):
    """An outline: one letter for each of SVG's commands M, L, Q, C and Z, and all their points."""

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
        """This box with `across` added on the left and the right, and `down` above and below."""
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def overlaps(self, other: Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    @staticmethod
    def around(points: Iterable[Point]) -> Box:
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def enclosing(boxes: Iterable[Box]) -> Box:
        return Box.around(corner for box in boxes for corner in (box[:2], box[2:]))

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def under(self, matrix: Matrix) -> Box:
        """The smallest box that holds this one after the transformation."""
        a, b, c, d, e, f = matrix
        left, top, right, bottom = self
        # Each side is a sum of two terms, which have their extremes independently.
        (x0, x1), (x2, x3) = sorted((a * left, a * right)), sorted((c * top, c * bottom))
        (y0, y1), (y2, y3) = sorted((b * left, b * right)), sorted((d * top, d * bottom))
        return Box(x0 + x2 + e, y0 + y2 + f, x1 + x3 + e, y1 + y3 + f)


class Shape(NamedTuple):
    """A filled or stroked path. Strokes have round ends and corners."""

    path: Path
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.0

    @property
    def box(self) -> Box:
        return Box.around(self.path.points).grown(self.width / 2, self.width / 2)


class Image(NamedTuple):
    """A picture from a file, such as a logo. It fills its box, and is never turned or mirrored."""

    png: bytes
    box: Box


class Role(Enum):
    """What a symbol is, for layouts that treat it as a whole. Its name is only for readers."""

    LETTERING = auto()
    """One line of text."""
    TAG = auto()
    """A disc or a card, such as that of a stack's count."""
    PAD = auto()
    """A lily pad, or the mark of a missing one."""
    FROG = auto()
    STACK = auto()
    """Frogs on one another, perhaps with their count."""


@dataclass(frozen=True, eq=False)
class Symbol:
    """A drawing that is defined once, however often it is used."""

    name: str
    items: Sequence[Item]
    fill: Colour | None = None
    role: Role | None = None

    @cached_property
    def box(self) -> Box:
        return bounds(self.items)

    @cached_property
    def smallest_lettering(self) -> float:
        """The size of its smallest letter; infinite if it has none. A frog's own does not count."""
        uses = [item for item in self.items if isinstance(item, Use) and self.role is not Role.FROG]
        if self.role is Role.LETTERING:
            return min((glyph.scale for glyph in uses), default=math.inf)
        return min((use.symbol.smallest_lettering * use.scale for use in uses), default=math.inf)


class Use(NamedTuple):
    """A symbol, mirrored if `flip`, then scaled, turned clockwise by degrees, and moved."""

    symbol: Symbol
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    flip: bool = False
    angle: float = 0.0

    @property
    def matrix(self) -> Matrix:
        turn = math.radians(self.angle)
        cos, sin = self.scale * math.cos(turn), self.scale * math.sin(turn)
        mirror = -1 if self.flip else 1
        return mirror * cos, mirror * sin, -sin, cos, self.x, self.y

    @property
    def box(self) -> Box:
        return self.symbol.box.under(self.matrix)

    def moved(self, across: float, down: float) -> Use:
        return Use(self.symbol, self.x + across, self.y + down, *self[3:])


Item = Shape | Image | Use


def bounds(items: Iterable[Item]) -> Box:
    return Box.enclosing(item.box for item in items)


def distinct_parts(items: Iterable[Item]) -> list[Item]:
    """Everything inside these items, with only the first use of each symbol."""
    parts, seen, waiting = [], set(), list(items)
    for item in waiting:
        if isinstance(item, Use):
            if item.symbol in seen:
                continue
            seen.add(item.symbol)
            waiting += item.symbol.items
        parts.append(item)
    return parts


def colours_of(items: Iterable[Item]) -> list[Colour]:
    """Every flat colour that these items are drawn in."""
    found: list[Colour | None] = []
    for part in distinct_parts(items):
        if isinstance(part, Shape):
            found += part.fill, part.stroke
        elif isinstance(part, Use):
            found.append(part.symbol.fill)
    return [colour for colour in dict.fromkeys(found) if colour and colour != INHERIT]


class Drawing(NamedTuple):
    """The body of a figure, before it has a title, a caption and a size."""

    items: Sequence[Item]
    box: Box


class Scene(NamedTuple):
    """A whole still picture, ready to be saved in any format."""

    items: Sequence[Item]
    box: Box
    scale: float
    """Pixels per unit."""
    background: Colour | None
    title: str
    description: str
    density: int = 1
    """Pixels in a PNG for each pixel of an SVG or PDF."""
    series: Series | None = None

    @property
    def size(self) -> tuple[int, int]:
        return round(self.box.width * self.scale), round(self.box.height * self.scale)

    @property
    def vector_size(self) -> tuple[int, int]:
        width, height = self.size
        return width // self.density, height // self.density

    @property
    def backdrop(self) -> list[Shape]:
        """The background, if there is one, as a shape."""
        a, b, c, d = self.box.corners
        return [Shape(Path("MLLLZ", (a, b, d, c)), self.background)] if self.background else []


@dataclass(frozen=True, eq=False)
class Series:
    """Stills of one size that begin with the same items, which a writer need draw only once."""

    scenes: Sequence[Scene]
    shared: int
    """How many items they all begin with."""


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
    loop: bool

    @property
    def start(self) -> Scene:
        """The first frame, as a still."""
        changes = next(self.frames()).changes
        shown = filter(None, map(changes.get, sorted(changes)))
        return self.scene._replace(items=[*self.scene.items, *shown])


FRAME_MS = 40
"""Every delay is a multiple of this: 25 frames a second."""
