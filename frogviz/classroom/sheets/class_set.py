"""A class set: a different sheet for each pupil, a mat for their tasks, and one key."""

import math
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sets.dealing import Sheet
from frogviz.classroom.sheets.booklet import LEVEL_MARKS, Booklet
from frogviz.classroom.sheets.key import commands_panel, key_for, puzzle_names
from frogviz.classroom.sheets.mat import add_practice_mat
from frogviz.classroom.sheets.pictures import compact_rules_panel, position_figure, start_and_goal
from frogviz.classroom.sheets.spaces import move_boxes
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.practice import DIFFICULTIES, Exercise
from frogviz.notation.writing import runs_of
from frogviz.puzzles.game import Game
from frogviz.style import Style
from frogviz.words.language import sentences

_PLACE, _TALLEST_PICTURE = 15.0, 50.0
_SPARE_BOXES, _SHOWN_MOVE_HEIGHT = 2, 7.0
_ANSWER_WIDTH = 42.0


def class_set_booklets(
    lesson: Lesson[Any],
    sheets: Sequence[Sheet],
    style: Style,
    title: str,
    impossible: bool,
    seed: int,
) -> tuple[Booklet, Booklet]:
    """The pupils' sheets, and the key. An empty `title` gives the usual one."""
    book = Booklet(style, title or sheets[0].practice.title(), large_type=lesson.is_junior)
    say = book.words.say
    # The tasks may have other rules than the lesson's own puzzle, such as a toad.
    practised = family_of(sheets[0].exercises[0].puzzle).lesson(book.words).at(lesson.level)
    rules = compact_rules_panel(book, practised)
    # Tasks come round again in a large class, and each is drawn only once.
    working = cache(partial(_working, book, impossible))
    for sheet in sheets:
        blocks = [*book.masthead(_title(book, sheet)), book.name_and_date(sheet.name), rules]
        blocks += [
            b.Numbered(number, sheet.practice.question(exercise), working(exercise))
            for number, exercise in enumerate(sheet.exercises, 1)
        ]
        book.full_page(f"{say('Set {seed}', seed=seed)} {_mark(sheet, sheets)}".strip(), blocks)
    add_practice_mat(book, [each.puzzle for sheet in sheets for each in sheet.exercises])
    key = key_for(book)
    _add_key(key, sheets, seed)
    return book, key


def _title(book: Booklet, sheet: Sheet) -> str:
    return book.words.say("Sheet {number}", number=sheet.number)


def _mark(sheet: Sheet, sheets: Sequence[Sheet]) -> str:
    mixed = any(other.practice is not sheet.practice for other in sheets)
    return LEVEL_MARKS[DIFFICULTIES.index(sheet.practice.difficulty)] if mixed else ""


def _working(book: Booklet, impossible: bool, exercise: Exercise) -> list[b.Block]:
    """What goes under a question: its pictures, any moves to follow, and room for the answer."""
    puzzle, width, say = exercise.puzzle, book.width - b.INDENT, book.words.say
    wide = not runs_of(puzzle, exercise.shown or exercise.solution)
    if exercise.shown:
        wording, room = family_of(puzzle).wording(book.words), width - _ANSWER_WIDTH - b.GUTTER
        start = position_figure(book, puzzle, _PLACE, room, _TALLEST_PICTURE)
        moves = move_boxes([wording.moves([move]) for move in exercise.shown], width, wide=wide)
        return [
            b.Beside([[start], [b.Blanks([say("Move")], "box")]], [room, _ANSWER_WIDTH], "middle"),
            moves._replace(height=_SHOWN_MOVE_HEIGHT),
        ]
    # An even number of boxes, with spare ones, does not give the count away.
    count = 2 * math.ceil(len(exercise.solution or range(puzzle.most_moves)) / 2) + _SPARE_BOXES
    ticks = [b.Blanks([say("It cannot be done.")], "tick")] if impossible else []
    if in_a_line(puzzle):
        pictures = start_and_goal(book, puzzle, _PLACE, width, compact=True)
        return [*pictures, move_boxes([""] * count, width, wide=wide), *ticks]
    left, right = b.widths(width - b.GUTTER, (3, 2), 2)
    pictures = start_and_goal(book, puzzle, _PLACE, left, compact=True)
    boxes = move_boxes([""] * count, right, wide=wide)
    return [b.Beside([pictures, [boxes, *ticks]], [left, right], "middle")]


def _add_key(key: Booklet, sheets: Sequence[Sheet], seed: int) -> None:
    say = key.words.say
    examples = {sheet.practice.difficulty: sheet for sheet in sheets}
    measures = [
        f"{_mark(examples[grade], sheets)} {examples[grade].practice.measure()}".strip()
        for grade in DIFFICULTIES
        if grade in examples
    ]
    about = sentences(
        say("Other correct answers may exist."),
        say("The mat comes after the last sheet: print one for each pupil or pair."),
    )
    blocks = key.masthead(say("Set {seed}", seed=seed))
    blocks += [*(b.Text(words, "small") for words in (about, *measures)), b.Divider()]
    for sheet in sheets:
        title = f"{_title(key, sheet)} {_mark(sheet, sheets)}".strip()
        who = [b.Text(title, "label"), *([b.Text(sheet.name, "small")] if sheet.name else [])]
        answers = [
            b.Text(f"{number}. {sheet.practice.answer(each)}", "small")
            for number, each in enumerate(sheet.exercises, 1)
        ]
        blocks.append(b.Slip([b.Beside([who, answers], [1, 4.5])]))
    solved = next(each for each in sheets[0].exercises if each.solution)
    names = [
        (f"{sheet.number}.{number}", each.puzzle)
        for sheet in sheets
        for number, each in enumerate(sheet.exercises, 1)
    ]
    blocks.append(commands_panel(key, Game(solved.puzzle, solved.solution), [puzzle_names(names)]))
    key.page(say("Answers"), blocks)
