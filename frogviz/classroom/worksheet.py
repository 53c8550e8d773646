"""Worksheets: a lesson's sheets or a class set, each with its key."""

from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from frogviz import limits
from frogviz.classroom import practice
from frogviz.classroom.blocks import (
    Block,
    Booklet,
    beside,
    bullets,
    caption,
    divider,
    figure,
    heading,
    lines,
    question,
    text,
)  # fmt: skip
from frogviz.classroom.keys import key_beside
from frogviz.classroom.mat import add_mat
from frogviz.classroom.pupil_sheets import INDENT, PupilSheets, move_table, position_figure
from frogviz.classroom.teacher_notes import notes
from frogviz.errors import BadInput, choice
from frogviz.figures.options import Options, puzzle_of
from frogviz.figures.story import Story
from frogviz.figures.time_diagram import Layout
from frogviz.figures.whole_game import paged
from frogviz.files import PathLike, write_all
from frogviz.pictures import resolved
from frogviz.publish import rules
from frogviz.publish.made import Made
from frogviz.publish.settings import check_handout, paper_size
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking
from frogviz.puzzles.swapping import Swap
from frogviz.wording import clean_title
from frogviz.writers.formats import format_of

_EMPHASIS = 1.25
_SEED = 1
_SMALLEST_PLACE, _MOST_DIAGRAM_PAGES = 6.0, 8
_SHEETS_PER_KEY_PAGE = 10


def worksheet(
    puzzle: Puzzle | str,
    path: PathLike,
    *,
    paper: str = "a4",
    copies: int | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
    impossible: bool | None = None,
    theme: str | None = None,
    title: str | None = None,
    font: PathLike | None = None,
    time_limit: float | None = None,
) -> Made:
    """Write pupil sheets to `path`, and their key beside it. `copies` makes a class set instead."""
    path, paper = Path(path), paper_size(paper)
    format_of(path, ["pdf"])
    puzzle = puzzle_of(resolved(puzzle))
    options = Options(theme=theme, title=title, font=font, time_limit=time_limit)
    status = caption = ""
    if copies is None:
        for name, value in ("seed", seed), ("difficulty", difficulty), ("impossible", impossible):
            if value is not None:
                raise BadInput(f"--{name} is for a class set. Add --copies, or leave it out.")
        check_handout(puzzle)
        told = options.story(puzzle)
        sheets, key = lesson_sheets(told, options, paper)
        status, caption = told.status, told.caption
    else:
        limits.check("The number of copies", copies, 1, limits.COPIES)
        options.only(set(), "a class set")
        if impossible and isinstance(puzzle, Swap):
            raise BadInput("--impossible is for stacking. Every swap task can be done.")
        level = _level(difficulty)
        seed = _SEED if seed is None else seed
        sheets, key = _class_set(puzzle, options, paper, copies, level, bool(impossible), seed)
    return Made(write_all([(path, sheets), key_beside(path, key)]), status, caption)


def set_name(copies: int, seed: int | None, difficulty: str | None, impossible: bool | None) -> str:
    """All that decides a class set's tasks, so that one set's files never replace another's."""
    mixed = "-impossible" if impossible else ""
    return f"set-of-{copies}-{_level(difficulty)}{mixed}-seed-{_SEED if seed is None else seed}"


def _level(difficulty: str | None) -> str:
    return choice("difficulty", difficulty or "medium", practice.DIFFICULTIES)


def _booklets(options: Options, paper: str, default_title: str) -> tuple[Booklet, Booklet]:
    kit = replace(options.kit("print"), emphasis=_EMPHASIS)
    title = clean_title(options.title or "").strip() or default_title
    return Booklet(kit, paper, title), Booklet(kit, paper, f"{title}: key")


def lesson_sheets(told: Story, options: Options, paper: str) -> tuple[bytes, bytes]:
    puzzle = told.game.puzzle
    book, key = _booklets(options, paper, puzzle.heading)
    answers = PupilSheets(book, told).answers
    add_mat(book, puzzle)
    key.page("Answers", answers, opening=True)
    for blocks in _worked_pages(key, told):
        key.page("Question 3, worked", blocks)
    key.page("Teacher’s notes", notes(puzzle))
    return book.to_bytes(), key.to_bytes()


def _worked_pages(key: Booklet, told: Story) -> list[list[Block]]:
    """The diagram, over as many pages as keep it readable; or else the moves in writing."""
    game, height = told.game, key.height - 26
    if not game.moves:
        return []
    layout = Layout(down=True, numbers=True)
    room = key.width / _SMALLEST_PLACE, height / _SMALLEST_PLACE
    drawings = paged(key.kit, game, layout, *room, _MOST_DIAGRAM_PAGES)
    if not drawings:
        puzzle = game.puzzle
        moves = [puzzle.write_moves([move]) for move in game.moves]
        listed = move_table(puzzle, moves, height - 10, 1)
        return [[heading("Question 3, worked"), text(told.summary), listed]]
    place = min(24, key.width / drawings[0].box.width, height / drawings[0].box.height)
    return [
        [
            heading("Question 3, worked" + f" ({part} of {len(drawings)})" * (len(drawings) > 1)),
            text(told.summary),
            figure(drawing, told.description, place, key.width, height),
        ]
        for part, drawing in enumerate(drawings, 1)
    ]


def _class_set(
    puzzle: Puzzle,
    options: Options,
    paper: str,
    copies: int,
    level: str,
    impossible: bool,
    seed: int,
) -> tuple[bytes, bytes]:
    stacking = isinstance(puzzle, Stacking)
    book, key = _booklets(options, paper, f"{'Stacking' if stacking else 'Swap'} practice")
    answers = []
    sheets = islice(practice.class_set(puzzle, level, impossible, seed), copies)
    for number, exercises in enumerate(sheets, 1):
        example = exercises[0].puzzle
        how = rules.how_to_write(example) + " Watch out: a row may be impossible." * impossible
        blocks = [heading(f"Sheet {number}"), bullets([*rules.rules(example), how])]
        for index, exercise in enumerate(exercises, 1):
            blocks += _exercise(book, index, exercise)
        book.page(f"Sheet {number}", blocks, opening=True, named=True)
        found = [
            text(f"{index}. {each.answer}", small=True) for index, each in enumerate(exercises, 1)
        ]
        answers.append([divider(), beside([text(f"Sheet {number}")], found, shares=[1, 6.5])])
    about = text(f"Seed {seed}. {practice.measure(puzzle, level)} Other correct answers may exist.")
    # Pages are filled evenly, so that the last is not left nearly empty.
    pages = -(-copies // _SHEETS_PER_KEY_PAGE)
    for page in range(pages):
        share = answers[copies * page // pages : copies * (page + 1) // pages]
        key.page("Answers", [about, *chain(*share)], opening=True)
    return book.to_bytes(), key.to_bytes()


def _exercise(book: Booklet, number: int, exercise: practice.Exercise) -> list[Block]:
    puzzle = exercise.puzzle
    shown = position_figure(book, puzzle, 12, book.width - INDENT, 40, exercise.position)
    if puzzle.is_row:
        return [question(number, exercise.question, shown), lines()]
    assert isinstance(puzzle, Swap)
    goal = [position_figure(book, puzzle, 12, book.width, 40, puzzle.goal), caption("Goal")]
    body = beside([shown, caption("Start")], goal, [lines(5)], shares=[1, 1, 1.7])
    return [question(number, exercise.question, body)]
