"""The size of a picture, in pixels."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.scene.model import Box

SMALLEST_PLACE = 8
"""In pixels. Below this, nothing can be read."""
_USUAL_PIXELS = 24_000_000


class Canvas(NamedTuple):
    width: int
    height: int
    margins: tuple[float, float] = (0, 0)
    """The shares of the height, at the top and the bottom, that hold nothing but scenery."""

    @property
    def aspect(self) -> float:
        """The width over the height of the part between the margins."""
        return self.width / (self.height * (1 - sum(self.margins)))

    def around(self, box: Box) -> Box:
        """The whole canvas, with `box` as large as it can be between the margins."""
        inner = grow_to_aspect(box, self.aspect)
        above, below = (share * inner.width * self.height / self.width for share in self.margins)
        return inner._replace(top=inner.top - above, bottom=inner.bottom + below)


CANVASES = {
    "wide": Canvas(1920, 1080),
    "square": Canvas(1080, 1080),
    # Social apps put their own controls over the top and the bottom.
    "portrait": Canvas(1080, 1920, margins=(0.14, 0.2)),
    "card": Canvas(1200, 630),
}


def canvas_of(size: str | Sequence[int]) -> Canvas:
    """The canvas for a name, for text such as 800x600, or for a pair of numbers."""
    typed = size.strip().lower() if isinstance(size, str) else "x".join(map(str, size))
    if typed in CANVASES:
        return CANVASES[typed]
    sides = re.fullmatch(r"(\d{1,9}) *(?:px)? *[x×*] *(\d{1,9}) *(?:px)?", typed)
    if not sides:
        raise BadInput(
            "There is no size {given!r}.",
            "Give {choices}, or pixels such as 800x600.",
            option="size",
            given=size,
            choices=", ".join(CANVASES),
        )
    width, height = map(int, sides.groups())
    for side in width, height:
        limits.check("Each side of the size, in pixels,", side, 32, limits.SIDE_PIXELS, "size")
    return Canvas(width, height)


def grow_to_aspect(box: Box, aspect: float) -> Box:
    """The smallest box of this shape that has `box` in its middle."""
    across, down = box.height * aspect - box.width, box.width / aspect - box.height
    return box.grown(max(0.0, across) / 2, max(0.0, down) / 2)


def animation_place_pixels(box: Box, diagram_scale: float) -> float:
    """The usual pixels for each place of an animation. Its diagram gets at least 32."""
    return max(min(64, 1100 / box.width), 32 / diagram_scale)


def step_place_pixels(box: Box) -> float:
    """The usual pixels for each place of a step, which is shown on a slide."""
    return min(120, max(40, 1600 / box.width))


def usual_width(box: Box, place_pixels: float, most_pixels: int) -> int:
    """The width that gives each place this many pixels, or fewer if the picture would be huge."""
    room = min(_USUAL_PIXELS, most_pixels * 0.99) / (box.width * box.height)
    longest = (limits.SIDE_PIXELS - 1) / max(box.width, box.height)
    scale = max(SMALLEST_PLACE, min(place_pixels, math.sqrt(room), longest))
    return math.ceil(box.width * scale - 1e-6)


def fit_to_pixels(box: Box, size: Canvas | int, most_pixels: int) -> tuple[Box, float]:
    """Fit a box to a canvas or a width. Returns the box, grown to whole pixels, and its scale."""
    if isinstance(size, Canvas):
        box, width, height = size.around(box), size.width, size.height
    else:
        width, height = size, math.ceil(box.height * size / box.width - 1e-6)
    least = math.ceil(box.width * SMALLEST_PLACE - 1e-6)
    if width < least and isinstance(size, Canvas):
        tall = math.ceil(least * height / width)
        raise BadInput(
            "At {given} px this figure could not be read.",
            "Give a size of {least} or more."
            if max(least, tall) <= limits.SIDE_PIXELS
            else "Give a size of another shape, or draw fewer moves.",
            option="size",
            given=f"{width}x{height}",
            least=f"{least}x{tall}",
        )
    if width < least <= limits.SIDE_PIXELS:
        raise BadInput(
            "At {given} px wide this figure could not be read.",
            "Give a width of {least} or more.",
            option="width",
            given=str(width),
            least=str(least),
        )
    fix = translatable("Give a smaller width, or draw fewer moves.")
    fix = translatable("Give a smaller size.") if isinstance(size, Canvas) else fix
    limits.check_size("pixels on one side", max(width, height, least), limits.SIDE_PIXELS, fix)
    limits.check_size("pixels", width * height, most_pixels, fix)
    scale = width / box.width
    return box._replace(bottom=box.top + height / scale), scale
