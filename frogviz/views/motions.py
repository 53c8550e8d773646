"""The frogs hopping."""

from frogviz.families import family_of
from frogviz.figures.animation.show import Show
from frogviz.figures.figure import PLAYED, Figure
from frogviz.figures.growth import growth_of
from frogviz.figures.options import Options, check_drawable
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.scene.model import Motion
from frogviz.views.finishing import finished, shown_caption
from frogviz.views.pairing import marks_if_asked
from frogviz.words.language import sentences

_DIAGRAM_PLACE = 32
"""The fewest pixels for each place of the diagram, unless a size is given."""


def motion(subject: Subject, options: Options) -> tuple[Motion, Story, str]:
    """The motion, and its story with its caption."""
    options.only(PLAYED | {"speed", "loop", "with_diagram"}, "an animation")
    puzzle = puzzle_of(subject)
    check_drawable(puzzle)
    kit, family = options.kit(), family_of(puzzle)
    artist, wording = family.artist(kit), family.wording(kit.words)
    marks = marks_if_asked(artist, options)
    told = options.story(subject)
    caption = wording.caption(told)
    growth = growth_of(marks, told.game, options.aspect) if marks else None
    verdict = shown_caption(kit, caption, told.status)
    show = Show(artist.stage(options.numbers), told.game, verdict, options, growth)
    place = min(64, max(32, 1100 / show.drawing.box.width))
    if show.diagram:
        place = max(place, _DIAGRAM_PLACE / show.diagram.scale)
    description = sentences(kit.words.say("Animation."), wording.description(told))
    figure = Figure(show.drawing, "", description, place=place, pond=show.pond)
    scene = finished(kit, puzzle, figure, options, moving=True)
    return Motion(scene, show.frames, options.loop is not False), told, caption
