"""Scenes and sprites as pixels."""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Resampling

from frogviz.scene.images import decoded
from frogviz.scene.model import Image, Item, Matrix, Scene, Use
from frogviz.writers.mpl.agg import Canvas
from frogviz.writers.mpl.outlines import flattened
from frogviz.writers.palette import packed_colour

_PHASES = 4  # A stamp is placed to a quarter of a pixel.
_WORTH_A_STAMP = 24


class Sprite(NamedTuple):
    pixels: NDArray[np.uint8]
    left: int
    top: int


def _paint(canvas: Canvas, item: Item, matrix: Matrix) -> None:
    for part, placing in flattened([item], matrix):
        if isinstance(part, Image):
            left, top, right, bottom = map(round, part.box.under(placing))
            size = max(1, right - left), max(1, bottom - top)
            canvas.paste(np.asarray(decoded(part).resize(size, Resampling.LANCZOS)), left, top)
        else:
            canvas.draw(part, placing)


def sprite(use: Use, scale: float) -> Sprite:
    """A symbol on a clear background, and where its corner is, in pixels."""
    box = use.box
    left, top = math.floor(box.left * scale) - 1, math.floor(box.top * scale) - 1
    width, height = math.ceil(box.right * scale) + 1 - left, math.ceil(box.bottom * scale) + 1 - top
    canvas = Canvas(width, height)
    _paint(canvas, use, (scale, 0, 0, scale, -left, -top))
    return Sprite(canvas.pixels.copy(), left, top)


def render(scene: Scene) -> NDArray[np.uint8]:
    """RGBA. A symbol that is used many times is drawn once and then stamped."""
    canvas, scale = Canvas(*scene.size), scene.scale
    if scene.background:
        canvas.pixels.view("<u4").fill(packed_colour(scene.background))
    left, top = scene.box.left * scale, scene.box.top * scale
    uses = Counter(item.symbol for item in scene.items if isinstance(item, Use))
    stamp = cache(sprite)
    for item in scene.items:
        if isinstance(item, Use) and uses[item.symbol] >= _WORTH_A_STAMP:
            x, across = divmod(round((item.x * scale - left) * _PHASES), _PHASES)
            y, down = divmod(round((item.y * scale - top) * _PHASES), _PHASES)
            phased = Use(item.symbol, across / _PHASES / scale, down / _PHASES / scale, *item[3:])
            drawn = stamp(phased, scale)
            canvas.paste(drawn.pixels, x + drawn.left, y + drawn.top)
        else:
            _paint(canvas, item, (scale, 0, 0, scale, -left, -top))
    return canvas.pixels
