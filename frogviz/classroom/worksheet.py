"""Worksheets: a lesson's sheets or a class set, each with its key."""

from collections.abc import Sequence
from typing import Any, Unpack

from frogviz.api import keywords as k
from frogviz.api.published import Published
from frogviz.api.puzzles import Subject, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom.handouts import check_handout
from frogviz.classroom.order import Order
from frogviz.classroom.sets.dealing import deal_sheets
from frogviz.classroom.sets.side_files import key_beside, marking_files
from frogviz.classroom.sheets import class_set
from frogviz.classroom.sheets.booklet import FORMATS, Booklet
from frogviz.classroom.sheets.lesson_booklets import add_lesson, parts_named
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.figures.options import Options
from frogviz.files import Destination, PathLike, destination, write_all
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.writers.formats import format_of


@checked
def worksheet(
    puzzle: Subject, path: PathLike, *, force: bool = False, **options: Unpack[k.Sheets]
) -> Published:
    """Write pupil sheets to `path`, as .pdf or .docx, and their key beside it.

    `copies` or `names` makes a class set, in which each pupil has different tasks.

    puzzle: A puzzle, or its name.
    path: The file, or a folder for a PDF with the usual name.
    force: Replace files that frogviz did not write, or that have been changed.
    """
    given = dict(options)
    order = Order.taken_from(given)
    asked = Options.of(**given)
    lesson = _lesson(puzzle_of(resolve_subject(puzzle, asked.style)), asked, order.level)
    place = destination(path, f"{lesson.puzzle.slug}{order.name_ending}.pdf")
    suffix = format_of(place.path, FORMATS)
    if order.is_class_set:
        asked.only(set(), "a class set")
        return Published(
            write_all(_class_set_files(lesson, order, asked, place, suffix), force=force), "", ""
        )
    asked.only({"time_limit"}, "a worksheet")
    parts = parts_named(order.parts, lesson.level)
    check_handout(lesson.puzzle)
    told = asked.story(lesson.puzzle)
    sheets, key = _lesson_files(lesson, told, asked, parts, suffix)
    files = write_all([(place, sheets), key_beside(place.path, key)], force=force)
    return Published(files, told.status, lesson.wording.caption(told))


def lesson_sheets(told: Story, options: Options) -> tuple[bytes, bytes]:
    """The usual lesson's PDF, and its key's."""
    lesson = _lesson(told.puzzle, options, None)
    return _lesson_files(lesson, told, options, parts_named(None, lesson.level), "pdf")


def _lesson(puzzle: Puzzle, options: Options, level: str | None) -> Lesson[Any]:
    return family_of(puzzle).lesson(options.kit("print").words).at(level)


def _booklets(lesson: Lesson[Any], options: Options, usual_title: str) -> tuple[Booklet, Booklet]:
    title = options.heading.strip() or usual_title
    book = Booklet(options.style, title, large_type=lesson.is_junior)
    return book, Booklet(options.style, book.words.say("{title}: key", title=title))


def _lesson_files(
    lesson: Lesson[Any], told: Story, options: Options, parts: Sequence[str], suffix: str
) -> tuple[bytes, bytes]:
    book, key = _booklets(lesson, options, lesson.wording.heading())
    add_lesson(book, key, lesson, told, parts)
    return book.to_bytes(suffix), key.to_bytes(suffix)


def _class_set_files(
    lesson: Lesson[Any], order: Order, options: Options, place: Destination, suffix: str
) -> list[tuple[Destination, bytes]]:
    impossible, seed = bool(order.impossible), order.chosen_seed
    sheets = deal_sheets(lesson, order.hands(), impossible, seed)
    book, key = _booklets(lesson, options, sheets[0].practice.title())
    class_set.add_sheets(book, sheets, lesson.level, impossible, seed)
    class_set.add_key(key, sheets, seed)
    files = [key_beside(place.path, key.to_bytes(suffix))]
    if order.names is not None:
        files += marking_files(place.path, book.title, sheets, options.style, order.table_format)
    return [(place, book.to_bytes(suffix)), *files]
