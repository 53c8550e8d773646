"""A slide with everything placed, in inches, so that PPTX and PDF cannot differ."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from frogviz.scene.model import Box, Drawing

WIDTH, HEIGHT = 40 / 3, 7.5
STRIPE = Box(0, 0, WIDTH, 0.14)
TITLE = Box(0.5, 0.36, WIDTH - 0.5, 1.16)
COVER_TITLE = Box(0.5, 0.4, WIDTH - 0.5, 1.85)
CONTENT = Box(0.5, 1.22, WIDTH - 0.5, HEIGHT - 0.35)
TITLE_SIZE, BODY_SIZE, LEAST_SIZE, PARAGRAPH_GAP = 36, 26, 20, 6
"""In points."""
CORNER_RADIUS = 0.16

Tone = Literal["background", "panel", "accent", "ink", "muted", "faint"]
"""The name of one of the theme's colours."""


class SlidePicture(NamedTuple):
    """A drawing, and the box that it fills on a slide."""

    drawing: Drawing
    alt: str
    """Empty for mere decoration."""
    box: Box
    ground: Tone | None = "panel"
    """What it lies on. None if it lies over other pictures, and so must be clear round its edge."""
    name: str = ""
    """The same on every slide that shows this thing, so that it can glide."""
    parts: Sequence["SlidePicture"] = ()
    """The same picture as separate objects, from back to front."""

    @property
    def scale(self) -> float:
        """How many inches one place takes."""
        return self.box.width / self.drawing.box.width


class SlideText(NamedTuple):
    paragraphs: Sequence[str]
    box: Box
    size: int
    tone: Tone = "ink"
    centred: bool = False
    bold: bool = False


class SlideCard(NamedTuple):
    """A rounded rectangle, which lies behind a slide's words and pictures."""

    box: Box
    tone: Tone = "panel"


class SlideTable(NamedTuple):
    rows: Sequence[Sequence[str]]
    box: Box
    size: int
    widths: Sequence[float]
    heights: Sequence[float]


class Slide(NamedTuple):
    title: SlideText
    body: SlideText
    notes: str
    cards: Sequence[SlideCard] = ()
    captions: Sequence[SlideText] = ()
    """The text on its cards. The first is the question's number, if it has one."""
    pictures: Sequence[SlidePicture] = ()
    table: SlideTable | None = None
    cover: bool = False
    glides: bool = False
    """Whether its frogs move from where the slide before left them."""
    animation: Box | None = None
    """Where the GIF goes. A PDF leaves this slide out."""


class SlideDraft(NamedTuple):
    """What a slide says, before it is laid out."""

    title: str
    body: Sequence[str]
    notes: str
    number: int = 0
    """The number of the sheet's question that it belongs to, if any."""
    partner: Sequence[str] = ()
    """The body of its answer, or of its question. Both leave the same room for their pictures."""


class Branding(NamedTuple):
    """The school's name and logo, at the foot of every slide."""

    school: SlideText
    logo: SlidePicture | None
    top: float
    """Where it begins, and so where a slide's own content must end."""


def fit_box(width: float, height: float, room: Box, largest: float = math.inf) -> Box:
    """The largest box of this shape in the middle of `room`, at a scale of at most `largest`."""
    scale = min(room.width / width, room.height / height, largest)
    x, y = room.middle, (room.top + room.bottom) / 2
    return Box(x, y, x, y).grown(width * scale / 2, height * scale / 2)
