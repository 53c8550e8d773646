"""Shares a picture out among the pads, the scenery round them, and a growing diagram."""

from typing import NamedTuple

from frogviz.figures.art.scenery import Pond
from frogviz.figures.canvas import shaped
from frogviz.figures.diagrams.layout import extent
from frogviz.figures.growth import Growth, Placed
from frogviz.figures.stages.stage import Stage
from frogviz.scene.model import Box

_SKY, _BANKS, _FOREGROUND = 2.35, 0.6, 0.32
"""The least room for scenery: above the pads, beside them and before them."""
_WORDS = 0.16
"""The share of a canvas's height that is kept for words."""
_PAIRED_ASPECT = 1.55
_BESIDE, _BELOW = (0.8, 0.55), (1.0, 0.75, 0.55)
"""The scales that a diagram may have, to the pond's."""


class Setting(NamedTuple):
    box: Box
    pond: Pond
    diagram: Placed | None = None


def pond_round(stage: Stage, box: Box) -> Pond:
    """For a drawing of `stage` that needs `box`: the same, with room for its theme's scenery."""
    pads = stage.box(0.3)
    if not stage.kit.theme.waterside:
        return Pond(pads, box)
    size = max(1.0, pads.width / 12, pads.height / 4) ** 0.5
    least = pads.grown(_BANKS * size, _FOREGROUND * size)
    least = least._replace(top=stage.seats.top - _SKY * size)
    return Pond(pads, Box.around([*box.corners, *least.corners]))


def set_out(
    stage: Stage, box: Box, aspect: float | None = None, growth: Growth | None = None
) -> Setting:
    pond = pond_round(stage, box)
    aspect = aspect and aspect / (1 - _WORDS)
    if growth:
        return _paired(pond, growth, aspect or _PAIRED_ASPECT)
    if aspect:
        filled = shaped(pond.box, aspect)
        if not stage.kit.theme.waterside:
            filled = filled._replace(top=box.top, bottom=box.bottom)
        pond = pond._replace(box=filled)
    return Setting(pond.box, pond)


def _paired(pond: Pond, growth: Growth, aspect: float) -> Setting:
    """Whichever way shows both the frogs and the diagram largest."""
    ways = [
        *(_beside(pond, growth, scale) for scale in _BESIDE),
        *(_below(pond, growth, scale) for scale in _BELOW),
    ]

    def smallness(way: Setting) -> float:
        assert way.diagram
        return float(extent(way.box, aspect) / way.diagram.scale**0.6)

    return min(ways, key=smallness)


def _beside(pond: Pond, growth: Growth, scale: float) -> Setting:
    diagram = growth.box.grown(0.15, 0.2)
    water = pond.box.grown(0, max(0.0, diagram.height * scale - pond.box.height) / 2)
    x = water.right - diagram.left * scale
    y = (water.top + water.bottom - (diagram.top + diagram.bottom) * scale) / 2
    box = water._replace(right=x + diagram.right * scale)
    return Setting(box, pond._replace(box=water), Placed(growth, x, y, scale))


def _below(pond: Pond, growth: Growth, scale: float) -> Setting:
    """The diagram's places are centred under the pond's, and at full size line up with them."""
    diagram, middle = growth.box.grown(0, 0.2), pond.pads.middle
    x, y = middle * (1 - scale), pond.box.bottom - diagram.top * scale
    reach = max(middle - diagram.left, diagram.right - middle) * scale
    water = pond.box.grown(max(0.0, reach - pond.box.width / 2), 0)
    box = water._replace(bottom=y + diagram.bottom * scale)
    return Setting(box, pond._replace(box=water), Placed(growth, x, y, scale))
