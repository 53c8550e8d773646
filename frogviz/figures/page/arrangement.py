"""Shares a picture out among the pads, the scenery round them, and a growing diagram."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from frogviz.figures.animation.growth import Growth, Placed
from frogviz.figures.art.scenery import Pond
from frogviz.figures.diagrams.layout import extent
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.page.canvas import grow_to_aspect
from frogviz.figures.page.captions import add_title_and_school
from frogviz.figures.stages.stage import Stage
from frogviz.scene.model import Box, Drawing

_SKY, _BANKS, _FOREGROUND = 2.35, 0.6, 0.32
"""The least room for scenery: above the pads, beside them and before them."""
_PAIRED_ASPECT = 1.3
_BESIDE = 0.8, 0.65, 0.52, 0.42, 0.33, 0.26
"""The scales that a diagram beside the pond may have."""
_REFINEMENTS = 3


class Arrangement(NamedTuple):
    box: Box
    pond: Pond
    diagram: Placed | None = None


_Way = Callable[[Pond, Growth], Arrangement]


def pond_round(stage: Stage, box: Box) -> Pond:
    """For a drawing of `stage` that needs `box`: the same, with room for its theme's scenery."""
    pads = stage.box(0.3)
    if not stage.kit.theme.waterside:
        return Pond(pads, box)
    size = max(1.0, pads.width / 12, pads.height / 4) ** 0.5
    least = pads.grown(_BANKS * size, _FOREGROUND * size)
    least = least._replace(top=stage.seats.top - _SKY * size)
    return Pond(pads, Box.around([*box.corners, *least.corners]))


def arrange(
    stage: Stage,
    box: Box,
    options: Options,
    growth: Growth | None = None,
    with_words: Callable[[Box], Box] = lambda box: box,
) -> Arrangement:
    """Fill what the words leave of the canvas. `with_words` adds those that go under a box."""
    kit, pond = stage.kit, pond_round(stage, box)
    arrangement = _paired(pond, growth, _PAIRED_ASPECT) if growth else Arrangement(pond.box, pond)
    if not options.aspect:
        return arrangement
    # Words grow with the picture, so the share that they take has to be found by trying.
    for _ in range(_REFINEMENTS):
        whole = add_title_and_school(
            kit, Drawing([], with_words(arrangement.box)), options.heading
        ).box
        left, _, right, _ = grow_to_aspect(whole, options.aspect)
        words = whole.height - arrangement.box.height
        aspect = (right - left) / ((right - left) / options.aspect - words)
        arrangement = (
            _paired(pond, growth, aspect, fill=True) if growth else _alone(kit, pond, aspect)
        )
    return arrangement


def _alone(kit: Kit, pond: Pond, aspect: float) -> Arrangement:
    box = grow_to_aspect(pond.box, aspect)
    if not kit.theme.waterside:
        box = box._replace(top=pond.box.top, bottom=pond.box.bottom)
    return Arrangement(box, pond._replace(box=box))


def _paired(pond: Pond, growth: Growth, aspect: float, *, fill: bool = False) -> Arrangement:
    """Whichever way shows both the frogs and the diagram largest."""

    def smallness(way: _Way) -> float:
        box, _, diagram = way(pond, growth)
        assert diagram
        return float(extent(box, aspect) / diagram.scale**0.6)

    ways: list[_Way] = [_below, *(partial(_beside, scale=scale) for scale in _BESIDE)]
    way = min(ways, key=smallness)
    tight = way(pond, growth)
    if not fill:
        return tight
    # The pond takes whatever is to spare.
    full = grow_to_aspect(tight.box, aspect)
    water = tight.pond.box.grown(full.right - tight.box.right, full.bottom - tight.box.bottom)
    return way(pond._replace(box=water), growth)


def _beside(pond: Pond, growth: Growth, scale: float) -> Arrangement:
    diagram = growth.box.grown(0.15, 0.2)
    water = pond.box.grown(0, max(0.0, diagram.height * scale - pond.box.height) / 2)
    x = water.right - diagram.left * scale
    y = (water.top + water.bottom - (diagram.top + diagram.bottom) * scale) / 2
    box = water._replace(right=x + diagram.right * scale)
    return Arrangement(box, pond._replace(box=water), Placed(growth, x, y, scale))


def _below(pond: Pond, growth: Growth) -> Arrangement:
    """The diagram's places line up with the pond's."""
    diagram, middle = growth.box.grown(0, 0.2), pond.pads.middle
    reach = max(middle - diagram.left, diagram.right - middle)
    water = pond.box.grown(max(0.0, reach - pond.box.width / 2), 0)
    box = water._replace(bottom=water.bottom + diagram.height)
    return Arrangement(
        box, pond._replace(box=water), Placed(growth, 0, water.bottom - diagram.top, 1)
    )
