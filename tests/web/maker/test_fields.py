"""Each of the page's fields, tested by what it does to the files, and never by a command."""

import io
import json
import re
from base64 import b64encode
from functools import cache

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image

from frogviz.classroom.order import PARTS, usual_parts
from tests.support.decoding import rendered
from tests.support.documents import text
from tests.web.maker.asking import ask, row, upload

_MAGENTA = (255, 0, 255)
_QUESTION = json.dumps([{"text": 'Is "7" odd?', "answer": "Quite so."}, {}])


def logo():
    Image.new("RGB", (8, 8), _MAGENTA).save(png := io.BytesIO(), "png")
    return {"base64": b64encode(png.getvalue()).decode(), "width": 8, "height": 8}


class Made:
    """A call's first file, as a reader sees it."""

    def __init__(self, call, fields):
        self.reply = ask(call, **fields)
        self.file = next(iter(self.reply["files"].values()))
        data = self.data = self.file["content"]
        if data.startswith(b"%PDF"):
            self.pages = list(pypdfium2.PdfDocument(data))
            self.text = " ".join(map(text, self.pages))
            self.image = np.asarray(self.pages[0].render().to_pil().convert("RGB")).astype(int)
        elif self.file["name"].endswith(".svg"):
            self.text, self.image = data.decode(), rendered(data)

    @property
    def is_coloured(self):
        return (np.ptp(self.image, axis=2) > 60).mean() > 0.005

    def has(self, colour):
        return (np.abs(self.image - colour).max(axis=2) < 12).sum() > 50

    @property
    def is_two_sided(self):
        return pypdf.PdfReader(io.BytesIO(self.data)).viewer_preferences.duplex != "/Simplex"

    @property
    def seconds(self):
        return float(re.search(r"([\d.]+)s\b", self.text)[1])


def says(words):
    return lambda made: words in made.text


_ON_ANY_PAGE = [
    ({"title": "Our frogs"}, says("Our frogs")),
    ({"school": "Pond Lane"}, says("Pond Lane")),
    ({"logo": logo()}, lambda made: made.has(_MAGENTA)),
]
_ON_PAPER = [
    *_ON_ANY_PAGE,
    ({"ink": "pond"}, lambda made: made.is_coloured),
    ({"paper": "letter"}, lambda made: tuple(map(round, made.pages[0].get_size())) == (612, 792)),
    ({"two_sided": "1"}, lambda made: made.is_two_sided),
    ({"left": "blue"}, says("(B)")),
    ({"right": "pink"}, says("(P)")),
    ({"left_letter": "X"}, lambda made: "(X)" in made.text and not made.is_coloured),
    ({"right_letter": "Y"}, says("(Y)")),
]
# Each job's call and usual fields, and then each change with what is true only after it.
JOBS = {
    "lesson": ("lessons.sheets", {"puzzle": "swap 2"}),
    "slides": ("lessons.slide_show", {"puzzle": "swap 2"}),
    "set": ("lessons.class_set", {"puzzle": "swap 2", "rows": [row("Pupil A")]}),
    "stacking set": ("lessons.class_set", {"puzzle": "stack 5", "rows": [row("Pupil A")]}),
    "picture": ("draw.picture", {"puzzle": "swap 1"}),
    "animation": ("draw.picture", {"puzzle": "swap 1", "view": "animation"}),
    "game": ("draw.picture", {"puzzle": "stack 4", "view": "game"}),
}
EFFECTS = {
    "lesson": [
        *_ON_PAPER,
        ({"puzzle": "stack 4"}, says("stack")),
        ({"level": "senior"}, says("Prove")),
        ({"parts": ["rules", "hints"]}, says("Hint cards")),
        ({"parts": ["exit"]}, says("Before you go")),
        ({"parts": ["homework"]}, says("Homework")),
        ({"questions": _QUESTION}, lambda made: "odd?" in made.text and len(made.pages) > 2),
        ({"questions": _QUESTION, "only_own": "1"}, lambda made: len(made.pages) == 1),
    ],
    "slides": [
        *_ON_ANY_PAGE,
        ({"level": "senior"}, says("quadratic")),
        ({"left": "blue"}, says("Blue")),
        ({"questions": _QUESTION}, says("odd?")),
    ],
    "set": [
        *_ON_PAPER,
        ({"level": "senior"}, lambda made: b'"hard"' in made.reply["files"]["record"]["content"]),
        ({"seed": "12"}, says("Set 12")),
        ({"task": "homework"}, lambda made: "Homework" in made.text and "Pupil A" in made.text),
        ({"class_title": "7 B"}, lambda made: made.file["name"].startswith("7-B-")),
    ],
    "stacking set": [({"impossible": "1"}, says("Impossible"))],
    "picture": [
        *_ON_ANY_PAGE,
        ({"view": "start"}, lambda made: "Solved" not in made.reply["alt"]),
        ({"theme": "print"}, lambda made: not made.is_coloured),
        ({"size": "640x480"}, lambda made: made.image.shape[:2] == (480, 640)),
        ({"transparent": "1"}, lambda made: not made.image[0, 0].any()),
        ({"moves": "1>2"}, lambda made: made.reply["alt"].endswith("Moves: R.")),
        ({"upto": "2"}, says("After 2 moves")),
        ({"notes": "1: Look here"}, says("Look here")),
        ({"highlight": "move 2"}, lambda made: (made.image != usual("picture").image).any()),
    ],
    "animation": [
        ({"speed": "2"}, lambda made: made.seconds < 0.6 * usual("animation").seconds),
        ({"pause": "9"}, lambda made: made.seconds > 6 + usual("animation").seconds),
        ({"with_diagram": "1"}, lambda made: made.image.size > 1.5 * usual("animation").image.size),
    ],
    "game": [({"no_answers": "1"}, lambda made: b">Hint<" not in made.data)],
}


