"""Shares a picture out among the pads, the scenery round them, and a diagram."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from frogviz.figures.art.scenery import Pond
from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import extent
from frogviz.figures.options import Options
from frogviz.figures.page.canvas import grow_to_aspect
from frogviz.figures.page.captions import add_title_and_school, house_rules_line
from frogviz.figures.stages.stage import Stage
from frogviz.scene.model import Box, Drawing

_SKY, _BANKS, _FOREGROUND = 2.35, 0.6, 0.32
"""The least room for scenery: above the pads, beside them and before them."""
_BESIDE = 0.8, 0.65, 0.52, 0.42, 0.33, 0.26
"""The scales that a diagram beside the pond may have."""
_REFINEMENTS = 3


class Fit(NamedTuple):
    """What a picture aims for when it has no canvas to fill."""

    aspect: float = 1.3
    """Its width over its height."""
    winds: bool = False
    """Whether a long row may wind to and fro, to come nearer that shape."""
    lines: int = 17
    """The most lines of a growing time diagram."""
    diagram_weight: float = 0.6
    """How much a large diagram matters, from 0 to 1. The rest is for large frogs in the pond."""

    @property
    def winding(self) -> float | None:
        """The shape that a long row winds to fill, if it may."""
        return self.aspect if self.winds else None


USUAL_FIT = Fit()


class Placement(NamedTuple):
    """A diagram is scaled by `scale`, and then moved by `x` and `y`."""

    x: float = 0
    y: float = 0
    scale: float = 1


class Arrangement(NamedTuple):
    box: Box
    pond: Pond
    diagram: Placement = Placement()


_Pairing = Callable[[Pond, Box], Arrangement]
"""A way to put a diagram with the pond."""


def pond_round(stage: Stage, box: Box) -> Pond:
    """The pond for a stage whose frogs need `box`. It is larger if the theme has scenery."""
    pads = stage.box(0.3)
    if not stage.kit.theme.waterside:
        return Pond(pads, box)
    size = max(1.0, pads.width / 12, pads.height / 4) ** 0.5
    least = pads.grown(_BANKS * size, _FOREGROUND * size)
    least = least._replace(top=stage.seats.top - _SKY * size)
    return Pond(pads, Box.enclosing([box, least]))


def arrange(
    artist: Artist[Any],
    stage: Stage,
    box: Box,
    options: Options,
    *,
    diagram: Box | None = None,
    with_text: Callable[[Box], Box] = lambda box: box,
    fit: Fit = USUAL_FIT,
) -> Arrangement:
    """Place the pond and any diagram. On a canvas, they fill all that the words leave.

    `box` is what the frogs need. `with_text` enlarges a box by the words that go under it.
    """
    kit, pond, rules = artist.kit, pond_round(stage, box), house_rules_line(artist.wording)
    arrangement = _pair_with_diagram(pond, diagram, fit) if diagram else Arrangement(pond.box, pond)
    if not options.aspect:
        return arrangement
    # Words grow with the picture, so the share that they take has to be found by trying.
    for _ in range(_REFINEMENTS):
        body = Drawing([], with_text(arrangement.box))
        whole = add_title_and_school(kit, body, [options.heading], rules).box
        canvas = grow_to_aspect(whole, options.aspect)
        aspect = canvas.width / (canvas.height - whole.height + arrangement.box.height)
        if diagram:
            arrangement = _pair_with_diagram(pond, diagram, fit._replace(aspect=aspect), fill=True)
        else:
            arrangement = _fill_with_pond(pond, aspect, has_scenery=bool(kit.theme.waterside))
    return arrangement


def _fill_with_pond(pond: Pond, aspect: float, *, has_scenery: bool) -> Arrangement:
    """Grow the pond to this aspect. With no scenery it only widens, to keep the text near."""
    box = grow_to_aspect(pond.box, aspect)
    if not has_scenery:
        box = box._replace(top=pond.box.top, bottom=pond.box.bottom)
    return Arrangement(box, pond._replace(box=box))


def _pair_with_diagram(pond: Pond, diagram: Box, fit: Fit, *, fill: bool = False) -> Arrangement:
    """The diagram below the pond or beside it, whichever shows both largest."""

    def smallness(pairing: _Pairing) -> float:
        box, _, placement = pairing(pond, diagram)
        return float(extent(box, fit.aspect) / placement.scale**fit.diagram_weight)

    pairings: list[_Pairing] = [_below, *(partial(_beside, scale=scale) for scale in _BESIDE)]
    pairing = min(pairings, key=smallness)
    tight = pairing(pond, diagram)
    if not fill:
        return tight
    # The pond takes whatever is to spare.
    full = grow_to_aspect(tight.box, fit.aspect)
    water = tight.pond.box.grown(full.right - tight.box.right, full.bottom - tight.box.bottom)
    return pairing(pond._replace(box=water), diagram)


def _beside(pond: Pond, diagram: Box, scale: float) -> Arrangement:
    diagram = diagram.grown(0.15, 0.2)
    water = pond.box.grown(0, max(0.0, diagram.height * scale - pond.box.height) / 2)
    x = water.right - diagram.left * scale
    y = (water.top + water.bottom - (diagram.top + diagram.bottom) * scale) / 2
    box = water._replace(right=x + diagram.right * scale)
    return Arrangement(box, pond._replace(box=water), Placement(x, y, scale))


def _below(pond: Pond, diagram: Box) -> Arrangement:
    """Put the diagram under the pond, with their places lined up."""
    diagram, middle = diagram.grown(0, 0.2), pond.pads.middle
    reach = max(middle - diagram.left, diagram.right - middle)
    water = pond.box.grown(max(0.0, reach - pond.box.width / 2), 0)
    box = water._replace(bottom=water.bottom + diagram.height)
    return Arrangement(box, pond._replace(box=water), Placement(0, water.bottom - diagram.top))
