"""The table of figures, and the options that each one takes."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput, choice
from frogviz.figures import stills
from frogviz.figures.framing import Sizing, captioned, staged, titled
from frogviz.figures.hopping import Hopping
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options, Subject, check_drawable, puzzle_of
from frogviz.figures.position_map import position_map
from frogviz.figures.stage import Stage
from frogviz.figures.steps import steps
from frogviz.figures.story import Story, describe_start
from frogviz.figures.time_diagram import Layout
from frogviz.figures.whole_game import whole_game
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking
from frogviz.scene.model import Drawing, Motion, Scene
from frogviz.wording import clean_title, listed, pads_named

_READABLE_PLACE = 20


_PLAYED = {"numbers", "upto", "shortest", "time_limit"}


class Figure(NamedTuple):
    drawing: Drawing
    caption: str
    description: str
    status: str = "drawn"
    place: float = 72
    """The usual size of a place, in pixels."""


def _diagram(kit: Kit, subject: Subject, options: Options) -> Figure:
    board = not puzzle_of(subject).is_row
    if board:
        options.only(_PLAYED | {"columns", "transparent"}, "a board")
    down = choice("direction for time", options.time or "up", ("up", "down")) == "down"
    widest = options.width / _READABLE_PLACE if options.width else math.inf
    told = options.story(subject)
    layout = Layout(down, options.numbers, options.columns, widest=widest)
    drawing = whole_game(kit, told.game, layout)
    place = 50.0 if drawing.box.width <= 24 or isinstance(told.game.puzzle, Stacking) else 32.0
    if kit.is_classic and isinstance(told.game.puzzle, Stacking) and told.game.moves:
        place *= 1 - 1.1 / drawing.box.width  # The Mathematica width takes in the axis too.
    kind = "Step by step" if board else "Time diagram"
    return Figure(drawing, told.caption, f"{kind}. {told.description}", told.status, place)


def _position(kit: Kit, subject: Subject, options: Options) -> Figure:
    told = options.story(subject)
    drawing = stills.last_position(kit, told.game, options.numbers)
    return Figure(drawing, told.caption, f"The last position. {told.description}", told.status)


def _start(kit: Kit, subject: Subject, options: Options) -> Figure:
    puzzle = puzzle_of(subject)
    words = describe_start(puzzle).removeprefix(f"{puzzle.heading}: ")
    return Figure(stills.last_position(kit, Game(puzzle), options.numbers), "", words)


def _pads(kit: Kit, subject: Subject, options: Options) -> Figure:
    drawing = stills.bare_pads(kit, puzzle_of(subject), options.numbers)
    return Figure(drawing, "", "The lily pads, with no frogs on them.")


def _schematic(kit: Kit, subject: Subject, options: Options) -> Figure:
    drawing = stills.schematic(kit, puzzle_of(subject))
    return Figure(drawing, "", "The same row for any length n, with one frog on each pad.")


def _targets(kit: Kit, subject: Subject, options: Options) -> Figure:
    puzzle = puzzle_of(subject)
    if not isinstance(puzzle, Stacking):
        raise BadInput("Only a stacking puzzle has final pads. For swap, try --view map.")
    seconds = limits.DEFAULT_SECONDS if options.time_limit is None else options.time_limit
    works = puzzle.final_pads(Budget(seconds))
    yes, unknown = ([pad for pad in works if works[pad] is sort] for sort in (True, None))
    if len(yes) == len(works):
        words = "The frogs can finish on any pad."
    elif yes:
        words = f"The frogs can finish on {pads_named(yes, 'or')}."
    else:
        words = "" if unknown else "No solution: the frogs cannot finish on any pad."
    if unknown:
        words = f"{words} Undecided in the time allowed: {listed(unknown)}.".strip()
    drawing = stills.final_pads(kit, puzzle, works, options.numbers)
    return Figure(
        drawing, words, words, "undecided" if unknown else "drawn" if yes else "impossible"
    )


def _map(kit: Kit, subject: Subject, options: Options) -> Figure:
    drawing, words = position_map(kit, puzzle_of(subject))
    return Figure(drawing, words, f"Map of positions. {words}", place=50)


class View(NamedTuple):
    draw: Callable[[Kit, Subject, Options], Figure]
    options: set[str]
    classic_by_default: bool = True


VIEWS = {
    "diagram": View(_diagram, _PLAYED | {"time", "columns"}),
    "start": View(_start, {"numbers"}),
    "position": View(_position, _PLAYED),
    "pads": View(_pads, {"numbers"}),
    "schematic": View(_schematic, set()),
    "targets": View(_targets, {"numbers", "time_limit"}, False),
    "map": View(_map, set(), False),
}


def _scene(kit: Kit, puzzle: Puzzle, figure: Figure, options: Options, most_pixels: int) -> Scene:
    title = clean_title(options.title or "")
    colour = kit.theme.wrong if figure.status == "illegal" else None
    drawing = titled(kit, captioned(kit, figure.drawing, figure.caption, colour), title)
    place = (
        50
        if kit.is_classic and figure.place > 50 and isinstance(puzzle, Stacking)
        else figure.place
    )
    background = None if options.transparent else kit.theme.background
    name = title if title.strip() else puzzle.heading
    sizing = Sizing(options.width, place, most_pixels)
    return staged(drawing, sizing, background, name, f"{puzzle.heading}: {figure.description}")


def still(subject: Subject, view: str, options: Options) -> tuple[Scene, Figure]:
    view = choice("view", view, [*VIEWS, "steps"])
    if view == "steps":
        raise BadInput("Steps are many pictures. Use frogviz.steps() for them.")
    chosen, puzzle = VIEWS[view], puzzle_of(subject)
    options.only(chosen.options | {"transparent"}, f"the {view} view")
    check_drawable(puzzle)
    classic = chosen.classic_by_default and isinstance(puzzle, Stacking)
    kit = options.kit("classic" if classic else "pond")
    figure = chosen.draw(kit, subject, options)
    return _scene(kit, puzzle, figure, options, limits.STILL_PIXELS), figure


def takes_moves(view: str) -> bool:
    return view == "steps" or "upto" in VIEWS[view].options


def step_scenes(subject: Subject, options: Options) -> tuple[Iterator[Scene], Story]:
    """One scene for each position, all of one size."""
    options.only(_PLAYED | {"transparent"}, "the steps view")
    check_drawable(puzzle_of(subject))
    kit, told = options.kit("pond"), options.story(subject)
    game = told.game
    stops = list(range(len(game.moves) + 1 + bool(game.mistake)))
    limits.check_size("files", len(stops), limits.STEP_FILES, "Draw fewer moves.")
    stage = Stage(kit, game.puzzle, numbers=options.numbers is not False)

    def scenes() -> Iterator[Scene]:
        for stop, drawing in zip(stops, steps(stage, game, stops), strict=True):
            words = f"Move {stop}" if stop else "Start"
            last = stop == stops[-1]
            words = told.caption if last and told.caption else words
            # Every step leaves room for the longest caption.
            room = captioned(kit, drawing, told.caption or "Move 1").box
            drawing = drawing._replace(box=room._replace(bottom=drawing.box.bottom))
            colour = kit.theme.wrong if last and game.mistake else None
            figure = Figure(Drawing(captioned(kit, drawing, words, colour).items, room), "", words)
            place = min(120, max(40, 1600 / room.width))
            yield _scene(
                kit, game.puzzle, figure._replace(place=place), options, limits.STILL_PIXELS
            )

    return scenes(), told


def motion(
    subject: Subject, options: Options, *, speed: float, loop: bool, with_diagram: bool
) -> tuple[Motion, Story]:
    limits.check("The speed", speed, 0.25, 4)
    puzzle = puzzle_of(subject)
    check_drawable(puzzle)
    if with_diagram and not puzzle.is_row:
        raise BadInput("A board has no time diagram. Leave --with-diagram out.")
    kit, told = options.kit("pond"), options.story(subject)
    numbers = options.numbers is not False
    hopping = Hopping(kit, told, speed=speed, numbers=numbers, diagram=with_diagram)
    place = min(64, max(32, 1100 / hopping.drawing.box.width))
    figure = Figure(hopping.drawing, "", f"Animation. {told.description}", place=place)
    scene = _scene(kit, puzzle, figure, options, limits.FRAME_PIXELS)
    return Motion(scene, hopping.frames, kit.theme.colours, loop), told
