"""The frogs hopping."""

from frogviz.figures.animation.growth import growth_of
from frogviz.figures.animation.show import Show
from frogviz.figures.figure import PLAYED, DrawnFamily, Figure
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.page.composition import compose_puzzle_scene, shown_caption
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Motion
from frogviz.words.language import sentences

_DIAGRAM_PLACE = 32
"""The fewest pixels for each place of the diagram, unless a size is given."""


def motion(family: DrawnFamily, subject: Subject, options: Options) -> tuple[Motion, Story, str]:
    """The motion, and its story with its caption."""
    options.only(PLAYED | {"speed", "loop", "with_diagram"}, "an animation")
    check_drawable(family.puzzle)
    kit = options.kit()
    artist, wording = family.artist(kit), family.wording(kit.words)
    painter = artist.growing_painter(options.numbers) if options.with_diagram else None
    told = options.story(subject)
    caption = wording.caption(told)
    growth = growth_of(painter, told.game, options.aspect) if painter else None
    verdict = shown_caption(kit, caption, told.status)
    show = Show(artist.stage(options.numbers), told.game, verdict, options, growth)
    place = min(64, max(32, 1100 / show.drawing.box.width))
    if show.diagram:
        place = max(place, _DIAGRAM_PLACE / show.diagram.scale)
    description = sentences(kit.words.say("Animation."), wording.description(told))
    figure = Figure(show.drawing, "", description, place=place, pond=show.pond)
    scene = compose_puzzle_scene(artist, figure, options, moving=True)
    return Motion(scene, show.frames, options.loop is not False), told, caption
