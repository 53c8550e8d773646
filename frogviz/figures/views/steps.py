"""One scene for each position, all of one size."""

from collections.abc import Iterator

from frogviz import limits
from frogviz.errors import translatable
from frogviz.figures.animation.growth import PlacedGrowth, growing_time_diagram
from frogviz.figures.animation.slots import Changes
from frogviz.figures.commentary import as_sentence
from frogviz.figures.figure import GAME_OPTIONS, DrawnFamily, Figure, Landmarks, MovingView
from frogviz.figures.kit import Kit
from frogviz.figures.options import THE_VIEW, Options, check_drawable
from frogviz.figures.page.arrangement import arrange
from frogviz.figures.page.canvas import step_place_pixels
from frogviz.figures.page.captions import add_caption
from frogviz.figures.page.composition import compose_puzzle_scene, shown_caption
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Box, Drawing, Item, Scene, Series, Use
from frogviz.words.language import sentences

STEPS = MovingView(
    GAME_OPTIONS | {"transparent", "with_diagram"},
    translatable("Move by move"),
    "One numbered file for each position.",
)


def step_scenes(
    family: DrawnFamily, subject: Subject, options: Options
) -> tuple[list[Scene], Story, str, Landmarks]:
    """The scenes, the story that they show, that story's caption, and where the pads are."""
    options.refuse_all_but(STEPS.options, THE_VIEW, view="steps")
    check_drawable(family.puzzle)
    artist = family.artist(options.kit())
    if options.with_diagram:
        artist.growing_painter(options.numbers)  # Fails now, not after a long search.
    artist, story = artist.telling(subject, options)
    kit, game = artist.kit, story.game
    painter = artist.growing_painter(options.numbers) if options.with_diagram else None
    ending = sentences(artist.wording.caption(story), kit.commentary.remark)
    stops = range(len(game.moves) + 1 + bool(game.mistake))
    limits.check_size("files", len(stops), limits.STEP_FILES, "Draw fewer moves.")
    stage = artist.stage(options.numbers)
    if not painter:
        stage = stage.fitted(options.aspect, [game.position])
    drawings = _drawings(stage, game)
    growth = growing_time_diagram(painter, game, options.aspect) if painter else None
    names, captions = _names_and_captions(kit, stops, ending, story.status)
    longest = [
        *captions[-2:],
        *(captions[stop] for stop in kit.commentary.running_notes(kit.words)),
    ]

    def with_captions(box: Box) -> Box:
        """Every step leaves room for the longest caption."""
        rooms = (add_caption(kit, Drawing([], box), caption).box for caption in longest)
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
            is_wrong = stop > len(game.moves) or stop == kit.commentary.losing_move
            colour = kit.theme.wrong if is_wrong else None
            body = Drawing([*drawing.items, *lines], box)
            with_text = Drawing(add_caption(kit, body, captions[stop], colour).items, room)
            yield compose_puzzle_scene(
                artist,
                Figure(with_text, "", names[stop], place_pixels=step_place_pixels(room), pond=pond),
                options,
            )

    drawn = list(scenes())
    series = Series(drawn, drawn[0].items.index(Use(stage.ground)) + 1)
    landmarks = Landmarks.fixed(game, stage.seat)
    return [scene._replace(series=series) for scene in drawn], story, ending, landmarks


def _drawings(stage: Stage, game: Game) -> list[Drawing]:
    """Each position, with an arrow for the move that led to it; then any mistake, crossed out."""
    positions = list(game.positions())
    headroom = stage.headroom(positions) + max(stage.arrow_room, 0.1)
    drawings = []
    for time, position in enumerate(positions):
        items, box = stage.snapshot(position, headroom=headroom, time=time)
        arrow = stage.played(position, game.moves[time - 1], time) if time else []
        drawings.append(Drawing([*items, *arrow], box))
    if game.mistake:
        wrong = [game.wrong_move] if game.wrong_move else []
        drawings.append(
            stage.snapshot(position, wrong, correct=False, headroom=headroom, time=time)
        )
    return [drawing._replace(box=drawing.box.grown(0.15, 0.05)) for drawing in drawings]


def _name(kit: Kit, stop: int) -> str:
    return kit.words.say("Move {number}", number=stop) if stop else kit.words.say("Start")


def _names_and_captions(
    kit: Kit, stops: range, ending: str, status: str
) -> tuple[list[str], list[str]]:
    """What each step says in its alt text, and in the picture."""
    names = [_name(kit, stop) for stop in stops]
    names[-1] = ending or names[-1]
    captions = [name if kit.captions else "" for name in names[:-1]]
    captions.append(shown_caption(kit, names[-1], status))
    for stop, note in kit.commentary.running_notes(kit.words).items():
        for texts in names, captions:
            texts[stop] = _with_note(kit, texts[stop], note, is_ending=texts[stop] == ending)
    return names, captions


def _with_note(kit: Kit, text: str, note: str, *, is_ending: bool) -> str:
    """A note follows the name of its step, but comes before the verdict."""
    if is_ending or not text:
        return sentences(as_sentence(note) if text else note, text)
    return kit.words.say("{heading}: {description}", heading=text, description=note)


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
