"""A set that has been printed stays markable, whatever is run in its folder afterwards."""

import json
from pathlib import Path

import pytest

import frogviz
from frogviz.classroom import worksheet
from frogviz.classroom.marking.marks import SetMarker
from frogviz.classroom.sets.record import answer_table, read_set
from tests.support import documents
from tests.support.commands import tree

CLASS = ["Pupil A,easy", "Pupil B,hard", "Pupil C,easy"]
HEADINGS = "Name,Difficulty,Sheet,Student ID"
RECORD, TABLE = Path("work-set.json"), Path("work-answers.csv")


@pytest.fixture
def run(cli, monkeypatch):
    """Runs worksheet for a class. Its sheets are a list of their tasks, which is quick to make."""

    def listed(request, sheets):
        text = json.dumps({sheet.number: tasks_of(sheet.exercises) for sheet in sheets})
        content = f"{text}\nstartxref\n0\n%%EOF".encode()
        return "Practice", worksheet._with_key(request.destination, content, content)

    monkeypatch.setattr(worksheet, "_class_set_files", listed)

    def invoke(pupils, options="", puzzle="swap 3"):
        Path("class.csv").write_text("\n".join([HEADINGS, *pupils]), encoding="utf-8")
        return cli(f"worksheet {puzzle} --names class.csv -o work.pdf {options}")

    assert invoke(CLASS).code == 0
    return invoke


def tasks_of(exercises):
    return [f"{each.puzzle.name} {each.shown_moves}" for each in exercises]


def recorded():
    return {sheet.number: tasks_of(sheet.tasks) for sheet in read_set(RECORD).assignments}


def printed():
    return {int(n): tasks for n, tasks in json.loads(first_line("work.pdf")).items()}


def first_line(name):
    return Path(name).read_text().splitlines()[0]


def names():
    return [(sheet.name, sheet.has_left) for sheet in read_set(RECORD).assignments]


def outputs(here):
    return {name: data for name, data in tree(here).items() if name != "class.csv"}


@pytest.mark.parametrize("options", ["", "--force"])
@pytest.mark.parametrize(
    ("pupils", "numbers"),
    [
        (CLASS, [1, 2, 3]),
        (["Pupil D,easy", *CLASS], [4, 1, 2, 3]),
        (CLASS[::-1], [3, 2, 1]),
        (CLASS[1:], [2, 3]),
        (["Pupil Sea,easy,3", "Pupil D,hard", "Pupil B,hard,2"], [3, 4, 2]),
        (["Pupil Sea,easy,3", "Pupil D,hard,6", "Pupil B,hard"], [3, 6, 2]),
        (["PUPIL Á,easy", *CLASS[1:]], [1, 2, 3]),
        (["Pupil B,easy", *CLASS, "Pupil A,easy"], [4, 1, 2, 3, 5]),
    ],
)
def test_pupils_keep_their_sheets(run, pupils, numbers, options):
    before = recorded()
    assert run(pupils, options).code == 0
    assert list(printed()) == numbers
    assert before.items() <= recorded().items() >= printed().items()
    assert len(TABLE.read_text("utf-8").splitlines()) == 1 + len(pupils)


def test_the_leaver_of_two_namesakes_must_be_named_by_sheet(run, here):
    run([*CLASS, "Pupil A,easy"])
    before = outputs(here)
    assert "any of the sheets 1, 4" in run([*CLASS[1:], "Pupil A,easy"]).refusal()
    assert outputs(here) == before
    for number in 4, "":
        assert run([*CLASS[1:], f"Pupil A,easy,{number}"]).code == 0
        assert list(printed()) == [2, 3, 4] and names()[0] == ("Pupil A", True)


def test_sheet_numbers_that_cannot_be_right(run):
    assert "'Pupil C' sheet 1 in place of 3" in run(["Pupil C,easy,1"]).refusal()
    assert "to both 'Pupil A' and 'Pupil C'" in run(["Pupil A,easy,1", "Pupil C,easy,1"]).refusal()


