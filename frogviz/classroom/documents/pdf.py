"""Pages as PDF. Each block goes to `sheet.typ` as its fields, under its own name."""

import math
from functools import cache
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.typesetting import typeset
from frogviz.figures.kit import label
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box

_BETWEEN_BOXES, _BOX_RADIUS, _BOX_LINE = 1.0, 1.2, 0.28
_BOX_NUMBER_SIZE = 2.3


def to_pdf(document: b.Document) -> bytes:
    outline = {
        "title": document.title,
        "paper": document.paper,
        "styles": {role: style._asdict() for role, style in document.styles.items()},
        "tint": document.tint,
        "right_to_left": b.is_right_to_left(document.kit),
        "numbered": document.numbered,
        "measures": {name: value for name, value in vars(b).items() if _is_measure(name)},
        "pages": _Fields(document).of(document.pages),
    }
    return typeset("sheet.typ", document.kit, outline)


def _is_measure(name: str) -> bool:
    return name.isupper() and not name.startswith("_")


class _Fields:
    """Turns blocks into the plain data that the template reads."""

    def __init__(self, document: b.Document) -> None:
        self._document = document
        self._boxes, self._box = cache(self._draw_boxes), cache(self._draw_box)

    def of(self, part: Any) -> Any:
        """A block as a dictionary, with the blocks inside it; or a list of them; or a value."""
        if isinstance(part, b.Boxes):
            figure = self._boxes(part._replace(entries=tuple(part.entries)))
            return self.of(figure) | {"kind": "Boxes"}
        if isinstance(part, str | Drawing):
            return part
        if isinstance(part, b.Block | b.Page):
            fields = {name: self.of(value) for name, value in part._asdict().items()}
            return {"kind": type(part).__name__, **fields}
        return list(map(self.of, part)) if isinstance(part, list | tuple) else part

    def _draw_boxes(self, boxes: b.Boxes) -> b.Figure:
        """Draw them as one picture: a class set has thousands, which Typst is slow to set."""
        kit, pitch = self._document.kit, boxes.height + b.BOX_NUMBER_HEIGHT
        items: list[Item] = []
        for index, entry in enumerate(boxes.entries):
            line, column = divmod(index, boxes.across)
            x, y = column * boxes.width, line * pitch + b.BOX_NUMBER_HEIGHT
            number = boxes.first + index
            items += [
                label(
                    kit, number, x + 0.6, y - 1.4, _BOX_NUMBER_SIZE, kit.theme.muted, anchor=LEFT
                ),
                Use(self._box(entry, boxes.prompt, boxes.width, boxes.height), x, y),
            ]
        lines = math.ceil(len(boxes.entries) / boxes.across)
        box = Box(0, 0, boxes.across * boxes.width, lines * pitch)
        alt = ", ".join(filter(None, boxes.entries))
        return b.Figure(Drawing(items, box), alt, box.width, box.height)

    def _draw_box(self, entry: str, prompt: str, width: float, height: float) -> Symbol:
        kit, theme = self._document.kit, self._document.kit.theme
        box = Box(0, 0, width - _BETWEEN_BOXES, height).grown(-_BOX_LINE, -_BOX_LINE)
        paint = (self._document.tint,) if entry else (None, theme.ink, _BOX_LINE)
        size = self._document.styles["cell"].size * b.MM_PER_POINT
        size = min(size, (box.width - 1) / (kit.lettering.measure(entry, 1) or 1))
        colour = theme.ink if entry else theme.faint
        words = label(kit, entry or prompt, box.middle, height / 2, size, colour)
        return Symbol("box", [Shape(rounded_box(box, _BOX_RADIUS), *paint), words])
