"""A slide with everything placed, in inches, so that PPTX and PDF cannot differ."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frogviz.scene.model import Box, Drawing

WIDTH, HEIGHT = 40 / 3, 7.5
TITLE = Box(0.6, 0.3, WIDTH - 0.6, 1.15)
COVER_TITLE = Box(0.6, 0.4, WIDTH - 0.6, 2.3)
CONTENT = Box(0.6, 1.2, WIDTH - 0.6, HEIGHT - 0.6)
FOOTER = Box(0.7, HEIGHT - 0.53, WIDTH - 0.7, HEIGHT - 0.11)
TITLE_SIZE, BODY_SIZE, FOOTER_SIZE = 36, 26, 14
BULLET_INDENT, PARAGRAPH_GAP = 0.4, 6
LARGEST_PLACE = 1.7
SCENERY = "pond"


class Placed(NamedTuple):
    drawing: Drawing
    alt: str
    """Empty for mere decoration."""
    box: Box
    name: str = ""
    """The same on every slide that shows this thing, so that it can glide."""
    parts: Sequence["Placed"] = ()
    """The same picture as separate objects, from back to front."""

    @property
    def place(self) -> float:
        """How many inches one place takes."""
        return self.box.width / self.drawing.box.width


class Text(NamedTuple):
    paragraphs: Sequence[str]
    box: Box
    size: int
    bullets: bool = False
    centred: bool = False
    ends_in_bold: bool = False
    """Whether its last paragraph is an answer, to be told from the question above it."""


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]
    box: Box
    size: int
    widths: Sequence[float]
    heights: Sequence[float]


class Slide(NamedTuple):
    title: Text
    body: Text
    notes: str
    figures: Sequence[Placed] = ()
    table: Table | None = None
    cover: bool = False
    glides: bool = False
    """Whether its frogs move from where the slide before left them."""
    animation: Box | None = None
    """Where the GIF goes. A PDF leaves this slide out."""


class Branding(NamedTuple):
    """The school's name and logo, at the foot of every slide."""

    name: Text
    logo: Placed | None


def fitted(width: float, height: float, room: Box, largest: float = math.inf) -> Box:
    scale = min(room.width / width, room.height / height, largest)
    x, y = room.middle, (room.top + room.bottom) / 2
    return Box(x, y, x, y).grown(width * scale / 2, height * scale / 2)


def placed(drawing: Drawing, alt: str, room: Box) -> Placed:
    return Placed(drawing, alt, fitted(drawing.box.width, drawing.box.height, room, LARGEST_PLACE))


def arranged(figures: Sequence[tuple[Drawing, str]], room: Box) -> list[Placed]:
    """All at one scale, in the full lines that make it largest."""
    width = max(drawing.box.width for drawing, _ in figures)
    height = max(drawing.box.height for drawing, _ in figures)
    boxes = [
        Box(box.left, box.bottom - height, box.left + width, box.bottom)
        for box in (drawing.box for drawing, _ in figures)
    ]
    count = len(figures)
    ways = (_cells(room, count, across) for across in range(1, count + 1) if count % across == 0)
    cells = max(ways, key=lambda cells: fitted(width, height, cells[0]).width)
    return [
        placed(drawing._replace(box=box), alt, cell)
        for (drawing, alt), box, cell in zip(figures, boxes, cells, strict=True)
    ]


def _cells(room: Box, count: int, columns: int) -> list[Box]:
    """Equal shares of a room, along each line in turn, with a gutter between them."""
    width, height = room.width / columns, room.height / math.ceil(count / columns)
    corners = (
        (room.left + at % columns * width, room.top + at // columns * height) for at in range(count)
    )
    return [Box(x, y, x + width, y + height).grown(-0.2, -0.05) for x, y in corners]
