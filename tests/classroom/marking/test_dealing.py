"""Dealing is repeatable from one release to the next, and keeps to its limits."""

import pytest

import frogviz
from frogviz.classroom.rosters.class_list import Pupil
from frogviz.classroom.sets.dealing import deal_sheets
from frogviz.families import family_of
from frogviz.notation import names
from frogviz.puzzles import reachable
from frogviz.text import short_hash
from frogviz.words.language import Words


def dealt(name, difficulty="medium", seconds=None):
    lesson = family_of(names.puzzle(name)).lesson(Words())
    sheets = deal_sheets(lesson, [Pupil("", difficulty)] * 30, False, 1, seconds)
    tasks = (task for sheet in sheets for task in sheet.exercises)
    return short_hash(repr([(task.puzzle.name, task.shown_moves) for task in tasks]))


@pytest.mark.parametrize(
    ("name", "difficulty", "in_release_0_3"),
    [
        ("swap 3", "medium", "e8524bfe"),
        ("swap 3 gaps 2", "easy", "a118fd35"),
        ("grid 3", "hard", "70abd0fd"),
        ("swap 3 both-ways", "easy", "e3ed7114"),
        ("stack 7", "easy", "3ff2752c"),
        pytest.param("star 4", "easy", "fc4ba216", marks=pytest.mark.slow),
        pytest.param("stack 7", "hard", "d65be29e", marks=pytest.mark.slow),
        pytest.param("swap 3 gaps 3", "medium", "bd72f12b", marks=pytest.mark.slow),
        pytest.param("swap 3 gaps 10", "medium", "96d99c99", marks=pytest.mark.slow),
        pytest.param("swap 3 over 2 jump-any", "hard", "00df7c64", marks=pytest.mark.slow),
    ],
)
def test_a_stored_set_is_dealt_the_same_again(name, difficulty, in_release_0_3):
    assert dealt(name, difficulty) == in_release_0_3


def test_too_many_gaps_are_refused_without_a_search(monkeypatch):
    monkeypatch.delattr(reachable, "explore")
    with pytest.raises(frogviz.BadInput, match="too few"):
        dealt("swap 3 gaps 100 both-ways", seconds=0)


@pytest.mark.parametrize("name", ["swap 3 gaps 2", "swap 3 jump-any", "stack 7", "star 4"])
def test_dealing_obeys_the_time_limit(cli, here, name):
    assert cli(f"worksheet {name} --copies 2 --time-limit 0").code == 3
    assert not list(here.iterdir())
