"""Worksheets: a lesson's sheets or a class set, each with its key."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Unpack

from frogviz import limits
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom import check_handout
from frogviz.classroom.keywords import WorksheetKeywords
from frogviz.classroom.order import Order
from frogviz.classroom.own_questions import own_tasks
from frogviz.classroom.rosters.class_list import Pupil, read_class
from frogviz.classroom.sets import set_files
from frogviz.classroom.sets.dealing import Sheet, deal_sheets
from frogviz.classroom.sets.record import ClassSet
from frogviz.classroom.sheets import homework
from frogviz.classroom.sheets.booklet import FORMATS, Booklet, Printing
from frogviz.classroom.sheets.class_set import class_set_booklets
from frogviz.classroom.sheets.lesson_booklets import lesson_booklets
from frogviz.errors import translatable
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.figures.options import Options
from frogviz.files import Destination, PathLike, Published, destination_of, write_all
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.writers.formats import format_of


@checked
def worksheet(
    puzzle: Drawable, path: PathLike, *, force: bool = False, **options: Unpack[WorksheetKeywords]
) -> Published:
    """Write pupil sheets to `path`, as .pdf or .docx, and their key beside it.

    `copies` or `names` makes a class set, in which each pupil has different tasks. Run again with
    a longer list, it keeps everybody's sheet. The result's `caption` says how the list was read.

    puzzle: A puzzle, or its name.
    path: The file, or a folder for a PDF with the usual name.
    force: Replace files that frogviz did not write, or that have been changed.
    """
    request = _request(puzzle, path, dict(options), force)
    order = request.order
    if order.names is not None:
        class_list = read_class(order.names, order.name_columns, request.options.style.words)
        return _write_named_set(request, class_list.pupils, class_list.notes)
    return _write_copies(request, order.copies) if order.copies else _write_lesson(request)


def named_set(
    puzzle: Drawable,
    path: PathLike,
    pupils: Sequence[Pupil],
    *,
    force: bool = False,
    **options: Any,
) -> Published:
    """Write a class set as `worksheet` does with `names`, for pupils who are in no file."""
    limits.check("The number of pupils", len(pupils), 1, limits.COPIES, "names")
    return _write_named_set(_request(puzzle, path, options | {"names": "class"}, force), pupils, [])


class _WorksheetRequest(NamedTuple):
    """What one call asks for, once it has been checked."""

    lesson: Lesson[Any]
    order: Order
    options: Options
    destination: Destination
    suffix: str
    force: bool

    @property
    def printing(self) -> Printing:
        return Printing(
            self.options.style, self.options.heading.strip(), bool(self.order.two_sided)
        )


def _request(
    puzzle: Drawable, path: PathLike, keywords: dict[str, Any], force: bool
) -> _WorksheetRequest:
    order = Order.take_from(keywords)
    options = Options.of(**keywords)
    lesson = _lesson(puzzle_of(resolve_subject(puzzle, options.style)), options, order.level)
    destination = destination_of(path, f"{lesson.puzzle.slug}{order.name_ending}.pdf")
    suffix = format_of(destination.path, FORMATS)
    options.refuse_all_but({"time_limit"}, translatable("a worksheet"))
    return _WorksheetRequest(lesson, order, options, destination, suffix, force)


def _write_lesson(request: _WorksheetRequest) -> Published:
    lesson, order, options, *_ = request
    check_handout(lesson.puzzle)
    own = own_tasks(order.questions, options)
    is_solved = set(order.chosen_parts) - {"own", "exit", "homework"}
    story = options.story_of(lesson.puzzle) if is_solved else None
    files = _files(request, *lesson_booklets(lesson, story, request.printing, order, own))
    if not story:
        return _publish(request, files)
    return _publish(request, files, [lesson.wording.caption(story)], story.status)


def _write_copies(request: _WorksheetRequest, copies: int) -> Published:
    lesson, order, *_ = request
    if order.parts is not None:
        dealt = homework.numbered_homework(
            lesson, copies, order.chosen_seed, order.usual_difficulty
        )
        return _write_homework(request, dealt, [])
    sheets = _deal(request, [Pupil("", order.usual_difficulty)] * copies)
    return _publish(request, _class_set_files(request, sheets)[1])


def _write_homework(
    request: _WorksheetRequest, dealt: Sequence[homework.Homework], notes: list[str]
) -> Published:
    lesson, order, *_ = request
    booklets = homework.homework_booklets(lesson, dealt, request.printing, order.chosen_seed)
    return _publish(request, _files(request, *booklets), notes)


def _publish(
    request: _WorksheetRequest,
    files: set_files.FilesToWrite,
    notes: Sequence[str] = (),
    status: str = "",
) -> Published:
    """Write sheets that have no record, but never over those of a set that has one."""
    if not request.force:
        set_files.check_no_record(request.destination.path)
    notes = [*_move_old_set(request), *notes]
    return Published(write_all(files, force=request.force), status, "\n".join(notes))


def _write_named_set(
    request: _WorksheetRequest, pupils: Sequence[Pupil], notes: list[str]
) -> Published:
    lesson, order, options, destination, _, force = request
    graded = [p._replace(difficulty=p.difficulty or order.usual_difficulty) for p in pupils]
    if order.parts is not None:
        dealt = homework.named_homework(lesson, graded, order.chosen_seed)
        return _write_homework(request, dealt, notes + homework.who_shares(dealt, lesson.words))
    record, deal = set_files.record_beside(destination.path), partial(_deal, request)
    class_set = set_files.deal_named_set(record, graded, deal, options.style, force=force)
    title, printed = _class_set_files(request, class_set.sheets)
    asked = {
        "puzzle": lesson.puzzle.name,
        "level": lesson.level,
        "seed": order.chosen_seed,
        "impossible": bool(order.impossible),
        "title": request.printing.title,
    }
    recorded = ClassSet(title, class_set.assignments, options.style, order=asked)
    files, changes = set_files.with_marking_files(printed, class_set, recorded, order.table_format)
    changes += [] if class_set.earlier else _move_old_set(request)
    written = write_all(files, force=force)
    # In the same order, whichever was written first.
    paths = dict.fromkeys([*(each.path for each, _ in printed), record, *written])
    return Published(list(paths), "", "\n".join([*notes, *changes]))


def _move_old_set(request: _WorksheetRequest) -> list[str]:
    """With `force`, move any earlier set aside, and say so. Its sheets may have been printed."""
    words = request.options.style.words
    return set_files.move_set_aside(request.destination.path, words) if request.force else []


def _deal(request: _WorksheetRequest, pupils: Sequence[Pupil]) -> list[Sheet]:
    lesson, order, options, *_ = request
    impossible = bool(order.impossible)
    return deal_sheets(lesson, pupils, impossible, order.chosen_seed, options.time_limit)


def _files(request: _WorksheetRequest, book: Booklet, key: Booklet) -> set_files.FilesToWrite:
    suffix = request.suffix
    return _with_key(request.destination, book.to_bytes(suffix), key.to_bytes(suffix))


def _with_key(destination: Destination, sheets: bytes, key: bytes) -> set_files.FilesToWrite:
    return [
        (destination, sheets),
        (Destination(destination.path.with_stem(f"{destination.path.stem}-key")), key),
    ]


def lesson_sheets(story: Story, options: Options) -> tuple[bytes, bytes]:
    """The usual lesson's PDF, and its key's."""
    lesson = _lesson(story.puzzle, options, None)
    book, key = lesson_booklets(lesson, story, Printing(options.style, ""), Order())
    return book.to_bytes(), key.to_bytes()


def _lesson(puzzle: Puzzle, options: Options, level: str | None) -> Lesson[Any]:
    return family_of(puzzle).lesson(options.kit("print").words, level)


def _class_set_files(
    request: _WorksheetRequest, sheets: Sequence[Sheet]
) -> tuple[str, set_files.FilesToWrite]:
    """The set's title, and its sheets and key."""
    lesson, order, _, destination, *_ = request
    impossible, seed = bool(order.impossible), order.chosen_seed
    command = set_files.mark_command(destination.path, order.table_format) if order.names else ""
    book, key = class_set_booklets(lesson, sheets, request.printing, impossible, seed, command)
    return book.title, _files(request, book, key)
