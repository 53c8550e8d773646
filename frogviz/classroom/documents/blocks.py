"""What a printed page is made of, whatever format sets it. Lengths are in millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frogviz.figures.kit import Kit
from frogviz.scene.model import Drawing

MARGIN, INDENT, GUTTER, RULING = 15.0, 9.0, 6.0, 8.5
MM_PER_POINT = 25.4 / 72


class Title(NamedTuple):
    text: str
    size: float
    """In points."""


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    small: bool = False


class Caption(NamedTuple):
    text: str


class Bullets(NamedTuple):
    items: Sequence[str]


class Lines(NamedTuple):
    """Ruled lines to write on; without a count, a share of whatever room the page has left."""

    rows: int | None = None


class Blanks(NamedTuple):
    """A line of labelled blanks, such as a name and a date."""

    labels: Sequence[str]
    entries: Sequence[str]
    """What is filled in already."""
    shares: Sequence[float] = ()


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    height: float = 8
    """Of each row but the header."""
    shares: Sequence[float] = ()
    shaded: Sequence[int] = ()
    """Columns that are not to be written in."""
    size: float = 10
    """In points."""


class Figure(NamedTuple):
    drawing: Drawing
    alt: str
    width: float
    height: float


class Beside(NamedTuple):
    columns: Sequence[Sequence["Block"]]
    shares: Sequence[float] = ()
    middle: bool = False
    """Whether the columns line up at their middles, and not their tops."""


class Numbered(NamedTuple):
    """A question or its answer, kept on one page with what belongs to it."""

    number: int
    text: str
    body: Sequence["Block"] = ()


class Slip(NamedTuple):
    """Kept on one page, with a line to cut along below."""

    blocks: Sequence["Block"]


Block = (
    Title | Heading | Text | Caption | Bullets | Lines | Blanks | Table | Figure
    | Beside | Numbered | Slip
)  # fmt: skip


class Page(NamedTuple):
    """It runs on to further sheets of paper if it must."""

    label: str
    blocks: Sequence[Block]
    wide: bool = False


class Document(NamedTuple):
    kit: Kit
    title: str
    paper: tuple[float, float]
    type_size: float
    """In points."""
    pages: Sequence[Page]


def figure(
    drawing: Drawing, alt: str, place: float, width: float, height: float = math.inf
) -> Figure:
    """At `place` millimetres to a place, or smaller if that would not fit."""
    box = drawing.box
    scale = min(place, width / box.width, height / box.height)
    return Figure(drawing, alt, box.width * scale, box.height * scale)


def alike(figures: Sequence[Figure]) -> list[Figure]:
    """At one scale, so that the frogs are the same size in each."""
    scale = min(each.width / each.drawing.box.width for each in figures)
    return [figure(each.drawing, each.alt, scale, math.inf) for each in figures]


def widths(width: float, shares: Sequence[float], columns: int) -> list[float]:
    """A width shared out, equally if no shares are given."""
    shares = shares or [1] * columns
    return [width * share / sum(shares) for share in shares]


def column_widths(beside: Beside, width: float) -> list[float]:
    count = len(beside.columns)
    return widths(width - GUTTER * (count - 1), beside.shares, count)
