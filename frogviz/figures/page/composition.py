"""Makes a figure into a scene, by giving it its words, its size and its scenery."""

import math
from typing import Any

from frogviz import limits
from frogviz.figures.art.scenery import Pond, scenery
from frogviz.figures.artist import Artist
from frogviz.figures.figure import Figure
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.page.canvas import fit_to_pixels, grow_to_aspect, usual_width
from frogviz.figures.page.captions import add_caption, add_title_and_school, house_rules_line
from frogviz.scene.model import Box, Drawing, Scene

_STILL_SIDE, _MOVING_WIDTH = 1000, 720
"""The fewest pixels in a picture whose size is not given."""
_SETBACKS = {"illegal", "stuck", "impossible", "undecided"}


def compose_puzzle_scene(
    artist: Artist[Any], figure: Figure, options: Options, *, moving: bool = False
) -> Scene:
    """The scene for a figure of one puzzle. Its title and description name that puzzle."""
    wording = artist.wording
    figure = figure._replace(description=wording.with_heading(figure.description))
    return compose_scene(
        artist.kit,
        figure,
        options,
        wording.heading(),
        rules=house_rules_line(wording),
        moving=moving,
        largest_place=artist.largest_place,
    )


def compose_scene(
    kit: Kit,
    figure: Figure,
    options: Options,
    name: str,
    *,
    rules: str = "",
    moving: bool = False,
    largest_place: float = math.inf,
) -> Scene:
    """The scene for any figure, with its text, scenery and size.

    `name` is the file's title, unless the user gave one. `rules` names any house rules.
    """
    drawing = _add_text(kit, figure, options, rules)
    if moving:
        pixels = max(figure.place_pixels, _MOVING_WIDTH / drawing.box.width)
    elif math.isfinite(largest_place):
        pixels = min(figure.place_pixels, largest_place)
    else:
        pixels = max(figure.place_pixels, _STILL_SIDE / max(drawing.box.width, drawing.box.height))
    most = limits.FRAME_PIXELS if moving else limits.STILL_PIXELS
    size = options.canvas or options.width or usual_width(drawing.box, pixels, most)
    box, scale = fit_to_pixels(drawing.box, size, most)
    items, background = drawing.items, None
    if not options.transparent:
        background = kit.theme.background
        if figure.pond:
            pond = _extend_scenery(figure.pond, figure.drawing.box, drawing.box, box)
            items = [*scenery(kit, pond), *items]
    scene = Scene(items, box, scale, background, options.heading or name, figure.description)
    return scene if moving or options.canvas or options.width else _with_enough_pixels(scene)


def _with_enough_pixels(scene: Scene) -> Scene:
    """Give the PNG of a small figure more pixels. Its SVG and PDF keep their size."""
    density = math.ceil(_STILL_SIDE / max(scene.size))
    return scene._replace(scale=scene.scale * density, density=density)


def shown_caption(kit: Kit, caption: str, status: str) -> str:
    """The caption to draw. --no-captions spares a setback's, which must not pass for a solution."""
    return caption if kit.captions or status in _SETBACKS else ""


def _add_text(kit: Kit, figure: Figure, options: Options, rules: str) -> Drawing:
    drawing = figure.drawing
    if options.aspect:
        # Words may use the canvas's whole width.
        left, _, right, _ = grow_to_aspect(drawing.box, options.aspect)
        drawing = drawing._replace(box=drawing.box._replace(left=left, right=right))
    drawing = add_caption(kit, drawing, figure.note)
    colour = kit.theme.wrong if figure.status == "illegal" else None
    drawing = add_caption(kit, drawing, shown_caption(kit, figure.caption, figure.status), colour)
    drawing = add_title_and_school(kit, drawing, [options.heading, figure.heading], rules)
    if options.aspect and figure.pond and kit.theme.waterside and not options.transparent:
        # Height to spare is more sky.
        box = drawing.box
        drawing = drawing._replace(
            box=box._replace(top=box.bottom - grow_to_aspect(box, options.aspect).height)
        )
    return drawing


def _extend_scenery(pond: Pond, body: Box, with_text: Box, canvas: Box) -> Pond:
    """Extend the scenery to the edges of the canvas, but not behind words or a diagram."""
    box = pond.box._replace(left=canvas.left)
    if box.right >= body.right:
        box = box._replace(right=canvas.right)
    if box.bottom >= with_text.bottom:
        box = box._replace(bottom=canvas.bottom)
    return pond._replace(box=box)
