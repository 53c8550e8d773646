"""The card that shows the goal above the frogs, while the start is held."""

from dataclasses import replace
from typing import Any

from frogviz.figures.artist import Artist
from frogviz.figures.kit import label
from frogviz.scene.model import Box, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box

_SCALE, _TALLEST, _MARGIN = 0.6, 2.8, 0.18


def goal_card(artist: Artist[Any], aspect: float | None) -> Symbol:
    """With the middle of its bottom edge at (0, 0). A long row winds as it does for `aspect`."""
    kit = artist.kit
    # The frogs are drawn smaller, but a stack's count keeps its size.
    small = type(artist)(artist.puzzle, replace(kit, emphasis=kit.emphasis / _SCALE))
    items, box = small.goal(False, aspect)
    scale = min(_SCALE, max(_TALLEST / box.height, _SCALE * 2 / 3))
    finish = Use(Symbol("finish", items), -box.middle * scale, -box.bottom * scale - _MARGIN, scale)

    word, size = kit.words.say("Goal"), 0.34 * kit.emphasis * max(1, box.width / 9) ** 0.6
    y = -_MARGIN - box.height * scale - 0.7 * size
    half = max(box.width * scale, kit.lettering.measure(word, size, bold=True)) / 2 + _MARGIN
    outline = rounded_box(Box(-half, y - 0.5 * size - _MARGIN, half, 0), 0.2)
    card = Shape(outline, kit.theme.panel, kit.theme.faint, 0.03)
    return Symbol("goal", [card, label(kit, word, 0, y, size, bold=True), finish])
