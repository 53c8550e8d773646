"""The maker's Python, run natively, against the command."""

import io
import re
import zipfile
from pathlib import Path

import pytest

import frogviz
from frogviz.errors import BadInput
from frogviz.web.maker.calls.draw import GAME
from frogviz.web.maker.calls.refusals import refusal
from tests.support.commands import tree
from tests.web.maker.asking import ROWS, ask, row, upload

LOOK = {"left": "blue", "school": 'Pond "Lane" School', "site": {"lang": "fr", "accent": "navy"}}
OTTERS = {"left": {"name": "Otters", "colour": "blue"}}


def run_command(cli, reply, kind, suffix):
    """Run the command that the page shows, beside the files that it offers, for another format."""
    for file in reply["needs"]:
        Path(file["name"]).write_bytes(file["content"])
    line = reply["commands"][kind].removeprefix("frogviz ").rpartition(".")[0]
    assert cli(f"{line}.{suffix}").code in (0, 1)
    return tree(".")


def assert_among(files, written):
    for file in files.values():
        assert file["content"] == written[file["name"]], file["name"]


@pytest.mark.slow
def test_a_lesson_is_what_its_commands_make(cli):
    fields = {"puzzle": "swap 2 both-ways", "level": "junior", "paper": "letter", **LOOK}
    fields |= {"parts": ["rules", "exit"], "two_sided": "1", "questions": '[{"text": "Why?"}]'}
    sheets = ask("lessons.sheets", **fields)
    assert_among(sheets["files"], run_command(cli, sheets, "docx", "pdf"))
    assert_among(
        ask("lessons.slide_show", **fields)["files"], run_command(cli, sheets, "pptx", "pdf")
    )


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"puzzle": "stack 4", "view": "tree", "theme": "dark", "size": "card"}, "pdf"),
        ({"puzzle": "swap 2", "moves": "2>3, 4>2", "transparent": "1", "title": "It's"}, "pdf"),
        ({"puzzle": "swap 1", "view": "animation", "speed": "2", "pause": "3", **LOOK}, "gif"),
        ({"puzzle": "swap 1", "left": "gold", "left_letter": "Y"}, "pdf"),
        ({"puzzle": "swap 1", "right": "pink", "site": OTTERS}, "pdf"),
        ({"puzzle": "swap 1", "view": "animated-crossings"}, "mp4"),
    ],
)
def test_a_picture_is_what_its_command_makes(cli, fields, kind):
    reply = ask("draw.picture", **fields)
    [ours] = reply["files"].values()
    written = run_command(cli, reply, kind, "svg")
    assert [ours["content"]] == [data for name, data in written.items() if name.endswith(".svg")]


def test_steps_come_as_one_archive_of_the_commands_files(cli):
    reply = ask("draw.picture", puzzle="swap 1", view="steps")
    with zipfile.ZipFile(io.BytesIO(reply["files"]["zip"]["content"])) as archive:
        unpacked = {name: archive.read(name) for name in archive.namelist()}
    assert len(unpacked) == 4 and unpacked == run_command(cli, reply, "png", "svg")


@pytest.mark.parametrize("flag", ["", "--no-answers"])
def test_the_game_is_the_one_that_embed_writes(cli, flag):
    reply = ask("draw.picture", puzzle="stack 4", view=GAME, no_answers=flag)
    assert cli(f"embed stack 4 --as game -o post {flag}").code == 0
    pages = [data for name, data in tree("post").items() if name.endswith(".html")]
    assert pages == [reply["files"]["game"]["content"]]


def test_choices_that_a_view_lacks_are_neither_offered_nor_used():
    offered = ask("draw.offer", puzzle="star 4", view="crossings")
    assert offered["view"] == "tree"
    assert not {"crossings", "animated-crossings"} & set(offered["views"])
    start = {"puzzle": "swap 2", "view": "start"}
    assert "moves" not in ask("draw.offer", **start)["fields"]
    hidden = {"moves": "nonsense", "upto": "many", "speed": "2"}
    assert ask("draw.picture", **start, **hidden) == ask("draw.picture", **start)


