"""Positions, goals and rules, as blocks."""

import math
import re
from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import Rule, position_alt, uncoloured
from frogviz.figures.kit import Kit, cached_in_kit
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Symbol, Use, bounds
from frogviz.scene.paths import arrow
from frogviz.words.language import sentences

LARGEST_SCALE = 30.0
"""`Booklet.full_page` shrinks pictures from this scale."""
_PLACES_PER_LINE = 21
_LEAST_SHARE_BESIDE = 0.55
_TALLEST_START = 140.0
_ARROW_WIDTH = 9.0
_SMALL_ROW_GOAL, _SMALL_BOARD_GOAL = 0.6, 0.45
_TALL_STACK, _SMALL_STACK = 3.2, 2.0
"""In places: the height that a goal of one stack may take beside a low row."""
_RULE_SCALE, _TALLEST_RULE, _REMINDER_HEIGHT = 12.0, 60.0, 22.0


def position_graphic(
    book: Booklet,
    puzzle: Puzzle,
    scale: float,
    width: float,
    height: float,
    at: Position | None = None,
    moves: Sequence[Move] = (),
    *,
    to_colour: bool = False,
) -> b.Graphic:
    """The start, or else the position `at`, with an arrow for each of `moves`."""
    family = family_of(puzzle)
    stage = family.artist(uncoloured(book.kit) if to_colour else book.kit).stage()
    position = puzzle.start if at is None else at
    per_line = max(_PLACES_PER_LINE, math.ceil(math.sqrt(len(position) * 1.7 * width / height)))
    drawing = stage.snapshot(position, moves) if moves else stage.folded(position, per_line)
    alt = position_alt(book.words, puzzle, position, moves)
    if puzzle.board.edges:
        alt = family.wording(book.words).with_heading(alt)
    return b.graphic(drawing, alt, scale, width, height)


def start_and_goal(book: Booklet, puzzle: Puzzle, scale: float, width: float) -> list[b.Block]:
    """The start and the goal: side by side, or one over the other if rows would be small."""
    names = book.words.say("Start"), book.words.say("Goal")
    label = max(book.ruler.width(name, "label") for name in names) + 1
    start = position_graphic(book, puzzle, scale, width - label - b.GUTTER, _TALLEST_START)
    goal = _goal_graphic(book, puzzle, start, 1, _TALL_STACK)
    if in_a_line(puzzle) and goal.drawing.box.width > _PLACES_PER_LINE + 1:
        # Two very long rows wind to and fro alike, in one picture.
        both = family_of(puzzle).artist(book.kit).start_and_goal(aspect=width / _TALLEST_START)
        return [b.graphic(both, sentences(start.alt, goal.alt), scale, width, _TALLEST_START)]
    room = width - _ARROW_WIDTH - 2 * b.GUTTER - max(0, label - goal.width)
    beside = _side_by_side(start, goal, scale, room)
    are_rows = in_a_line(puzzle) and goal.width > start.width / 2
    if are_rows and beside[0].scale < min(start.scale, scale * _LEAST_SHARE_BESIDE):
        return [
            b.centred([[b.Text(name, "label")], [graphic]], [label, start.width], width)
            for name, graphic in zip(names, (start, goal), strict=True)
        ]
    start, goal = b.equally_tall(beside) if are_rows else beside
    columns: list[list[b.Block]] = [
        [b.Text(names[0], "caption"), start],
        [_arrow(book.kit)],
        [b.Text(names[1], "caption"), goal],
    ]
    widths = max(label, start.width), _ARROW_WIDTH, max(label, goal.width)
    return [b.centred(columns, widths, width)]


def start_and_small_goal(book: Booklet, puzzle: Puzzle, scale: float, width: float) -> b.Beside:
    """The start, and beside it a goal that takes little room."""
    caption = b.Text(book.words.say("Goal"), "caption")
    label = max(_ARROW_WIDTH, book.ruler.width(caption.text, "caption") + 1)
    start = position_graphic(book, puzzle, scale, width, _TALLEST_START)
    if in_a_line(puzzle):
        goal = _goal_graphic(book, puzzle, start, _SMALL_ROW_GOAL, _SMALL_STACK)
        start, goal = _side_by_side(start, goal, scale, width - label - 2 * b.GUTTER)
        widths = start.width, label, goal.width
        return b.centred([[start], [caption, _arrow(book.kit)], [goal]], widths, width)
    goal = _goal_graphic(book, puzzle, start, _SMALL_BOARD_GOAL, _SMALL_STACK)
    start, goal = _side_by_side(start, goal, scale, width - b.GUTTER)
    return b.centred([[start], [caption, goal]], [start.width, max(label, goal.width)], width)


