"""One scene for each position, all of one size."""

from collections.abc import Iterator

from frogviz import limits
from frogviz.families import family_of
from frogviz.figures.animation.slots import Changes
from frogviz.figures.figure import PLAYED, Figure
from frogviz.figures.framing import captioned
from frogviz.figures.growth import Placed, growth_of
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.setting import set_out
from frogviz.figures.steps import steps
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.scene.model import Box, Drawing, Item, Scene
from frogviz.views.finishing import finished, shown_caption
from frogviz.views.pairing import marks_if_asked


def step_scenes(subject: Subject, options: Options) -> tuple[Iterator[Scene], Story, str]:
    """The scenes, and their story with its caption."""
    options.only(PLAYED | {"transparent", "with_diagram"}, "the steps view")
    puzzle = puzzle_of(subject)
    check_drawable(puzzle)
    kit, family = options.kit(), family_of(puzzle)
    marks = marks_if_asked(family.artist(kit), options)
    told = options.story(subject)
    game, ending = told.game, family.wording(kit.words).caption(told)
    stops = list(range(len(game.moves) + 1 + bool(game.mistake)))
    limits.check_size("files", len(stops), limits.STEP_FILES, "Draw fewer moves.")
    stage = family.artist(kit).stage(options.numbers)
    if not marks:
        stage = stage.fitted(options.aspect, [game.position])
    drawings = list(steps(stage, game, stops))
    growth = growth_of(marks, game, options.aspect) if marks else None
    names = [_name(kit, stop) for stop in stops]
    names[-1] = ending or names[-1]
    captions = [name if kit.captions else "" for name in names[:-1]]
    captions.append(shown_caption(kit, names[-1], told.status))

    def with_captions(box: Box) -> Box:
        """Every step leaves room for the longest caption."""
        rooms = (captioned(kit, Drawing([], box), caption).box for caption in captions[-2:])
        return Box.around(corner for room in rooms for corner in room.corners)

    box, pond, diagram = set_out(stage, drawings[0].box, options, growth, with_captions)
    room = with_captions(box)

    def scenes() -> Iterator[Scene]:
        for stop, drawing, lines in zip(stops, drawings, _growing(diagram), strict=False):
            colour = kit.theme.wrong if stop > len(game.moves) else None
            body = Drawing([*drawing.items, *lines], box)
            worded = Drawing(captioned(kit, body, captions[stop], colour).items, room)
            place = min(120, max(40, 1600 / room.width))
            yield finished(
                kit, puzzle, Figure(worded, "", names[stop], place=place, pond=pond), options
            )

    return scenes(), told, ending


def _name(kit: Kit, stop: int) -> str:
    return kit.words.say("Move {number}", number=stop) if stop else kit.words.say("Start")


def _growing(diagram: Placed | None) -> Iterator[list[Item]]:
    """All of the diagram that there is at each step, for as many steps as are asked for."""
    items: list[Item] = []
    if diagram:
        fixed = diagram.fixed
        shown: Changes = {}
        for changes in diagram.updates():
            shown |= changes
            items = [*fixed, *(use for slot in sorted(shown) if (use := shown[slot]))]
            yield items
    while True:
        yield items
