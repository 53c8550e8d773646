"""Class sets, dealt, printed and checked."""

import json
import random
import re
import subprocess
import sys
from functools import cache
from itertools import islice

import pytest
from PIL import Image

import frogviz
from frogviz.classroom.sets.dealing import deal
from frogviz.families import family_of
from frogviz.families.practice import DIFFICULTIES
from frogviz.notation import names
from frogviz.notation.writing import write_position
from frogviz.words.language import Words
from tests.classroom.sheets.reading import alt_texts, footer, longer_language, puzzle_names, upright
from tests.support.documents import POINTS_PER_MM, all_text, text

KINDS = ["swap 3", "grid 3", "stack 7", "star 4"]
CLASS = "Name,Difficulty\nPupil A,easy\n=Pupil #B <é>,hard\nPupil C,\n"


@cache
def dealt(name, difficulty, impossible=False):
    practice = family_of(names.puzzle(name)).lesson(Words()).practice(difficulty)
    return list(islice(deal(practice, impossible, random.Random(1)), 28))


def tasks(name, difficulty):
    return [exercise for sheet in dealt(name, difficulty) for exercise in sheet]


@pytest.mark.parametrize("name", KINDS)
def test_difficulty_orders_the_work(name):
    easy, medium, hard = (
        [len(task.shown_moves or task.solution) for task in tasks(name, each)]
        for each in DIFFICULTIES
    )
    assert 3 <= min(easy) <= max(easy) < min(medium) <= max(medium) < min(hard)


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_neighbours_cannot_copy(name, difficulty):
    answers = [
        family_of(task.puzzle).wording(Words()).moves(task.solution)
        for task in tasks(name, difficulty)
        if task.solution
    ]
    assert len(set(answers[:56])) >= 48


