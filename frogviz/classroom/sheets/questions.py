"""A lesson's task as a numbered question for the pupil, and as its answer for the key."""

from collections.abc import Sequence

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import LARGEST_PLACE, position_figure, start_and_goal
from frogviz.classroom.sheets.spaces import space_blocks
from frogviz.families.tasks import (
    Blanks,
    Choices,
    Pattern,
    Picture,
    Space,
    Start,
    Task,
    Ticks,
    lettered,
)
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import sentences

_USUAL_PLACE = 18.0
_TALLEST_START, _TALLEST_PICTURE, _TALLEST_CHOICE = 75.0, 190.0, 70.0
_WIDEST_OF_THREE = 6
"""The most places in a row, for three choices to stand side by side."""
_LETTER_WIDTH, _RESPONSE_WIDTH = 7.0, 50.0
_TABLE_ROW, _KEY_TABLE_ROW = 11.0, 6.0
_WORKED_PLACE, _WORKED_HEIGHT = 9.0, 62.0


def question(book: Booklet, task: Task) -> b.Numbered:
    width, spaces = book.width - b.INDENT, task.spaces
    puzzle = task.shows.puzzle if isinstance(task.shows, Start) else None
    shown: list[b.Block] = []
    match task.shows:
        case Start(start, with_goal=True):
            shown = start_and_goal(book, start, _place(book), width)
        case Start(start) if spaces and not in_a_line(start):
            figure = position_figure(book, start, _place(book), width / 2, _TALLEST_START)
            rest = width - b.GUTTER - figure.width
            columns = [figure], _spaces(book, spaces, puzzle, rest)
            shown, spaces = [b.Beside(columns, [figure.width, rest], "middle")], []
        case Start(start):
            shown = [position_figure(book, start, _place(book), width, _TALLEST_START)]
        case Choices() as choices:
            for_each = [space for space in spaces if isinstance(space, Ticks | Blanks)]
            shown = _choices(book, choices, for_each, width)
            spaces = [space for space in spaces if not isinstance(space, Ticks | Blanks)]
        case Pattern() as pattern:
            shown = [_table(book, pattern, pattern.blanked, _TABLE_ROW)]
        case Picture(draw, alt):
            shown = [b.figure(draw(book.kit), alt, _place(book), width, _TALLEST_PICTURE)]
    asked = sentences(task.question, task.on_paper)
    return b.Numbered(task.number, asked, [*shown, *_spaces(book, spaces, puzzle, width)])


def answer(key: Booklet, task: Task) -> b.Numbered:
    body: list[b.Block] = [
        b.Text(words) for words in (*lettered(task.points), task.answer) if words
    ]
    if isinstance(task.shows, Pattern):
        body.append(_table(key, task.shows, task.shows.rows, _KEY_TABLE_ROW))
    if task.worked and task.worked_in_key:
        draw, alt = task.worked
        width = key.width - b.INDENT
        body.append(b.figure(draw(key.kit), alt, _WORKED_PLACE, width, _WORKED_HEIGHT))
    return b.Numbered(task.number, task.title, body, "label")


def _place(book: Booklet) -> float:
    return LARGEST_PLACE if book.large_type else _USUAL_PLACE


def _spaces(
    book: Booklet, spaces: Sequence[Space], puzzle: Puzzle | None, width: float
) -> list[b.Block]:
    return [block for space in spaces for block in space_blocks(book, space, puzzle, width)]


def _choices(
    book: Booklet, choices: Choices, spaces: Sequence[Space], width: float
) -> list[b.Block]:
    """Lettered pictures, each with its own `spaces`: in columns, or one to a line for juniors."""
    puzzles = choices.puzzles
    rows = [each.board.size for each in puzzles if in_a_line(each)]
    across = 3 if len(puzzles) % 3 == 0 and max(rows, default=0) <= _WIDEST_OF_THREE else 2
    if rows and spaces and (book.large_type or len(puzzles) % across):
        across = 1
    room = (width + b.GUTTER) / across - b.GUTTER
    room -= _LETTER_WIDTH + _RESPONSE_WIDTH + 2 * b.GUTTER if across == 1 else 2 * b.PADDING
    arrows = choices.arrows or [()] * len(puzzles)
    figures = b.at_one_scale(
        [
            position_figure(
                book, each, _place(book), room, _TALLEST_CHOICE, None, moves,
                to_colour=choices.to_colour,
            )
            for each, moves in zip(puzzles, arrows, strict=True)
        ]
    )  # fmt: skip
    letters = [b.Text(each, "label") for each in lettered(choices.notes or [""] * len(puzzles))]
    response = _spaces(book, spaces, None, room)
    if across == 1:
        shares = _LETTER_WIDTH, room, _RESPONSE_WIDTH
        return [
            b.Beside([[letter], [figure], response], shares, "middle")
            for letter, figure in zip(letters, figures, strict=True)
        ]
    blocks: list[b.Block] = []
    for at in range(0, len(puzzles), across):
        cards = zip(letters[at : at + across], figures[at : at + across], strict=True)
        blocks.append(b.Beside([[b.Panel([*card, *response], strong=False)] for card in cards]))
    return blocks


def _table(book: Booklet, pattern: Pattern, rows: Sequence[Sequence[str]], height: float) -> b.Grid:
    """Columns have their shares, unless a heading's longest word would not then fit."""
    header, width = pattern.header, book.width - b.INDENT
    least = [
        max(book.ruler.width(word, "cell", bold=True) for word in title.split(" ")) + b.PADDING
        for title in header
    ]
    shares = b.widths(width, pattern.shares, len(header))
    if any(room < need for room, need in zip(shares, least, strict=True)):
        spare = b.widths(width - sum(least), pattern.shares, len(header))
        shares = [need + extra for need, extra in zip(least, spare, strict=True)]
    return b.Grid(header, rows, height, shares)
