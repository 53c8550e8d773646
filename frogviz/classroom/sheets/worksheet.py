"""Worksheets: a lesson's sheets or a class set, each with its key."""

from pathlib import Path
from typing import Any

from frogviz import limits
from frogviz.api.made import Made
from frogviz.api.puzzles import Subject, resolved
from frogviz.classroom.handouts import check_handout
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.class_set import add_class_set
from frogviz.classroom.sheets.key import add_notes, add_worked
from frogviz.classroom.sheets.key_file import key_beside
from frogviz.classroom.sheets.mat import add_mat
from frogviz.classroom.sheets.pupil_sheets import PupilSheets
from frogviz.errors import BadInput, choice
from frogviz.families import family_of
from frogviz.families.practice import DIFFICULTIES
from frogviz.figures.options import Options
from frogviz.files import PathLike, write_all
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.writers.formats import format_of

_SEED = 1


def worksheet(
    puzzle: Subject,
    path: PathLike,
    *,
    copies: int | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
    impossible: bool | None = None,
    **options: Any,
) -> Made:
    """Write pupil sheets to `path`, and their key beside it. `copies` makes a class set instead."""
    path, asked = Path(path), Options.of(**options)
    format_of(path, ["pdf"])
    rules = puzzle_of(resolved(puzzle, asked.style))
    words = asked.kit("print").words
    status = caption = ""
    if copies is None:
        for name, value in ("seed", seed), ("difficulty", difficulty), ("impossible", impossible):
            if value is not None:
                raise BadInput(f"--{name} is for a class set. Add --copies, or leave it out.")
        asked.only({"time_limit"}, "a worksheet")
        check_handout(rules)
        told = asked.story(rules)
        sheets, key = lesson_sheets(told, asked)
        status, caption = told.status, family_of(rules).wording(words).caption(told)
    else:
        limits.check("The number of copies", copies, 1, limits.COPIES)
        asked.only(set(), "a class set")
        practice = family_of(rules).lesson(words).practice(_level(difficulty))
        book, answers = _booklets(asked, practice.title())
        seed = _SEED if seed is None else seed
        add_class_set(book, answers, practice, copies, bool(impossible), seed)
        sheets, key = book.to_bytes(), answers.to_bytes()
    return Made(write_all([(path, sheets), key_beside(path, key)]), status, caption)


def set_name(copies: int, seed: int | None, difficulty: str | None, impossible: bool | None) -> str:
    """All that decides a class set's tasks, so that one set's files never replace another's."""
    mixed = "-impossible" if impossible else ""
    return f"set-of-{copies}-{_level(difficulty)}{mixed}-seed-{_SEED if seed is None else seed}"


def _level(difficulty: str | None) -> str:
    return choice("difficulty", difficulty or "medium", DIFFICULTIES)


def _booklets(options: Options, usual_title: str) -> tuple[Booklet, Booklet]:
    book = Booklet(options.style, options.heading.strip() or usual_title)
    return book, Booklet(options.style, book.words.say("{title}: key", title=book.title))


def lesson_sheets(told: Story, options: Options) -> tuple[bytes, bytes]:
    """The pupils' PDF, and the key's."""
    words = options.kit("print").words
    book, key = _booklets(options, family_of(told.puzzle).wording(words).heading())
    answers = PupilSheets(book, told).answers
    add_mat(book, told.puzzle)
    key.page(words.say("Answers"), answers, opening=True)
    add_worked(key, told, 3)
    add_notes(key, told.puzzle)
    return book.to_bytes(), key.to_bytes()