@cache
def usual(job):
    return Made(*JOBS[job])


@pytest.mark.parametrize(
    ("job", "change", "effect"),
    [
        pytest.param(
            job,
            change,
            effect,
            id=f"{job}-{'-'.join(change)}",
            marks=[] if (job, *change) == ("lesson", "ink") else pytest.mark.slow,
        )
        for job, effects in EFFECTS.items()
        for change, effect in effects
    ],
)
def test_a_field_has_its_effect(job, change, effect):
    call, fields = JOBS[job]
    assert effect(Made(call, fields | change)) and not effect(usual(job))


@pytest.mark.slow
def test_every_field_of_the_page_has_an_effect_above(site):
    page = (site / "make/index.html").read_text(encoding="utf-8")
    fields = set(re.findall(r'<(?:input|select|textarea) [^>]*\bname="(\w+)"', page))
    for_scripts = {"job", "show", "kind", "member", "rule", "pixels"}
    tested = {name for effects in EFFECTS.values() for change, _ in effects for name in change}
    assert fields - for_scripts == tested - {"logo", "class_title"}
    parts = dict(re.findall(r'name="parts" value="(\w+)"( checked)?', page))
    assert {*parts, "own"} == set(PARTS)
    assert {part for part in parts if parts[part]} == set(usual_parts("middle"))


def test_each_pupils_picture_has_its_own_name():
    games = [{"moves": "G"}, {"moves": "R"}, {"moves": "R", "title": "Pupil A/B"}]
    names = [Made("draw.picture", {"puzzle": "swap 1", **game}).file["name"] for game in games]
    assert len(set(names)) == 3 and names[2].startswith("swap-1-diagram-Pupil-A-B-")


def test_questions_pass_to_a_file_and_back():
    questions = [
        {"text": 'Two\nlines, "é" \\times'},
        {"text": "?", "puzzle": "stack 4", "lines": "0"},
    ]
    saved = ask("questions.save", questions=json.dumps(questions))["file"]
    assert ask("questions.read", file=upload(**saved))["questions"] == questions
    refused = ask("questions.read", file=upload("q.toml", "[[question]]\ntxet = 'Why?'"))
    assert refused["field"] == "question-file" and refused["error"].startswith("Question 1:")


@pytest.mark.slow
def test_a_junior_lesson_passes_over_the_proof_that_the_page_hides():
    reply = ask("lessons.sheets", puzzle="swap 1", level="junior", parts=usual_parts("middle"))
    assert reply["files"]["sheets"]["name"] == "swap-1-junior.pdf"
