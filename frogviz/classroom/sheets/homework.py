"""Homework: a page for one pupil, or for each of a class with other numbers, and their key."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.rosters.class_list import Pupil
from frogviz.classroom.rosters.roster import name_key, quoted
from frogviz.classroom.sheets.booklet import Booklet, Printing
from frogviz.classroom.sheets.class_set import reminders
from frogviz.classroom.sheets.key import key_for
from frogviz.classroom.sheets.questions import answer_block, question_block
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import Task
from frogviz.words.language import Words

_SMALLEST_SCALE, _MOST_FOR_NAMES, _ROW_PADDING = 6.5, 0.6, 2.0


class Homework(NamedTuple):
    tasks: Sequence[Task]
    name: str = ""
    number: int = 0
    """Tells the copies for a class apart, if they have no names."""


def numbered_homework(lesson: Lesson[Any], copies: int, seed: int, grade: str) -> list[Homework]:
    dealt = islice(lesson.homeworks(seed, grade), copies)
    return [Homework(tasks, number=number) for number, tasks in enumerate(dealt, 1)]


def named_homework(lesson: Lesson[Any], pupils: Sequence[Pupil], seed: int) -> list[Homework]:
    """A pupil's numbers follow from their name, so they stay whoever else joins or leaves."""
    seeds = (crc32(f"{seed} {sorted(name_key(pupil.name))}".encode()) for pupil in pupils)
    return [
        Homework(next(lesson.homeworks(own, pupil.difficulty)), pupil.name)
        for pupil, own in zip(pupils, seeds, strict=True)
    ]


def who_shares(homeworks: Sequence[Homework], words: Words) -> list[str]:
    """A note on any pupils who have the same answers: namesakes, and now and then two others."""
    names = defaultdict(list)
    for tasks, name, _ in homeworks:
        names[tuple((task.question, task.answer) for task in tasks)].append(name)
    return [
        words.say("{names} have the same answers.", names=quoted(words, alike))
        for alike in names.values()
        if len(alike) > 1
    ]


def add_homework(book: Booklet, lesson: Lesson[Any], homework: Homework, footer: str) -> None:
    """It goes home alone, so it has the rules, and a leaf of its own."""
    say, number = book.words.say, homework.number
    title = say("Homework {number}", number=number) if number else say("Homework")
    top = [*book.masthead(title), *book.name_and_date(homework.name)]
    questions = [question_block(book, task) for task in homework.tasks]
    # Its puzzles are not the lesson's own, and have no queen.
    goal = say("Gather all the frogs into one stack.")
    tops = reminders(book, lesson, lesson.wording.goal() if lesson.puzzle.has_teams else goal)
    heading = book.heading(title, with_name=True)
    ways = (book.in_pages(questions, [*top, rules], heading, _SMALLEST_SCALE) for rules in tops)
    book.start_leaf()
    for page in min(ways, key=len):
        book.full_page(footer, page)


def homework_booklets(
    lesson: Lesson[Any], homeworks: Sequence[Homework], printing: Printing, seed: int
) -> tuple[Booklet, Booklet]:
    """A class's pages, and a key with a row for each pupil."""
    book = printing.booklet(lesson, lesson.wording.heading())
    say, book.numbered = book.words.say, False
    which = say("Set {seed}", seed=seed)
    for homework in homeworks:
        add_homework(book, lesson, homework, which)
    key, last = key_for(book), homeworks[0].tasks[-1]
    top = *key.masthead(say("Homework"), which), b.Gap(b.SPACING)
    key.page(say("Answers"), [*top, _grid(key, homeworks), answer_block(key, last)])
    return book, key


def _grid(key: Booklet, homeworks: Sequence[Homework]) -> b.RuledTable:
    say, count = key.words.say, max(len(each.tasks) for each in homeworks) - 1
    header = [say("Name") if homeworks[0].name else say("Homework"), *map(str, range(1, count + 1))]
    rows = [
        [name or str(number), *(task.short for task in tasks), *[""] * count][: count + 1]
        for tasks, name, number in homeworks
    ]
    longest = max(key.ruler.width(row[0], "cell", bold=True) for row in [header, *rows])
    width = min(longest + b.GUTTER, key.width * _MOST_FOR_NAMES)
    shares = [width, *b.widths(key.width - width, (), count)]
    tallest = max(key.ruler.height([b.Text(row[0], "cell")], width) for row in rows)
    return b.RuledTable(header, rows, tallest + _ROW_PADDING, shares)