def _goal_graphic(
    book: Booklet, puzzle: Puzzle, start: b.Graphic, share: float, stack: float
) -> b.Graphic:
    """The goal at this share of the start's scale, or smaller if it is one tall stack."""
    family, box = family_of(puzzle), start.drawing.box
    goal = family.artist(book.kit).goal()
    scale = min(share, max(box.height, stack) / goal.box.height)
    smaller = Use(Symbol("goal", goal.items), scale=scale)
    drawing = Drawing([smaller], goal.box.under(smaller.matrix))
    return b.graphic(drawing, family.wording(book.words).goal(), start.scale, start.width)


def trim(drawing: Drawing) -> Drawing:
    """Remove the room that a drawing keeps round itself for arrows and tall stacks."""
    return Drawing(drawing.items, bounds(drawing.items).grown(0.05, 0.05))


def _side_by_side(
    start: b.Graphic, goal: b.Graphic, largest: float, width: float
) -> tuple[b.Graphic, b.Graphic]:
    """Scale both so that together they fill the width, up to the `largest` scale."""
    places = start.drawing.box.width + goal.drawing.box.width
    scale = min(largest, start.scale, width / places)
    return b.graphic(start.drawing, start.alt, scale), b.graphic(goal.drawing, goal.alt, scale)


@cached_in_kit
def _arrow(kit: Kit) -> b.Graphic:
    tip = -0.44 if b.is_right_to_left(kit) else 0.44
    shapes = arrow(((-tip, 0), (tip, 0)), kit.theme.accent, 0.13, 0.42)
    return b.graphic(Drawing(shapes, Box(-0.5, -0.4, 0.5, 0.4)), "", _ARROW_WIDTH)


def rules_in_lines(book: Booklet, lesson: Lesson[Any], scale: float = _RULE_SCALE) -> b.Panel:
    """One rule to a line, each beside its picture."""
    rules, inside = lesson.illustrated_rules(), book.width - 2 * b.PADDING
    graphics = _rule_graphics(book, rules, scale, inside / 2, _TALLEST_RULE)
    width = max(graphic.width for graphic in graphics)
    lines = []
    for rule, graphic in zip(rules, graphics, strict=True):
        # A beginner gets each sentence on a line of its own.
        texts = re.split(r"(?<=\.) ", rule.text) if lesson.is_junior else [rule.text]
        columns = [graphic], [b.Text(sentence) for sentence in texts]
        lines.append(b.Beside(columns, [width, inside - b.GUTTER - width], "middle"))
    return b.Panel([b.Text(book.words.say("The rules"), "subheading"), *lines])


def rules_in_columns(book: Booklet, lesson: Lesson[Any], *, reminder: bool = False) -> b.Panel:
    """The rules side by side, each under its picture, which takes less height.

    A `reminder` is smaller, and says how to write a move in place of a heading.
    """
    rules = lesson.illustrated_rules()
    width = (book.width - 2 * b.PADDING + b.GUTTER) / len(rules) - b.GUTTER
    height = _REMINDER_HEIGHT if reminder else _TALLEST_RULE
    graphics = _rule_graphics(book, rules, _RULE_SCALE, width, height)
    columns = [
        b.Beside([[graphic] for graphic in graphics], align="bottom"),
        b.Beside([[b.Text(rule.text, "note" if reminder else "centred")] for rule in rules]),
    ]
    if reminder:
        return b.Panel([*columns, b.Text(lesson.wording.how_to_write(), "note")])
    return b.Panel([b.Text(book.words.say("The rules"), "subheading"), *columns])


def _rule_graphics(
    book: Booklet, rules: Sequence[Rule], scale: float, width: float, height: float
) -> list[b.Graphic]:
    pictures = (rule.picture for rule in rules)
    return b.at_one_scale(
        [b.graphic(trim(draw(book.kit)), alt, scale, width, height) for draw, alt in pictures]
    )


def in_a_line(puzzle: Puzzle) -> bool:
    """Whether a puzzle's picture is wide and low, so that things go below it and not beside it."""
    return len({puzzle.board.seat(place)[1] for place in puzzle.board.places}) == 1
