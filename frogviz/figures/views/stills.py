"""The views that every puzzle has, and how a view is looked up."""

from typing import Any

from frogviz.errors import BadInput, nearest, translatable
from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import layout_for
from frogviz.figures.figure import GAME_OPTIONS, DrawnFamily, Figure, Landmarks, View
from frogviz.figures.options import THE_VIEW, Options, check_drawable
from frogviz.figures.page.arrangement import arrange
from frogviz.figures.page.composition import compose_puzzle_scene
from frogviz.figures.views.position_map import position_map
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Drawing, Scene, Use
from frogviz.words.language import sentences

PUPILS_VIEWS = ("start", "goal", "pads", "schematic")
"""The views that give nothing away."""
_LONGEST_STRAIGHT, _WOUND_ASPECT = 30, 2.0
"""With no canvas given, a row of more places winds, to about this width over height."""


def _diagram(artist: Artist[Any], subject: Subject, options: Options) -> Figure:
    if artist.has_time_diagram:
        kind = artist.kit.words.say("Time diagram.")
    else:
        kind = artist.kit.words.say("Step by step.")
        options.refuse_all_but(GAME_OPTIONS | {"columns", "transparent"}, translatable("a board"))
    layout, story = layout_for(options), options.story_of(subject)
    laid_out = artist.laid_out(story.game, layout)
    drawing, landmarks = laid_out.drawing(), Landmarks(story.game, laid_out.seat)
    pixels = artist.place_pixels(drawing, story.game)
    figure = Figure(drawing, "", "", place_pixels=pixels, landmarks=landmarks)
    return _describe_story(artist, story, figure, kind)


def _position(artist: Artist[Any], subject: Subject, options: Options) -> Figure:
    story = options.story_of(subject)
    (highlight, notes, *_), last = artist.kit.commentary, len(story.game.moves)
    unseen = notes.keys() - {last}
    if highlight and all(time != last for time, _ in highlight.seats):
        unseen |= highlight.moves
    if unseen:
        raise BadInput(
            "This view shows only move {last}, and not move {number}.",
            "Stop there with {--upto}, or choose another view.",
            option="view",
            last=last,
            number=min(unseen),
        )
    figure = _draw_position(artist, story.game, options)
    figure = _describe_story(artist, story, figure, artist.kit.words.say("The last position."))
    return figure._replace(note=notes.get(last, ""))


def _describe_story(artist: Artist[Any], story: Story, figure: Figure, kind: str) -> Figure:
    wording = artist.wording
    description = sentences(kind, wording.description(story))
    return figure._replace(
        caption=wording.caption(story),
        description=description,
        status=story.status,
        heading=wording.attempt_heading(story),
    )


def _start(artist: Artist[Any], subject: Subject, options: Options) -> Figure:
    description = artist.wording.start()
    return _draw_position(artist, Game(artist.puzzle), options)._replace(description=description)


def _goal(artist: Artist[Any], subject: Subject, options: Options) -> Figure:
    drawing = artist.start_and_goal(options.numbers, options.aspect)
    wording = artist.wording
    return Figure(drawing, "", sentences(wording.start(), wording.goal()))


def _pads(artist: Artist[Any], subject: Subject, options: Options) -> Figure:
    figure = _draw_position(artist, Game(artist.puzzle), options, frogs=False)
    return figure._replace(
        description=artist.kit.words.say("The lily pads, with no frogs on them.")
    )


def _is_about_moves(options: Options) -> bool:
    return bool(options.highlight or options.notes) or options.upto is not None


def _map(artist: Artist[Any], subject: Subject, options: Options) -> Figure:
    # A solution's path is lit only if something is asked of it.
    is_asked = isinstance(subject, Game) or _is_about_moves(options)
    story = options.story_of(subject) if is_asked else None
    drawing, said = position_map(
        artist.kit, artist.puzzle, options.aspect, story.game if story else None
    )
    kind, status = artist.kit.words.say("Map of positions."), "drawn"
    if story:
        said, status = sentences(said, artist.wording.caption(story)), story.status
    return Figure(drawing, said, sentences(kind, said), status, 50, answered=[artist.puzzle])


