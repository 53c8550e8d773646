"""Worksheets and keys, opened and played."""

import random
import re
from itertools import islice

import numpy as np
import pypdf
import pytest
from fontTools.ttLib import TTFont

import frogviz
from frogviz.classroom.sheets.dealing import deal
from frogviz.families import family_of
from frogviz.families.practice import DIFFICULTIES
from frogviz.families.swapping import lesson
from frogviz.notation import names
from frogviz.words.language import Words
from tests.figures.test_diagrams import square_font
from tests.support.documents import POINTS_PER_MM, all_text, assert_well_set, inked, pages, text

LESSONS = [
    "swap 1",
    "swap 3",
    "swap 10",
    "swap 2 5",
    "stack 5",
    "gapped 12",
    "gapped 13",
    "gapped 20",
    "grid 3",
]
SIZES = {"a4": [595, 842], "letter": [612, 792]}


def numbers(page_text):
    return [int(number) for number in re.findall(r"(?m)^(\d)\. ", page_text)]


def raw_text(page):
    return page.get_textpage().get_text_range().replace("\r", "")


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("name", [*LESSONS, "fore-and-aft", "stack 7 target 3 top 5", "gapped 60"])
def test_a_lesson(tmp_path, name, paper):
    sheets, key = frogviz.worksheet(name, tmp_path / "f.pdf", paper=paper).files
    assert key.name == "f-key.pdf"
    for page in pages(sheets) + pages(key):
        assert sorted(map(round, page.get_size())) == SIZES[paper]
        assert_well_set(page, margin=20, least_filled=0.3)
    footers = [text(page).rsplit(" ", 1)[0] for page in pages(sheets)]
    assert all(
        map(str.endswith, footers, ["The rules", "The challenge", "Patterns", *["Play mat"] * 9])
    )
    asked = numbers("\n".join(map(raw_text, pages(sheets)[:3])))
    assert (
        asked == numbers(raw_text(pages(key)[0])) == list(range(1, len(asked) + 1))
        and len(asked) >= 7
    )
    assert text(pages(key)[-1]).startswith("Teacher’s notes")
    assert not re.search(r"No solution|Solved|\d+→\d|123-3|\d+ moves", all_text(sheets))
    fonts = [
        font.get_object()
        for page in pypdf.PdfReader(sheets).pages
        for font in page["/Resources"]["/Font"].values()
    ]
    assert fonts and all(font["/Subtype"] != "/Type3" for font in fonts)


@pytest.mark.parametrize("name", LESSONS)
def test_the_keys_answer_plays(tmp_path, name):
    puzzle = frogviz.puzzle(name)
    key = all_text(frogviz.worksheet(puzzle, tmp_path / "f.pdf").files[1])
    found = re.search(r"3\. (Yes\. One way takes \d+ moves:|No solution.*?stacks\.) (.*?)\.", key)
    assert puzzle.play(found[2]).status == ("solved" if puzzle.solve() else "stuck")
    assert found[1].startswith("Yes") == bool(puzzle.solve())


def test_the_keys_patterns(tmp_path):
    assert "3 15 9 6 123-3-321" in all_text(
        frogviz.worksheet("swap 3", tmp_path / "f.pdf").files[1]
    )
    key = all_text(frogviz.worksheet("gapped 12", tmp_path / "f.pdf").files[1])
    assert "can end on pads 3 or 10" in key and "4, 5, 6, 7, 8, 9, 10, 11 and 13" in key


def test_the_mat_fits_counters(tmp_path):
    ink = inked(pages(frogviz.worksheet("swap 3", tmp_path / "f.pdf").files[0])[3])
    # Across the widest part of the first strip's pads, above their words.
    gaps = np.diff(np.flatnonzero(ink[round(33 * POINTS_PER_MM)])) / POINTS_PER_MM
    assert sum(25 < gap < 31 for gap in gaps) == 7


def alt_texts(path):
    def walk(node):
        node = node.get_object() if hasattr(node, "get_object") else node
        if isinstance(node, list):
            yield from (alt for child in node for alt in walk(child))
        elif isinstance(node, dict):
            yield from [node["/Alt"]] if "/Alt" in node else []
            yield from walk(node.get("/K", []))

    return list(walk(pypdf.PdfReader(path).root_object["/StructTreeRoot"]))


