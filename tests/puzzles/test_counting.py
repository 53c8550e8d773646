"""Counts from the table of gatherings, and the bounds that stop a count."""

import random

import pytest

import frogviz
from frogviz import limits
from frogviz.puzzles.budget import Budget


def test_counts_agree_with_the_tree_search():
    chance, solvable = random.Random(1), 0
    for _ in range(30):
        heights = [1, *chance.choices([0, 1, 2], [2, 12, 1], k=chance.randint(8, 11)), 1]
        pads = [pad for pad, height in enumerate(heights, 1) if height]
        target, top = (chance.choice([None, None, chance.choice(pads)]) for _ in range(2))
        puzzle = frogviz.row(heights, target=target, top=top)
        trees = list(puzzle.rules.trees(Budget()))
        last = {pad for tree in trees for pad in set(pads) - {source for source, _ in tree}}
        assert puzzle.count()[1:] == (len(trees), tuple(sorted(last))), puzzle
        solvable += bool(trees)
    assert solvable > 10


@pytest.mark.slow
def test_large_counts_are_exact():
    assert [frogviz.stack(n).count().trees for n in (18, 22)] == [62_850, 1_009_710]
    assert frogviz.stack(20).count()[:2] == (51_911_826_140_046_424, 250_442)
    assert frogviz.gapped(20).count().trees == 418


def test_a_hub_of_many_pads_is_counted_without_listing_its_gatherings():
    assert frogviz.star(100).count(time_limit=10)[1:] == (1, (1,))


def test_a_table_names_the_bound_that_stopped_each_count(cli, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_BYTES", 100_000)
    notes = cli("compare stack 3 stack 15 stack 201").out
    assert "stack 15: The search reached its memory bound." in notes
    assert "stack 201: Puzzles of over 200 pads are too big to search." in notes
    assert "30 s" not in notes


def test_the_last_pads_of_a_huge_row_obey_the_time_limit():
    works = frogviz.stack(5000).rules.final_pads(Budget(0))
    assert set(works.values()) == {None}