_NUMBERS = frozenset({"numbers"})
COMMON_VIEWS = {
    "diagram": View(
        _diagram,
        GAME_OPTIONS | {"time", "columns"},
        translatable("Diagram"),
        "The whole game, as a time diagram or as panels. It is the default, but for a graph.",
    ),
    "start": View(_start, _NUMBERS, translatable("Start"), "The frogs before any move."),
    "goal": View(
        _goal,
        _NUMBERS,
        translatable("Start and goal"),
        "The start and the goal, with no answer given away.",
        in_diagram_theme=False,
    ),
    "position": View(
        _position, GAME_OPTIONS, translatable("Last position"), "Where the moves end."
    ),
    "pads": View(_pads, _NUMBERS, translatable("Empty pads"), "The pads, with no frogs."),
    "map": View(
        _map,
        frozenset({"moves", "upto", "highlight", "notes"}),
        translatable("Map of positions"),
        "Every position of a small puzzle, with the winning paths lit, and any given moves.",
        in_diagram_theme=False,
    ),
}


def view_name(family: DrawnFamily, asked: str | None, columns: int | None = None) -> str:
    """The view asked for, or else the puzzle's main one. Only the diagram has columns."""
    if asked is not None:
        return asked.strip().lower()
    return "diagram" if columns else family.main_view


def views_of(family: DrawnFamily) -> dict[str, View]:
    return COMMON_VIEWS | family.views()


def view_for(family: DrawnFamily, name: str) -> View:
    views = views_of(family)
    if name == "steps":
        raise BadInput("Steps are many pictures.", "Use frogviz.steps() for them.", option="view")
    if name not in views:
        names = [*views, "steps"]
        guess = nearest(name, names)
        raise BadInput(
            "There is no {given!r} view for this puzzle.",
            "Did you mean {guess!r}? Choose from: {choices}."
            if guess
            else "Choose from: {choices}.",
            option="view",
            given=name[:40],
            guess=guess,
            choices=", ".join(names),
        )
    return views[name]


def usual_theme(family: DrawnFamily, name: str) -> str:
    return family.diagram_theme if view_for(family, name).in_diagram_theme else "pond"


def gives_answer(view: str, status: str) -> bool:
    """Whether a picture gives the answer away. A map does; an unfinished or lost game does not."""
    return view not in PUPILS_VIEWS and status in ("solved", "impossible", "drawn")


def draw_still(
    family: DrawnFamily, subject: Subject, name: str | None, options: Options
) -> tuple[Scene, Figure]:
    """One view of a subject: the scene to write, and the figure with its status and caption."""
    name = view_name(family, name, options.columns)
    view = view_for(family, name)
    options.refuse_all_but(view.options, THE_VIEW, subject, name)
    check_drawable(family.puzzle)
    artist = family.artist(options.kit(usual_theme(family, name)))
    if "moves" in view.options and (not isinstance(subject, Puzzle) or _is_about_moves(options)):
        artist, story = artist.telling(subject, options)
        subject = story if isinstance(subject, Puzzle) else subject
    figure, commentary = view.draw(artist, subject, options), artist.kit.commentary
    figure = figure._replace(
        caption=sentences(figure.caption, commentary.remark),
        description=sentences(figure.description, commentary.description),
    )
    if gives_answer(name, figure.status):
        figure = figure._replace(answered=[family.puzzle])
    return compose_puzzle_scene(artist, figure, options), figure


def _draw_position(
    artist: Artist[Any], game: Game, options: Options, *, frogs: bool = True
) -> Figure:
    """A game's last position, with any mistake crossed out. It has no caption or description."""
    if plain := artist.in_textbook(game if frogs else None, options.numbers):
        return Figure(plain, "", "", landmarks=Landmarks.fixed(game, game.puzzle.board.seat))
    is_long = game.puzzle.board.size > _LONGEST_STRAIGHT
    aspect = options.aspect or (_WOUND_ASPECT if is_long else None)
    stage = artist.stage(options.numbers).fitted(aspect, [game.position])
    if frogs:
        wrong = [game.wrong_move] if game.wrong_move else []
        drawing = stage.snapshot(game.position, wrong, correct=False, time=len(game.moves))
    else:
        drawing = Drawing([Use(stage.ground)], stage.box(0.3))
    box, pond, _ = arrange(artist, stage, drawing.box.grown(0.15, 0.15), options)
    landmarks = Landmarks.fixed(game, stage.seat)
    return Figure(Drawing(drawing.items, box), "", "", pond=pond, landmarks=landmarks)
