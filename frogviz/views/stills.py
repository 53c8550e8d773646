"""The views that every puzzle has, and how a view is looked up."""

from frogviz.errors import BadInput, choice
from frogviz.families import FAMILIES, family_of
from frogviz.figures.diagrams.layout import layout_for
from frogviz.figures.figure import PLAYED, Figure, View
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.position_map import position_map
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.scene.model import Scene
from frogviz.views.finishing import finished
from frogviz.views.positions import posed
from frogviz.words.language import sentences


def _diagram(kit: Kit, subject: Subject, options: Options) -> Figure:
    family = family_of(puzzle_of(subject))
    artist = family.artist(kit)
    if artist.has_time_diagram:
        kind = kit.words.say("Time diagram.")
    else:
        kind = kit.words.say("Step by step.")
        options.only(PLAYED | {"columns", "transparent"}, "a board")
    layout, told = layout_for(options), options.story(subject)
    drawing = artist.whole_game(told.game, layout)
    figure = Figure(drawing, "", "", place=artist.place_pixels(drawing, told.game))
    return _of_story(kit, told, figure, kind)


def _position(kit: Kit, subject: Subject, options: Options) -> Figure:
    told = options.story(subject)
    return _of_story(kit, told, posed(kit, told.game, options), kit.words.say("The last position."))


def _of_story(kit: Kit, told: Story, figure: Figure, kind: str) -> Figure:
    wording = family_of(told.puzzle).wording(kit.words)
    description = sentences(kind, wording.description(told))
    return figure._replace(
        caption=wording.caption(told), description=description, status=told.status
    )


def _start(kit: Kit, subject: Subject, options: Options) -> Figure:
    puzzle = puzzle_of(subject)
    description = family_of(puzzle).wording(kit.words).start()
    return posed(kit, Game(puzzle), options)._replace(description=description)


def _goal(kit: Kit, subject: Subject, options: Options) -> Figure:
    family = family_of(puzzle_of(subject))
    drawing = family.artist(kit).start_and_goal(options.numbers, options.aspect)
    wording = family.wording(kit.words)
    return Figure(drawing, "", sentences(wording.start(), wording.goal()))


def _pads(kit: Kit, subject: Subject, options: Options) -> Figure:
    figure = posed(kit, Game(puzzle_of(subject)), options, frogs=False)
    return figure._replace(description=kit.words.say("The lily pads, with no frogs on them."))


def _map(kit: Kit, subject: Subject, options: Options) -> Figure:
    drawing, said = position_map(kit, puzzle_of(subject), options.aspect)
    return Figure(drawing, said, sentences(kit.words.say("Map of positions."), said), place=50)


_COMMON = {
    "diagram": View(_diagram, PLAYED | {"time", "columns"}),
    "start": View(_start, frozenset({"numbers"})),
    "goal": View(_goal, frozenset({"numbers"}), in_diagram_theme=False),
    "position": View(_position, PLAYED),
    "pads": View(_pads, frozenset({"numbers"})),
    "map": View(_map, frozenset(), in_diagram_theme=False),
}


def view_name(puzzle: Puzzle, asked: str | None, columns: int | None = None) -> str:
    """The view asked for, or else the puzzle's main one. Only the diagram has columns."""
    if asked is not None:
        return asked.strip().lower()
    return "diagram" if columns else family_of(puzzle).main_view


def view_for(puzzle: Puzzle, name: str) -> View:
    own = _COMMON | family_of(puzzle).views()
    if name not in own:
        others = (other for family in FAMILIES.values() for other in family.views())
        name = choice("view", name, dict.fromkeys([*own, *others, "steps"]))
    if name == "steps":
        raise BadInput("Steps are many pictures. Use frogviz.steps() for them.")
    if name not in own:
        raise BadInput(f"The {name} view is not for this puzzle. Choose from: {', '.join(own)}.")
    return own[name]


def usual_theme(puzzle: Puzzle, name: str) -> str:
    return family_of(puzzle).diagram_theme if view_for(puzzle, name).in_diagram_theme else "pond"


def still(subject: Subject, name: str | None, options: Options) -> tuple[Scene, Figure]:
    puzzle = puzzle_of(subject)
    name = view_name(puzzle, name, options.columns)
    view = view_for(puzzle, name)
    options.only(view.options | {"transparent"}, f"the {name} view")
    check_drawable(puzzle)
    kit = options.kit(usual_theme(puzzle, name))
    figure = view.draw(kit, subject, options)
    return finished(kit, puzzle, figure, options), figure
