"""Pages as PDF. Each block goes to `sheet.typ` as its fields, under its own name."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.typesetting import measures_in, typeset
from frogviz.figures.kit import Kit, label
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box

_BETWEEN_BOXES, _BOX_RADIUS, _BOX_LINE = 1.0, 1.2, 0.28
_BOX_NUMBER_SIZE = 2.3


def to_pdf(document: b.PagedDocument) -> bytes:
    draw_box = cache(partial(_draw_box, document))
    draw_boxes = cache(partial(_draw_boxes, document.kit, draw_box))
    headings = b.Headings()

    def adapt(part: Any) -> Any:
        if isinstance(part, b.Text):
            level = headings.level_of(document.styles[part.role])
            return part._asdict() | {"kind": "Text", "level": level}
        if isinstance(part, b.Boxes):
            return draw_boxes(part._replace(entries=tuple(part.entries)))
        return part

    outline = {
        "title": document.title,
        "paper": document.paper,
        "styles": document.styles,
        "tint": document.tint,
        "right_to_left": b.is_right_to_left(document.kit),
        "numbered": document.numbered,
        "two_sided": document.two_sided,
        "measures": measures_in(b),
        "pages": document.pages,
    }
    sides = "DuplexFlipLongEdge" if document.two_sided else "Simplex"
    return typeset("sheet.typ", document.kit, outline, adapt, f"/PrintScaling/None/Duplex/{sides}")


def _draw_boxes(kit: Kit, draw_box: Callable[..., Symbol], boxes: b.Boxes) -> dict[str, Any]:
    """Draw boxes as one picture: a class set has thousands, which Typst is slow to set."""
    pitch, muted = boxes.height + b.BOX_NUMBER_HEIGHT, kit.theme.muted
    items: list[Item] = []
    for index, entry in enumerate(boxes.entries):
        line, column = divmod(index, boxes.across)
        x, y = column * boxes.width, line * pitch + b.BOX_NUMBER_HEIGHT
        items += [
            label(kit, boxes.first + index, x + 0.6, y - 1.4, _BOX_NUMBER_SIZE, muted, anchor=LEFT),
            Use(draw_box(entry, boxes.prompt, boxes.width, boxes.height), x, y),
        ]
    lines = math.ceil(len(boxes.entries) / boxes.across)
    box = Box(0, 0, boxes.across * boxes.width, lines * pitch)
    alt = ", ".join(filter(None, boxes.entries))
    return b.Graphic(Drawing(items, box), alt, box.width, box.height)._asdict() | {"kind": "Boxes"}


def _draw_box(
    document: b.PagedDocument, entry: str, prompt: str, width: float, height: float
) -> Symbol:
    kit, theme = document.kit, document.kit.theme
    box = Box(0, 0, width - _BETWEEN_BOXES, height).grown(-_BOX_LINE, -_BOX_LINE)
    paint = (document.tint,) if entry else (None, theme.ink, _BOX_LINE)
    size = document.styles["cell"].size * b.MM_PER_POINT
    size = min(size, (box.width - 1) / (kit.lettering.measure(entry, 1) or 1))
    colour = theme.ink if entry else theme.faint
    text = label(kit, entry or prompt, box.middle, height / 2, size, colour)
    return Symbol("box", [Shape(rounded_box(box, _BOX_RADIUS), *paint), text])
