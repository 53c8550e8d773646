"""One scene for each position, all of one size."""

from collections.abc import Iterator

from frogviz import limits
from frogviz.errors import translatable
from frogviz.figures.animation.growth import PlacedGrowth, growing_time_diagram
from frogviz.figures.animation.slots import Changes
from frogviz.figures.figure import GAME_OPTIONS, DrawnFamily, Figure, MovingView
from frogviz.figures.kit import Kit
from frogviz.figures.options import THE_VIEW, Options, check_drawable
from frogviz.figures.page.arrangement import arrange
from frogviz.figures.page.canvas import step_place_pixels
from frogviz.figures.page.captions import add_caption
from frogviz.figures.page.composition import compose_puzzle_scene, shown_caption
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Box, Drawing, Item, Scene

STEPS = MovingView(
    GAME_OPTIONS | {"transparent", "with_diagram"},
    translatable("Move by move"),
    "One numbered file for each position.",
)


def step_scenes(
    family: DrawnFamily, subject: Subject, options: Options
) -> tuple[Iterator[Scene], Story, str]:
    """The scenes, the story that they show, and that story's caption."""
    options.refuse_all_but(STEPS.options, THE_VIEW, view="steps")
    check_drawable(family.puzzle)
    kit = options.kit()
    artist = family.artist(kit)
    painter = artist.growing_painter(options.numbers) if options.with_diagram else None
    story = options.story_of(subject)
    game, ending = story.game, artist.wording.caption(story)
    stops = range(len(game.moves) + 1 + bool(game.mistake))
    limits.check_size("files", len(stops), limits.STEP_FILES, "Draw fewer moves.")
    stage = artist.stage(options.numbers)
    if not painter:
        stage = stage.fitted(options.aspect, [game.position])
    drawings = _drawings(stage, game)
    growth = growing_time_diagram(painter, game, options.aspect) if painter else None
    names = [_name(kit, stop) for stop in stops]
    names[-1] = ending or names[-1]
    captions = [name if kit.captions else "" for name in names[:-1]]
    captions.append(shown_caption(kit, names[-1], story.status))

    def with_captions(box: Box) -> Box:
        """Every step leaves room for the longest caption."""
        rooms = (add_caption(kit, Drawing([], box), caption).box for caption in captions[-2:])
        return Box.enclosing(rooms)

    box, pond, placement = arrange(
        artist,
        stage,
        drawings[0].box,
        options,
        diagram=growth.box if growth else None,
        with_text=with_captions,
    )
    diagram = PlacedGrowth(growth, placement) if growth else None
    room = with_captions(box)

    def scenes() -> Iterator[Scene]:
        for stop, drawing, lines in zip(
            stops, drawings, _diagram_at_each_step(diagram), strict=False
        ):
            colour = kit.theme.wrong if stop > len(game.moves) else None
            body = Drawing([*drawing.items, *lines], box)
            with_text = Drawing(add_caption(kit, body, captions[stop], colour).items, room)
            yield compose_puzzle_scene(
                artist,
                Figure(with_text, "", names[stop], place_pixels=step_place_pixels(room), pond=pond),
                options,
            )

    return scenes(), story, ending


def _drawings(stage: Stage, game: Game) -> list[Drawing]:
    """Each position, with an arrow for the move that led to it; then any mistake, crossed out."""
    positions = list(game.positions())
    headroom = stage.headroom(positions) + max(stage.arrow_room, 0.1)
    arrows = [[], *([move] for move in game.moves)]
    drawings = [
        stage.snapshot(position, moves, headroom=headroom)
        for position, moves in zip(positions, arrows, strict=True)
    ]
    if game.mistake:
        wrong = [game.wrong_move] if game.wrong_move else []
        drawings.append(stage.snapshot(game.position, wrong, correct=False, headroom=headroom))
    return [drawing._replace(box=drawing.box.grown(0.15, 0.05)) for drawing in drawings]


def _name(kit: Kit, stop: int) -> str:
    return kit.words.say("Move {number}", number=stop) if stop else kit.words.say("Start")


def _diagram_at_each_step(diagram: PlacedGrowth | None) -> Iterator[list[Item]]:
    """The diagram as it stands at each step. The last is repeated without end."""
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
