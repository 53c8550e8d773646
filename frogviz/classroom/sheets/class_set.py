"""A class set: a different sheet for each pupil, a mat for their tasks, and one key."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sets.dealing import Sheet
from frogviz.classroom.sheets.booklet import LEVEL_SIGNS, Booklet, Printing
from frogviz.classroom.sheets.graphics import (
    in_a_line,
    position_graphic,
    rules_in_columns,
    start_and_small_goal,
)
from frogviz.classroom.sheets.key import commands_panel, key_for, puzzle_names
from frogviz.classroom.sheets.mat import add_practice_mat
from frogviz.classroom.sheets.questions import move_boxes
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.practice import DIFFICULTIES, Exercise
from frogviz.puzzles.game import Game
from frogviz.words.language import sentences

_SCALE, _SMALLEST_SCALE = 15.0, 5.0
_WORDS_AND_PICTURE = 0.45, 0.55


def class_set_booklets(
    lesson: Lesson[Any],
    sheets: Sequence[Sheet],
    printing: Printing,
    impossible: bool,
    seed: int,
    mark_command: str = "",
) -> tuple[Booklet, Booklet]:
    """The pupils' sheets, and the key."""
    book = printing.booklet(lesson, sheets[0].practice.title())
    book.numbered = False  # Each sheet has its own number.
    say = book.words.say
    # The tasks may have other rules than the lesson's own puzzle, such as a toad.
    practised = family_of(sheets[0].exercises[0].puzzle).lesson(book.words, lesson.level)
    rules, rules_in_words = reminders(book, practised, practised.wording.how_to_write())
    # Tasks come round again in a large class, and each is drawn only once.
    task = cache(partial(_task, book, impossible))
    for sheet in sheets:
        top = [*book.masthead(_title(book, sheet)), *book.name_and_date(sheet.name)]
        tasks = [
            block
            for number, exercise in enumerate(sheet.exercises, 1)
            for block in task(number, sheet.practice.question(exercise), exercise)
        ]
        blocks = [*top, rules, *tasks]
        if not book.fits_a_page(blocks, _SMALLEST_SCALE):
            blocks = [*top, rules_in_words, *tasks]
        footer = sentences(say("Set {seed}", seed=seed), _level_sign(sheet, sheets))
        book.start_leaf()
        book.full_page(footer, blocks)
    add_practice_mat(book, [each.puzzle for sheet in sheets for each in sheet.exercises])
    key = key_for(book)
    _add_key(key, sheets, seed, mark_command)
    return book, key


def reminders(book: Booklet, lesson: Lesson[Any], ending: str) -> tuple[b.Block, b.Block]:
    """The rules with small pictures; and in words alone, for a page that has no room for those."""
    texts = (rule.text for rule in lesson.illustrated_rules())
    *columns, _ = rules_in_columns(book, lesson, reminder=True).blocks
    return b.Panel([*columns, b.Text(ending, "note")]), b.Text(sentences(*texts, ending), "small")


def _title(book: Booklet, sheet: Sheet) -> str:
    return book.words.say("Sheet {number}", number=sheet.number)


def _level_sign(sheet: Sheet, sheets: Sequence[Sheet]) -> str:
    """The sign for a sheet's difficulty, or nothing if the whole set has one difficulty."""
    mixed = any(other.practice is not sheet.practice for other in sheets)
    return LEVEL_SIGNS[DIFFICULTIES.index(sheet.practice.difficulty)] if mixed else ""


def _task(
    book: Booklet, impossible: bool, number: int, asked: str, exercise: Exercise
) -> list[b.Block]:
    """One task's blocks. A row's picture goes under its question, and a board's beside it."""
    puzzle, is_row = exercise.puzzle, in_a_line(exercise.puzzle)
    shares = b.widths(book.width - b.GUTTER, _WORDS_AND_PICTURE, 2)
    width = (book.width if is_row else shares[0]) - b.INDENT
    room = width if is_row else shares[1]
    picture: b.Block
    if exercise.shown_moves:
        picture = position_graphic(book, puzzle, _SCALE, room, book.height)
    else:
        picture = start_and_small_goal(book, puzzle, _SCALE, room)
    space = _answer_space(book, exercise, impossible, width, is_row)
    if is_row:
        return [b.Numbered(number, asked, [picture, *space])]
    return [b.Gap(b.SPACING), b.Beside([[b.Numbered(number, asked, space)], [picture]], shares)]


def _answer_space(
    book: Booklet, exercise: Exercise, impossible: bool, width: float, on_one_line: bool
) -> list[b.Block]:
    """Boxes that hold the moves to follow, or are for the moves to find; then any short answer."""
    puzzle, say = exercise.puzzle, book.words.say
    wide, wording = not puzzle.is_written_in_letters, family_of(puzzle).wording(book.words)
    # One or two boxes are spare, so that they do not give the count away.
    count = (len(exercise.solution) or puzzle.most_moves) // 2 * 2 + 2
    entries = [wording.moves([move]) for move in exercise.shown_moves] or [""] * count
    if not (exercise.shown_moves or impossible):
        return [move_boxes(entries, width, wide=wide)]
    short = b.Blanks([say("Impossible")], "tick")
    if exercise.shown_moves:
        short = b.Blanks([say("Move")], "box")
    if not on_one_line:
        return [move_boxes(entries, width, wide=wide), short]
    short_width = book.ruler.blanks_width(short) + 1
    rest = width - short_width - b.GUTTER
    boxes = move_boxes(entries, rest, wide=wide)
    return [b.Beside([[boxes], [short]], [rest, short_width], "bottom")]


def _add_key(key: Booklet, sheets: Sequence[Sheet], seed: int, mark_command: str) -> None:
    say = key.words.say
    examples = {sheet.practice.difficulty: sheet for sheet in sheets}
    measures = [
        f"{_level_sign(examples[grade], sheets)} {examples[grade].practice.measure()}".strip()
        for grade in DIFFICULTIES
        if grade in examples
    ]
    about = sentences(
        say("Other correct answers may exist."),
        say("The mat comes after the last sheet: print one for each pupil or pair."),
    )
    blocks = key.masthead(say("Set {seed}", seed=seed))
    blocks += [*(b.Text(text, "small") for text in (about, *measures)), b.Divider()]
    for sheet in sheets:
        title = f"{_title(key, sheet)} {_level_sign(sheet, sheets)}".strip()
        who = [b.Text(title, "label"), *([b.Text(sheet.name, "small")] if sheet.name else [])]
        answers = [
            b.Text(f"({number}) {sheet.practice.answer(each)}", "small")
            for number, each in enumerate(sheet.exercises, 1)
        ]
        blocks.append(b.Slip([b.Beside([who, answers], [1, 4.5])]))
    solved = next(each for each in sheets[0].exercises if each.solution)
    names = [
        (f"{sheet.number}.{number}", each.puzzle)
        for sheet in sheets
        for number, each in enumerate(sheet.exercises, 1)
    ]
    lines = [puzzle_names(names)]
    if mark_command:
        lines += (
            say("To mark the whole set, type the answers into the table, and run:"),
            mark_command,
        )
    commands = commands_panel(key, Game(solved.puzzle, solved.solution), lines)
    key.page(say("Answers"), [*blocks, commands._replace(breakable=True)])
