"""From a class list to marked slips, as a teacher does it."""

import csv
import json
from pathlib import Path

import pytest

import frogviz
from frogviz.words.catalogues import shipped_catalogues
from tests.classroom.marking.test_marking import save_csv
from tests.support import documents
from tests.support.commands import tree

CLASS = "Class 7\n\nName;Difficulty\nPupil Ä;easy\nPupil B;hard\nPupil C;\n"


def right_answer(task, lang):
    puzzle = frogviz.puzzle(task["puzzle"])
    if "moves" in task:
        return frogviz.review(puzzle.play(task["moves"])).lost_at
    solution = puzzle.solve(lang=lang)
    return solution.written if solution else "impossible"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "lang"),
    [
        ("stack 7 --impossible", "en"),
        ("grid 3", "en"),
        ("swap 3 both-ways", "en"),
        ("swap 3 gaps 2 over 2 jump-any", "en"),
        ("star 3x2", "en"),
        *(("swap 3", lang) for lang in ("en", *shipped_catalogues())),
    ],
)
def test_from_a_class_list_to_slips(cli, here, puzzle, lang):
    (here / "class.csv").write_bytes(CLASS.encode("cp1252"))
    assert cli(f"worksheet {puzzle} --names class.csv -o work.pdf --lang {lang}").code == 0
    with Path("work-answers.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file, delimiter="," if lang == "en" else ";")
    sheets = json.loads((here / "work-set.json").read_bytes())["sheets"]
    for row, sheet in zip(rows, sheets, strict=True):
        row[2:5] = [right_answer(task, lang) for task in sheet["tasks"]]
    rows[1][2:4] = "1>1", ""
    rows[2][2] = "see my book"
    save_csv("work-answers.csv", [header, *rows[::-1]], "utf-16", delimiter="\t")
    before = tree(here)

    result = cli("mark --set work-set.json --answers work-answers.csv --json -o slips.pdf")
    statuses = {
        pupil["name"]: [answer["status"] for answer in pupil["answers"]]
        for pupil in result.json["pupils"]
    }
    assert list(statuses.items()) == [
        ("Pupil C", ["unreadable", "solved", "solved"]),
        ("Pupil B", ["illegal", "blank", "solved"]),
        ("Pupil Ä", ["solved", "solved", "solved"]),
    ]
    slips = documents.all_text(here / "slips.pdf")
    assert slips.index("Pupil C") < slips.index("Pupil B") < slips.index("Pupil Ä")
    assert (slips.count("✓"), slips.count("✗")) == (6, 1)
    assert ("Solved in" in slips) == (lang == "en")
    after = tree(here)
    del after["slips.pdf"]
    assert after == before

    assert cli(f"worksheet {puzzle} --names class.csv -o work.pdf --lang {lang}").code == 0
    assert tree(here)["work-answers.csv"] == before["work-answers.csv"]
