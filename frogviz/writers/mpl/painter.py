"""Draws shapes with one of matplotlib's renderers, without pyplot or its settings."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.path import Path as MplPath
from matplotlib.transforms import Affine2D

from frogviz.scene.model import INHERIT, Colour, Item, Path, Shape, Use

Matrix = tuple[float, float, float, float, float, float]
Rgba = tuple[float, float, float, float]

_CODES = {
    "M": [MplPath.MOVETO],
    "L": [MplPath.LINETO],
    "Q": [MplPath.CURVE3] * 2,
    "C": [MplPath.CURVE4] * 3,
}


@lru_cache(maxsize=4096)
def converted(path: Path) -> MplPath:
    vertices, codes, points = [], [], iter(path.points)
    for verb in path.verbs:
        if verb == "Z":
            vertices.append((0.0, 0.0))
            codes.append(MplPath.CLOSEPOLY)
        else:
            vertices += [next(points) for _ in _CODES[verb]]
            codes += _CODES[verb]
    made = MplPath(vertices, codes)
    made.should_simplify = False
    return made


@lru_cache(maxsize=256)
def rgba(colour: Colour) -> Rgba:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255, 1.0


def composed(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * x + c * y + e,
        b * x + d * y + f,
    )


def flattened(
    items: Iterable[Item], matrix: Matrix, inherited: Colour | None = None
) -> Iterator[tuple[Shape, Affine2D, float]]:
    """Every shape inside these items, with its transform and its stroke's width after it."""
    a, b, c, d, e, f = matrix
    transform = None
    for item in items:
        if isinstance(item, Use):
            inner = composed(matrix, item.matrix)
            yield from flattened(item.symbol.items, inner, item.symbol.fill or inherited)
            continue
        transform = transform or Affine2D(np.array([[a, c, e], [b, d, f], [0, 0, 1]]))
        shape = item._replace(fill=inherited) if item.fill == INHERIT else item
        yield shape, transform, item.width * (a * a + b * b) ** 0.5 if item.stroke else 0


class Painter:
    def __init__(self, renderer: RendererBase) -> None:
        self.renderer = renderer
        self.pen: GraphicsContextBase = renderer.new_gc()
        self.pen.set_capstyle("round")
        self.pen.set_joinstyle("round")
        self.pen.set_snap(False)

    def dip(self, shape: Shape, width: float) -> Any:
        """Set the pen for a shape, and give its fill."""
        self.pen.set_linewidth(width)
        if shape.stroke:
            self.pen.set_foreground(rgba(shape.stroke), isRGBA=True)
        return rgba(shape.fill) if shape.fill else None

    def paint(self, items: Iterable[Item], matrix: Matrix) -> None:
        for shape, transform, width in flattened(items, matrix):
            fill = self.dip(shape, width)
            self.renderer.draw_path(self.pen, converted(shape.path), transform, fill)
