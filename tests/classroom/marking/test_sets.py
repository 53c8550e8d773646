"""Marking a class set from its record."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

import frogviz
from frogviz.classroom.sets.record import answer_table, read_set
from tests.classroom.marking.test_marking import save_csv
from tests.support import documents

STORED = Path(__file__).with_name("format-1-set.json")
"""As format 1 was first written. Every release must mark from it, so it is never rewritten."""
HEADER = ["Name", "Sheet", "Task 1", "Task 2", "Task 3"]
OVERRIDES = ["Override 1", "Override 2", "Override 3"]
ANSWERS = [
    ["Pupil A", 1, "B LL BB LL B", "12-21", "move 3"],
    ["'=Pupil Ä", 2, "2>8, 3>2, 1>3, 2>1, 5>2, 6>5, 4>6, 5>4", "impossible", "1>2, 2>4, 3>4"],
    ["Pupil C", 3, "2-1, 3-1, 4-1", "", "1"],
]
CORRECT = [[True, True, True], [True, True, False], [True, None, False]]


def marks(rows, **options):
    return frogviz.mark(answers=save_csv("answers.csv", rows), set=STORED, **options)


def correct(marked):
    return [[answer["correct"] for answer in pupil["answers"]] for pupil in marked.pupils]


def test_the_stored_record_is_marked_as_it_always_was(here):
    marked = marks([HEADER, *ANSWERS])
    assert correct(marked) == CORRECT
    assert [pupil["name"] for pupil in marked.pupils] == ["Pupil A", "=Pupil Ä", "Pupil C"]
    feedback = marked.pupils[2]["answers"][2]["feedback"]
    assert feedback.startswith("Move 1 was not the first mistake. Move 2, plain slide 5>4, lost")
    assert json.loads(read_set(STORED).to_bytes()) == json.loads(STORED.read_bytes())


def test_pupils_letters_are_read_whatever_the_report_is_in(here):
    assert correct(marks([HEADER, *ANSWERS], colours="gold,purple")) == CORRECT


def test_rows_find_their_sheets_by_number_or_else_by_name(here):
    unnumbered = [[name.upper(), *answers] for name, _, *answers in ANSWERS]
    header = ["Your name", "First", "Second", "Third"]
    assert correct(marks([header, *unnumbered[::-1]])) == CORRECT[::-1]
    found = marks([HEADER, ["", "Sheet 1", *ANSWERS[0][2:]], ["Nobody", "", "G", "", "2"]])
    assert correct(found) == [CORRECT[0], [None] * 3]
    assert "No sheet of this set has this name" in found.pupils[1]["answers"][0]["reason"]
    assert found.as_dict()["missing"] == ["=Pupil Ä", "Pupil C"]
    assert "No row of answers for =Pupil Ä and Pupil C." in str(found)


@pytest.mark.parametrize(
    ("name", "agrees"),
    [("a, PUPIL", True), ("Pupil", True), ("Pupil C", False), ("Pupil Z", False)],
)
def test_a_name_that_contradicts_the_record_is_not_marked(here, name, agrees):
    marked = marks([HEADER, [name, *ANSWERS[0][1:]]])
    assert correct(marked) == [CORRECT[0] if agrees else [None] * 3]
    assert ("Sheet 1 was printed for Pupil A" in str(marked)) != agrees
    assert ("Pupil A" in documents.all_text(marked.save("slips.pdf"))) is False


def test_columns_in_any_order_and_a_column_too_few(here):
    rows = [[row[at] for at in (4, 1, 0, 2, 3)] + ["Seen"] for row in (HEADER, *ANSWERS)]
    rows[0][-1] = "Remarks"
    assert correct(marks(rows)) == CORRECT
    with pytest.raises(frogviz.BadInput, match="`answer_column` for each task"):
        marks([row[:4] for row in rows])


def test_commas_without_quotes_are_never_marked_wrong(here):
    row = [*ANSWERS[2][:2], "2>1", "3>1", "4>1", "G R G", "2"]
    assert correct(marks([HEADER, row])) == [[None] * 3]


@pytest.mark.parametrize(
    ("typed", "is_right"),
    [
        ("3", True),
        ("the 3rd move", True),
        ("4>3", True),
        ("Move 3, blue slide 4>3, lost the game; Lions slide 2>3 would have worked.", True),
        ("4", False),
        ("2 or 3", None),
        ("9", None),
        ("B LL", None),
        *((f"{words} 2", None) for words in ("not", "after move", "frog")),
    ],
)
def test_naming_the_first_mistake(here, typed, is_right):
    assert correct(marks([HEADER, ["Pupil A", 1, "", "", typed]]))[0][2] is is_right


def test_the_answer_table(here):
    class_set = read_set(STORED)
    blank = answer_table(class_set)
    assert blank.decode("utf-8-sig").splitlines()[:3] == [
        *(",".join(HEADER + OVERRIDES), "Pupil A,1,,,,,,", "'=Pupil Ä,2,,,,,,")
    ]
    (here / "table.xlsx").write_bytes(answer_table(class_set, "xlsx"))
    tab = openpyxl.load_workbook("table.xlsx").active
    assert (tab["A3"].value, tab["A3"].data_type) == ("=Pupil Ä", "s")
    assert tab["D3"].number_format == "@"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "later frogviz"),
        ({"sheets": []}, "damaged"),
        ({"sheets": [{"number": 1}]}, "damaged"),
        ({"style": {"paper": 4}}, "damaged"),
    ],
)
def test_a_record_that_cannot_be_used(cli, here, change, message):
    (here / "set.json").write_text(json.dumps(json.loads(STORED.read_bytes()) | change))
    save_csv("answers.csv", [HEADER, *ANSWERS])
    assert message in cli("mark --set set.json --answers answers.csv").refusal()


def test_slips(cli, here):
    shutil.copy(STORED, "set.json")
    save_csv("answers.csv", [HEADER, *ANSWERS, ["Pupil A", 1, "B 🐸", "#[*x*]", "3"]])
    assert cli("mark --set set.json --answers answers.csv -o slips.pdf").code == 0
    pages = documents.pages(here / "slips.pdf")
    text = documents.all_text(here / "slips.pdf")
    assert [round(side) for side in pages[0].get_size()] == [612, 792]
    assert "Pupil A Sheet 1 · Practice 3 out of 3" in text
    assert "Pupil C Sheet 3 · Practice 1 out of 3" in text
    assert "The mistake, at move 2" in text and "Your answer: #[*x*]" in text
    assert "1 out of 3, with 2 answers not yet marked" in text
    for page in pages:
        assert documents.text(page).startswith(("Pupil", "=Pupil")), "no slip is split"
        documents.assert_well_set(page, margin=20, least_filled=0.1)


def test_a_name_that_the_font_lacks_is_refused(cli):
    save_csv("form.csv", [["Name", "Answer"], ["青蛙", "G"]])
    assert "--font" in cli("mark swap 2 --answers form.csv -o slips.pdf").refusal()


def test_overrides_and_totals(here):
    rows = [[*ANSWERS[0], "0", "", ""], [*ANSWERS[1][:2], "?!x", "", "", "", "", "1"]]
    marked = marks([HEADER + OVERRIDES, *rows])
    assert correct(marked) == [[False, True, True], [None, None, True]]
    totals = [("Pupil A", 1, 0, 1, 1, 2, None), ("=Pupil Ä", 2, None, None, 1, 1, 1)]
    tab = openpyxl.load_workbook(marked.save("marks.xlsx"))["Totals"]
    assert [tuple(cell if cell != "" else None for cell in row) for row in tab.values][1:] == totals
    marked.save("marks.csv")
    assert (here / "marks-totals.csv").read_text("utf-8-sig").splitlines()[
        1
    ] == "Pupil A,1,0,1,1,2,"
    with pytest.raises(frogviz.BadInput, match="from Override 1 to Override 3"):
        marks([[*HEADER, "Override"], [*ANSWERS[0], "1"]])
