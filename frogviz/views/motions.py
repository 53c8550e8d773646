"""The frogs hopping."""

import math
from frogviz import limits
from frogviz.errors import BadInput
from frogviz.puzzles.story import Story, Subject, puzzle_of, story
from frogviz.figures.figure import Figure, PLAYED
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.time_diagram import TimeDiagram
from frogviz.families import family_of
from frogviz.figures.animation.hopping import Hopping
from frogviz.scene.model import Motion
from frogviz.words.language import sentences
from frogviz.views.finishing import finished


def motion(subject: Subject, options: Options) -> tuple[Motion, Story, str]:
    """The motion, and its story with its caption."""
    options.only(PLAYED | {"speed", "loop", "with_diagram"}, "an animation")
    puzzle = puzzle_of(subject)
    check_drawable(puzzle)
    kit, family = options.kit(), family_of(puzzle)
    artist, wording = family.artist(kit), family.wording(kit.words)
    marks = artist.marks(Layout()) if options.with_diagram else None
    if options.with_diagram and not marks:
        raise BadInput("A board has no time diagram. Leave --with-diagram out.")
    told = options.story(subject)
    caption = wording.caption(told)
    diagram = TimeDiagram(marks, told.game, Layout()) if marks else None
    hopping = Hopping(artist.stage(options.numbers), told, caption, options.speed or 1, diagram)
    place = min(64, max(32, 1100 / hopping.drawing.box.width))
    description = sentences(kit.words.say("Animation."), wording.description(told))
    figure = Figure(hopping.drawing, "", description, place=place)
    scene = finished(kit, puzzle, figure, options, limits.FRAME_PIXELS)
    return Motion(scene, hopping.frames, kit.theme.colours, options.loop is not False), told, caption
