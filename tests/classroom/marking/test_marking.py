"""Marking one puzzle from a table of answers."""

import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest

import frogviz
from tests.classroom.marking.test_class_lists import save_ods, save_workbook
from tests.support.commands import tree
from tests.support.documents import all_text

WON, LOST = "G RR GGG RRR GGG RR G", "g, r, g, r"
FORM = [
    [
        "Timestamp",
        "Email address",
        "What is your name?",
        "How many moves?",
        "Swap them. Explain how",
    ],
    ["2026/03/02 9:01:10", "a@example.org", "Pupil A", "15", WON],
    ["2026/03/02 9:01:11", "b@example.org", "Pupil B", "12", LOST],
    ["2026/03/02 9:01:12", "c@example.org", "Pupil Ç", "3", "1. 5-4\n2. 3-5\n3. 2-3"],
    ["2026/03/02 9:01:13", "d@example.org", "Pupil D", "", ""],
    ["2026/03/02 9:01:14", "e@example.org", "Pupil E", "1", "no idea"],
    ["2026/03/02 9:01:15", "b@example.org", "Pupil B", "15", "123-3-321"],
    ["2026/03/02 9:01:16", "f@example.org", "=Pupil F", "2", "-5>4, 2>5"],
    ["2026/03/02 9:01:17", "g@example.org", "", "2", "G/R/G/"],
]
RESULTS = [
    ("Pupil A", "solved", None, True),
    ("Pupil B", "unfinished", 3, False),
    ("Pupil Ç", "unfinished", None, False),
    ("Pupil D", "blank", None, None),
    ("Pupil E", "unreadable", None, None),
    ("Pupil B", "solved", None, True),
    ("=Pupil F", "illegal", None, False),
    ("", "unfinished", 3, False),
]


def save_csv(path, rows, encoding="utf-8", **dialect):
    with Path(path).open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def results(pupils):
    return [
        (pupil["name"], answer["status"], answer["lost_at"], answer["correct"])
        for pupil in pupils
        for answer in pupil["answers"]
    ]


def marked(here, content, puzzle="swap 3", **options):
    (here / "typed.csv").write_text(content, encoding="utf-8")
    return frogviz.mark(puzzle, "typed.csv", **options).pupils


@pytest.mark.parametrize(
    "save",
    [
        lambda: save_csv("form.csv", FORM),
        lambda: save_csv("form.csv", FORM, "cp1252", delimiter=";"),
        lambda: save_csv("form.tsv", [["Frogs, class 7"], [], *FORM, []], "utf-16", delimiter="\t"),
        lambda: save_workbook("form.xlsx", Responses=FORM),
        lambda: save_ods("form.ods", FORM),
    ],
)
def test_a_forms_export(cli, save):
    result = cli(f"mark swap 3 --json --answers {save()}")
    assert (result.code, results(result.json["pupils"])) == (0, RESULTS)
    assert result.json["mistakes"][0] == {
        "answers": 2,
        "message": "From RR_GRGG, green slide 4>3 loses the game.",
    }


def test_each_answer_has_the_keys_of_check(cli):
    pupils = cli(f"mark swap 3 --json --answers {save_csv('form.csv', FORM)}").json["pupils"]
    checked = cli("check swap 3 --json --moves", LOST).json
    assert checked.items() <= pupils[1]["answers"][0].items()
    assert all(checked.keys() <= pupil["answers"][0].keys() for pupil in pupils)
    assert json.loads(json.dumps(frogviz.mark("swap 3", "form.csv").pupils)) == pupils


def test_the_report_on_screen_writes_no_file(cli, here):
    lines = cli(f"mark swap 3 --answers {save_csv('form.csv', FORM)}").out.splitlines()
    assert lines[2].split()[:4] == ["Pupil", "B", "unfinished", "3"]
    assert "red slide 2>3 would have worked" in lines[2]
    assert "Read as jumps" in lines[3] and "Unexpected 'n'" in lines[5]
    assert lines[8].startswith("Row 9 ")
    assert lines[10] == (
        "2 answers of 8 are correct. 1 is blank. 1 could not be read, and is not marked."
    )
    assert list(tree(here)) == ["form.csv"]