@pytest.mark.parametrize(
    ("call", "field", "fields", "words"),
    [
        ("lessons.sheets", "puzzle", {"puzzle": "swop 3"}, "Did you mean 'swap'?"),
        ("lessons.sheets", "puzzle", {"puzzle": "stack 900"}, "Set a smaller puzzle"),
        ("lessons.sheets", "colours", {"left": "green"}, "Both teams"),
        ("lessons.sheets", "school", {"school": "蛙"}, "No font here has"),
        ("lessons.sheets", "parts", {"parts": []}, "No page is ticked"),
        ("lessons.sheets", "questions", {"questions": '[{}, {"text": "?"}]'}, "Question 1: It has"),
        ("lessons.class_set", "impossible", {"rows": ROWS, "impossible": "1"}, "Every swap task"),
        ("draw.picture", "title", {"title": "x" * 200}, "120"),
        ("draw.picture", "moves", {"moves": "banana"}, "anana"),
        ("draw.picture", "size", {"size": "big"}, "There is no size"),
        ("draw.picture", "upto", {"upto": "-1"}, "not a whole number"),
        ("draw.picture", "view", {"puzzle": "grid 3", "view": "crossings"}, "in a row"),
        ("lessons.class_set", "pupils", {"rows": [row("蛙")]}, "No font here has"),
        ("lessons.class_set", "seed", {"seed": "x", "rows": ROWS}, "not a whole number"),
        (
            "classes.file_record",
            "record",
            {"record": upload("list.json", "[]")},
            "'list.json' is not",
        ),
    ],
)
def test_bad_input_names_its_field(call, field, fields, words):
    fields = {"puzzle": "swap 3"} | fields
    reply, spanish = ask(call, **fields), ask(call, **fields, site={"lang": "es"})
    assert reply["field"] == spanish["field"] == field and words in reply["error"]
    assert not re.search("--|`|style file", reply["error"])
    sentences = [set(re.split(r"(?<=[.?]) ", each["error"])) for each in (reply, spanish)]
    assert not set.intersection(*sentences)


def test_an_option_is_named_by_its_label_or_its_remedy_is_dropped():
    error = BadInput("No.", "Choose {--level senior}, or {--seed}.", option="parts")
    level = {"label": "Level", "values": {"senior": "Ages 14+"}}
    labels = {"level": level, "seed": {"label": "Set number", "values": {}}}
    assert refusal(error, {"labels": labels, "parts": []}) == {
        "error": "No. Choose “Ages 14+”, or “Set number”.",
        "field": "parts",
    }
    assert refusal(error, {"labels": {"level": level}}) == {"error": "No.", "field": None}


def test_a_team_of_the_sites_stays_when_the_other_is_changed():
    alt = ask("draw.picture", puzzle="swap 1", view="start", right="pink", site=OTTERS)["alt"]
    assert "Otters" in alt and "pink" in alt


@pytest.mark.slow
def test_a_set_is_marked_with_its_own_teams_on_any_site():
    dealt = ask("lessons.class_set", puzzle="swap 3", rows=ROWS, left="blue", right="orange")
    asked = {"record": upload(**dealt["files"]["record"]), "site": OTTERS}
    position = ask("marking.scripts", **asked)["scripts"][0]["tasks"][0].split()[-1]
    colours = {"colours": "blue,orange"}
    solution = frogviz.puzzle(position, **colours).solve(**colours).written
    assert set(position) == set("BO_")
    assert ask("marking.verdict", answer=[1, 1, solution, None], **asked)["correct"] is True


@pytest.fixture(scope="module")
def class_set():
    return ask("lessons.class_set", puzzle="swap 3", rows=ROWS, seed="4")


@pytest.fixture
def record(class_set):
    return upload(**class_set["files"]["record"])


@pytest.mark.slow
def test_a_class_set_is_what_its_command_makes(cli, class_set):
    assert_among(class_set["files"], run_command(cli, class_set, "docx", "pdf"))


@pytest.mark.slow
def test_answers_pass_both_ways_between_the_grid_and_the_command(cli, class_set, record):
    blank = [("", None)] * 3
    answers = {"1": [("G R\nR", None), ("=1+1", True), ("", False)], "2": blank, "3": blank}
    files = {
        file: ask("marking.report", record=record, answers=answers, file=file)["files"][file]
        for file in ("answers.csv", "slips.pdf", "marks.csv", "marks.xlsx")
    }
    table = files.pop("answers.csv")
    for file in table, class_set["files"]["record"]:
        Path(file["name"]).write_bytes(file["content"])
    for file in files.values():
        cli(f"mark --set {record['name']} --answers {table['name']} -o {file['name']}")
    assert_among(files, tree("."))
    read = ask("marking.read_answers", record=record, table=upload(**table))
    assert read["answers"] == {"1": answers["1"]}


@pytest.mark.slow
def test_rows_in_doubt_are_named_and_stay_out_of_the_grid(record):
    table = """Name,Task 1,Task 2,Task 3
Pupil A,G,,
Pupil A,R,,
Pupil Z,G,,
Pupil <b>B</b>,1>2,2>3,3>4,4>5
Élève C,R,,
"""
    read = ask("marking.read_answers", record=record, table=upload("answers.csv", table))
    assert list(read["answers"]) == ["3"]
    left_out = [note.partition(" was left out.")[0] for note in read["notes"][-4:]]
    assert left_out == ["Pupil A", "Pupil A", "Pupil Z", "Pupil <b>B</b>"]
