"""The frogs hopping."""

from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.figures.animation.hopping import Hopping
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.time_diagram import TimeDiagram
from frogviz.figures.figure import PLAYED, Figure
from frogviz.figures.options import Options, check_drawable
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.scene.model import Motion
from frogviz.views.finishing import finished
from frogviz.words.language import sentences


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
    scene = finished(kit, puzzle, figure, options, moving=True)
    return (
        Motion(scene, hopping.frames, kit.theme.colours, options.loop is not False),
        told,
        caption,
    )