@pytest.mark.parametrize("name", ["stack 7", "stack 6 target 1 top 2", "ring 5", "star 4 top 2"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_one_task_is_impossible_and_it_moves_about(name, difficulty):
    sheets = dealt(name, difficulty, impossible=True)
    where = [[at for at, task in enumerate(sheet) if not task.solution] for sheet in sheets]
    assert sorted(set(map(tuple, where))) == [(0,), (1,), (2,)]


@pytest.mark.parametrize("name", [*KINDS, "ring 6 top 2"])
def test_every_task_in_a_key_is_on_its_sheet_and_passes_check(cli, here, name):
    (here / "class.csv").write_text(CLASS, encoding="utf-8")
    mixed = name == "stack 7" or None
    sheets, key, record, _ = frogviz.worksheet(
        name, "f.pdf", names="class.csv", impossible=mixed
    ).files
    said = all_text(key).replace("\ufffe", "-").replace("\x02", "-").replace("- ", "-")
    listed = said[said.index("Sheet 1") : said.index("Checking an answer")]
    answers = re.findall(r" \([123]\) (.*?)\.(?= \([23]\) | Sheet| $)", listed)
    starts = [alt for alt in alt_texts(sheets) if re.search(r"Position [^a-z]+\.$", alt)]
    stored = [
        task for sheet in json.loads(record.read_text("utf-8"))["sheets"] for task in sheet["tasks"]
    ]
    assert cli(re.search(r'frogviz (check .*? --moves ".*?")', said)[1]).code == 0
    named_tasks = puzzle_names(key).values()
    for answer, named, task, alt in zip(answers, named_tasks, stored, starts, strict=True):
        puzzle = frogviz.puzzle(named)
        assert (
            named == task["puzzle"]
            and f"Position {write_position(puzzle.rules, puzzle.rules.start)}." in alt
        )
        if answer == "Impossible":
            assert puzzle.solve() is None
        elif "moves" in task:
            game = puzzle.play(task["moves"])
            assert game.status == "stuck"
            assert answer.startswith(f"Move {frogviz.review(game).lost_at},")
        else:
            assert cli(f"check '{named}' --moves '{answer.split(':')[-1]}'").code == 0


def test_each_pupil_has_a_sheet_and_only_the_key_names_its_difficulty(here):
    (here / "class.csv").write_text(CLASS, encoding="utf-8")
    sheets, key, *_ = frogviz.worksheet("swap 3", "f.pdf", names="class.csv").files
    for page, name in zip(upright(sheets), ["Pupil A", "=Pupil #B <é>", "Pupil C"], strict=True):
        assert name in text(page) and text(page).count("Pupil") == 1
    assert not re.search("(?i)easy|medium|hard", all_text(sheets))
    assert sum(bool(re.fullmatch(r"[RG](, [RG]){3,}", alt)) for alt in alt_texts(sheets)) == 3
    marks = [footer(page)[-1] for page in upright(sheets)]
    for mark, grade in zip(marks, ["Easy", "Hard", "Medium"], strict=True):
        assert f"{mark} {grade}" in all_text(key)


def test_a_very_long_name_stays_below_the_heading(here):
    (here / "class.txt").write_text(f"Pupil {'Abcdefgh ' * 12}\n")
    (page,) = upright(frogviz.worksheet("swap 3", "f.pdf", names="class.txt").files[0])
    heading = page.get_textpage().get_text_bounded(bottom=page.get_height() - 37 * POINTS_PER_MM)
    assert "Sheet 1" in heading and "Abcdefgh" not in heading


def test_a_name_that_no_font_has_is_refused(cli, here):
    (here / "class.txt").write_text("青蛙\n", encoding="utf-8")
    assert "--font" in cli("worksheet swap 3 --names class.txt").refusal()


@pytest.mark.parametrize("level", ["junior", pytest.param("senior", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "name",
    ["swap 3", "swap 3 gaps 2 both-ways", "grid 3", "stack 6 target 1 top 2", "star 4 top 2"],
)
def test_a_sheet_takes_one_page_whatever_is_on_it(tmp_path, name, level):
    Image.new("RGB", (40, 40), "navy").save(tmp_path / "crest.png")
    style = frogviz.Style(
        lang=longer_language(tmp_path), paper="letter", school="School", logo=tmp_path / "crest.png"
    )
    made = frogviz.worksheet(
        name, tmp_path / "f.pdf", copies=3, level=level, style=style, title="Mm " * 40
    )
    assert len(upright(made.files[0])) == 3


@pytest.mark.slow
def test_three_hundred_sheets_take_under_300_megabytes(tmp_path):
    script = (
        "import frogviz, pathlib; frogviz.worksheet('swap 3', 'f.pdf', copies=300);"
        "print(pathlib.Path('/proc/self/status').read_text())"
    )
    if sys.platform != "linux":
        pytest.skip("Peak memory is read from /proc.")
    status = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) < 300_000
    assert len(upright(tmp_path / "f.pdf")) == 300


@pytest.mark.slow
@pytest.mark.parametrize(("name", "copies"), [("ring 6", 500), ("lattice 3x3", 60)])
def test_the_key_of_a_large_set_names_every_graph(tmp_path, name, copies):
    key = frogviz.worksheet(name, tmp_path / "f.pdf", copies=copies).files[1]
    assert len(re.findall(r"\d\.[123] \[graph", all_text(key))) == 3 * copies


def test_the_seed_picks_the_set(tmp_path):
    sets = [
        frogviz.worksheet("stack 7", tmp_path / "f.pdf", copies=3, seed=seed).files[0].read_bytes()
        for seed in (1, 1, 2)
    ]
    assert sets[0] == sets[1] != sets[2]


@pytest.mark.parametrize("name", ["swap 3", "grid 3"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_mistake_is_never_simply_the_last_move(name, difficulty):
    shown = [task for task in tasks(name, difficulty) if task.shown_moves]
    assert len(shown) == 28 and all(task.review.lost_at < len(task.shown_moves) for task in shown)


def test_a_french_set_is_french_from_its_key_to_its_table(cli, here):
    (here / "class.csv").write_text(CLASS, encoding="utf-8")
    _, key, _, table = frogviz.worksheet("swap 3", "f.pdf", names="class.csv", lang="fr").files
    command = re.search(r'frogviz (check .*? --moves "[RV ]+" --lang fr)', all_text(key))[1]
    assert cli(command).code == 0 and ">" not in all_text(key).replace("<é>", "")
    assert "Pupil A;1;;;" in table.read_text("utf-8-sig")
    assert cli("worksheet swap 3 --names class.csv --lang fr --seed 2 -o f.pdf --force").code == 0


def test_slips_carry_the_school_and_its_logo(here):
    Image.new("RGB", (40, 40), "navy").save("crest.png")
    (here / "answers.csv").write_text("Name,Answer\nPupil A,GRG\nPupil B,GG\n")
    marks = frogviz.mark("swap 1", "answers.csv", school="Willow School", logo="crest.png")
    slips = marks.save("slips.pdf")
    assert all_text(slips).count("Willow School") == alt_texts(slips).count("Willow School") == 2


def test_a_mistake_may_be_named_in_the_sheets_language(here):
    (here / "class.txt").write_text("Pupil A\n")
    *_, record, table = frogviz.worksheet("swap 3", "f.pdf", names="class.txt", lang="es").files
    task = json.loads(record.read_bytes())["sheets"][0]["tasks"][2]
    number = frogviz.review(frogviz.puzzle(task["puzzle"]).play(task["moves"])).lost_at
    answer = "jugada {}, de {} a {}".format(number, *task["moves"][number - 1])
    table.write_bytes(table.read_bytes().replace(b";;;;", f";;;{answer};".encode()))
    assert frogviz.mark(set=record, answers=table).pupils[0]["answers"][2]["correct"]
