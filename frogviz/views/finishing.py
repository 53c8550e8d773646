"""A figure with its title, its caption and its size."""

import math

from frogviz import limits
from frogviz.families import family_of
from frogviz.figures.canvas import Sizing, shaped
from frogviz.figures.figure import Figure
from frogviz.figures.framing import captioned, titled
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Drawing, Scene

_STILL_SIDE, _MOVING_WIDTH = 1000, 720
"""The fewest pixels in a picture whose size is not given."""
_SETBACKS = {"illegal", "stuck", "impossible", "undecided"}


def finished(
    kit: Kit, puzzle: Puzzle, figure: Figure, options: Options, *, moving: bool = False
) -> Scene:
    """A figure of one puzzle, which names it."""
    family = family_of(puzzle)
    wording, largest = family.wording(kit.words), family.artist(kit).largest_place
    figure = figure._replace(description=wording.headed(figure.description))
    return framed(kit, figure, options, wording.heading(), moving=moving, largest_place=largest)


def framed(
    kit: Kit,
    figure: Figure,
    options: Options,
    name: str,
    *,
    moving: bool = False,
    largest_place: float = math.inf,
) -> Scene:
    """Any figure. `name` is the file's title, unless the user gave one."""
    drawing = _worded(kit, figure, options)
    if moving:
        place, most = max(figure.place, _MOVING_WIDTH / drawing.box.width), limits.FRAME_PIXELS
    else:
        enlarged = max(figure.place, _STILL_SIDE / max(drawing.box.width, drawing.box.height))
        place, most = min(enlarged, largest_place), limits.STILL_PIXELS
    box, scale = Sizing(options.canvas, options.width, place, most).fitted(drawing.box)
    background = None if options.transparent else kit.theme.background
    return Scene(drawing.items, box, scale, background, options.heading or name, figure.description)


def _worded(kit: Kit, figure: Figure, options: Options) -> Drawing:
    drawing = figure.drawing
    if options.aspect:
        # Words may use the canvas's whole width.
        left, _, right, _ = shaped(drawing.box, options.aspect)
        drawing = drawing._replace(box=drawing.box._replace(left=left, right=right))
    # Without its verdict, a failed attempt would pass for a solution.
    if options.captions is not False or figure.status in _SETBACKS:
        colour = kit.theme.wrong if figure.status == "illegal" else None
        drawing = captioned(kit, drawing, figure.caption, colour)
    return titled(kit, drawing, options.heading)
