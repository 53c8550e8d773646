"""A lesson's task as a numbered question for the pupil, and as its answer for the key."""

from collections.abc import Sequence

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import (
    LARGEST_PLACE,
    position_figure,
    start_and_goal,
    trimmed,
)
from frogviz.classroom.sheets.spaces import answer_space
from frogviz.families.tasks import (
    Blanks,
    Choices,
    Illustration,
    Pattern,
    Space,
    Start,
    Task,
    lettered,
)
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import sentences

_USUAL_PLACE = 20.0
_TALLEST_START, _TALLEST_PICTURE, _TALLEST_CHOICE = 95.0, 190.0, 90.0
_WIDEST_OF_THREE = 5
"""The most places in a row, for three choices to stand side by side."""
_LETTER_WIDTH, _RESPONSE_WIDTH = 7.0, 46.0
_TABLE_ROW, _KEY_TABLE_ROW = 11.0, 6.0
_WORKED_PLACE, _WORKED_HEIGHT = 9.0, 62.0


def question(book: Booklet, task: Task) -> b.Numbered:
    width, spaces = book.width - b.INDENT, task.spaces
    shown: list[b.Block] = []
    match task.shows:
        case Start(start, with_goal=True):
            shown = start_and_goal(book, start, _place(book), width)
        case Start(start) if spaces and not in_a_line(start):
            figure = position_figure(book, start, _place(book), width / 2, _TALLEST_START)
            rest = width - b.GUTTER - figure.width
            columns = [figure], answer_space(book, spaces, rest)
            shown, spaces = [b.Beside(columns, [figure.width, rest], "middle")], []
        case Start(start):
            shown = [position_figure(book, start, _place(book), width, _TALLEST_START)]
        case Choices() as choices:
            for_each = [space for space in spaces if isinstance(space, Blanks)]
            shown = _choices(book, choices, for_each, width)
            spaces = [space for space in spaces if not isinstance(space, Blanks)]
        case Pattern() as pattern:
            shown = [_table(book, pattern, pattern.blanked, _TABLE_ROW)]
        case Illustration(draw, alt):
            shown = [b.figure(draw(book.kit), alt, _place(book), width, _TALLEST_PICTURE)]
    asked = sentences(task.question, task.on_paper)
    return b.Numbered(task.number, asked, [*shown, *answer_space(book, spaces, width)])


def answer(key: Booklet, task: Task) -> b.Numbered:
    body: list[b.Block] = [
        b.Text(text) for text in lettered(choice.answer for choice in task.choices)
    ]
    if (half := len(body) // 2) > 1:
        body = [b.Beside([body[:-half], body[-half:]])]
    if task.answer:
        body.append(b.Text(task.answer))
    if isinstance(task.shows, Pattern):
        body.append(_table(key, task.shows, task.shows.rows, _KEY_TABLE_ROW))
    if task.worked:
        draw, alt = task.worked
        width = key.width - b.INDENT
        body.append(b.figure(draw(key.kit), alt, _WORKED_PLACE, width, _WORKED_HEIGHT))
    return b.Numbered(task.number, task.title, body, "label")


def _place(book: Booklet) -> float:
    return LARGEST_PLACE if book.large_type else _USUAL_PLACE


def _choices(
    book: Booklet, choices: Choices, spaces: Sequence[Space], width: float
) -> list[b.Block]:
    """A card for each choice, with its letter, its picture and its own `spaces`."""
    puzzles = [choice.puzzle for choice in choices.items]
    across = _across(puzzles, is_junior=book.large_type)
    room = (width + b.GUTTER) / across - b.GUTTER - 2 * b.PADDING
    beside = _RESPONSE_WIDTH if spaces else _LETTER_WIDTH
    if across == 1:
        room -= _LETTER_WIDTH + beside + 2 * b.GUTTER
    figures = []
    for puzzle, _, moves, *_ in choices.items:
        drawing, alt, *_ = position_figure(
            book,
            puzzle,
            _place(book),
            room,
            _TALLEST_CHOICE,
            None,
            moves,
            to_colour=choices.to_colour,
        )
        figures.append(b.figure(trimmed(drawing), alt, _place(book), room, _TALLEST_CHOICE))
    figures = b.at_one_scale(figures)
    if across > 1:
        figures = b.equally_tall(figures)
    letters = [b.Text(each, "label") for each in lettered(choice.note for choice in choices.items)]
    response = answer_space(book, spaces, room)
    cards: list[list[b.Block]] = []
    for letter, figure in zip(letters, figures, strict=True):
        strip = b.Beside([[letter], [figure], response], (_LETTER_WIDTH, room, beside), "middle")
        inside: list[b.Block] = [strip] if across == 1 else [letter, figure, *response]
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


def _table(book: Booklet, pattern: Pattern, rows: Sequence[Sequence[str]], height: float) -> b.Grid:
    """Columns have their shares, unless a heading would not then fit."""
    header, width = pattern.header, book.width - b.INDENT

    def room_for(words: str) -> float:
        return book.ruler.width(words, "cell", bold=True) + b.GUTTER

    least = list(map(room_for, header))
    if sum(least) > width:
        least = [max(map(room_for, title.split(" "))) for title in header]
    shares = b.widths(width, pattern.shares, len(header))
    spare = [max(0, room - need) for room, need in zip(shares, least, strict=True)]
    extras = b.widths(width - sum(least), spare if any(spare) else (), len(header))
    return b.Grid(
        header, rows, height, [need + extra for need, extra in zip(least, extras, strict=True)]
    )
