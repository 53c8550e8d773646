"""A scene's items as the vertices, codes and colours that matplotlib's renderers take."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frogviz.scene.model import INHERIT, Colour, Image, Item, Matrix, Path, Shape, Use

Rgba = tuple[float, float, float, float]

_CLOSE = 79
_CODES = {"M": [1], "L": [2], "Q": [3, 3], "C": [4, 4, 4], "Z": [_CLOSE]}


class Outline(NamedTuple):
    """The fields of matplotlib's `Path`."""

    vertices: NDArray[np.float64]
    codes: NDArray[np.uint8]
    should_simplify: bool = False
    simplify_threshold: float = 0.0


@lru_cache(maxsize=4096)
def outline(path: Path) -> Outline:
    codes = np.array([code for verb in path.verbs for code in _CODES[verb]], dtype=np.uint8)
    vertices = np.zeros((len(codes), 2))
    vertices[codes != _CLOSE] = np.reshape(path.points, (-1, 2))
    return Outline(vertices, codes)


@lru_cache(maxsize=256)
def rgba(colour: Colour) -> Rgba:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255, 1.0


def compose(outer: Matrix, inner: Matrix) -> Matrix:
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


def flatten(
    items: Iterable[Item], matrix: Matrix, inherited: Colour | None = None
) -> Iterator[tuple[Shape | Image, Matrix]]:
    """Every shape and image inside these items, from back to front, with its transform."""
    for item in items:
        if isinstance(item, Use):
            inner = compose(matrix, item.matrix)
            yield from flatten(item.symbol.items, inner, item.symbol.fill or inherited)
        elif isinstance(item, Shape) and item.fill == INHERIT:
            yield Shape(item.path, inherited, item.stroke, item.width), matrix
        else:
            yield item, matrix


def stroke_width(shape: Shape, matrix: Matrix) -> float:
    return shape.width * abs(complex(*matrix[:2])) if shape.stroke else 0.0


def transformed(path: Path, matrix: Matrix) -> NDArray[np.float64]:
    linear, shift = np.reshape(matrix[:4], (2, 2)), matrix[4:]
    vertices: NDArray[np.float64] = outline(path).vertices @ linear + shift
    return vertices
