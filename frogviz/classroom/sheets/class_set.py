"""A class set: a different sheet for each pupil, and one key."""

import random
from collections.abc import Sequence
from itertools import chain, islice

from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.dealing import deal
from frogviz.classroom.sheets.pictures import position_figure
from frogviz.families import family_of
from frogviz.families.practice import Exercise, Practice
from frogviz.words.language import sentences

_SHEETS_PER_KEY_PAGE = 10


def add_class_set(
    book: Booklet, key: Booklet, practice: Practice, copies: int, impossible: bool, seed: int
) -> None:
    say = book.words.say
    answers: list[list[b.Block]] = []
    sheets = islice(deal(practice, impossible, random.Random(seed)), copies)
    for number, exercises in enumerate(sheets, 1):
        wording = family_of(exercises[0].puzzle).wording(book.words)
        warning = say("Watch out: a row may be impossible.") if impossible else ""
        label = say("Sheet {number}", number=number)
        rules = b.Bullets([*wording.rules(), sentences(wording.how_to_write(), warning)])
        blocks: list[b.Block] = [b.Heading(label), rules]
        for index, exercise in enumerate(exercises, 1):
            blocks += _exercise(book, practice, index, exercise)
        book.page(label, blocks, opening=True, pupil="")
        found = [
            b.Text(f"{index}. {practice.answer(each)}", small=True)
            for index, each in enumerate(exercises, 1)
        ]
        answers.append([b.Divider(), b.Beside([[b.Text(label)], found], [1, 6.5])])
    about = sentences(
        say("Seed {seed}.", seed=seed), practice.measure(), say("Other correct answers may exist.")
    )
    # Pages are filled evenly, so that the last is not left nearly empty.
    pages = -(-copies // _SHEETS_PER_KEY_PAGE)
    for page in range(pages):
        share = answers[copies * page // pages : copies * (page + 1) // pages]
        key.page(say("Answers"), [b.Text(about), *chain(*share)], opening=True)


def _exercise(book: Booklet, practice: Practice, number: int, exercise: Exercise) -> list[b.Block]:
    puzzle, say, asked = exercise.puzzle, book.words.say, practice.question(exercise)
    shown = position_figure(book, puzzle, 12, book.width - b.INDENT, 40, puzzle.start)
    if in_a_line(puzzle):
        return [b.Numbered(number, asked, [shown]), b.Lines()]
    goal = position_figure(
        book, puzzle, 12, book.width, 40, family_of(puzzle).lesson(book.words).goal
    )
    columns: Sequence[list[b.Block]] = (
        [shown, b.Caption(say("Start"))],
        [goal, b.Caption(say("Goal"))],
        [b.Lines(5)],
    )
    return [b.Numbered(number, asked, [b.Beside(columns, [1, 1, 1.7])])]
