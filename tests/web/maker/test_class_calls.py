"""Lists, rows and records: whatever happens to a class, each pupil keeps their number."""

import io
import json
from base64 import b64decode

import openpyxl
import pytest

from tests.web.maker.asking import NAMES, ROWS, STORED_BY_0_3, ask, row, upload

TWO_SETS, OPENED_RECORD = map(json.loads, STORED_BY_0_3["localStorage"].values())
OLD_RECORD = TWO_SETS["printed"]["swap-3-class-set.json"]


def pasted(text, **fields):
    return ask("lists.read", list=upload("Class", text), **fields)


def with_list(rows, text):
    return ask("lists.add", rows=rows, listed=pasted(text)["pupils"])


def names_in(rows):
    return [each["name"] for each in rows]


def filed(record, *classes, **fields):
    reply = ask("classes.file_record", record=record, classes=classes, **fields)
    return reply["class"], reply["class"]["sets"][reply["set"]]


def sheets_of(record):
    return json.loads(b64decode(record["base64"]))["sheets"]


def test_a_clear_list_makes_rows():
    assert with_list([], NAMES) == {"rows": ROWS, "notes": []}
    rows = with_list([], "Name,Sheet,Email\nPupil A,,a@x\nPupil C,3,c@x\nPupil B,1,b@x")["rows"]
    assert names_in(rows) == ["Pupil B", "", "Pupil C", "Pupil A"]
    assert rows[1]["hasLeft"] and rows[2]["ids"] == {"Email": "c@x"}


@pytest.mark.parametrize("text", ["Alpha, A\nBeta, B", "Alpha\tA\nBeta\tB"])
def test_two_columns_are_shown_to_pick_from(text):
    [tab] = pasted(text)["tabs"]
    assert tab["rows"] == [["Alpha", "A"], ["Beta", "B"]]
    assert not tab["isClear"] and not tab["hasHeadings"]
    picked = ask("lists.read_picked", rows=[["Surname", "First name"], *tab["rows"]])
    assert names_in(picked["pupils"]) == ["A Alpha", "B Beta"]


@pytest.mark.parametrize("rows", [[[], []], [["Name", "Name"], ["A", "B"]]])
def test_a_pick_with_no_one_name_is_refused_in_the_picker(rows):
    reply = ask("lists.read_picked", rows=rows)
    assert reply["field"] == "table-picker" and reply["error"].startswith("Choose one column")


def test_a_list_that_is_much_like_a_class_is_recognised():
    classes = [{"id": "other", "pupils": [row("Pupil Z")]}, {"id": "ours", "pupils": ROWS}]
    assert pasted("eleve c\nPupil A\nPupil D", classes=classes)["alike"] == "ours"
    assert pasted("Pupil A\nPupil D\nPupil E", classes=classes)["alike"] is None


def test_the_register_pasted_again_moves_nobody():
    reply = with_list(ROWS, "Pupil D\nC Eleve\nPupil A")
    assert reply["rows"] == [*ROWS, row("Pupil D")]
    assert reply["notes"][1:] == [
        "“Pupil D” was added, with sheet 4.",
        "Not in this list, but still in the class: “Pupil <b>B</b>”.",
    ]


def test_newcomers_keep_the_lists_order_and_never_take_a_leavers_number():
    rows = [row("Pupil A", has_left=True), row("Pupil B"), row("Pupil B")]
    added = with_list(rows, "Pupil C\nPupil B\nPupil A\nPupil B\nPupil B")["rows"]
    assert added[:3] == rows and names_in(added[3:]) == ["Pupil C", "Pupil A", "Pupil B"]


def test_the_classes_that_0_3_stored_open_whole():
    [stored] = ask("classes.upgrade", work=TWO_SETS)["classes"]
    assert stored["title"] == "Class 7B"
    assert [(each["name"], each["difficulty"], each["hasLeft"]) for each in stored["pupils"]] == [
        ("Pupil A", "easy", False),
        ("Élève B", "", False),
        ("Pupil C", "", False),
        ("Pupil C", "", False),
        ("Pupil D", "", True),
        ("Pupil E", "hard", False),
    ]
    assert stored["choices"].items() >= {"puzzle": "stack 5", "seed": "2"}.items()
    swap, stack = stored["sets"]
    assert (swap["stem"], stack["stem"]) == ("swap-3-class", "stack-5-junior-class-2")
    assert swap["answers"]["1"][0] == ["G R", None] and swap["answers"]["2"][1] == ["", True]
    assert sorted(swap["answers"]) == list("1245") and list(stack["answers"]) == ["3"]

    marked, listed = ask("classes.upgrade", work=OPENED_RECORD)["classes"]
    assert marked["title"] == "theirs" and names_in(marked["pupils"]) == ["Pupil X", "Pupil Y"]
    assert marked["sets"][0]["answers"]["2"][0] == ["2>1", None]
    assert names_in(listed["pupils"]) == ["Pupil F", "Pupil G"]


