"""A lesson's sheets and their key, with the parts that are asked for."""

import re
from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.key import add_notes, add_worked
from frogviz.classroom.sheets.mat import add_mat
from frogviz.classroom.sheets.pupil_sheets import CHALLENGE, WARM_UP, PupilSheets
from frogviz.errors import BadInput, choice
from frogviz.families.lesson import Lesson
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story

PARTS = ("rules", "challenge", "patterns", "proof", "further", "mat")


def parts_named(parts: str | Sequence[str] | None, level: str) -> list[str]:
    """In the order of the lesson."""
    usual = [part for part in PARTS if part != "proof" or level == "senior"]
    if parts is None:
        return usual
    words = re.findall(r"[^\s,;+]+", parts) if isinstance(parts, str) else parts
    wanted = {choice("part", word, PARTS) for word in words or [""]}
    if wanted.difference(usual):
        raise BadInput("Only a senior lesson has a proof. Add --level senior, or leave it out.")
    return [part for part in usual if part in wanted]


def add_lesson(
    book: Booklet, key: Booklet, lesson: Lesson[Any], told: Story, wanted: Sequence[str]
) -> None:
    parts = PupilSheets(book, lesson, told).parts(wanted)
    for part in parts:
        asked = (block for question in part.questions for block in question.asked)
        first = part is parts[0]
        blocks = b.Heading(part.title), *part.preface, *asked
        book.page(part.title, blocks, opening=first, pupil="" if first else None)
    if "mat" in wanted:
        add_mat(book, told.puzzle, _played(lesson, wanted), CHALLENGE)
    if parts:
        answers = [question.answer for part in parts for question in part.questions]
        key.page(key.words.say("Answers"), answers, opening=True)
    if "challenge" in wanted:
        add_worked(key, told, CHALLENGE)
    add_notes(key, lesson, parts)


def _played(lesson: Lesson[Any], wanted: Sequence[str]) -> dict[int, Sequence[Puzzle]]:
    """What each question sets out. A mat that is printed alone serves them all."""
    tasks = [(section.part, task) for section in lesson.sections() for task in section.tasks]
    numbered = {WARM_UP: ("rules", lesson.warm_up()), **dict(enumerate(tasks, CHALLENGE + 1))}
    return {
        number: task.played
        for number, (part, task) in numbered.items()
        if part in wanted or len(wanted) == 1
    }
