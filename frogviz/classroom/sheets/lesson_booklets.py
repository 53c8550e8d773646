"""A lesson's sheets and their key, with the parts that are asked for."""

from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.order import LESSON_PARTS, Order
from frogviz.classroom.sheets.booklet import LEVEL_SIGNS, Booklet, Printing
from frogviz.classroom.sheets.cards import add_exit_cards, add_hint_cards
from frogviz.classroom.sheets.graphics import LARGEST_SCALE, rules_in_columns, rules_in_lines
from frogviz.classroom.sheets.homework import add_homework, numbered_homework
from frogviz.classroom.sheets.key import add_answers, add_more_answers, add_notes, key_for
from frogviz.classroom.sheets.mat import add_lesson_mat
from frogviz.classroom.sheets.questions import question_block
from frogviz.errors import BadInput
from frogviz.families.lesson import LEVELS, Lesson
from frogviz.families.tasks import Section, Task, numbered
from frogviz.puzzles.story import Story

_COMFORTABLE_SCALE = 10.0
_SMALLEST_SCALE, _SMALLEST_JUNIOR_SCALE = 8.5, 11.5
"""A section whose pictures would be smaller than this takes more pages."""
_LEAST_SCALE = 4.5


def lesson_booklets(
    lesson: Lesson[Any],
    story: Story | None,
    printing: Printing,
    order: Order,
    own: Sequence[Task] = (),
) -> tuple[Booklet, Booklet]:
    """The pupils' sheets, and the key. `story` is None if no part is about the challenge."""
    say, parts = lesson.words.say, order.chosen_parts
    book = printing.booklet(lesson, "" if parts == ["own"] else lesson.wording.heading())
    key, sign = key_for(book), LEVEL_SIGNS[LEVELS.index(lesson.level)]
    whole = lesson.sections(story, own) if story else []
    sections = [section for section in whole if section.part in parts]
    if own and not set(parts) & set(LESSON_PARTS):
        sections = [Section("own", say("Questions"), numbered(own))]
    for title, blocks in _question_pages(book, lesson, sections):
        book.full_page(f"{title} {sign}", blocks)
    # Cards that are printed without any question that has a hint serve the whole lesson.
    is_hinted = any(task.hints for section in sections for task in section.tasks)
    has_questions = is_hinted if "hints" in parts else set(parts) & set(LESSON_PARTS)
    served = sections if has_questions else whole
    tasks, more = [task for section in served for task in section.tasks], []
    if "hints" in parts:
        add_hint_cards(book, tasks, sign)
    if "exit" in parts:
        more.append(last := Section("exit", say("Before you go"), lesson.exit_questions()))
        add_exit_cards(book, last, sign)
    if "homework" in parts:
        (homework,) = numbered_homework(lesson, 1, order.chosen_seed, order.usual_difficulty)
        more.append(Section("homework", say("Homework"), homework.tasks))
        add_homework(book, lesson, homework._replace(number=0), f"{say('Homework')} {sign}")
    if "mat" in parts:
        played = [task for section in sections or whole for task in section.tasks]
        add_lesson_mat(book, lesson.puzzle, {task.number: task.played for task in played})
    if sections:
        add_answers(key, lesson, story, sections)
    if more:
        add_more_answers(key, more)
    if story:
        add_notes(key, lesson, sections, tasks, sign)
    return book, key


def _question_pages(
    book: Booklet, lesson: Lesson[Any], sections: Sequence[Section]
) -> list[tuple[str, list[b.Block]]]:
    """Each page's title and blocks."""
    smallest = _SMALLEST_JUNIOR_SCALE if lesson.is_junior else _SMALLEST_SCALE
    pages: list[tuple[str, list[b.Block]]] = []
    for section in sections:
        questions = [question_block(book, task) for task in section.tasks]
        if section.shares_page and pages:
            title, earlier = pages[-1]
            shared = [*earlier, b.Gap(b.SPACING), b.Text(section.title, "subheading"), *questions]
            if book.scale_on_a_page(shared) >= smallest:
                pages[-1] = title, shared
                continue
        own_pages = _pages(book, lesson, section, questions, smallest, is_first=not pages)
        pages += ((section.title, blocks) for blocks in own_pages)
    return pages


def _pages(
    book: Booklet,
    lesson: Lesson[Any],
    section: Section,
    questions: Sequence[b.Block],
    smallest: float,
    *,
    is_first: bool,
) -> list[list[b.Block]]:
    """A section's page; or, if its pictures would be small, the two pages that suit them best.

    A teacher's own questions take as many pages as they need.
    """
    heading = book.heading(section.title, with_name=True)
    opening = [*book.masthead(), *book.name_and_date(), b.Gap(b.SPACING)]
    has_rules = section.part == "rules"
    tops = [[*opening, b.Text(section.title, "heading")] if is_first else heading]
    if section.part == "own":
        pages = book.in_pages(questions, tops[0], heading, max(smallest, _COMFORTABLE_SCALE))
        _check_fit(book, pages, questions)
        return pages
    if has_rules:
        tops = [[*opening, rules_in_lines(book, lesson)]]
        if not lesson.is_junior:
            tops.append([*opening, rules_in_columns(book, lesson)])
    wholes = ([*top, *questions] for top in tops)
    whole = max(wholes, key=lambda page: min(_COMFORTABLE_SCALE, book.scale_on_a_page(page)))
    if book.scale_on_a_page(whole) >= smallest:
        return [whole]
    top = [*opening, rules_in_lines(book, lesson, LARGEST_SCALE)] if has_rules else tops[0]
    splits = (
        [[*top, *questions[:at]], [*heading, *questions[at:]]]
        for at in range(0 if has_rules else 1, len(questions))
    )
    return max(splits, key=lambda pages: min(map(book.scale_on_a_page, pages)), default=[whole])


def _check_fit(book: Booklet, pages: list[list[b.Block]], questions: Sequence[b.Block]) -> None:
    """Refuse a question that is too tall even on a page of its own, and so would be cut off."""
    for page in pages:
        if not book.fits_a_page(page, _LEAST_SCALE):
            raise BadInput(
                "Question {number} does not fit on a page.",
                "Give it fewer lines or fewer words.",
                option="questions",
                number=questions.index(page[-1]) + 1,
            )
