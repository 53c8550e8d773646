"""A lesson's sheets and their key, with the parts that are asked for."""

import re
from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import LEVEL_MARKS, Booklet, pupil_booklet
from frogviz.classroom.sheets.key import add_answers, add_notes, key_for
from frogviz.classroom.sheets.mat import add_lesson_mat
from frogviz.classroom.sheets.pictures import LARGEST_PLACE, rules_in_columns, rules_in_lines
from frogviz.classroom.sheets.questions import question
from frogviz.errors import BadInput, choice
from frogviz.families.lesson import LEVELS, Lesson
from frogviz.families.tasks import Section
from frogviz.puzzles.story import Story
from frogviz.style import Style

PARTS = ("rules", "challenge", "patterns", "proof", "further", "mat")
_COMFORTABLE_PLACE = 10.0
_SMALLEST_PLACE, _SMALLEST_JUNIOR_PLACE = 8.5, 11.5
"""In millimetres to a place. Below these, a page gives way to two."""


def parts_named(parts: str | Sequence[str] | None, level: str) -> list[str]:
    """Read `--parts`, and put them in the order of the lesson."""
    usual = [part for part in PARTS if part != "proof" or level == "senior"]
    if parts is None:
        return usual
    words = re.findall(r"[^\s,;+]+", parts) if isinstance(parts, str) else parts
    wanted = {choice("part", word, PARTS) for word in words or [""]}
    if wanted.difference(usual):
        raise BadInput("Only a senior lesson has a proof. Add --level senior, or leave it out.")
    return [part for part in usual if part in wanted]


def lesson_booklets(
    lesson: Lesson[Any], story: Story, style: Style, title: str, parts: Sequence[str]
) -> tuple[Booklet, Booklet]:
    """The pupils' sheets, and the key. An empty `title` gives the lesson's own."""
    book = pupil_booklet(lesson, style, title, lesson.wording.heading())
    key, mark = key_for(book), LEVEL_MARKS[LEVELS.index(lesson.level)]
    whole = lesson.sections(story)
    sections = [section for section in whole if section.part in parts]
    for section in sections:
        for blocks in _pages(book, lesson, section, is_first=section is sections[0]):
            book.full_page(f"{section.title} {mark}", blocks)
    if "mat" in parts:
        # A mat that is printed alone serves every question.
        tasks = [task for section in sections or whole for task in section.tasks]
        add_lesson_mat(book, lesson.puzzle, {task.number: task.played for task in tasks})
    if sections:
        add_answers(key, lesson, story, sections)
    add_notes(key, lesson, sections, mark)
    return book, key


def _pages(
    book: Booklet, lesson: Lesson[Any], section: Section, *, is_first: bool
) -> list[list[b.Block]]:
    """A section takes one page; or two, split where pictures gain most, if they would be small."""
    heading = book.heading(section.title, with_name=True)
    opening = [*book.masthead(), *book.name_and_date(), b.Gap(b.SPACING)]
    has_rules = section.part == "rules"
    tops = [[*opening, b.Text(section.title, "heading")] if is_first else heading]
    if has_rules:
        tops = [[*opening, rules_in_lines(book, lesson)]]
        if not lesson.is_junior:
            tops.append([*opening, rules_in_columns(book, lesson)])
    questions = [question(book, task) for task in section.tasks]
    wholes = ([*top, *questions] for top in tops)
    whole = max(wholes, key=lambda page: min(_COMFORTABLE_PLACE, book.place_on_a_page(page)))
    smallest = _SMALLEST_JUNIOR_PLACE if lesson.is_junior else _SMALLEST_PLACE
    if book.place_on_a_page(whole) >= smallest:
        return [whole]
    top = [*opening, rules_in_lines(book, lesson, LARGEST_PLACE)] if has_rules else tops[0]
    splits = (
        [[*top, *questions[:at]], [*heading, *questions[at:]]]
        for at in range(0 if has_rules else 1, len(questions))
    )
    return max(splits, key=lambda pages: min(map(book.place_on_a_page, pages)), default=[whole])
