"""The play mat and the frogs to cut out, at their real size. One unit here is one place."""

import math
from collections.abc import Iterator

from frogviz.classroom.blocks import Block, Booklet, figure, text
from frogviz.figures import frogs, props
from frogviz.figures.kit import Kit, once
from frogviz.figures.lettering import label
from frogviz.figures.stage import Stage
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Royal
from frogviz.puzzles.teams import COLOUR_NAMES, GREEN, RED
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line
from frogviz.wording import counted

PLACE, PAD, COUNTER = 33.0, 30.0, 25.0
"""In millimetres."""
_ACROSS, _DOWN = 7, 5
_TAB = 0.25
_COUNTERS_ACROSS, _COUNTER_PITCH = 9, 27 / PLACE
_SPACING, _WORDS = 3.0, 8.0
_MOST_COUNTERS = 250


def add_mat(book: Booklet, puzzle: Puzzle) -> None:
    """Landscape pages. Room that is left over holds more sets, for more pairs."""
    stage = Stage(book.kit, puzzle)
    pieces, kinds = list(_pieces(stage)), _counter_kinds(stage)[:_MOST_COUNTERS]
    room = book.width - _WORDS
    mat_height = sum(piece.box.height * PLACE + _SPACING for piece in pieces)
    counter_line = _COUNTER_PITCH * PLACE + _SPACING

    def sets_height(sets: int) -> float:
        return sets * mat_height + math.ceil(sets * len(kinds) / _COUNTERS_ACROSS) * counter_line

    sets = max((count for count in range(1, 6) if sets_height(count) <= room), default=1)
    pages: list[list[Drawing]] = [[]]

    def add(drawing: Drawing) -> None:
        used = sum(each.box.height * PLACE + _SPACING for each in pages[-1])
        if pages[-1] and used + drawing.box.height * PLACE > room:
            pages.append([])
        pages[-1].append(drawing)

    for piece in pieces * sets:
        add(piece)
    mat_pages, counters = len(pages), kinds * sets
    at = 0
    # Spare frogs fill a page that the mat does not share.
    while at < len(counters) or (len(pages) > mat_pages and len(pages[-1]) < room // counter_line):
        taken = [counters[index % len(counters)] for index in range(at, at + _COUNTERS_ACROSS)]
        add(_counters(book.kit, taken))
        at += _COUNTERS_ACROSS
    join = "Cut out the pieces, and join them in number order. " * (len(pieces) > 1)
    words = (
        f"{join}Cut out the frogs you need, or use {COUNTER:.0f} mm counters. Print at actual size."
    )
    for page in pages:
        blocks: list[Block] = [
            figure(each, "Part of the play mat", PLACE, book.height) for each in page
        ]
        book.page("Play mat", [text(words, small=True), *blocks], wide=True)


def _pieces(stage: Stage) -> Iterator[Drawing]:
    lines = len(stage.places) // stage.columns
    across = math.ceil(stage.columns / math.ceil(stage.columns / _ACROSS))
    down = math.ceil(lines / math.ceil(lines / _DOWN))
    for top in range(0, lines, down):
        for left in range(0, stage.columns, across):
            width, height = min(across, stage.columns - left), min(down, lines - top)
            items: list[Item] = [
                item
                for y in range(height)
                for x in range(width)
                for item in _pad(stage, (top + y) * stage.columns + left + x + 1, x + 0.5, y + 0.5)
            ]
            tab = _TAB * (left + width < stage.columns)
            edge = line((0, 0), (width + tab, 0), (width + tab, height), (0, height), (0, 0))
            edge = joined(edge, line((width, 0), (width, height)))
            items.append(Shape(edge, None, stage.kit.theme.faint, 0.008))
            if tab:
                word = label(
                    stage.kit, "glue", width + tab / 2, height / 2, 0.11, stage.kit.theme.muted
                )
                items.append(word._replace(angle=-90))
            yield Drawing(items, Box(0, 0, width + tab, height).grown(0.01, 0.01))


def _pad(stage: Stage, place: int, x: float, y: float) -> list[Item]:
    kit = stage.kit
    number = label(kit, place, x, y + 0.3, 0.15, bold=True)
    if not stage.has_pad(place):
        return [Use(props.ripple(kit), x, y), number] if stage.is_row else []
    return [Use(_round_pad(kit), x, y), number, label(kit, _starter(stage, place), x, y, 0.12)]


def _starter(stage: Stage, place: int) -> str:
    """Who starts on a pad, so that the mat can be set up without the sheet."""
    cell = stage.puzzle.start[place - 1]
    if isinstance(cell, str):
        return COLOUR_NAMES.get(cell, "gap")
    special = "queen" if isinstance(cell, Royal) else "toad" if place == stage.toad else ""
    if not special:
        return counted(cell, "frog")
    return f"{special} + {cell - 1}" if cell > 1 else special


@once
def _round_pad(kit: Kit) -> Symbol:
    radius = PAD / PLACE / 2
    notch = line((-0.07, -radius + 0.006), (0, -0.2), (0.07, -radius + 0.006))
    theme = kit.theme
    disc = Shape(ellipse(0, 0, radius), theme.pad, theme.pad_edge, 0.018)
    return Symbol("mat pad", [disc, Shape(notch, theme.background, theme.pad_edge, 0.018)])


def _counter_kinds(stage: Stage) -> list[frogs.Kind]:
    kinds: list[frogs.Kind] = []
    for place, cell in enumerate(stage.puzzle.start, 1):
        if cell in (RED, GREEN):
            kinds.append("red" if cell == RED else "green")
        elif isinstance(cell, int) and cell:
            kinds += props.kinds_in(cell, place == stage.toad, _MOST_COUNTERS)
    return kinds


def _counters(kit: Kit, kinds: list[frogs.Kind]) -> Drawing:
    items: list[Item] = []
    for index, kind in enumerate(kinds):
        x = (index + 0.5) * _COUNTER_PITCH
        items.append(Shape(ellipse(x, 0, COUNTER / PLACE / 2), None, kit.theme.faint, 0.008))
        items.append(Use(frogs.frog(kit, kind, False), x, 0.23, 0.58, kind == "green"))
    return Drawing(
        items, Box(0, -_COUNTER_PITCH / 2, len(kinds) * _COUNTER_PITCH, _COUNTER_PITCH / 2)
    )
