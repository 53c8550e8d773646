"""The solver's output, handed over: every solution, the next moves, and lists to play."""

import json
import time
from itertools import islice

import pytest

import frogviz
from frogviz import limits
from tests.support.brute_force import Oracle, stacking, swapping


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("swap 1 4", swapping("R_GGGG")),
        ("swap 2 over 2 jump-any", swapping("RR_GG", jump_any=True, over=2)),
        ("grid 3", swapping("RRG/R_G/RGG")),
    ],
)
def test_every_swap_solution_is_listed_once(cli, name, rules):
    expected = sorted(Oracle(rules).solutions())
    assert sorted(game.moves for game in frogviz.puzzle(name).solutions()) == expected
    listed = json.loads(cli(f"solve {name} --all --json").out)["solutions"]
    assert sorted(tuple(map(tuple, moves)) for moves in listed) == expected
    lines = cli(f"solve {name} --all").out.splitlines()
    assert sorted(frogviz.puzzle(name).play(line).moves for line in lines) == expected


@pytest.mark.parametrize("top", [None, 2])
def test_stacking_lists_one_game_for_each_tree(top):
    games = list(frogviz.stack(6, top=top).solutions())
    every = set(Oracle(stacking([1] * 6, top=top)).solutions())
    assert {game.moves for game in games} <= every
    assert sorted(map(sorted, (game.moves for game in games))) == sorted(
        map(sorted, {frozenset(moves) for moves in every})
    )


def test_only_the_shortest_are_listed_if_asked_or_if_there_is_no_end(cli):
    for puzzle, asked, lengths in (
        (frogviz.swap(3, over=2, jump_any=True), True, [10] * 4),
        (frogviz.swap(2, both_ways=True), False, [8] * 2),
    ):
        games = list(puzzle.solutions(shortest=asked))
        assert [len(game.moves) for game in games if game.shortest] == lengths
    assert "2 shortest solutions." in cli("solve swap 2 both-ways --all").err


def test_solutions_come_lazily_and_the_callers_time_is_not_counted():
    games = frogviz.stack(24).solutions(time_limit=5)
    assert [game.status for game in islice(games, 3)] == ["solved"] * 3
    games = frogviz.stack(4).solutions(time_limit=0.2)
    next(games)
    time.sleep(0.25)
    assert len(list(games)) == 5


def test_a_list_that_is_cut_short_says_so(cli, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_SOLUTIONS", 6)
    assert len(list(frogviz.stack(4).solutions())) == 6
    with pytest.raises(frogviz.Undecided, match="more than 6 solutions"):
        list(frogviz.stack(5).solutions())
    cut = cli("solve stack 5 --all --json")
    assert (cut.code, len(json.loads(cut.out)["solutions"])) == (3, 6)


def test_an_impossible_puzzle_lists_none(cli):
    listed = cli("solve gapped 9 --all --json")
    assert (listed.code, json.loads(listed.out)["solutions"]) == (1, [])


def test_next_moves():
    assert frogviz.swap(2).play().next_moves == ((2, 3), (4, 3))
    assert frogviz.swap(2).solve().next_moves == ()
    named = frogviz.graph([("a", "b"), ("b", "c")])
    assert named.play([("a", "b")]).next_moves == (("c", "b"),)


@pytest.mark.parametrize(
    "name", ["swap 3", "grid 3", "swap 2 gaps 2", "gapped 12", "stack 2", "graph a-b b-c b-d"]
)
def test_a_games_own_positions_play_it(name):
    puzzle = frogviz.puzzle(name)
    game = puzzle.solve()
    assert puzzle.play(game.positions()).moves == game.moves


def test_pairs_from_0_agree_with_the_same_text():
    pairs = [(0, 1), (1, 3), (2, 3), (4, 3)]
    game = frogviz.stack(5).play(pairs)
    assert game == frogviz.stack(5).play(str(pairs)) and game.status == "solved"