def key_answers(key):
    body = re.sub(r"Answers \d+.*?(may exist\.|$)", "", all_text(key))
    sheets = re.findall(r"Sheet (\d+) 1\. (.*?) 2\. (.*?) 3\. (.*?\.)(?= +Sheet| *$)", body)
    assert [int(sheet[0]) for sheet in sheets] == list(range(1, len(sheets) + 1))
    return [answer for sheet in sheets for answer in sheet[1:]]


@pytest.mark.parametrize(
    ("difficulty", "frogs"), [("easy", {5, 6}), ("medium", {7, 8}), ("hard", {9, 10})]
)
def test_a_stacking_class_set_matches_its_key(tmp_path, difficulty, frogs):
    sheets, key = frogviz.worksheet(
        "stack 7", tmp_path / "f.pdf", copies=30, difficulty=difficulty, impossible=True
    ).files
    rows = [
        alt.removeprefix("Position ").rstrip(".").replace("-", "0") for alt in alt_texts(sheets)
    ]
    answers = key_answers(key)
    assert len(pages(sheets)) == len({frozenset(rows[at : at + 3]) for at in range(0, 90, 3)}) == 30
    assert answers.count("Impossible.") == 30
    for row, answer in zip(rows, answers, strict=True):
        puzzle = frogviz.puzzle(f"row {row}")
        assert len([size for size in puzzle.start if size]) in frogs
        assert (
            puzzle.solve() is None
            if answer == "Impossible."
            else puzzle.play(answer[:-1]).status == "solved"
        )


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_swap_class_set_matches_its_key(tmp_path, difficulty):
    sheets, key = frogviz.worksheet(
        "swap 3", tmp_path / "f.pdf", copies=12, difficulty=difficulty
    ).files
    puzzles = [
        frogviz.puzzle(alt.removeprefix("Position ").rstrip(".")) for alt in alt_texts(sheets)
    ]
    stuck = iter(re.findall(r"get stuck: ([RG ]+)\.", all_text(sheets)))
    for puzzle, answer in zip(puzzles, key_answers(key), strict=True):
        if answer.startswith("Move"):
            game = puzzle.play(next(stuck))
            assert game.status == "stuck" and answer.startswith(
                f"Move {frogviz.review(game).lost_at},"
            )
        else:
            assert puzzle.play(answer.split(":")[1][:-1]).status == "solved"
    assert next(stuck, None) is None


@pytest.mark.parametrize(
    "name", ["grid 3", "stack 6 target 2", "stack 6 top 2", "stack 6 target 1 top 2"]
)
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_other_class_sets_take_a_page_each(tmp_path, name, difficulty):
    made = frogviz.worksheet(
        name, tmp_path / "f.pdf", copies=4, difficulty=difficulty, paper="letter", title="Mm " * 40
    )
    assert len(pages(made.files[0])) == 4 and len(key_answers(made.files[1])) == 12


def test_the_seed_picks_the_set(tmp_path):
    sets = [
        frogviz.worksheet("stack 7", tmp_path / "f.pdf", copies=3, seed=seed).files[0].read_bytes()
        for seed in (1, 1, 2)
    ]
    assert sets[0] == sets[1] != sets[2]


def test_a_title_stays_text(tmp_path):
    title = '#panic("x") $5 <b> *é* \\ @ref // Ωж'
    for path in frogviz.worksheet("swap 1", tmp_path / "f.pdf", title=title).files:
        assert title in text(pages(path)[0])
    font = square_font(tmp_path / "squares.ttf")
    assert "青蛙" in all_text(
        frogviz.worksheet("swap 1", tmp_path / "f.pdf", title="青蛙", font=font).files[0]
    )


def work(exercise):
    """How many moves a pupil makes or follows."""
    return len(exercise.shown or exercise.solution)


def dealt(name, difficulty, sheets=28):
    practice = family_of(names.puzzle(name)).lesson(Words()).practice(difficulty)
    sets = deal(practice, False, random.Random(1))
    return [exercise for sheet in islice(sets, sheets) for exercise in sheet]


