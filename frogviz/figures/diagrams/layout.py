"""How a whole game is spread over a figure."""

import math
from typing import NamedTuple

from frogviz.errors import choice
from frogviz.figures.options import Options
from frogviz.scene.model import Box

_USUAL_ASPECT = 1.4
_READABLE_PLACE = 20


class Layout(NamedTuple):
    """How to lay a game out. None leaves the choice to the figure."""

    down: bool = False
    numbers: bool | None = None
    columns: int | None = None
    aspect: float | None = None
    """The width over the height that wrapping aims for."""
    widest: float = math.inf
    """The greatest width, in places."""
    span: tuple[int, int] | None = None
    """The first and last position to show."""
    bare: bool = False
    """For a projector: numerals for stacks, and no axis or legend."""
    axis: bool = True
    spread: bool = False
    """Whether lines may move apart, to fill a frame that is too tall for them."""

    @property
    def has_axis(self) -> bool:
        return self.axis and not self.bare

    @property
    def way(self) -> int:
        """1 if time runs down, and −1 if it runs up."""
        return 1 if self.down else -1


def layout_for(options: Options) -> Layout:
    down = choice("direction for time", options.time or "up", ("up", "down"), "time") == "down"
    widest = options.width / _READABLE_PLACE if options.width else math.inf
    aspect = options.aspect
    return Layout(down, options.numbers, options.columns, aspect, widest, spread=bool(aspect))


def extent(box: Box, aspect: float) -> float:
    """The height of the smallest frame of this shape that holds a box."""
    return max(box.width / aspect, box.height)


def best_columns(count: int, width: float, height: float, layout: Layout, extra: int = 0) -> int:
    """How many columns of `count` things of this size, plus `extra` each, best fit the shape."""
    if layout.columns:
        return min(layout.columns, max(1, count))

    def frame(columns: int) -> float:
        box = Box(0, 0, columns * width, (math.ceil(count / columns) + extra) * height)
        return extent(box, layout.aspect or _USUAL_ASPECT)

    return min(range(1, max(1, int(min(count, layout.widest / width))) + 1), key=frame)
