"""Every keyword is typed and described, and a wrong one gets a plain error."""

import inspect
import re
import sys

import numpy as np
import pytest

import frogviz
from frogviz.cli.commands import COMMANDS
from tests.support.commands import ROOT, process

DRAWING_AND_PUBLISHING = [
    *(frogviz.diagram, frogviz.steps, frogviz.animation, frogviz.compare),
    *(frogviz.worksheet, frogviz.slides, frogviz.mark, frogviz.embed, frogviz.gallery),
]


@pytest.mark.parametrize("function", DRAWING_AND_PUBLISHING)
def test_help_describes_every_parameter_and_none_is_untyped(function):
    parameters = inspect.signature(function).parameters.values()
    assert "theme" in [each.name for each in parameters]
    for each in parameters:
        assert each.kind is not each.VAR_KEYWORD
        assert not re.search(r"\bAny\b|_empty", str(each.annotation)), each
        assert re.search(rf"(?m)^{each.name}: \S", function.__doc__), each.name


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: frogviz.diagram("swap 2", colour="red"), "Did you mean 'colours'"),
        (lambda: frogviz.animation("swap 2", sped=2), "Did you mean 'speed'"),
        (lambda: frogviz.swap(2).solve(langs="fr"), "Did you mean 'lang'"),
        (lambda: frogviz.Style(them="dark"), r"Style\(\) has no keyword 'them'.*'theme'"),
        (lambda: frogviz.stack(5, targte=3), "Did you mean 'target'"),
        (lambda: frogviz.row("1011101"), "frogs must be a list of whole numbers, not '1011101'"),
        (lambda: frogviz.swap("3"), "red must be a whole number"),
        (lambda: frogviz.swap(2.5), "red must be a whole number"),
        (lambda: frogviz.puzzle(3), "text must be text"),
        (lambda: frogviz.diagram("swap 2", width="wide"), "width must be a whole number"),
        (lambda: frogviz.diagram("swap 2", captions="no"), "captions must be True or False"),
        (lambda: frogviz.diagram("swap 2").save(3), "path must be text or a path"),
        (lambda: frogviz.worksheet("swap 2"), "missing a required argument: 'path'"),
        (lambda: frogviz.swap(2).play([1, 2]), "moves must be text or a list"),
        (lambda: frogviz.swap(2).play([(1, 2, 3)]), "two pads"),
        (lambda: frogviz.review(frogviz.swap(2)), "game must be a Game"),
    ],
)
def test_a_wrong_argument_is_named(call, said):
    with pytest.raises(frogviz.BadInput, match=said):
        call()


def test_numbers_from_numpy_will_do():
    assert frogviz.stack(np.int64(5)) == frogviz.stack(5)
    assert frogviz.row(np.array([1, 0, 1, 1])) == frogviz.puzzle("row 1011")


SCRIPT = """import frogviz
frogviz.diagram(frogviz.swap(2), theme="print", width=400).save("good.svg")
frogviz.diagram("swap 2", colour="red")
frogviz.worksheet("swap 2", "f.pdf", copies="thirty")
"""


@pytest.mark.slow
def test_mypy_finds_the_bad_calls_in_a_users_script(here):
    (here / "script.py").write_text(SCRIPT)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent"]
    found = process("script.py", program=mypy, env={"MYPYPATH": str(ROOT)}).out
    assert re.findall(r"script.py:(\d): error", found) == ["3", "4"], found
    assert 'did you mean "colours"' in found


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_help_is_grouped_and_plain(cli, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = cli(f"{command} --help").out
    headings = re.findall(r"(?m)^(\S.*):$", shown)
    assert "Usual options" in headings[:2] and not re.search(r"<[a-z]|[{}]", shown)
    assert command == "translate" or "Look and language" in headings
    assert max(map(len, shown.splitlines())) <= 80
    assert max(len(indent) for indent in re.findall("(?m)^ +", shown)) <= 22


def test_redirected_output_is_utf8_whatever_the_system_uses(here):
    snippet = process("embed swap 1 --view goal --lang fr", env={"PYTHONIOENCODING": "cp1252"}).out
    assert "rouge à droite" in snippet and "\N{REPLACEMENT CHARACTER}" not in snippet


@pytest.mark.parametrize(("typed", "tried"), [("--jump-any", "jump-any"), ("--gaps=2", "gaps 2")])
def test_a_house_rule_typed_as_an_option_shows_where_it_goes(cli, typed, tried):
    assert f"Try: swap 3 {tried}." in cli(f"solve swap 3 {typed}").refusal()
