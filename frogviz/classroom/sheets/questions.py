"""A task as a numbered question with room for its answer, and as that answer in the key."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.graphics import (
    LARGEST_SCALE,
    in_a_line,
    position_graphic,
    start_and_goal,
    trim,
)
from frogviz.families.tasks import (
    Blanks,
    Choices,
    Circles,
    Illustration,
    Lines,
    MoveBoxes,
    Pattern,
    Snapshot,
    Space,
    Start,
    Task,
    lettered,
)
from frogviz.figures.kit import label
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Shape
from frogviz.scene.paths import ellipse
from frogviz.words.language import sentences

_USUAL_SCALE = 20.0
_TALLEST_START, _TALLEST_PICTURE, _TALLEST_CHOICE = 95.0, 190.0, 90.0
_WIDEST_OF_THREE = 5
"""The most places in a row, for three choices to stand side by side."""
_LETTER_WIDTH, _RESPONSE_WIDTH = 7.0, 46.0
_TABLE_ROW, _KEY_TABLE_ROW = 11.0, 6.0
_WORKED_SCALE, _WORKED_HEIGHT = 9.0, 62.0
_LETTER_BOX, _JUMP_BOX = (8.5, 12.0), (13.5, 18.0)
"""The least and the greatest width of a move's box."""
_BOX_HEIGHT, _FILLED_BOX_HEIGHT = 11.0, 6.5
_MOST_LINES_OF_BOXES = 9
_CIRCLES_ACROSS, _CIRCLE_PITCH = 10, 17.0
_WIDEST_BESIDE, _LEAST_SCALE_BESIDE, _NARROWEST_ANSWER = 1.4, 7.0, 50.0


def question_block(book: Booklet, task: Task) -> b.Numbered:
    width, spaces = book.width - b.INDENT, task.spaces
    scale = LARGEST_SCALE if book.large_type else _USUAL_SCALE
    exhibit: list[b.Block] = []
    graphic = None
    match task.shows:
        case Start(start, with_goal=True):
            exhibit = start_and_goal(book, start, scale, width)
        case Start(start):
            graphic = position_graphic(book, start, scale, width, _TALLEST_START)
        case Snapshot(game, arrows):
            graphic = position_graphic(
                book, game.puzzle, scale, width, _TALLEST_START, game.position, arrows
            )
        case Choices() as choices:
            for_each = [space for space in spaces if isinstance(space, Blanks)]
            exhibit = _choices(book, choices, for_each, scale, width)
            spaces = [space for space in spaces if not isinstance(space, Blanks)]
        case Pattern() as pattern:
            exhibit = [_table(book, pattern, pattern.blanked, _TABLE_ROW)]
        case Illustration(draw, alt):
            graphic = b.graphic(draw(book.kit), alt, scale, width, _TALLEST_PICTURE)
    if graphic and spaces and _leaves_room_beside(graphic, width, bool(task.short)):
        graphic = b.graphic(graphic.drawing, graphic.alt, scale, width / 2, _TALLEST_START)
        rest = width - b.GUTTER - graphic.width
        columns = [graphic], _answer_space(book, spaces, rest)
        exhibit, spaces = [b.Beside(columns, [graphic.width, rest], "middle")], []
    elif graphic:
        exhibit = [graphic]
    asked = sentences(task.question, task.on_paper)
    return b.Numbered(task.number, asked, [*exhibit, *_answer_space(book, spaces, width)])


def _leaves_room_beside(graphic: b.Graphic, width: float, is_short: bool) -> bool:
    """Whether a picture and its answer can each do with half the width, and gain by it.

    A square picture gains, and so does any of the short questions that must share one page.
    """
    needed = max(graphic.drawing.box.width * _LEAST_SCALE_BESIDE, _NARROWEST_ANSWER)
    return (is_short or graphic.width < _WIDEST_BESIDE * graphic.height) and needed <= width / 2