def test_spreadsheets_keep_text_as_text(cli, here):
    save_csv("form.csv", FORM)
    for name in "marks.csv", "marks.xlsx", "again.xlsx":
        assert cli(f"mark swap 3 --answers form.csv -o {name}").code == 0
    rows = list(csv.DictReader(io.StringIO((here / "marks.csv").read_text("utf-8-sig"))))
    assert (rows[6]["Name"], rows[6]["Answer"]) == ("'=Pupil F", "'-5>4, 2>5")
    assert [row["Mark"] for row in rows] == ["1", "0", "0", "", "", "1", "0", "0"]
    marks, mistakes = openpyxl.load_workbook("marks.xlsx").worksheets
    assert (marks["A8"].value, marks["A8"].data_type) == ("=Pupil F", "s")
    assert (marks["C7"].value, marks["C7"].number_format) == ("123-3-321", "@")
    assert (marks["F3"].value, mistakes["A2"].value) == (3, 2)
    assert (here / "marks.xlsx").read_bytes() == (here / "again.xlsx").read_bytes()


def test_what_a_spreadsheet_does_to_answers(here):
    cells = [12221, datetime.date(2021, 12, 2), datetime.datetime(2001, 1, 2), 1.2345678e16]
    cells += ["02/12/2021", "1-Feb", "1,23457E+16", "12/2/21"]
    save_workbook("cells.xlsx", Class=[["Name", "Moves"], *(["Pupil", cell] for cell in cells)])
    first, *spoilt, last = (p["answers"][0] for p in frogviz.mark("swap 2", "cells.xlsx").pupils)
    assert first["status"] == last["status"] == "solved"
    assert {(answer["status"], answer["correct"]) for answer in spoilt} == {("unreadable", None)}
    assert [("date" in answer["reason"], "rounded" in answer["reason"]) for answer in spoilt] == [
        (is_date, not is_date) for is_date in (True, True, False, True, True, False)
    ]


@pytest.mark.parametrize("heading", ["Name,Answer\n", ""])
def test_commas_typed_without_quotes(here, heading):
    typed = f"{heading}Pupil A,1>2, 3>2\nPupil B,2>1, 1>3\n"
    assert [status for _, status, *_ in results(marked(here, typed, "stack 3"))] == ["solved"] * 2


def test_saying_that_a_puzzle_is_impossible(here):
    typed = "Name,Answer\nA,Impossible!\nB,It can’t be done\nC,3>4\nD,not impossible\n"
    assert [correct for *_, correct in results(marked(here, typed, "gapped 6"))] == [
        *(True, True, False, None)
    ]
    wrong = marked(here, typed, "stack 4")[0]["answers"][0]
    assert (wrong["correct"], wrong["feedback"][:26]) == (False, "This puzzle can be solved.")
    undecided = marked(here, typed, "gapped 13", time_limit=0)[0]["answers"][0]
    assert undecided["correct"] is None


def test_columns_that_are_not_clear(cli):
    save_csv("two.csv", [["Who", "First go", "Second go"], ["Pupil A", LOST, WON]])
    listed = "Its headings are 'Who', 'First go', 'Second go'. Pick one with"
    line = "mark swap 3 --json --answers two.csv"
    assert f"{listed} --name-column" in cli(line).refusal()
    assert f"{listed} --answer-column" in cli(f"{line} --name-column who").refusal()
    assert "Several columns" in cli(f"{line} --name-column who --answer-column go").refusal()
    found = cli(f"{line} --name-column who --answer-column second").json["pupils"]
    assert results(found) == [RESULTS[0]]


