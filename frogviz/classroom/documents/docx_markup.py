"""Paragraphs and tables as Word's XML. Lengths are in millimetres.

It is written as text, since python-docx takes many seconds to build a class set's tables.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from xml.sax.saxutils import escape, quoteattr

_TWIPS_PER_MM = 1440 / 25.4
_LEFTWARDS_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# From one such letter up to the last before a left-to-right letter, or else to the end.
_NO_OTHER_LETTER = rf"(?:{_LEFTWARDS_LETTER}|[\W\d])*"
_LEFTWARDS = re.compile(
    rf"({_LEFTWARDS_LETTER}(?:{_NO_OTHER_LETTER}$|{_NO_OTHER_LETTER}{_LEFTWARDS_LETTER})?)"
)
SIDES = "top", "left", "bottom", "right"


@lru_cache(maxsize=512)
def tag(name: str, *children: str, **attributes: object) -> str:
    written = "".join(f" w:{key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<w:{name}{written}>{''.join(children)}</w:{name}>"


def twips(length: float) -> int:
    return round(length * _TWIPS_PER_MM)


def runs(text: str, *, bold: bool = False, colour: str = "", ground: str = "") -> str:
    """Text, with its Arabic and Hebrew marked so that Word puts them in order."""
    look = tag("b") + tag("bCs") if bold else ""
    look += tag("color", val=colour[1:]) if colour else ""
    look += shading(ground)
    return "".join(
        tag(
            "r",
            tag("rPr", look, tag("rtl") if index % 2 else ""),
            f'<w:t xml:space="preserve">{escape(part)}</w:t>',
        )
        for index, part in enumerate(_LEFTWARDS.split(text))
        if part
    )


def shading(colour: str) -> str:
    return tag("shd", val="clear", fill=colour[1:]) if colour else ""


def borders(sides: Iterable[str], colour: str, points: float, stroke: str = "single") -> str:
    return "".join(tag(side, val=stroke, sz=round(8 * points), color=colour[1:]) for side in sides)


def cell(
    content: str,
    width: float,
    *,
    edges: str = "",
    ground: str = "",
    margins: Sequence[float] = (),
    align: str = "center",
) -> str:
    """A table cell. Its `margins` are in the order of `SIDES`."""
    inset = (tag(side, w=twips(mm), type="dxa") for side, mm in zip(SIDES, margins, strict=False))
    settings = (
        tag("tcW", w=twips(width), type="dxa"),
        tag("tcBorders", edges) if edges else "",
        shading(ground),
        tag("tcMar", *inset) if margins else "",
        tag("vAlign", val=align),
    )
    return tag("tc", tag("tcPr", *settings), content)


def row(cells: Iterable[str], height: float, *, header: bool = False, whole: bool = True) -> str:
    """A table row, which grows to hold what is typed. A `whole` one is never split by a page."""
    settings = (
        tag("cantSplit") if whole else "",
        tag("trHeight", val=twips(height), hRule="atLeast"),
        tag("tblHeader") if header else "",
    )
    return tag("tr", tag("trPr", *settings), *cells)


def table(
    rows: Iterable[str], widths: Sequence[float], indent: float, edges: str, *, mirrored: bool
) -> str:
    settings = (
        tag("bidiVisual") if mirrored else "",
        tag("tblW", w=twips(sum(widths)), type="dxa"),
        tag("tblInd", w=twips(indent), type="dxa"),
        tag("tblBorders", edges),
        tag("tblLayout", type="fixed"),
        tag("tblCellMar", *(tag(side, w=0, type="dxa") for side in ("left", "right"))),
    )
    columns = tag("tblGrid", *(tag("gridCol", w=twips(width)) for width in widths))
    return tag("tbl", tag("tblPr", *settings), columns, *rows)
