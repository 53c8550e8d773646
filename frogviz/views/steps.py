"""One scene for each position, all of one size."""

from collections.abc import Iterator

from frogviz import limits
from frogviz.families import family_of
from frogviz.figures.figure import PLAYED, Figure
from frogviz.figures.framing import captioned
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.steps import steps
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.scene.model import Drawing, Scene
from frogviz.views.finishing import finished


def step_scenes(subject: Subject, options: Options) -> tuple[Iterator[Scene], Story, str]:
    """The scenes, and their story with its caption."""
    options.only(PLAYED | {"transparent"}, "the steps view")
    check_drawable(puzzle_of(subject))
    kit, told = options.kit(), options.story(subject)
    game, family, say = told.game, family_of(told.puzzle), kit.words.say
    stops = list(range(len(game.moves) + 1 + bool(game.mistake)))
    limits.check_size("files", len(stops), limits.STEP_FILES, "Draw fewer moves.")
    stage = family.artist(kit).stage(options.numbers)
    ending = family.wording(kit.words).caption(told)

    def scenes() -> Iterator[Scene]:
        for stop, drawing in zip(stops, steps(stage, game, stops), strict=True):
            last = stop == stops[-1]
            said = say("Move {number}", number=stop) if stop else say("Start")
            said = ending if last and ending else said
            # Every step leaves room for the longest caption.
            room = captioned(kit, drawing, ending or say("Move {number}", number=1)).box
            drawing = drawing._replace(box=room._replace(bottom=drawing.box.bottom))
            colour = kit.theme.wrong if last and game.mistake else None
            drawing = Drawing(captioned(kit, drawing, said, colour).items, room)
            figure = Figure(drawing, "", said, place=min(120, max(40, 1600 / room.width)))
            yield finished(kit, game.puzzle, figure, options)

    return scenes(), told, ending
