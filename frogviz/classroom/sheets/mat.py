"""The play mat and the frogs to cut out, at their real size. One unit here is one place."""

import math
from collections.abc import Iterator

from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.figures.art import frogs, props
from frogviz.figures.kit import Kit, label, once
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line
from frogviz.style.themes import Kind
from frogviz.words.language import sentences

PLACE, PAD, COUNTER = 33.0, 30.0, 25.0
"""In millimetres."""
_ACROSS, _DOWN = 7, 5
_TAB = 0.25
_COUNTERS_ACROSS, _COUNTER_PITCH = 9, 27 / PLACE
_SPACING, _WORDS = 3.0, 8.0
_MOST_COUNTERS = 250


def add_mat(book: Booklet, puzzle: Puzzle) -> None:
    """Landscape pages. Room that is left over holds more sets, for more pairs."""
    stage = stage_for(book.kit, puzzle)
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
    say = book.words.say
    words = sentences(
        say("Cut out the pieces, and join them in number order.") if len(pieces) > 1 else "",
        say("Cut out the frogs you need, or use 25 mm counters. Print at actual size."),
    )
    for page in pages:
        blocks = [b.figure(each, say("Part of the play mat"), PLACE, book.height) for each in page]
        book.page(say("Play mat"), [b.Text(words, small=True), *blocks], wide=True)


def _pieces(stage: Stage) -> Iterator[Drawing]:
    columns = len({stage.board.seat(place)[0] for place in stage.board.places})
    lines = stage.board.size // columns
    across = math.ceil(columns / math.ceil(columns / _ACROSS))
    down = math.ceil(lines / math.ceil(lines / _DOWN))
    for top in range(0, lines, down):
        for left in range(0, columns, across):
            width, height = min(across, columns - left), min(down, lines - top)
            items: list[Item] = [
                item
                for y in range(height)
                for x in range(width)
                for item in _pad(stage, (top + y) * columns + left + x + 1, x + 0.5, y + 0.5)
            ]
            tab = _TAB * (left + width < columns)
            edge = line((0, 0), (width + tab, 0), (width + tab, height), (0, height), (0, 0))
            edge = joined(edge, line((width, 0), (width, height)))
            items.append(Shape(edge, None, stage.kit.theme.faint, 0.008))
            if tab:
                word = label(
                    stage.kit,
                    stage.kit.words.say("glue"),
                    width + tab / 2,
                    height / 2,
                    0.11,
                    stage.kit.theme.muted,
                )
                items.append(word._replace(angle=-90))
            yield Drawing(items, Box(0, 0, width + tab, height).grown(0.01, 0.01))


def _pad(stage: Stage, place: int, x: float, y: float) -> list[Item]:
    kit = stage.kit
    number = label(kit, place, x, y + 0.3, 0.15, bold=True)
    if not stage.board.has_pad(place):
        return [Use(props.ripple(kit), x, y), number] if in_a_line(stage.puzzle) else []
    return [Use(_round_pad(kit), x, y), number, label(kit, _starter(stage, place), x, y, 0.12)]


def _starter(stage: Stage, place: int) -> str:
    """Who starts on a pad, so that the mat can be set up without the sheet."""
    words, piece = stage.kit.words, stage.puzzle.piece(stage.puzzle.start, place)
    if not piece:
        return words.say("gap")
    if piece.team:
        return words.team(piece.team)
    if piece.queen is None and not piece.toad:
        return words.plural("{count} frog", "{count} frogs", piece.size)
    special = words.say("toad") if piece.queen is None else words.say("queen")
    return f"{special} + {piece.size - 1}" if piece.size > 1 else special


@once
def _round_pad(kit: Kit) -> Symbol:
    radius = PAD / PLACE / 2
    notch = line((-0.07, -radius + 0.006), (0, -0.2), (0.07, -radius + 0.006))
    theme = kit.theme
    disc = Shape(ellipse(0, 0, radius), theme.pad, theme.pad_edge, 0.018)
    return Symbol("mat pad", [disc, Shape(notch, theme.background, theme.pad_edge, 0.018)])


def _counter_kinds(stage: Stage) -> list[Kind]:
    pieces = stage.puzzle.pieces(stage.puzzle.start).values()
    return [kind for piece in pieces for kind in props.kinds_in(piece, _MOST_COUNTERS)]


def _counters(kit: Kit, kinds: list[Kind]) -> Drawing:
    items: list[Item] = []
    for index, kind in enumerate(kinds):
        x = (index + 0.5) * _COUNTER_PITCH
        items.append(Shape(ellipse(x, 0, COUNTER / PLACE / 2), None, kit.theme.faint, 0.008))
        items.append(Use(frogs.frog(kit, kind, False), x, 0.23, 0.58, kind is Team.RIGHT))
    return Drawing(
        items, Box(0, -_COUNTER_PITCH / 2, len(kinds) * _COUNTER_PITCH, _COUNTER_PITCH / 2)
    )