def test_a_new_set_may_skip_numbers(run, here):
    for path in here.glob("work*"):
        path.unlink()
    assert run(["Pupil A,easy,4", "Pupil B,easy", "Pupil C,hard,2"]).code == 0
    assert list(printed()) == [4, 5, 2]
    assert len(frogviz.mark(answers=TABLE, set=RECORD).pupils) == 3


def test_totals_can_go_back_into_a_gradebook(run, cli):
    run(["Pupil A,easy,,007", "Pupil B,hard,,=8"])
    TABLE.write_bytes(TABLE.read_bytes().replace(b",1,", b",1,GGGGG"))
    assert cli(f"mark --set {RECORD} --answers {TABLE} -o marks.csv").code == 0
    assert Path("marks-totals.csv").read_text("utf-8-sig").splitlines() == [
        "Name,Sheet,Task 1,Task 2,Task 3,Total,Not marked,Student ID",
        "Pupil A,1,0,,,0,,007",
        "Pupil B,2,,,,,,'=8",
    ]
    slips = documents.all_text(frogviz.mark(answers=TABLE, set=RECORD).save("slips.pdf"))
    assert "Sheet 1" in slips and "007" not in slips and "Pupil B" not in slips


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("is_signed", [True, False])
def test_a_copy_with_other_line_ends_and_no_hidden_files_is_ours(run, here, line_end, is_signed):
    if not is_signed:
        RECORD.write_bytes(read_set(RECORD).to_bytes())
    for path in RECORD, TABLE:
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", line_end))
    for hidden in here.glob(".*"):
        hidden.unlink()
    assert run([*CLASS, "Pupil D,easy"]).code == 0
    assert "Pupil D" in TABLE.read_text("utf-8")


def test_a_pupil_leaves_another_joins_and_the_first_comes_back(run):
    before = recorded()
    assert "“Pupil A” is no longer in the list" in run(CLASS[1:]).err
    assert "“Pupil D” was added, with sheet 4" in run([*CLASS[1:], "Pupil D,easy"]).err
    assert names() == [("Pupil A", True), *((f"Pupil {x}", False) for x in "BCD")]
    assert frogviz.mark(answers=TABLE, set=RECORD).as_dict()["missing"] == []
    assert run([*CLASS, "Pupil D,easy"]).code == 0
    assert before.items() <= printed().items() and names()[0] == ("Pupil A", False)


@pytest.mark.parametrize(
    ("pupils", "options", "cause"),
    [
        (CLASS, "--seed 2", "give 'Pupil A' other tasks"),
        (CLASS, "--colours blue,yellow", "other letters"),
        ([*CLASS[:2], "Pupil C,hard"], "", "give 'Pupil C' other tasks"),
        ([*CLASS[:2], "Pupil Sea,easy"], "", "'Pupil Sea' in place of 'Pupil C'"),
    ],
)
def test_a_run_that_would_change_a_sheet_writes_nothing(run, here, pupils, options, cause):
    before = outputs(here)
    refusal = run(pupils, options).refusal()
    assert cause in refusal and "second set" in refusal
    assert outputs(here) == before
    assert run(pupils, f"{options} --force").code == 0
    assert recorded() == printed() and len(names()) == 3


def test_other_sheets_do_not_take_a_sets_place(run, cli, here):
    before = outputs(here)
    assert "other tasks" in run(CLASS, puzzle="stack 5").refusal()
    for options in "", "--copies 3":
        assert "second set" in cli(f"worksheet swap 3 -o work.pdf {options}").refusal()
    assert outputs(here) == before


@pytest.mark.parametrize("options", ["", "--force"])
def test_answers_that_were_typed_in_are_kept(run, options):
    typed = TABLE.read_bytes().replace(b",1,", b",1,GRRG")
    TABLE.write_bytes(typed)
    assert "so it was kept" in run(["Pupil D,easy", *CLASS], options).err
    assert TABLE.read_bytes() == typed
    assert frogviz.mark(answers=TABLE, set=RECORD).as_dict()["missing"] == ["Pupil D"]
    RECORD.unlink()
    assert "answers.csv' is in the way" in run(CLASS).refusal()


