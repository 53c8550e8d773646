"""Scenes and sprites as pixels, by Agg."""

import math
from collections import Counter
from functools import cache
from typing import BinaryIO, NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin

from frogviz.scene.model import Scene, Use
from frogviz.writers.mpl.painter import Painter, rgba

_DPI = 72  # So that a point is a pixel.
_PHASES = 4  # A stamp is placed to a quarter of a pixel.
_WORTH_A_STAMP = 24


class Sprite(NamedTuple):
    pixels: NDArray[np.uint8]
    left: int
    top: int


def sprite(use: Use, scale: float) -> Sprite:
    """A symbol on a clear background, and where its corner is, in pixels."""
    box = use.box
    left, top = math.floor(box.left * scale) - 1, math.floor(box.top * scale) - 1
    width, height = math.ceil(box.right * scale) + 1 - left, math.ceil(box.bottom * scale) + 1 - top
    renderer = RendererAgg(width, height, _DPI)
    Painter(renderer).paint([use], (scale, 0, 0, -scale, -left, height + top))
    return Sprite(np.array(renderer.buffer_rgba()), left, top)


def render(scene: Scene) -> Image.Image:
    """RGBA. A symbol that is used many times is drawn once and then stamped."""
    (width, height), scale = scene.size, scene.scale
    renderer = RendererAgg(width, height, _DPI)
    pixels = np.asarray(renderer.buffer_rgba())
    if scene.background:
        colour = np.array([round(255 * v) for v in rgba(scene.background)], dtype=np.uint8)
        pixels.view(np.uint32).fill(colour.view(np.uint32)[0])
    painter = Painter(renderer)
    left, top = scene.box.left * scale, scene.box.top * scale
    uses = Counter(item.symbol for item in scene.items if isinstance(item, Use))

    @cache
    def stamp(use: Use) -> Sprite:
        drawn = sprite(use, scale)
        return drawn._replace(pixels=np.ascontiguousarray(drawn.pixels[::-1]))

    for item in scene.items:
        if isinstance(item, Use) and uses[item.symbol] >= _WORTH_A_STAMP:
            x, across = divmod(round((item.x * scale - left) * _PHASES), _PHASES)
            y, down = divmod(round((item.y * scale - top) * _PHASES), _PHASES)
            drawn = stamp(
                Use(item.symbol, across / _PHASES / scale, down / _PHASES / scale, *item[3:])
            )
            bottom = height - y - drawn.top - len(drawn.pixels)
            renderer.draw_image(painter.pen, x + drawn.left, bottom, drawn.pixels)
        else:
            painter.paint([item], (scale, 0, 0, -scale, -left, height + top))
    return Image.fromarray(pixels)


def write_png(scene: Scene, stream: BinaryIO) -> None:
    image = render(scene)
    words = PngImagePlugin.PngInfo()
    words.add_itxt("Title", scene.title)
    words.add_itxt("Description", scene.description)
    image = image.convert("RGB") if scene.background else image
    image.save(stream, "PNG", pnginfo=words, compress_level=3)
