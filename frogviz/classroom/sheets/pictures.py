"""Positions, goals and rules, as blocks."""

import math
from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.families import family_of
from frogviz.families.examples import Example
from frogviz.families.lesson import Lesson
from frogviz.families.lesson_pictures import uncoloured
from frogviz.families.tasks import Rule
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Symbol, Use, bounds
from frogviz.scene.paths import arrow

LARGEST_PLACE = 30.0
"""In millimetres. `Booklet.full_page` shrinks pictures from this size."""
_PLACES_PER_LINE = 21
_SMALLEST_PLACE_BESIDE, _LARGEST_PLACE_BESIDE = 11.0, 22.0
_TALLEST_START = 110.0
_ARROW_WIDTH = 9.0
_LOWEST_GOAL = 2.2
"""In places. A goal that is one tall stack is drawn smaller, but not lower than this."""
_RULE_PLACE, _COMPACT_RULE_HEIGHT = 12.0, 17.0


def position_figure(
    book: Booklet,
    puzzle: Puzzle,
    place: float,
    width: float,
    height: float,
    at: Position | None = None,
    moves: Sequence[Move] = (),
    *,
    to_colour: bool = False,
) -> b.Figure:
    """The start, or else the position `at`, with an arrow for each of `moves`."""
    family = family_of(puzzle)
    stage = family.artist(uncoloured(book.kit) if to_colour else book.kit).stage()
    position, wording = puzzle.start if at is None else at, family.wording(book.words)
    per_line = max(_PLACES_PER_LINE, math.ceil(math.sqrt(len(position) * 1.7 * width / height)))
    drawing = stage.snapshot(position, moves) if moves else stage.folded(position, per_line)
    alt = book.words.say("Position {position}.", position=wording.position(position))
    if moves:
        alt = Example(puzzle.starting_from(position), moves[0]).alt(wording)
    if puzzle.board.edges:
        alt = wording.with_heading(alt)
    return b.figure(drawing, alt, place, width, height)


def start_and_goal(
    book: Booklet, puzzle: Puzzle, place: float, width: float, *, compact: bool = False
) -> list[b.Block]:
    """Side by side; or one over the other, if a row would be too small and is not `compact`."""
    say, family = book.words.say, family_of(puzzle)
    names = say("Start"), say("Goal")
    label_width = max(book.ruler.width(name, "caption") for name in names) + 1
    below_width = width - label_width - b.GUTTER
    start = position_figure(book, puzzle, place, below_width, _TALLEST_START)
    is_folded = in_a_line(puzzle) and puzzle.board.size > _PLACES_PER_LINE
    aspect = start.width / start.height if is_folded else None
    goal = family.artist(book.kit).goal(aspect=aspect)
    alt, box = family.wording(book.words).goal(), start.drawing.box
    goal = _scaled(goal, min(1, max(box.height, _LOWEST_GOAL) / goal.box.height))
    room = width - _ARROW_WIDTH - 2 * b.GUTTER
    is_wide = in_a_line(puzzle) and goal.box.width > box.width / 2
    if is_wide and not compact and room / (box.width + goal.box.width) < _SMALLEST_PLACE_BESIDE:
        pair = start, b.figure(goal, alt, start.place, below_width)
        return [
            b.Beside([[b.Text(name, "label")], [shown]], [label_width + 1, below_width], "middle")
            for name, shown in zip(names, pair, strict=True)
        ]
    if is_wide and compact:
        goal = _scaled(goal, 0.62)
    place = min(place, _LARGEST_PLACE_BESIDE, room / (box.width + goal.box.width))
    goal_width = max(label_width, place * goal.box.width)
    start = b.figure(start.drawing, start.alt, min(place, start.place), room - goal_width)
    columns: list[list[b.Block]] = [
        [b.Text(names[0], "caption"), start],
        [_arrow(book)],
        [b.Text(names[1], "caption"), b.figure(goal, alt, start.place)],
    ]
    shares = [max(label_width, start.width), _ARROW_WIDTH, goal_width]
    if (margin := (width - sum(shares)) / 2 - 2 * b.GUTTER) > 0:
        columns, shares = [[], *columns, []], [margin, *shares, margin]
    return [b.Beside(columns, shares, "middle")]


def _scaled(drawing: Drawing, scale: float) -> Drawing:
    smaller = Use(Symbol("goal", drawing.items), scale=scale)
    return Drawing([smaller], drawing.box.under(smaller.matrix))


def _arrow(book: Booklet) -> b.Figure:
    shapes = arrow(((0.08, 0), (0.95, 0)), book.kit.theme.accent, 0.13, 0.42)
    return b.figure(Drawing(shapes, Box(0, -0.4, 1, 0.4)), "", _ARROW_WIDTH)


def rules_panel(book: Booklet, lesson: Lesson[Any]) -> b.Panel:
    """One rule to a line, each beside its picture."""
    rules, inside = lesson.illustrated_rules(), book.width - 2 * b.PADDING
    place = LARGEST_PLACE if book.large_type else _RULE_PLACE
    figures = _rule_figures(book, rules, place, inside / 2, math.inf)
    width = max(figure.width for figure in figures)
    lines = (
        b.Beside([[figure], [b.Text(rule.text)]], [width, inside - b.GUTTER - width], "middle")
        for rule, figure in zip(rules, figures, strict=True)
    )
    return b.Panel([b.Text(book.words.say("The rules"), "subheading"), *lines])


def compact_rules_panel(book: Booklet, lesson: Lesson[Any]) -> b.Panel:
    """A reminder: the rules in one row, each under its picture, and how to write a move."""
    rules = lesson.illustrated_rules()
    width = (book.width - 2 * b.PADDING + b.GUTTER) / len(rules) - b.GUTTER
    figures = _rule_figures(book, rules, _RULE_PLACE, width, _COMPACT_RULE_HEIGHT)
    return b.Panel(
        [
            b.Beside([[figure] for figure in figures], align="bottom"),
            b.Beside([[b.Text(rule.text, "note")] for rule in rules]),
            b.Text(lesson.wording.how_to_write(), "note"),
        ]
    )


def _rule_figures(
    book: Booklet, rules: Sequence[Rule], place: float, width: float, height: float
) -> list[b.Figure]:
    figures = []
    for draw, alt in (rule.picture for rule in rules):
        items, box = draw(book.kit)
        trimmed = box._replace(top=max(box.top, bounds(items).top - 0.05))
        figures.append(b.figure(Drawing(items, trimmed), alt, place, width, height))
    return b.at_one_scale(figures)