@pytest.mark.parametrize("options", ["--seed 2", "--seed 2 --answer-table xlsx", None])
def test_force_moves_a_set_aside_with_its_answers(run, cli, options):
    TABLE.write_bytes(TABLE.read_bytes().replace(b",1,", b",1,GRRG"))
    before = {path: path.read_bytes() for path in (RECORD, TABLE, Path("work.pdf"))}
    copies = "worksheet swap 3 --copies 3 --seed 2 -o work.pdf --force"
    result = run(CLASS, f"{options} --force") if options else cli(copies)
    assert "answers were moved to work-replaced-1" in result.err
    for path, content in before.items():
        assert ("work-replaced-1" / path).read_bytes() == content
        assert not path.exists() or path.read_bytes() != content


def test_a_quizs_export_for_a_set(run):
    for about in "Question {0},Response {0},Right answer {0}", "Task {0} [Score],Task {0},Notes":
        header = ",".join(about.format(task) for task in (1, 2, 3))
        Path("quiz.csv").write_text(f"Name,{header}\nPupil A,x,G,x,x,R,x,x,2,x\n")
        (pupil,) = frogviz.mark(answers="quiz.csv", set=RECORD).pupils
        assert [each["answer"] for each in pupil["answers"]] == ["G", "R", "2"]


@pytest.mark.parametrize("edit", [(b"Practice", b"Monday"), (b"{", b"")])
def test_a_record_that_was_edited_is_kept(run, here, edit):
    RECORD.write_bytes(RECORD.read_bytes().replace(*edit))
    before = outputs(here)
    assert "--force" in run([*CLASS, "Pupil D,easy"]).refusal()
    assert outputs(here) == before


@pytest.mark.parametrize(
    ("pupils", "options"), [(["Pupil D,easy", *CLASS], ""), (CLASS, "--seed 2 --force")]
)
def test_no_moment_has_sheets_that_the_record_marks_wrongly(run, monkeypatch, pupils, options):
    replace, moments = Path.replace, []

    def watched(draft, target):
        replace(draft, target)
        moments.append(not RECORD.exists() or printed().items() <= recorded().items())

    monkeypatch.setattr(Path, "replace", watched)
    assert run(pupils, options).code == 0
    assert len(moments) >= 4 and all(moments)


def test_answers_typed_one_at_a_time_give_the_commands_marks(run):
    class_set = read_set(RECORD)
    marker = SetMarker(class_set)
    puzzle = frogviz.puzzle(class_set.assignments[0].tasks[0].puzzle.name)
    won = puzzle.solve().written
    assert marker.verdict(1, 1, won)["correct"] is True
    assert marker.verdict(1, 1, won, override=False)["correct"] is False
    assert "--" not in marker.verdict(1, 1, "B YY B")["reason"]
    typed = {1: [(won, None), ("1-1-1", True), ("", None)], 2: [("see book", None)] * 3}
    TABLE.write_bytes(answer_table(class_set, "csv", typed))
    assert frogviz.mark(answers=TABLE, set=RECORD).pupils[:2] == marker.marks(typed).pupils


@pytest.mark.slow
def test_the_real_sheets_keep_their_numbers(here):
    pupils = [worksheet.Pupil("Pupil A", "easy"), worksheet.Pupil("Pupil B")]
    worksheet.named_set("swap 3", "work.pdf", pupils)
    before = documents.text(documents.pages(here / "work.pdf")[1])
    worksheet.named_set("swap 3", "work.pdf", [pupils[1], worksheet.Pupil("Pupil C"), pupils[0]])
    after = documents.text(documents.pages(here / "work.pdf")[0])
    assert "Pupil B" in after and "Sheet 2" in after and before[:-3] == after[:-3]