def test_the_styles_letters_and_a_forced_notation(here):
    typed = "Name,Answer\nPupil A,Y BB YY BB Y\n"
    assert marked(here, typed, "swap 2", colours="blue,yellow")[0]["correct"] == 1
    forced = marked(here, "Name,Answer\nPupil A,2\n", "swap 2", notation="places")
    assert forced[0]["answers"][0]["moves"] == ((2, 3),)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("mark --answers form.csv", "either a puzzle or --set"),
        ("mark swap 3 --set form.csv --answers form.csv", "either a puzzle or --set"),
        ("mark --set form.csv --answers form.csv", "not the record of a class set"),
        ("mark swap 3 --answers none.csv", "Cannot read 'none.csv'"),
        ("mark swap 3 --answers form.csv -o ./form.csv", "holds the answers"),
        ("mark swap 3 --answers form.csv -o marks.png", "xlsx"),
        ("mark swap 3 --answers form.csv --notation jmups", "Did you mean 'jumps'"),
        ("mark swap 3 --answers form.csv --time-limit -1", "time limit"),
    ],
)
def test_refusals_lose_nothing(cli, here, line, message):
    save_csv("form.csv", FORM)
    before = tree(here)
    assert message in cli(line).refusal()
    assert tree(here) == before


def test_a_pupil_who_was_away_has_no_answer(here):
    (here / "answers.csv").write_text("Name,Answer\nA,Absent\nB,N/A\nC,I don't know!\nD,abseil\n")
    pupils = frogviz.mark("swap 3", "answers.csv").pupils
    assert [status for _, status, *_ in results(pupils)] == [*["blank"] * 3, "unreadable"]


@pytest.mark.parametrize(
    ("puzzle", "answer", "advice"),
    [("swap 3", LOST, "plain slide 4→3, lost"), ("stack 3", "impossible", "Start with 1→2.")],
)
def test_slips_write_moves_as_the_sheets_do(here, puzzle, answer, advice):
    save_csv("answers.csv", [["Name", "Answer"], ["Pupil A", answer]])
    assert advice in all_text(frogviz.mark(puzzle, "answers.csv").save("slips.pdf"))


def scores(pupils):
    return [answer["correct"] for pupil in pupils for answer in pupil["answers"]]


@pytest.mark.parametrize(
    ("puzzle", "content", "right"),
    [
        ("swap 1", "Name,Model answer,Answer\nA,G R G,G\nB,G R G,\n", [False, None]),
        ("swap 1", "Name,Correct answer,Go\nA,G R G,G\n", [False]),
        ("gapped 6", "Name,Rough,Answer\nA,3>4,impossible\n", [True]),
        ("swap 1", "Name;Answer\n" + "A;G, R, G\n" * 4, [True] * 4),
        ("swap 1", "Name,Answer\n" + "A,G; R; G\n" * 4, [True] * 4),
        ("swap 1", "name,attempt,17: Swap the frogs,score\nA,1,G R G,0\n", [True]),
        ("swap 1", "Name;Lösung;Antwort\nA;G R G;G\n", [False]),
        ("swap 1", "Name,Response 1,Right answer 1\nA,G,G R G\nOverall average,,\n", [False]),
        ("swap 1", "Name,Solution\nA,G R G\n", [True]),
        ("swap 1", "Name,Name2,Moves\n,A,G R G\n", [True]),
        ("swap 1", "Time,Name,Moves\n(UTC),,\n9:00,A,G R G\n", [True]),
        ("swap 1", "Time,Name,Moves\n9:00,A,G R G\nTotal,,1\n", [True]),
    ],
)
def test_headings_decide(here, puzzle, content, right):
    assert scores(marked(here, content, puzzle)) == right


def test_two_columns_that_may_be_answers_are_refused(here):
    for content in (
        "Name,Rough,Last go\nA,3>4,impossible\n",
        "Name,Correct answer\nA,impossible\n",
        "Name,Solution,What they wrote\nA,impossible,3>4\nB,impossible,\n",
    ):
        with pytest.raises(frogviz.BadInput, match="answer_column"):
            marked(here, content, "gapped 6")


