"""The Python names, Jupyter, and leaving the caller's world alone."""

import base64
import re
from xml.etree import ElementTree

import pytest

import frogviz
from tests.support.commands import python


def test_every_public_name_is_documented():
    for name in set(frogviz.__all__) - {"__version__"}:
        assert getattr(frogviz, name).__doc__, name


def test_constructors_match_the_notation():
    assert frogviz.stack(9, without=[5, 2], top=3) == frogviz.puzzle("stack 9 without 2 5 top 3")
    assert frogviz.swap(3, 5, first="red") == frogviz.puzzle("swap 3 5 first red")
    assert frogviz.fore_and_aft() == frogviz.puzzle("RRR##/RRR##/RR_GG/##GGG/##GGG")


def test_solutions_and_attempts_are_one_type():
    puzzle = frogviz.puzzle("swap 3")
    game, attempt = puzzle.solve(), puzzle.play("G RR GG")
    assert type(game) is type(attempt) is frogviz.Game
    assert (game.status, attempt.status, attempt) == ("solved", "unfinished", game.upto(5))


def test_drawing_none_says_what_to_pass():
    with pytest.raises(frogviz.BadInput, match="the puzzle itself"):
        frogviz.diagram(frogviz.gapped(13).solve())


def test_results_show_themselves():
    puzzle = frogviz.swap(2)
    for shown in puzzle, puzzle.solve(), frogviz.diagram(puzzle):
        assert (
            ElementTree.fromstring(shown._repr_svg_())
            .get("aria-label")
            .startswith("Swap 2 against 2")
        )
    moving = frogviz.animation(puzzle)
    assert base64.b64decode(re.search('base64,(.*?)"', moving._repr_html_())[1]) == moving.to_bytes(
        "gif"
    )
    assert frogviz.stack(5000)._repr_svg_() is None


DRAW = """
import hashlib, frogviz
pictures = frogviz.diagram("gapped 12"), frogviz.animation("swap 1")
data = pictures[0].to_bytes("png") + pictures[0].to_bytes("pdf") + pictures[1].to_bytes("gif")
print(hashlib.sha256(data).hexdigest())
"""


def test_the_users_matplotlib_settings_change_nothing(here):
    plain = python(DRAW).out
    (here / "matplotlibrc").write_text(
        "figure.dpi: 300\nsavefig.bbox: tight\npath.sketch: 2,9,9\npdf.compression: 0\n"
        "lines.antialiased: False\npath.snap: True\ntext.usetex: True\nhatch.color: red\n"
    )
    assert len(plain) == 65
    for backend in "module://not_installed.backend_inline", "nonsense":
        assert python(DRAW, env={"MPLBACKEND": backend}).out == plain


def test_the_callers_matplotlib_is_left_alone():
    before = "import sys, matplotlib; now = dict.items(matplotlib.rcParams); was = dict(now)"
    after = "print(was == dict(now), 'matplotlib.pyplot' in sys.modules)"
    assert python(before + DRAW + after).out.endswith("True False\n")
    chosen = python(
        DRAW + "import matplotlib; print(matplotlib.get_backend())", env={"MPLBACKEND": "svg"}
    )
    assert chosen.out.endswith("svg\n")
