"""A house rule is declared once, and what its declaration claims is true."""

import subprocess
import sys

import pytest

import frogviz
from frogviz.puzzles.rule_book import Law
from tests.puzzles.test_house_rules import MIXES, oracle_of
from tests.support.commands import ROOT


def test_a_trial_rule_needs_only_its_declaration():
    command = [sys.executable, "-m", "tests.puzzles.trial_rules"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert ran.stdout == "checked\n", ran.stderr


def broken_laws(mix):
    """The laws that brute force sees broken, for small teams."""
    broken = Law.ONE_GAP if mix["gaps"] > 1 else Law(0)
    for lefts, rights in (1, 2), (2, 2), (3, 2):
        start = "R" * lefts + "_" * mix["gaps"] + "G" * rights
        oracle = oracle_of(start, mix)
        for at in oracle.reachable():
            for (source, target), after in oracle.moves(at):
                frog, passed = at[source - 1], at[min(source, target) : max(source, target) - 1]
                forwards = (source < target) == (frog == "R")
                undone = oracle.won(after) or at in dict(oracle.moves(after)).values()
                broken |= Law.FORWARDS if not forwards else Law(0)
                broken |= Law.SHORT_MOVES if len(passed) > 1 else Law(0)
                broken |= Law.NO_GAP_JUMPED if "_" in passed else Law(0)
                broken |= Law.NO_TEAMMATE_JUMPED if frog in passed else Law(0)
                broken |= Law.REVERSIBLE if not undone else Law(0)
        on_the_way = [start]
        for at in on_the_way:
            for (source, target), after in oracle.moves(at):
                if oracle.fewest(after) == oracle.fewest(at) - 1:
                    on_the_way += {after} - set(on_the_way)
                elif (target - source) * (1 if at[source - 1] == "R" else -1) > 1:
                    broken |= Law.JUMPING_PAYS
    return broken


@pytest.mark.slow
@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_a_law_is_kept_just_where_brute_force_never_sees_it_broken(mix):
    rules = frogviz.swap(2, **mix).rules.house_rules
    assert {law for law in Law if not rules.keep(law)} == set(broken_laws(mix))


@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_closing_up_is_said_to_lose_only_where_it_always_does(mix):
    rows = ["_RRG" + "_" * (mix["gaps"] - 1) + end for end in ("", "G", "RG")]
    always = all(oracle_of(row, mix).fewest(row) is None for row in rows)
    assert frogviz.swap(2, **mix).rules.closing_up_loses == always
