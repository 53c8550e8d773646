"""A class set: a different sheet for each pupil, and one key."""

from collections.abc import Sequence
from functools import cache, partial

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sets.dealing import Sheet
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.key import how_to_check
from frogviz.classroom.sheets.pictures import goal_figure, listed_rules, position_figure
from frogviz.classroom.sheets.questions import beside_lines, with_name
from frogviz.families import family_of
from frogviz.families.practice import DIFFICULTIES, Exercise
from frogviz.words.language import sentences

_MARKS = dict(zip(DIFFICULTIES, "◇○△", strict=True))
"""In no order that a pupil could guess."""
_LINES = b.Lines()
_AROUND_TASKS, _RULE_LINE, _MOVES_TABLE = 13.0, 1.5, 17.0


def add_sheets(
    book: Booklet, sheets: Sequence[Sheet], level: str, impossible: bool, seed: int
) -> None:
    say = book.words.say
    lesson = family_of(sheets[0].exercises[0].puzzle).lesson(book.words).at(level)
    warning = say("If a task cannot be done, write “impossible”.") if impossible else ""
    rules = [*lesson.rules(), sentences(lesson.wording.how_to_write(), warning)]
    listed = listed_rules(book, lesson, rules)
    # Tasks come round again in a large class, and each is drawn only once.
    working = cache(partial(_working, book, _picture_height(book, rules, sheets[0])))
    for sheet in sheets:
        blocks: list[b.Block] = [b.Heading(_title(book, sheet)), listed]
        for number, exercise in enumerate(sheet.exercises, 1):
            shown = working(exercise, sheet.practice.needs_goal)
            blocks.append(b.Numbered(number, sheet.practice.question(exercise), shown))
            if in_a_line(exercise.puzzle):
                blocks.append(_LINES)
        footer = f"{say('Set {seed}', seed=seed)} {_mark(sheet, sheets)}".strip()
        book.page(footer, blocks, opening=True, pupil=sheet.name)


def _title(book: Booklet, sheet: Sheet) -> str:
    return book.words.say("Sheet {number}", number=sheet.number)


def _mark(sheet: Sheet, sheets: Sequence[Sheet]) -> str:
    mixed = any(other.practice is not sheet.practice for other in sheets)
    return _MARKS[sheet.practice.difficulty] if mixed else ""


def _picture_height(book: Booklet, rules: Sequence[str], sheet: Sheet) -> float:
    """The most that each task's picture can take, for the sheet to stay on one page."""
    asked = [sheet.practice.question(exercise) for exercise in sheet.exercises]
    words = sum(map(book.question_height, asked))
    listed = sum(book.question_height(rule) - 5 + _RULE_LINE for rule in rules)
    tables = sum(_MOVES_TABLE for exercise in sheet.exercises if exercise.shown)
    room = book.height - book.opening_height - _AROUND_TASKS - words - listed - tables
    return room / len(asked) - 3


def _working(book: Booklet, height: float, exercise: Exercise, needs_goal: bool) -> list[b.Block]:
    """What goes under a question: its picture, and any moves to follow."""
    puzzle, width = exercise.puzzle, book.width - b.INDENT
    table = [_shown_moves(book, exercise)] if exercise.shown else []
    if in_a_line(puzzle):
        return [position_figure(book, puzzle, book.type_size + 1, width, height - b.RULING), *table]
    draw = goal_figure if needs_goal else position_figure
    return [beside_lines(draw(book, puzzle, 12, width * 0.62, height), width), *table]


def _shown_moves(book: Booklet, exercise: Exercise) -> b.Table:
    """Headed, or its numbers would be taken for those of the places above it."""
    wording = family_of(exercise.puzzle).wording(book.words)
    moves = [wording.moves([move]) for move in exercise.shown]
    header = [book.words.say("Move"), *map(str, range(1, len(moves) + 1))]
    label = book.columns(header, ())[0]
    each = (book.width - b.INDENT - label) / len(moves)
    return b.Table(header, [["", *moves]], 7, [label, *[each] * len(moves)])


def add_key(key: Booklet, sheets: Sequence[Sheet], seed: int) -> None:
    say = key.words.say
    examples = {sheet.practice.difficulty: sheet for sheet in sheets}
    measures = [
        f"{_mark(examples[grade], sheets)} {examples[grade].practice.measure()}".strip()
        for grade in DIFFICULTIES
        if grade in examples
    ]
    about = sentences(say("Set {seed}.", seed=seed), say("Other correct answers may exist."))
    solved = next(each for each in sheets[0].exercises if each.solution)
    checking = how_to_check(key.kit.style, solved.puzzle, solved.solution)
    blocks: list[b.Block] = [b.Text(words, small=True) for words in (about, *measures, *checking)]
    for sheet in sheets:
        title = f"{_title(key, sheet)} {_mark(sheet, sheets)}".strip()
        who = [b.Text(title), *([b.Text(sheet.name, small=True)] if sheet.name else [])]
        answers = [
            b.Text(f"{number}. {with_name(sheet.practice.answer(each), each.puzzle)}", small=True)
            for number, each in enumerate(sheet.exercises, 1)
        ]
        blocks.append(b.Slip([b.Beside([who, answers], [1, 4.5])]))
    key.page(say("Answers"), blocks, opening=True)
