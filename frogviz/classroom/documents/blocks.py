"""What a printed page is made of, whatever format sets it. Lengths are in millimetres.

A picture's scale is the millimetres that one place takes. A task's `Lines` and `Blanks` are
blocks as they are.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from frogviz.families.tasks import Blanks as Blanks
from frogviz.families.tasks import Lines as Lines
from frogviz.figures.kit import Kit
from frogviz.scene.model import Colour, Drawing
from frogviz.style.shades import mix

MARGIN, INDENT, GUTTER, RULING = 15.0, 10.0, 5.0, 9.0
SPACING = 2.5
"""Between one block and the next."""
ABOVE_NUMBERED = 3.5
PADDING = 3.0
"""Inside a panel."""
CELL_PADDING, BULLET_INDENT = 1.5, 5.0
BLANK_HEIGHTS = {"line": 7.0, "box": 10.0, "tick": 6.0}
BLANK_BOX_WIDTH, LABEL_GAP = 17.0, 2.0
BOX_NUMBER_HEIGHT = 3.2
MM_PER_POINT = 25.4 / 72
LINE_PITCH = 1.3
"""In ems."""

Role = Literal[
    "title", "long title", "heading", "subheading", "body", "label", "caption", "centred",
    "small", "note", "cell",
]  # fmt: skip


class TextStyle(NamedTuple):
    size: float
    """In points."""
    bold: bool = False
    accent: bool = False
    """Whether it is in the accent colour."""
    centred: bool = False
    heading_level: int = 0
    """Its level under every larger heading. See `Headings`."""

    @property
    def line_height(self) -> float:
        return self.size * LINE_PITCH * MM_PER_POINT


def text_styles(body_size: float) -> dict[Role, TextStyle]:
    return {
        "title": TextStyle(27, bold=True, accent=True, heading_level=1),
        "long title": TextStyle(17, bold=True, accent=True, heading_level=1),
        "heading": TextStyle(19, bold=True, accent=True, heading_level=2),
        "subheading": TextStyle(body_size + 1.5, bold=True, accent=True, heading_level=3),
        "body": TextStyle(body_size),
        "label": TextStyle(body_size, bold=True, accent=True),
        "caption": TextStyle(body_size - 1, bold=True, accent=True, centred=True),
        "centred": TextStyle(body_size - 0.5, centred=True),
        "small": TextStyle(9),
        "note": TextStyle(8.5, centred=True),
        "cell": TextStyle(10, centred=True),
    }


class Headings:
    """Gives each heading in turn its level. None is skipped, whichever pages are printed."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def level_of(self, style: TextStyle) -> int:
        """0 for text that is not a heading."""
        if not (usual := style.heading_level):
            return 0
        self._open = [*(level for level in self._open if level < usual), usual]
        return len(self._open)


class Text(NamedTuple):
    text: str
    role: Role = "body"


class Bullets(NamedTuple):
    items: Sequence[str]


class Gap(NamedTuple):
    """Space that is added to the usual `SPACING` between two blocks."""

    height: float


class Divider(NamedTuple):
    """A line across the page, in the accent colour."""


class Boxes(NamedTuple):
    """Numbered boxes, one for each move, each with its entry or else the faint `prompt`."""

    entries: Sequence[str]
    across: int
    width: float
    height: float
    prompt: str = ""
    first: int = 1
    """The first box's number."""