def test_the_command_says_what_it_read(cli):
    save_csv("form.csv", [["Week 3"], ["Given", "Family", "Moves"], ["Pupil", "A", WON]])
    result = cli("mark swap 3 --answers form.csv --name-column given --name-column family")
    assert result.out.splitlines()[1].startswith("Pupil A  solved")
    assert result.err.splitlines() == [
        "Names were read from “Given” and “Family”.",
        "Answers were read from “Moves”.",
        "Row 1, “Week 3”, was left out.",
    ]


def test_an_error_in_a_workbook_is_not_a_blank(here):
    save_workbook("form.xlsx", Class=[["Name", "Moves"], ["Pupil A", "#NAME?"]])
    assert results(frogviz.mark("swap 3", "form.xlsx").pupils)[0][1] == "unreadable"


def test_stray_quotes_show_nobody_elses_answer(here):
    with pytest.raises(frogviz.BadInput, match="Line 2 "):
        marked(here, 'Name,Answer\nPupil A,"G R\nPupil B,R G R\n')
    for other, said in ("Pupil B", "other pupils'"), ("Be", "other pupils'"), ("b", "Unexpected"):
        marked(here, f'Name,Answer\nPupil A,"G R\n{other},R G R"\n')
        marks = frogviz.mark("swap 1", "typed.csv")
        assert said in str(marks) and "R G R" not in all_text(marks.save("slips.pdf"))


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        *((claim, "solved") for claim in ("its impossible", "cant be done", "This is impossible.")),
        *((more, "unreadable") for more in ("no solution so far", "impossible? no: 3>4")),
        ("dont know", "blank"),
    ],
)
def test_a_claim_of_impossible_is_the_whole_answer(here, typed, status):
    assert results(marked(here, f"Name,Answer\nA,{typed}\n", "gapped 6"))[0][1] == status


def test_stray_quotes_beside_a_blank_answer_are_reported(here):
    (pupil,) = marked(here, 'Name,Answer,Notes\nPupil A,,"late\nPupil B,G R G,late"\n', "swap 1")
    assert "other pupils' rows" in pupil["answers"][0]["reason"]


def test_a_count_of_moves_is_not_played_as_moves(here):
    pupils = marked(here, "Name,Moves\nA,12\nB,1\nC,8\nD,12221\n", "swap 2")
    assert scores(pupils) == [None, None, None, True]
    assert "may be a count" in pupils[0]["answers"][0]["reason"]


@pytest.mark.parametrize("won", ["G RR GG RR G", "1G 2R 2G 2R 1G", "1 2 2 2 1", "4 2 1 3 5 4 2 3"])
def test_a_win_with_something_beside_it_is_never_marked_wrong(here, won):
    around = ["{} 8", "{}\nGGRR", "{} 10/10", "2) {}", "8\n{}", "RRGG\n{}", "Green first: {}"]
    save_csv("form.csv", [["Name", "Moves"], *(["A", each.format(won)] for each in around)])
    assert False not in scores(frogviz.mark("swap 2", "form.csv").pupils)


def test_a_table_that_somebody_typed_in_is_kept_even_if_it_is_named(cli, here):
    save_csv("form.csv", FORM)
    line = "mark swap 3 --answers form.csv -o marks.csv"
    assert cli(line).code == cli(f"{line} --lang fr").code == 0
    corrected = (here / "marks.csv").read_bytes().replace(b";0;", b";1;")
    (here / "marks.csv").write_bytes(corrected)
    assert "has been changed" in cli(line).refusal()
    assert (here / "marks.csv").read_bytes() == corrected
    assert cli(f"{line} --force").code == 0


def test_an_answer_that_the_teacher_marks_wrong_gets_a_way_to_win(here):
    marked(here, "Name,Answer,Override\nPupil A,drew it,0\n", "swap 2")
    assert "One way to win" in all_text(frogviz.mark("swap 2", "typed.csv").save("slips.pdf"))