def answer_block(key: Booklet, task: Task) -> b.Numbered:
    answers = lettered(choice.answer for choice in task.choices)
    body: list[b.Block] = list(map(b.Text, answers))
    if (half := len(body) // 2) > 1:
        body = [b.Beside([body[:-half], body[-half:]])]
    if task.answer:
        body.append(b.Text(task.answer))
    if isinstance(task.shows, Pattern):
        body.append(_table(key, task.shows, task.shows.rows, _KEY_TABLE_ROW))
    if task.worked:
        draw, alt = task.worked
        width = key.width - b.INDENT
        body.append(b.graphic(draw(key.kit), alt, _WORKED_SCALE, width, _WORKED_HEIGHT))
    return b.Numbered(task.number, task.title, body, "label")


def _choices(
    book: Booklet, choices: Choices, spaces: Sequence[Space], scale: float, width: float
) -> list[b.Block]:
    """A card for each choice, with its letter, its picture and its own `spaces`."""
    puzzles = [choice.puzzle for choice in choices.items]
    across = _across(puzzles, is_junior=book.large_type)
    room = (width + b.GUTTER) / across - b.GUTTER - 2 * b.PADDING
    beside = _RESPONSE_WIDTH if spaces else _LETTER_WIDTH
    if across == 1:
        room -= _LETTER_WIDTH + beside + 2 * b.GUTTER
    graphics = []
    for puzzle, _, arrows, *_ in choices.items:
        drawing, alt, *_ = position_graphic(
            book, puzzle, scale, room, _TALLEST_CHOICE, moves=arrows, to_colour=choices.to_colour
        )
        graphics.append(b.graphic(trim(drawing), alt, scale, room, _TALLEST_CHOICE))
    graphics = b.at_one_scale(graphics)
    if across > 1:
        graphics = b.equally_tall(graphics)
    letters = [b.Text(each, "label") for each in lettered(choice.note for choice in choices.items)]
    response = _answer_space(book, spaces, room)
    cards: list[list[b.Block]] = []
    for letter, graphic in zip(letters, graphics, strict=True):
        strip = b.Beside([[letter], [graphic], response], (_LETTER_WIDTH, room, beside), "middle")
        inside: list[b.Block] = [strip] if across == 1 else [letter, graphic, *response]
        cards.append([b.Panel(inside, strong=False)])
    cards += [[]] * (-len(cards) % across)
    return [b.Beside(cards[at : at + across]) for at in range(0, len(cards), across)]


def _across(puzzles: Sequence[Puzzle], *, is_junior: bool) -> int:
    """How many choices stand side by side."""
    are_rows = all(map(in_a_line, puzzles))
    if are_rows and is_junior:
        return 1
    are_long = are_rows and max(each.board.size for each in puzzles) > _WIDEST_OF_THREE
    if len(puzzles) % 3 == 0 and not are_long:
        return 3
    return 1 if are_rows and len(puzzles) % 2 else 2


def _table(
    book: Booklet, pattern: Pattern, rows: Sequence[Sequence[str]], height: float
) -> b.RuledTable:
    """A pattern's table. Columns have their shares, unless a heading would not then fit."""
    header, width = pattern.header, book.width - b.INDENT

    def room_for(text: str) -> float:
        return book.ruler.width(text, "cell", bold=True) + b.GUTTER

    least = list(map(room_for, header))
    if sum(least) > width:
        least = [max(map(room_for, title.split(" "))) for title in header]
    shares = b.widths(width, pattern.shares, len(header))
    spare = [max(0, room - need) for room, need in zip(shares, least, strict=True)]
    extras = b.widths(width - sum(least), spare if any(spare) else (), len(header))
    return b.RuledTable(
        header, rows, height, [need + extra for need, extra in zip(least, extras, strict=True)]
    )


def _answer_space(book: Booklet, spaces: Sequence[Space], width: float) -> list[b.Block]:
    """The blocks for a question's spaces, in order."""
    blocks = (block for space in spaces for block in _space(book, space, width))
    arranged: list[b.Block] = []
    for _, group in groupby(blocks, type):
        alike = list(group)
        blanks = [block for block in alike if isinstance(block, b.Blanks)]
        arranged += _on_few_lines(book, blanks, width) if blanks else alike
    return arranged


def _on_few_lines(book: Booklet, blanks: Sequence[b.Blanks], width: float) -> list[b.Block]:
    """Put boxes and ticks on one line, if they all fit on it."""
    needed = [book.ruler.blanks_width(each) + b.PADDING for each in blanks]
    spare = width - sum(needed) - b.GUTTER * (len(blanks) - 1)
    if len(blanks) == 1 or spare < 0 or any(each.shape == "line" for each in blanks):
        return list(blanks)
    needed[-1] += spare
    return [b.Beside([[each] for each in blanks], needed, "middle")]


def _space(book: Booklet, space: Space, width: float) -> list[b.Block]:
    match space:
        case Blanks(labels, "box"):
            return [b.Blanks([text]) for text in labels]  # They may need a line each.
        case Blanks() | Lines():
            return [space]
        case MoveBoxes(count, wide, name):
            return [b.Text(name, "small")] * bool(name) + _empty_boxes(book, count, wide, width)
        case Circles(count):
            return [_circles(book, count, width)]
    assert_never(space)


def move_boxes(entries: Sequence[str], width: float, *, wide: bool) -> b.Boxes:
    """A box for each move. `wide` ones hold a jump such as 3→4, and the others a letter."""
    narrowest, widest = _JUMP_BOX if wide else _LETTER_BOX
    height = _FILLED_BOX_HEIGHT if any(entries) else _BOX_HEIGHT
    lines = math.ceil(len(entries) / (width // narrowest))
    across = math.ceil(len(entries) / lines)
    return b.Boxes(entries, across, min(widest, width / across), height, "→" if wide else "")


def _empty_boxes(book: Booklet, count: int, wide: bool, width: float) -> list[b.Block]:
    boxes = move_boxes([""] * count, width, wide=wide)
    most = boxes.across * _MOST_LINES_OF_BOXES
    if count <= most:
        return [boxes]
    overflow = book.words.say("If you run out of boxes, use the back.")
    return [boxes._replace(entries=[""] * most), b.Text(overflow, "small")]


def _circles(book: Booklet, count: int, width: float) -> b.Graphic:
    """Numbered circles, to colour one for each move."""
    kit = book.kit
    items: list[Item] = []
    for index in range(count):
        y, x = divmod(index, _CIRCLES_ACROSS)
        items.append(Shape(ellipse(x, y, 0.43), None, kit.theme.ink, 0.025))
        items.append(label(kit, index + 1, x, y, 0.34))
    lines = math.ceil(count / _CIRCLES_ACROSS)
    box = Box(0, 0, min(count, _CIRCLES_ACROSS) - 1, lines - 1).grown(0.5, 0.5)
    alt = book.words.say("Numbered circles to colour.")
    return b.graphic(Drawing(items, box), alt, _CIRCLE_PITCH, width)
