"""A slide with everything placed, in inches, so that PPTX and PDF cannot differ."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frogviz.scene.model import Box, Drawing

WIDTH, HEIGHT = 40 / 3, 7.5
TITLE = Box(0.6, 0.35, WIDTH - 0.6, 1.25)
COVER_TITLE = Box(0.6, 0.45, WIDTH - 0.6, 2.75)
CONTENT = Box(0.6, 1.35, WIDTH - 0.6, HEIGHT - 0.35)
TITLE_SIZE, BODY_SIZE, TABLE_LINE = 34, 24, 0.68
BULLET_INDENT, PARAGRAPH_GAP = 0.4, 6
_LARGEST_PLACE = 1.7


class Placed(NamedTuple):
    drawing: Drawing
    alt: str
    box: Box


class Slide(NamedTuple):
    title: str
    body: list[str]
    body_box: Box
    notes: str
    figures: Sequence[Placed] = ()
    table: Sequence[Sequence[str]] = ()
    table_box: Box = CONTENT
    bullets: bool = False
    cover: bool = False
    title_size: int = TITLE_SIZE
    animation: Box | None = None
    """Where the GIF goes. A PDF leaves this slide out."""


def fitted(width: float, height: float, room: Box, largest: float = math.inf) -> Box:
    scale = min(room.width / width, room.height / height, largest)
    x, y = room.middle, (room.top + room.bottom) / 2
    return Box(x, y, x, y).grown(width * scale / 2, height * scale / 2)


def placed(drawing: Drawing, alt: str, room: Box) -> Placed:
    return Placed(drawing, alt, fitted(drawing.box.width, drawing.box.height, room, _LARGEST_PLACE))


def side_by_side(room: Box, count: int) -> list[Box]:
    width = room.width / count
    return [
        room._replace(left=room.left + at * width + 0.3, right=room.left + (at + 1) * width - 0.3)
        for at in range(count)
    ]
