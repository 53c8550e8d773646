"""The words around a drawing: its title, caption, legend and school."""

import math
from collections.abc import Sequence
from typing import Any

from frogviz.figures.kit import Kit, label
from frogviz.scene.lettering import LEFT, RIGHT
from frogviz.scene.model import Box, Colour, Drawing, Scene, Symbol, Use
from frogviz.words.wording import Wording

_LINE_HEIGHT = 1.4
_NARROWEST_TEXT = 5.6
_MARGIN = 0.25
_LEGEND_PITCH = 0.62


def text_size(box: Box) -> float:
    """The size of a caption. It grows with the figure, which will be seen from further away."""
    return max(0.32, round(max(box.width, box.height * 0.7) ** 0.85 / 25, 2))


def _widen(box: Box, width: float) -> Box:
    """Grow a box to at least this width, about its middle."""
    return box.grown(max(0.0, width - box.width) / 2, 0)


def _paragraph(
    kit: Kit, text: str, box: Box, size: float, colour: Colour | None = None, *, bold: bool = False
) -> Drawing:
    """Centred lines that start at the bottom of `box`."""
    box = _widen(
        box, min(_NARROWEST_TEXT, kit.lettering.measure(text, size, bold=bold) + 3 * _MARGIN)
    )
    lines = kit.lettering.wrapped(text, size, box.width - 2 * _MARGIN, bold=bold)
    pitch = size * _LINE_HEIGHT
    items = [
        label(kit, line, box.middle, box.bottom + (index + 0.6) * pitch, size, colour, bold=bold)
        for index, line in enumerate(lines)
    ]
    return Drawing(items, box._replace(bottom=box.bottom + (len(lines) + 0.4) * pitch))


def add_caption(kit: Kit, drawing: Drawing, text: str, colour: Colour | None = None) -> Drawing:
    if not text:
        return drawing
    below = _paragraph(kit, text, drawing.box, text_size(drawing.box), colour)
    return Drawing([*drawing.items, *below.items], below.box)


def _add_heading(kit: Kit, drawing: Drawing, text: str, size: float, *, bold: bool) -> Drawing:
    if not text:
        return drawing
    box = drawing.box
    heading = _paragraph(kit, text, Box(box.left, 0, box.right, 0), size, bold=bold)
    top = box.top - heading.box.height
    items = [*drawing.items, Use(Symbol("title", heading.items), 0, top)]
    return Drawing(items, Box(heading.box.left, top - 0.1, heading.box.right, box.bottom))


def add_legend(kit: Kit, drawing: Drawing, entries: Sequence[tuple[Symbol, str]]) -> Drawing:
    """Add samples and their meanings, in as few lines as fit. Samples suit text of size 0.32."""
    if not (entries and kit.captions):
        return drawing
    scale = text_size(drawing.box) / 0.32
    room = (max(drawing.box.width, _NARROWEST_TEXT) - 2 * _MARGIN) / scale
    for count in range(1, len(entries) + 1):
        per_line = math.ceil(len(entries) / count)
        lines = [
            _legend_line(kit, entries[at : at + per_line])
            for at in range(0, len(entries), per_line)
        ]
        widest = max(width for _, width in lines)
        if widest <= room:
            break
    items = [
        use.moved(-width / 2, index * _LEGEND_PITCH)
        for index, (uses, width) in enumerate(lines)
        for use in uses
    ]
    box = _widen(drawing.box, widest * scale + 2 * _MARGIN)
    legend = Use(Symbol("legend", items), box.middle, box.bottom + 0.3 * scale, scale)
    bottom = box.bottom + (0.7 + (len(lines) - 1) * _LEGEND_PITCH) * scale
    return Drawing([*drawing.items, legend], box._replace(bottom=bottom))


def _legend_line(kit: Kit, entries: Sequence[tuple[Symbol, str]]) -> tuple[list[Use], float]:
    """One line of a legend, and its width."""
    uses, x = [], 0.0
    for sample, meaning in entries:
        uses.append(Use(sample, x - sample.box.left, -(sample.box.top + sample.box.bottom) / 2))
        x += sample.box.width + 0.15
        uses.append(label(kit, meaning, x, 0, 0.3, kit.theme.muted, anchor=LEFT))
        x += kit.lettering.measure(meaning, 0.3) + 0.5
    return uses, x - 0.5


def _add_school(kit: Kit, drawing: Drawing) -> Drawing:
    """The school's logo and name, small, in the bottom right corner."""
    school, crest = kit.style.school or "", kit.style.crest
    if not (school or crest):
        return drawing
    box, size = drawing.box, round(0.7 * text_size(drawing.box), 2)
    logo_room = 5 * size if crest else 0
    box = _widen(box, logo_room + 2 * size + min(kit.lettering.measure(school, size), 4))
    lines = kit.lettering.wrapped(school, size, box.width - logo_room - 1.9 * size)
    pitch, right = size * _LINE_HEIGHT, box.right - size
    height = max(len(lines) * pitch, 2.2 * size if crest else 0)
    top = box.bottom + 0.4 * size
    items = list(drawing.items)
    if crest:
        logo = crest.within(Box(right - logo_room + 0.5 * size, top, right, top + height), anchor=1)
        items.append(logo)
        right -= logo.box.width + 0.5 * size
    for index, line in enumerate(lines):
        y = top + height / 2 + (index - (len(lines) - 1) / 2) * pitch
        items.append(label(kit, line, right, y, size, kit.theme.muted, anchor=RIGHT))
    return Drawing(items, box._replace(bottom=top + height + 0.5 * size))


def add_title_and_school(kit: Kit, drawing: Drawing, titles: Sequence[str], rules: str) -> Drawing:
    """Add the titles and any house rules above a drawing, and the school below it."""
    drawing = _add_school(kit, drawing)
    size = text_size(drawing.box)
    drawing = _add_heading(kit, drawing, rules, size, bold=False)
    for title in reversed(titles):
        drawing = _add_heading(kit, drawing, title, round(1.35 * size, 2), bold=True)
    return drawing


def house_rules_line(wording: Wording[Any]) -> str:
    """Names the rules that differ from the usual ones. Empty if none does."""
    rules = ", ".join(wording.house_rules())
    return rules and wording.words.say("House rules: {rules}", rules=rules)


def bare_scene(drawing: Drawing, alt: str, background: Colour | None = None) -> Scene:
    """A drawing as a scene, for a page that gives it its size."""
    return Scene(drawing.items, drawing.box, 100, background, alt, alt)
