"""A teacher's own questions: the file, the sheets, the key and the deck."""

import json
import re

import docx
import pptx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import frogviz
from frogviz.classroom.own_questions import own_tasks
from frogviz.classroom.question_file import read_questions
from frogviz.families import family_of
from frogviz.figures.options import Options
from frogviz.figures.views.stills import views_of
from frogviz.notation import names
from tests.classroom.sheets.reading import alt_texts, question_numbers
from tests.support.commands import tree
from tests.support.documents import all_text, assert_well_set, pages

CLEAN = '[[question]]\ntext = "Is 3 # 4, élève?"\npuzzle = "swap 2"\nlines = 3\n'
MARKUP = r"*Is* #let $x$ <b>&amp; 1-2 + 3 \times {n} // @it?"
QUESTIONS = [
    {"text": f"{MARKUP}\nA second line.", "answer": "Mine, _not_ the solver’s."},
    {"text": "Can they gather?", "puzzle": "row 1101011 target 4"},
    {"text": "And these?", "puzzle": "gapped 7", "view": "start", "lines": 0},
    "Make one up.",
]


def read(tmp_path, typed):
    (tmp_path / "q.toml").write_bytes(typed if isinstance(typed, bytes) else typed.encode())
    return read_questions(tmp_path / "q.toml")


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('= "', "= “").replace('"\n', "”  # a remark\n"),
        CLEAN.replace('"', ""),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"', '"""'),
        CLEAN.replace("[[question]]", "  [Question 1]").replace("text =", "Text:"),
        CLEAN.replace("question", "questions").replace("= 3\n", "= 3  # lines\n"),
    ],
)
def test_a_file_is_read_as_teachers_type_it(tmp_path, typed):
    assert read(tmp_path, typed) == [{"text": "Is 3 # 4, élève?", "puzzle": "swap 2", "lines": "3"}]


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        ('"What is a "jump"?"', 'What is a "jump"?'),
        (r'"3 \times \frac12\nA \"line\""', '3 \\times \\frac12\nA "line"'),
        ('"""\nOne:\nlines = 2\n[question]"""', "One:\nlines = 2\n[question]"),
        ("0110", "0110"),
        ("'Tis so", "'Tis so"),
    ],
)
def test_text_stays_text(tmp_path, value, meant):
    assert read(tmp_path, f"[[question]]\ntext = {value}") == [{"text": meant}]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(" \"'\\#=[]{}“”abnu0\n", max_size=20))
def test_sound_toml_means_what_toml_says(tmp_path_factory, words):
    typed = f'[[question]]\ntext = {json.dumps(words, ensure_ascii=False)}  # "so"\n'
    assert read(tmp_path_factory.getbasetemp(), typed.encode("utf-8-sig")) == [{"text": words}]


