"""One scene for each position, all of one size."""

from collections.abc import Iterator

from frogviz import limits
from frogviz.figures.animation.growth import Placed, growth_of
from frogviz.figures.animation.slots import Changes
from frogviz.figures.figure import PLAYED, DrawnFamily, Figure
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.page.arrangement import arrange
from frogviz.figures.page.captions import add_caption
from frogviz.figures.page.composition import compose_puzzle_scene, shown_caption
from frogviz.figures.stages.stage import Stage
from frogviz.notation.writing import runs_of
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Box, Drawing, Item, Scene


def step_scenes(
    family: DrawnFamily, subject: Subject, options: Options
) -> tuple[Iterator[Scene], Story, str]:
    """The scenes, and their story with its caption."""
    options.only(PLAYED | {"transparent", "with_diagram"}, "the steps view")
    check_drawable(family.puzzle)
    kit = options.kit()
    artist = family.artist(kit)
    painter = artist.growing_painter(options.numbers) if options.with_diagram else None
    told = options.story(subject)
    game, ending = told.game, artist.wording.caption(told)
    stops = list(range(len(game.moves) + 1 + bool(game.mistake)))
    limits.check_size("files", len(stops), limits.STEP_FILES, "Draw fewer moves.")
    stage = artist.stage(options.numbers)
    if not painter:
        stage = stage.fitted(options.aspect, [game.position])
    drawings = list(_drawings(stage, game, stops))
    growth = growth_of(painter, game, options.aspect) if painter else None
    names = [_name(kit, stop) for stop in stops]
    names[-1] = ending or names[-1]
    captions = [name if kit.captions else "" for name in names[:-1]]
    captions.append(shown_caption(kit, names[-1], told.status))

    def with_captions(box: Box) -> Box:
        """Every step leaves room for the longest caption."""
        rooms = (add_caption(kit, Drawing([], box), caption).box for caption in captions[-2:])
        return Box.around(corner for room in rooms for corner in room.corners)

    box, pond, diagram = arrange(stage, drawings[0].box, options, growth, with_captions)
    room = with_captions(box)

    def scenes() -> Iterator[Scene]:
        for stop, drawing, lines in zip(stops, drawings, _growing(diagram), strict=False):
            colour = kit.theme.wrong if stop > len(game.moves) else None
            body = Drawing([*drawing.items, *lines], box)
            with_text = Drawing(add_caption(kit, body, captions[stop], colour).items, room)
            place = min(120, max(40, 1600 / room.width))
            yield compose_puzzle_scene(
                artist, Figure(with_text, "", names[stop], place=place, pond=pond), options
            )

    return scenes(), told, ending


def _drawings(stage: Stage, game: Game, stops: list[int]) -> Iterator[Drawing]:
    """The position after each number of moves in `stops`, with arrows for the moves since the last.

    One past the last legal move is the game's mistake.
    """
    positions = list(game.positions())
    headroom = stage.headroom(positions) + max(stage.arrow_room, 0.1)
    for before, stop in zip([stops[0], *stops], stops, strict=False):
        if stop < len(positions):
            moves = list(game.moves[before:stop])
            # One team's run makes a tidy chain. Any other arrows would cross, so the last stands.
            if not game.puzzle.by_team or len(runs_of(game.puzzle, moves)) > 1:
                moves = moves[-1:]
            drawing = stage.snapshot(positions[stop], moves, headroom=headroom)
        else:
            moves = [game.wrong_move] if game.wrong_move else []
            drawing = stage.snapshot(positions[-1], moves, right=False, headroom=headroom)
        yield drawing._replace(box=drawing.box.grown(0.15, 0.05))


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
