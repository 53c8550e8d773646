"""Play mats, measured on the page."""

import re

import numpy as np
import pypdf
import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

import frogviz
from frogviz.classroom.sheets.mat import boards_for
from frogviz.families import family_of
from frogviz.families.lesson import LEVELS
from frogviz.notation import names
from frogviz.puzzles.story import story_of
from frogviz.words.language import Words
from tests.classroom.sheets.reading import puzzle_names
from tests.support.documents import POINTS_PER_MM, all_text, pages


def circles(path, millimetres):
    """How many round outlines of this width there are."""
    count = 0
    for page in pages(path):
        scales = {0: 1 / POINTS_PER_MM}
        for part in page.get_objects(max_depth=9):
            # Bounds are in the units of the form that holds the part.
            scale = scales[part.level]
            scales[part.level + 1] = scale * np.hypot(*part.get_matrix().get()[:2])
            left, bottom, right, top = np.array(part.get_bounds()) * scale
            is_round = max(abs(right - left - millimetres), abs(top - bottom - millimetres)) < 1.4
            count += part.type == FPDF_PAGEOBJ_PATH and is_round
    return count


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "pads", "frogs"),
    [("swap 3", 7 + 9, 8), ("star 3x2", 7 + 7 + 6 + 5 + 5 + 4, 7 + 2)],
)
def test_every_pad_and_frog_is_there_at_its_real_size(tmp_path, name, pads, frogs, paper):
    mat = frogviz.worksheet(name, tmp_path / "f.pdf", parts="mat", paper=paper).files[0]
    assert (circles(mat, 30.5), circles(mat, 25.2)) == (pads, frogs)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [("swap 3", {}), ("stack 7", {"difficulty": "hard"}), ("grid 3", {}), ("star 4 top 2", {})],
)
def test_a_class_set_has_pads_and_frogs_for_all_its_tasks(tmp_path, name, options):
    sheets, key = frogviz.worksheet(name, tmp_path / "f.pdf", copies=6, **options).files
    tasks = list(map(names.puzzle, puzzle_names(key).values()))
    mat = tmp_path / "mat.pdf"
    writer = pypdf.PdfWriter()
    writer.append(sheets, pages=(6, len(pages(sheets))))
    writer.write(mat)
    sets = int((re.findall(r"holds (\d) sets", all_text(mat)) or [1])[0])
    frogs = max(sum(piece.size for piece in task.pieces(task.start).values()) for task in tasks)
    assert len(tasks) == 18 and circles(mat, 30.5) == sets * max(task.board.size for task in tasks)
    assert circles(mat, 25.2) >= sets * frogs


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "level", "count"),
    [("swap 3", "middle", 1), ("swap 3", "senior", 2), ("grid 3", "middle", 1)],
)
def test_a_mat_takes_few_pages(tmp_path, name, level, count, paper):
    options = {"parts": "mat", "level": level, "paper": paper}
    assert len(pages(frogviz.worksheet(name, tmp_path / "f.pdf", **options).files[0])) == count


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["swap 1", "grid 5", "gapped 12", "stack 2", "lattice 2x3"])
def test_every_task_can_be_played_on_the_board_that_names_it(name, level):
    puzzle = names.puzzle(name)
    lesson = family_of(puzzle).lesson(Words(), level)
    played = {
        each.number: each.played
        for _, _, tasks, _ in lesson.sections(story_of(puzzle))
        for each in tasks
    }
    boards = boards_for(puzzle, played)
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
