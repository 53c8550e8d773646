"""Scenes and sprites as pixels."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Resampling

from frogviz.scene.images import decoded
from frogviz.scene.model import Box, Image, Item, Matrix, Scene, Symbol, Use
from frogviz.writers.mpl.agg import Surface
from frogviz.writers.mpl.outlines import compose, flatten
from frogviz.writers.palette import packed_colour

_PHASES = 4  # A stamp is placed to a quarter of a pixel.
_WORTH_A_STAMP = 24


class Sprite(NamedTuple):
    pixels: NDArray[np.uint8]
    left: int
    top: int


def _paint(surface: Surface, item: Item, matrix: Matrix) -> None:
    for part, placing in flatten([item], matrix):
        if isinstance(part, Image):
            left, top, right, bottom = map(round, part.box.under(placing))
            size = max(1, right - left), max(1, bottom - top)
            surface.paste(np.asarray(decoded(part).resize(size, Resampling.LANCZOS)), left, top)
        else:
            surface.draw(part, placing)


def _surface_for(box: Box) -> tuple[Surface, int, int]:
    """A clear canvas for a box of pixels, and where its corner is."""
    left, top = math.floor(box.left) - 1, math.floor(box.top) - 1
    return Surface(math.ceil(box.right) + 1 - left, math.ceil(box.bottom) + 1 - top), left, top


@lru_cache(maxsize=512)
def _draw_sprite(symbol: Symbol, matrix: Matrix) -> Sprite:
    surface, left, top = _surface_for(symbol.box.under(matrix))
    _paint(surface, Use(symbol), compose((1, 0, 0, 1, -left, -top), matrix))
    return Sprite(surface.pixels.copy(), left, top)


def _layers(use: Use, outer: Matrix) -> list[tuple[Symbol, Matrix]]:
    """The symbols to stamp for a use. One that only gathers others, as a stack does, is opened."""
    matrix, symbol = compose(outer, use.matrix), use.symbol
    parts = [item for item in symbol.items if isinstance(item, Use)]
    if symbol.fill or not parts or len(parts) < len(symbol.items):
        return [(symbol, matrix)]
    return [layer for part in parts for layer in _layers(part, matrix)]


def _stamp(symbol: Symbol, matrix: Matrix) -> Sprite:
    """A symbol's pixels. It is drawn once for each size, turn and position within a pixel."""
    a, b, c, d, e, f = matrix
    if a * d < b * c:  # Mirrored, so the drawing that faces the other way will do.
        pixels, left, top = _stamp(symbol, (-a, b, -c, d, -e, f))
        return Sprite(pixels[:, ::-1], -left - pixels.shape[1], top)
    x, y = math.floor(e), math.floor(f)
    pixels, left, top = _draw_sprite(symbol, (a, b, c, d, e - x, f - y))
    return Sprite(pixels, x + left, y + top)


def sprite_of(use: Use, scale: float) -> Sprite:
    """A symbol on a clear background, and where its corner is, in pixels."""
    matrix = scale, 0, 0, scale, 0, 0
    layers = [_stamp(*layer) for layer in _layers(use, matrix)]
    if len(layers) == 1:
        return layers[0]
    surface, left, top = _surface_for(use.box.under(matrix))
    for layer in layers:
        surface.paste(layer.pixels, layer.left - left, layer.top - top)
    return Sprite(surface.pixels.copy(), left, top)


def _inline_single_uses(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Item, Matrix]]:
    """The items, with each symbol that is used once replaced by its parts, which may repeat."""
    uses = Counter(item.symbol for item in items if isinstance(item, Use))
    for item in items:
        if isinstance(item, Use) and uses[item.symbol] == 1 and not item.symbol.fill:
            yield from _inline_single_uses(item.symbol.items, compose(matrix, item.matrix))
        else:
            yield item, matrix


def render(scene: Scene, over: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
    """Draw a scene as RGBA pixels. A symbol that is used many times is drawn once and stamped.

    A scene that goes `over` the pixels of others is one of many, so all its symbols are stamped.
    """
    surface, scale = Surface(*scene.size), scene.scale
    if over is not None:
        surface.pixels[:] = over
    elif scene.background:
        surface.pixels.view("<u4").fill(packed_colour(scene.background))
    view = scale, 0, 0, scale, -scene.box.left * scale, -scene.box.top * scale
    placed = list(_inline_single_uses(scene.items, view))
    uses = Counter(item.symbol for item, _ in placed if isinstance(item, Use))
    for item, matrix in placed:
        if isinstance(item, Use) and (over is not None or uses[item.symbol] >= _WORTH_A_STAMP):
            a, b, c, d, *origin = compose(matrix, item.matrix)
            x, y = (round(side * _PHASES) / _PHASES for side in origin)
            surface.paste(*_stamp(item.symbol, (a, b, c, d, x, y)))
        else:
            _paint(surface, item, matrix)
    return surface.pixels
