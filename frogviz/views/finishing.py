"""A figure with its title, its caption and its size."""

from frogviz import limits
from frogviz.families import family_of
from frogviz.figures.figure import Figure
from frogviz.figures.framing import Sizing, captioned, staged, titled
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Scene


def finished(
    kit: Kit,
    puzzle: Puzzle,
    figure: Figure,
    options: Options,
    most_pixels: int = limits.STILL_PIXELS,
) -> Scene:
    family = family_of(puzzle)
    wording = family.wording(kit.words)
    colour = kit.theme.wrong if figure.status == "illegal" else None
    drawing = titled(kit, captioned(kit, figure.drawing, figure.caption, colour), options.heading)
    place = min(figure.place, family.artist(kit).largest_place)
    background = None if options.transparent else kit.theme.background
    name, alt = options.heading or wording.heading(), wording.headed(figure.description)
    return staged(drawing, Sizing(options.width, place, most_pixels), background, name, alt)
