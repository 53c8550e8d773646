"""The size of a picture, in pixels."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.scene.model import Box

SMALLEST_PLACE = 8
"""In pixels. Below this, nothing can be read."""
_USUAL_PIXELS = 24_000_000


class Canvas(NamedTuple):
    width: int
    height: int

    @property
    def aspect(self) -> float:
        return self.width / self.height


CANVASES = {
    "wide": Canvas(1920, 1080),
    "square": Canvas(1080, 1080),
    "portrait": Canvas(1080, 1920),
    "card": Canvas(1200, 630),
}


def canvas_of(size: str | Sequence[int]) -> Canvas:
    """From its name, from text such as 800x600, or from a pair of numbers."""
    typed = size.strip().lower() if isinstance(size, str) else "x".join(map(str, size))
    if typed in CANVASES:
        return CANVASES[typed]
    sides = re.fullmatch(r"(\d{1,9}) *(?:px)? *[x×*] *(\d{1,9}) *(?:px)?", typed)
    if not sides:
        raise BadInput(
            f"There is no size {size!r}. Give {', '.join(CANVASES)}, or pixels such as 800x600."
        )
    canvas = Canvas(*map(int, sides.groups()))
    for side in canvas:
        limits.check("Each side of the size, in pixels,", side, 32, limits.SIDE_PIXELS)
    return canvas


def grow_to_aspect(box: Box, aspect: float) -> Box:
    """The smallest box of this shape that has `box` in its middle."""
    across, down = box.height * aspect - box.width, box.width / aspect - box.height
    return box.grown(max(0.0, across) / 2, max(0.0, down) / 2)


class Sizing(NamedTuple):
    """The canvas or the width asked for, or else the usual pixels for each place."""

    canvas: Canvas | None
    width: int | None
    place: float
    most_pixels: int = limits.STILL_PIXELS

    def fitted(self, box: Box) -> tuple[Box, float]:
        """The box grown to whole pixels, so that every format shows the same, and its scale."""
        if self.canvas:
            box = grow_to_aspect(box, self.canvas.aspect)
            width, height = self.canvas
        else:
            width = self.width or self._usual_width(box)
            height = math.ceil(box.height * width / box.width - 1e-6)
        self._check(box, width, height)
        scale = width / box.width
        return box._replace(bottom=box.top + height / scale), scale

    def _usual_width(self, box: Box) -> int:
        room = min(_USUAL_PIXELS, self.most_pixels * 0.99) / (box.width * box.height)
        longest = (limits.SIDE_PIXELS - 1) / max(box.width, box.height)
        scale = max(SMALLEST_PLACE, min(self.place, math.sqrt(room), longest))
        return math.ceil(box.width * scale - 1e-6)

    def _check(self, box: Box, width: int, height: int) -> None:
        least = math.ceil(box.width * SMALLEST_PLACE - 1e-6)
        if width < least and self.canvas:
            raise BadInput(
                f"At {width}x{height} px this figure could not be read."
                f" Give a size of {least}x{math.ceil(least * height / width)} or more."
            )
        if width < least:
            raise BadInput(
                f"At {width} px wide this figure could not be read."
                f" Give a width of {least} or more."
            )
        fix = (
            "Give a smaller size." if self.canvas else "Give a smaller width, or draw fewer moves."
        )
        limits.check_size("pixels on one side", max(width, height), limits.SIDE_PIXELS, fix)
        limits.check_size("pixels", width * height, self.most_pixels, fix)