class RuledTable(NamedTuple):
    """A table. Its header and first column are tinted."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    height: float
    """The height of each row but the header."""
    shares: Sequence[float] = ()
    shaded: Sequence[int] = ()
    """Columns that are not to be written in."""


class WorkingRoom(NamedTuple):
    """An empty frame for rough work."""

    label: str
    height: float


class Graphic(NamedTuple):
    """A drawing at its size on paper."""

    drawing: Drawing
    alt: str
    """Empty for a decoration."""
    width: float
    height: float

    @property
    def scale(self) -> float:
        """The millimetres that one place takes."""
        return self.width / self.drawing.box.width


class Beside(NamedTuple):
    """Columns of blocks, side by side."""

    columns: Sequence[Sequence["Block"]]
    shares: Sequence[float] = ()
    align: Literal["top", "middle", "bottom"] = "top"
    snug: bool = False
    """Whether its columns close up round their pictures when those shrink. See `centred`."""


class Numbered(NamedTuple):
    """A question or its answer, kept on one page with what belongs to it."""

    number: int
    text: str
    body: Sequence["Block"] = ()
    role: Role = "body"


class Panel(NamedTuple):
    """A frame round blocks."""

    blocks: Sequence["Block"]
    strong: bool = True
    """Whether its line is thick and in the accent colour."""
    breakable: bool = False
    """Whether it may run on to the next page."""


class Slip(NamedTuple):
    """Blocks that are kept on one page, with a line to cut along below."""

    blocks: Sequence["Block"]


Block = (
    Text | Bullets | Gap | Divider | Lines | Blanks | Boxes | RuledTable | WorkingRoom | Graphic
    | Beside | Numbered | Panel | Slip
)  # fmt: skip


class Page(NamedTuple):
    """Blocks that start on a new sheet of paper, and run on to further sheets if they must."""

    footer: str
    blocks: Sequence[Block]
    landscape: bool = False
    fresh_leaf: bool = False
    """Whether it must not be on the back of the page before."""


class PagedDocument(NamedTuple):
    kit: Kit
    title: str
    paper: tuple[float, float]
    styles: dict[Role, TextStyle]
    pages: Sequence[Page]
    numbered: bool
    """Whether the footers give page numbers."""
    two_sided: bool

    @property
    def tint(self) -> Colour:
        """A pale accent, to go behind words."""
        return mix(self.kit.theme.background, self.kit.theme.accent, 0.11)


def is_right_to_left(kit: Kit) -> bool:
    """Whether the language is written from right to left, so that pages are mirrored."""
    return kit.words.direction == "rtl"


def graphic(
    drawing: Drawing, alt: str, scale: float, width: float = math.inf, height: float = math.inf
) -> Graphic:
    """Size a drawing at `scale`, or smaller if it would not fit the width and height."""
    box = drawing.box
    scale = min(scale, width / box.width, height / box.height)
    return Graphic(drawing, alt, box.width * scale, box.height * scale)


def at_one_scale(graphics: Sequence[Graphic]) -> list[Graphic]:
    """Shrink the larger graphics, so that the frogs are the same size in each."""
    scale = min(each.scale for each in graphics)
    return [graphic(each.drawing, each.alt, scale) for each in graphics]


def equally_tall(graphics: Sequence[Graphic]) -> list[Graphic]:
    """Add room above the lower ones, so that their pads are level."""
    height, taller = max(each.drawing.box.height for each in graphics), []
    for each in graphics:
        items, box = each.drawing
        drawing = Drawing(items, box._replace(top=box.bottom - height))
        taller.append(graphic(drawing, each.alt, each.scale))
    return taller


def centred(columns: Sequence[Sequence[Block]], widths: Sequence[float], width: float) -> Beside:
    """Columns of these widths, kept together in the middle of a wider line."""
    margin = (width - sum(widths) - (len(widths) + 1) * GUTTER) / 2
    if margin <= 1:
        return Beside(columns, widths, "middle", snug=True)
    return Beside([[], *columns, []], [margin, *widths, margin], "middle", snug=True)


def widths(width: float, shares: Sequence[float], columns: int) -> list[float]:
    """Share out a width among columns, equally if no shares are given."""
    shares = shares or [1] * columns
    return [width * share / sum(shares) for share in shares]


def column_widths(beside: Beside, width: float) -> list[float]:
    count = len(beside.columns)
    return widths(width - GUTTER * (count - 1), beside.shares, count)
