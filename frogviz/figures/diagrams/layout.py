"""How a whole game is spread over a figure."""

import math
from typing import NamedTuple

_USUAL_ASPECT = 1.4


class Layout(NamedTuple):
    """How to lay a game out. None leaves the choice to the figure."""

    down: bool = False
    numbers: bool | None = None
    columns: int | None = None
    aspect: float | None = None
    """The width over the height that wrapping aims for."""
    widest: float = math.inf
    """In places."""
    span: tuple[int, int] | None = None
    """The first and last position to show."""
    bare: bool = False
    """For a projector: numerals for stacks, and no axis or legend."""

    @property
    def way(self) -> int:
        """1 if time runs down, and −1 if it runs up."""
        return 1 if self.down else -1


def best_columns(count: int, width: float, height: float, layout: Layout, extra: int = 0) -> int:
    """How many columns of `count` things of this size, plus `extra` each, best fit the shape."""
    if layout.columns:
        return min(layout.columns, max(1, count))

    def extent(columns: int) -> float:
        across = columns * width / (layout.aspect or _USUAL_ASPECT)
        return max(across, (math.ceil(count / columns) + extra) * height)

    return min(range(1, max(1, int(min(count, layout.widest / width))) + 1), key=extent)