def test_the_teachers_own_mark_wins(here):
    rows = "A,drew it,1\nB,G R G,0\nC,G R G,\nD,,1\nE,G,1,\nF,override 1,\n"
    pupils = marked(here, f"Name,Answer,Override\n{rows}", "swap 1")
    assert scores(pupils) == [True, False, True, True, None, None]
    assert pupils[1]["answers"][0]["feedback"] == "Your teacher marked this answer as incorrect."
    assert "3 answers of 6 are correct. 2 could not" in str(frogviz.mark("swap 1", "typed.csv"))
    with pytest.raises(frogviz.BadInput, match=r"Row 2 .* override 'yes'"):
        marked(here, "Name,Answer,Override\nA,G,yes\n")


def test_a_slip_has_the_reading_and_a_way_to_win(here):
    marked(here, "Name,Answer\nPupil A,4 5\n", "swap 2")
    text = all_text(frogviz.mark("swap 2", "typed.csv").save("slips.pdf"))
    assert "place of each frog that moves, starting 4→3, 5→4." in text
    assert "One way to win: G RR GG RR G." in text


@pytest.mark.parametrize(
    ("typed", "note", "correct"),
    [
        ("G R G # ", "with hints from the game", True),
        ("G R G # ", "with moves shown by the game", None),
        ("G R G #", "avec des coups montrés par le jeu", None),
        ("0 R_G\n1 RG_ 3>2 # hint\n2 _GR 1>3\n3 G_R 2>1 # ", "shown", None),
        ("G R # ", "with moves shown by the game", False),
    ],
)
def test_a_win_that_was_shown_is_left_for_the_teacher(here, typed, note, correct):
    pupils = marked(
        here, f'Name,Answer,Override\nA,"{typed}{note}",\nB,"{typed}{note}",1', "swap 1"
    )
    assert scores(pupils) == [correct, True]
    assert (pupils[0]["answers"][0]["status"] == "solved") == bool(correct)
    assert f"“{note}”" in str(frogviz.mark("swap 1", "typed.csv"))


def test_a_start_that_ran_out_of_time_is_not_searched_for_every_pupil(here, monkeypatch):
    budgets = []

    def endless(self, position, budget):
        budgets.append(budget)
        raise budget.out_of_time()

    monkeypatch.setattr(type(frogviz.stack(5).rules), "finish", endless)
    rows = 'Name,Answer\nA,1>2\nB,2>3\nC,impossible\nD,"1>2, 2>4, 3>4, 5>4"\n'
    assert scores(marked(here, rows, "stack 5", time_limit=0)) == [False, False, None, True]
    assert len(set(budgets)) == 1


def test_house_rules(here):
    rows = 'Name,Answer\nA,"3>2, 2>3, 3>2, 1>3, 2>1"\n'
    longer = marked(here, rows, "swap 1 both-ways")[0]["answers"][0]
    assert (longer["correct"], longer["message"]) == (True, "Solved in 5 moves; the fewest is 3.")
    assert "add both-ways to the puzzle" in str(frogviz.mark("swap 1", "typed.csv"))


@pytest.mark.parametrize(("lang", "delimiter"), [("en", ","), ("de", ";"), ("es-MX", ",")])
def test_our_own_csv_suits_the_locale_and_keeps_run_codes(here, lang, delimiter):
    marked(here, "Name,Answer\nPupil A,12-2-21\n")
    ours = frogviz.mark("swap 2", "typed.csv", lang=lang).save("marks.csv")
    compared = frogviz.compare("swap 2", lang=lang).to_bytes("csv")
    for content in ours.read_bytes(), compared:
        assert "'12-2-21" in content.decode().splitlines()[1].split(delimiter)
    assert scores(frogviz.mark("swap 2", ours).pupils) == [True]
