"""Proofs by cases, checked from their JSON alone, by brute force that knows no gatherings."""

import json
import random
from collections import defaultdict
from itertools import combinations

import pytest

import frogviz
from frogviz import limits
from tests.support.brute_force import Oracle, stacking


def ways_out(heights, target, edges):
    """For each pad, how it is left in any game at all: whose frogs leave, and where they land."""
    oracle, ways = Oracle(stacking(heights, target, edges=edges)), defaultdict(set)
    for position in oracle.reachable():
        for (source, landing), _ in oracle.moves(position):
            ways[source].add((frozenset(pad for pad, _ in position[source - 1]), landing))
    return oracle, ways


def proves(cases, heights, target=None, edges=None):
    """Whether each case is sound, and together they leave out no way to play."""
    oracle, ways = ways_out(heights, target, edges)
    pads = [pad for pad, height in enumerate(heights, 1) if height]
    never_left = {pad for pad in pads if not ways[pad]}
    if [moves for moves, _ in cases] == [[]]:
        return len(never_left & set(cases[0][1])) == 2
    is_mirrored = not (target or edges) and (row := heights[pads[0] - 1 : pads[-1]]) == row[::-1]
    must_leave = list(combinations(pads, 2))
    must_leave += [(pad,) for pad in pads if never_left - {pad}]
    must_leave += [(pad,) for pad in pads if is_mirrored and 2 * pad != pads[0] + pads[-1]]

    def covered(way, pad):
        gathered, landing = way
        size = len(gathered)
        following = [
            (moves, stranded)
            for moves, stranded in cases
            if {source for source, _ in moves[:size]} == gathered
            and moves[size - 1] == [pad, landing]
        ]
        if not following:
            return False
        (after,) = {tuple(map(len, oracle.replay(moves[:size]))) for moves, _ in following}
        return proves([(moves[size:], two) for moves, two in following], after, target, edges)

    return any(
        all(covered(way, pad) for pad in choice for way in ways[pad]) for choice in must_leave
    )


def cases_of(cli, name):
    solved = cli(f"solve {name} --json")
    assert solved.code == 1
    cases = json.loads(solved.out)["cases"]
    return cases and [(case["moves"], case["never_leave"]) for case in cases]


@pytest.mark.parametrize(
    ("n", "count"),
    [
        *((n, 1) for n in range(4, 10)),
        (10, 2),
        (11, 5),
        pytest.param(13, 18, marks=pytest.mark.slow),
    ],
)
def test_gapped_rows(cli, n, count):
    cases = cases_of(cli, f"gapped {n}")
    assert len(cases) == count
    assert proves(cases, frogviz.gapped(n).start)


def test_the_checker_sees_a_case_that_is_missing_or_unsound(cli):
    first, second = cases_of(cli, "gapped 10")
    start = frogviz.gapped(10).start
    assert not proves([first], start)
    assert not proves([first, (second[0], [9, 10])], start)
    assert not proves([([], [1, 10])], start)


def check_random_puzzles(cli, count, most_pads):
    chance, branching = random.Random(most_pads), 0
    while count:
        size, edges = chance.randint(4, most_pads), None
        if chance.random() < 0.3:
            edges = [(chance.randint(1, max(1, pad // 2)), pad) for pad in range(2, size + 1)]
            heights, name = (1,) * size, "graph " + " ".join(f"{a}-{b}" for a, b in edges)
        else:
            heights = (1, *chance.choices([0, 1, 2], [3, 6, 1], k=size - 1), 1)
            name = "row " + "".join(map(str, heights))
        pads = [pad for pad, height in enumerate(heights, 1) if height]
        target = chance.choice([None, chance.choice(pads)])
        name += f" target {target}" if target else ""
        if not frogviz.puzzle(name).solve() and (cases := cases_of(cli, name)):
            assert proves(cases, heights, target, edges), name
            count, branching = count - 1, branching + (len(cases) > 1)
    assert branching


def test_rows_and_graphs_with_and_without_a_toad(cli):
    check_random_puzzles(cli, 15, 6)


@pytest.mark.slow
def test_many_rows_and_graphs(cli):
    check_random_puzzles(cli, 120, 8)


def test_solve_gives_the_reason_in_words(cli):
    assert cli("solve gapped 9").out.splitlines() == [
        "Impossible: there is no solution. Only one stack can be last, so the one on pad 1 or 9"
        " must leave; by symmetry, say pad 1. That gives one case, and it strands the stacks on"
        " pads 3 and 9: neither can ever leave.",
        "Case 1: 7>6, 6>4, 4>1, 1>5 strands pads 3 and 9.",
    ]
    thirteen = cli("solve gapped 13").out.splitlines()
    assert len(thirteen) == 20 and "18 cases" in thirteen[0]
    assert thirteen[-1].endswith("pad 13 can never leave, so the one on pad 3 must.")
    assert json.loads(cli("solve gapped 13 --json").out)["positions_tried"] == 7151


def test_a_proof_that_is_too_long_is_not_given(cli, monkeypatch):
    monkeypatch.setattr(limits, "PROOF_CASES", 4)
    assert cases_of(cli, "gapped 11") is None
    assert "Every way was tried: 837 positions." in cli("solve gapped 11").out


def test_there_are_no_cases_for_a_swap_or_for_what_only_the_queen_prevents(cli):
    assert cases_of(cli, "RGG_RG") is cases_of(cli, "gapped 12 top 1") is None
    assert json.loads(cli("solve gapped 12 --json").out)["cases"] is None
    assert len(cases_of(cli, "gapped 10 top 3")) == 2


def test_cases_call_pads_by_their_names(cli):
    cases = cases_of(cli, "graph hub-a hub-b hub-c target a")
    assert {pad for moves, two in cases for pad in (*two, *moves[0])} == {"hub", "a", "b", "c"}