@pytest.mark.parametrize(
    ("second", "said"),
    [
        ('text = "Two\nlines"', "Question 2: line 6 of 'q.toml'"),
        ('text = "A"\ntext = "B"', "Question 2: line 7 .* give each key once"),
        ('txet = "A"', "Question 2: Unknown key 'txet'. Did you mean 'text'"),
        ('puzzle = "swap 2"', "Question 2: It has no text"),
        ('text = "A"\nview = "goal"', "Question 2: It has a view, but no puzzle"),
        ('text = "A"\npuzzle = "swop 2"', "Question 2: .*swap"),
        ('text = "A"\npuzzle = "swap 2"\nview = "tree"', "Question 2: .*crossings"),
        ('text = "A"\npuzzle = "swap 90"', "Question 2: .* smaller puzzle"),
        ('text = "A"\npuzzle = "swap 20"\nview = "diagram"', "Question 2: .* too large to read"),
        ('text = "A"\nlines = 2.5', "Question 2: '2.5' is not a number of lines"),
        ('text = ["A"]', "Question 2: .* is not text"),
        ('text = "蛙"', "Question 2: .*--font"),
        (f'text = "{"A" * 700}"', "Question 2: .* limit is 600"),
        ("[other]", "belong to no question"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_file_gets_one_line(cli, here, second, said):
    (here / "q.toml").write_text(f"{CLEAN}[[question]]\n{second}\n", encoding="utf-8")
    assert re.search(said, cli("worksheet swap 2 --questions q.toml").refusal())
    assert list(tree(here)) == ["q.toml"]


def test_they_take_the_next_numbers_in_the_sheets_the_key_and_the_deck(tmp_path):
    options = {"questions": QUESTIONS, "level": "junior"}
    sheets, key = frogviz.worksheet("swap 1", tmp_path / "f.pdf", **options).files
    numbers = question_numbers(page for page in pages(sheets) if page.get_width() < 700)
    first = len(numbers) - len(QUESTIONS) + 1
    assert numbers == list(range(1, len(numbers) + 1)) and first > 5
    assert f"{first} {MARKUP} A second line." in all_text(sheets)
    assert "Mine" not in all_text(sheets) and "Mine, _not_ the solver’s." in all_text(key)
    (deck,) = frogviz.slides("swap 1", tmp_path / "f.pptx", **options).files
    slides = [
        [shape.text_frame.text for shape in slide.shapes if shape.has_text_frame]
        for slide in pptx.Presentation(deck).slides
    ]
    asked, answered, *_, last = slides[-7:]
    assert {QUESTIONS[0]["text"], str(first)} <= set(asked) and QUESTIONS[0]["answer"] in answered
    assert {"Make one up.", str(first + 3)} <= set(last)


def test_alone_they_start_from_one_and_the_solver_writes_the_key(tmp_path):
    options = {"questions": QUESTIONS, "parts": "own"}
    sheets, key = frogviz.worksheet("swap 3", tmp_path / "f.pdf", **options).files
    assert question_numbers(pages(sheets)) == [1, 2, 3, 4] and "Swap" not in all_text(sheets)
    moves, impossible = re.search(r"4 moves: (.*?)\. 3 And these\? (.*)", all_text(key)).groups()
    assert frogviz.puzzle("row 1101011 target 4").play(moves).status == "solved"
    assert impossible.startswith("No solution") and "Yes" not in all_text(key)
    word = frogviz.worksheet("swap 3", tmp_path / "f.docx", **options).files[0]
    assert any(each.text.endswith(QUESTIONS[0]["text"]) for each in docx.Document(word).paragraphs)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["swap 2", "stack 4", "ring 4"])
def test_every_still_view_can_be_shown(tmp_path, name):
    views = set(views_of(family_of(names.puzzle(name)))) - (
        {"schematic"} if "ring" in name else set()
    )
    questions = [{"text": view, "puzzle": name, "view": view} for view in views]
    made = frogviz.worksheet("swap 1", tmp_path / "f.pdf", questions=questions, parts="own")
    assert len(alt_texts(made.files[0])) == len(views) + 1  # The goal comes with the start.
    for page in pages(made.files[0]):
        assert_well_set(page, 18, 0.2)


def test_a_near_miss_is_labelled_and_a_solution_is_not():
    options = Options.of()
    for name, is_labelled in ("gapped 7", True), ("stack 7", False):
        (task,) = own_tasks([{"text": "A", "puzzle": name, "view": "tree"}], options)
        assert ("No solution" in task.question) == is_labelled


@pytest.mark.slow
@pytest.mark.parametrize("view", ["start", "goal"])
def test_the_longest_question_is_whole_on_a_page_and_a_slide_or_is_refused(tmp_path, view):
    words = "\n".join(["Mmmm " * 15] * 8)
    questions = [
        {"text": words, "answer": words, "puzzle": name, "view": view, "lines": 1}
        for name in ("swap 3", "grid 9", "stack 200", "lattice 6x6")
    ]
    options = {"questions": questions, "level": "junior"}
    sheets, _ = frogviz.worksheet("swap 1", tmp_path / "f.pdf", parts="own", **options).files
    (deck,) = frogviz.slides("swap 1", tmp_path / "s.pdf", **options).files
    assert all_text(sheets).count("Mmmm") == 480 and all_text(deck).count("Mmmm") == 960
    for page in pages(sheets):
        assert_well_set(page, 18, 0.3)
    for page in pages(deck)[-8:]:
        assert_well_set(page, 0, 0)
    questions[1]["lines"] = 15
    with pytest.raises(frogviz.BadInput, match="Question 2 does not fit"):
        frogviz.worksheet("swap 1", tmp_path / "f.pdf", **options)