def test_what_0_3_had_not_read_or_had_closed_is_not_lost():
    work = OPENED_RECORD | {"names": 'Pupil F\n"Pupil H', "record": None}
    [stored] = ask("classes.upgrade", work=work)["classes"]
    assert names_in(stored["pupils"]) == ["Pupil F", '"Pupil H']
    _, reopened = filed(OPENED_RECORD["record"], stored)
    assert reopened["answers"]["2"][0] == ["2>1", None]


def test_a_record_joins_only_the_class_whose_numbers_it_shares():
    ours, first = filed(OLD_RECORD)
    first["answers"] = {"1": [["G", None]] * 3}
    ours["pupils"][0]["name"] = "Pupil Renamed"
    again, same = filed(OLD_RECORD, ours | {"id": "ours"})
    assert again["id"] == "ours" and again["sets"] == [same] == [first]
    assert again["pupils"][0]["name"] == "Pupil Renamed"

    later = {"id": "later", "pupils": [row("", has_left=True), *ours["pupils"][1:]], "sets": []}
    assert filed(OLD_RECORD, later)[0]["pupils"][0] == row("Pupil A", has_left=True)
    shifted = {"id": "shifted", "pupils": ours["pupils"][1:], "sets": []}
    assert "id" not in filed(OLD_RECORD, shifted)[0]


def test_marks_go_by_number_and_an_absent_pupil_has_no_total():
    rows = filed(OLD_RECORD)[0]["pupils"]
    rows[3]["name"] = "Pupil Ç"
    blank = [["", None]] * 3
    answers = {"1": blank, "4": [["G", True], *blank[1:]], "5": [["G", False], *blank[1:]]}
    fields = {"record": OLD_RECORD, "rows": rows, "answers": answers, "class_title": "7/B"}
    marks = ask("marking.report", file="marks.xlsx", **fields)["files"]["marks.xlsx"]
    assert marks["name"] == "7-B-class-marks.xlsx"
    top, *lines = openpyxl.load_workbook(io.BytesIO(marks["content"]))["Totals"].values
    totals = {line[0]: line[top.index("Total")] for line in lines}
    assert totals == {"Pupil A": "", "Pupil Ç": 1, "Pupil D": 0}
    table = ask("marking.report", file="answers.csv", **fields)["files"]["answers.csv"]
    read = ask("marking.read_answers", table=upload(**table), **fields)
    assert list(read["answers"]) == ["4", "5"]


def continued(stored, known, **fields):
    asked = {"rows": stored["pupils"], "record": known["record"], "class_title": stored["title"]}
    return ask("lessons.class_set", **known["choices"] | asked | fields)


@pytest.mark.slow
@pytest.mark.parametrize("name", TWO_SETS["printed"])
def test_a_set_that_0_3_dealt_takes_a_rename_a_leaver_and_a_newcomer_at_once(name):
    stored, known = filed(record := TWO_SETS["printed"][name])
    rows = stored["pupils"]
    rows[0]["name"], rows[1]["name"] = rows[1]["name"], "Pupil Á"
    rows[2]["hasLeft"], rows[3]["difficulty"] = True, "hard"
    rows.append(row("Pupil E"))
    old, new = sheets_of(record), sheets_of(upload(**continued(stored, known)["files"]["record"]))
    assert [sheet["tasks"] for sheet in new[:-1]] == [sheet["tasks"] for sheet in old]
    assert names_in(new) == names_in(rows) and new[2]["has_left"]


@pytest.mark.slow
def test_a_record_is_all_that_a_second_computer_needs():
    look = {"left": "blue", "ink": "pond", "paper": "letter", "title": "Ours", "school": "Lane"}
    dealing = {"puzzle": "swap 2 over 2", "level": "senior", "seed": "7"}
    rows = [row("Pupil Z", has_left=True), *ROWS]
    first = ask("lessons.class_set", rows=rows, class_title="Year 9", **look, **dealing)["files"]
    stored, known = filed(upload(**first["record"]))
    assert stored["title"] == "Year 9" and names_in(stored["pupils"]) == ["", *names_in(ROWS)]
    assert continued(stored, known)["files"] == first

    refused = continued(stored, known, left="orange")
    assert refused["field"] == "printed" and "--" not in refused["error"]
    french = {"site": {"lang": "fr"}}
    assert "error" not in continued(*filed(known["record"], **french), **french)
