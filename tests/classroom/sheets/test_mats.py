"""Play mats, measured on the page."""

import numpy as np
import pytest

import frogviz
from frogviz.classroom.sheets.mat import boards_for
from frogviz.families import family_of
from frogviz.families.lesson import LEVELS
from frogviz.notation import names
from frogviz.words.language import Words
from tests.support.documents import POINTS_PER_MM, pages


def circles(path, millimetres):
    """How many round outlines of this width there are."""
    paths = (part for page in pages(path) for part in page.get_objects(max_depth=9))
    boxes = (np.array(part.get_bounds()) / POINTS_PER_MM for part in paths)
    sides = {(at, *np.round(box, 1)) for at, box in enumerate(boxes)}
    return sum(
        all(abs(side - millimetres) < 1.4 for side in (right - left, top - bottom))
        for _, left, bottom, right, top in sides
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "pads", "frogs"), [("swap 3", 7 + 9 + 9, 8), ("star 3x2", 7 + 6 + 5 + 5, 7 + 2)]
)
def test_every_pad_and_frog_is_there_at_its_real_size(tmp_path, name, pads, frogs, paper):
    mat = frogviz.worksheet(name, tmp_path / "f.pdf", parts="mat", paper=paper).files[0]
    assert (circles(mat, 30.5), circles(mat, 25.2)) == (pads, frogs)


def test_no_page_is_spent_on_one_frog(tmp_path):
    assert len(pages(frogviz.worksheet("grid 3", tmp_path / "f.pdf", parts="mat").files[0])) == 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["swap 1", "grid 5", "gapped 12", "stack 2", "lattice 2x3"])
def test_every_task_can_be_played_on_the_board_that_names_it(name, level):
    puzzle = names.puzzle(name)
    lesson = family_of(puzzle).lesson(Words()).at(level)
    tasks = [lesson.warm_up(), *(task for part in lesson.sections() for task in part.tasks)]
    played = {number: task.played for number, task in enumerate(tasks, 1)}
    boards = boards_for(puzzle, played, 0)
    assert sum(map(len, played.values())) >= 5
    for number, puzzles in played.items():
        offered = [shown for shown, numbers in boards if number in numbers]
        for each in puzzles:
            assert any(serves(shown, each, marked=shown is puzzle) for shown in offered)


def serves(shown, task, marked):
    large, small = shown.board, task.board
    return all(
        one <= large.size
        and not (marked and one in large.missing)
        and large.distance(one, other) == small.distance(one, other)
        for one in small.pads
        for other in small.pads
        if other <= one
    )
