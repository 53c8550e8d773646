"""A lesson's sheets and their key, with the parts that are asked for."""

from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import LEVEL_SIGNS, Booklet, Printing
from frogviz.classroom.sheets.graphics import LARGEST_SCALE, rules_in_columns, rules_in_lines
from frogviz.classroom.sheets.key import add_answers, add_notes, key_for
from frogviz.classroom.sheets.mat import add_lesson_mat
from frogviz.classroom.sheets.questions import question_block
from frogviz.families.lesson import LEVELS, Lesson
from frogviz.families.tasks import Section
from frogviz.puzzles.story import Story

_COMFORTABLE_SCALE = 10.0
_SMALLEST_SCALE, _SMALLEST_JUNIOR_SCALE = 8.5, 11.5
"""A section whose pictures would be smaller than this takes two pages."""


def lesson_booklets(
    lesson: Lesson[Any], story: Story, printing: Printing, parts: Sequence[str]
) -> tuple[Booklet, Booklet]:
    """The pupils' sheets, and the key."""
    book = printing.booklet(lesson, lesson.wording.heading())
    key, sign = key_for(book), LEVEL_SIGNS[LEVELS.index(lesson.level)]
    whole = lesson.sections(story)
    sections = [section for section in whole if section.part in parts]
    for section in sections:
        for blocks in _pages(book, lesson, section, is_first=section is sections[0]):
            book.full_page(f"{section.title} {sign}", blocks)
    if "mat" in parts:
        # A mat that is printed alone serves every question.
        tasks = [task for section in sections or whole for task in section.tasks]
        add_lesson_mat(book, lesson.puzzle, {task.number: task.played for task in tasks})
    if sections:
        add_answers(key, lesson, story, sections)
    add_notes(key, lesson, sections, sign)
    return book, key


def _pages(
    book: Booklet, lesson: Lesson[Any], section: Section, *, is_first: bool
) -> list[list[b.Block]]:
    """A section's page; or, if its pictures would be small, the two pages that suit them best."""
    heading = book.heading(section.title, with_name=True)
    opening = [*book.masthead(), *book.name_and_date(), b.Gap(b.SPACING)]
    has_rules = section.part == "rules"
    tops = [[*opening, b.Text(section.title, "heading")] if is_first else heading]
    if has_rules:
        tops = [[*opening, rules_in_lines(book, lesson)]]
        if not lesson.is_junior:
            tops.append([*opening, rules_in_columns(book, lesson)])
    questions = [question_block(book, task) for task in section.tasks]
    wholes = ([*top, *questions] for top in tops)
    whole = max(wholes, key=lambda page: min(_COMFORTABLE_SCALE, book.scale_on_a_page(page)))
    smallest = _SMALLEST_JUNIOR_SCALE if lesson.is_junior else _SMALLEST_SCALE
    if book.scale_on_a_page(whole) >= smallest:
        return [whole]
    top = [*opening, rules_in_lines(book, lesson, LARGEST_SCALE)] if has_rules else tops[0]
    splits = (
        [[*top, *questions[:at]], [*heading, *questions[at:]]]
        for at in range(0 if has_rules else 1, len(questions))
    )
    return max(splits, key=lambda pages: min(map(book.scale_on_a_page, pages)), default=[whole])