@pytest.mark.parametrize("name", ["swap 3", "grid 3", "stack 7"])
def test_difficulty_orders_the_work(name):
    easy, medium, hard = (list(map(work, dealt(name, each))) for each in DIFFICULTIES)
    assert 3 <= min(easy) <= max(easy) < min(medium) <= max(medium) < min(hard)


@pytest.mark.parametrize("name", ["swap 3", "grid 3", "stack 7"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_neighbours_cannot_copy(name, difficulty):
    answers = [task.solution for task in dealt(name, difficulty) if task.solution]
    assert len(set(answers[:56])) >= 48


def test_each_class_set_has_a_name_of_its_own(cli, here):
    sets = "", "--copies 5", "--copies 5 --seed 2", "--copies 2", "--copies 5 --difficulty easy"
    for options in sets:
        assert cli(f"worksheet swap 2 {options}").code == 0
    assert len(list(here.glob("*.pdf"))) == 10
    assert (here / "swap-2-set-of-5-medium-seed-2-key.pdf").exists()


@pytest.mark.parametrize("name", ["swap 1", "stack 4", "gapped 4", "grid 5", "stack 6 target 1"])
def test_the_keys_command_runs(cli, here, name):
    key = all_text(frogviz.worksheet(name, here / "f.pdf").files[1])
    assert cli(re.search(r'frogviz (check .*? --moves ".*?")', key)[1]).code == 0


@pytest.mark.parametrize("name", ["grid 3", "grid 5"])
def test_a_key_owns_up_to_a_shorter_way(tmp_path, name):
    key = all_text(frogviz.worksheet(name, tmp_path / "f.pdf").files[1])
    assert "48 moves" in key and "The fewest possible is 47." in key


@pytest.mark.slow
def test_the_fewest_moves_that_a_key_gives_are_proved():
    assert len(frogviz.grid(5).solve(shortest=True).moves) == lesson.FEWEST_ON_FIVE_BY_FIVE


def test_a_puzzle_that_needs_no_move(tmp_path):
    key = all_text(frogviz.worksheet("stack 1", tmp_path / "f.pdf").files[1])
    assert "done already" in key and "0 moves" not in key


@pytest.mark.parametrize("family", ["Squares Narrow", "DejaVu Sans Condensed"])
def test_a_condensed_font_is_used(tmp_path, family):
    font = TTFont(square_font(tmp_path / "narrow.ttf"))
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = family
    font["OS/2"].usWidthClass = 3
    font["cmap"].tables[0].cmap[ord("e")] = "square"
    font.save(tmp_path / "narrow.ttf")
    made = frogviz.worksheet("swap 1", tmp_path / "f.pdf", font=tmp_path / "narrow.ttf")
    fonts = pypdf.PdfReader(made.files[0]).pages[0]["/Resources"]["/Font"].values()
    assert any("Squares" in each.get_object()["/BaseFont"] for each in fonts)


def test_a_key_replaces_only_a_key_of_ours(cli, here):
    key = here / "f-key.pdf"
    assert cli("worksheet swap 1 -o f.pdf").code == cli("worksheet swap 2 -o f.pdf").code == 0
    ours, sheets = key.read_bytes(), (here / "f.pdf").read_bytes()
    unmarked = re.sub(rb"%frogviz:\w+\n", b"", ours)
    notes = b"\n9 0 obj <</Annots []>> endobj\n%%EOF"
    for theirs in b"%PDF my own key", sheets, ours + notes, unmarked + notes:
        key.write_bytes(theirs)
        assert "f-key.pdf' is in the way" in cli("worksheet swap 3 -o f.pdf").refusal()
        assert (key.read_bytes(), (here / "f.pdf").read_bytes()) == (theirs, sheets)


@pytest.mark.parametrize("title", ["Room (12)", "Salle ж"])
def test_an_unmarked_key_is_ours_too(tmp_path, title):
    key = frogviz.worksheet("swap 1", tmp_path / "f.pdf", title=title).files[1]
    key.write_bytes(re.sub(rb"%frogviz:\w+\n", b"", key.read_bytes()))
    assert "Swap 2" in all_text(frogviz.worksheet("swap 2", tmp_path / "f.pdf").files[1])
