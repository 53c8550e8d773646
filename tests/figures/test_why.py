"""The `why` view of stacking, read back."""

import json

import pytest

import frogviz
from frogviz import limits
from tests.support.decoding import HREF, Figure


def why(name, **options):
    return frogviz.diagram(name, view="why", **options)


def parts(figure, symbol):
    """The name and the place of each symbol that is used inside another."""
    uses = (use for use in symbol if use.get(HREF))
    return [(figure.symbols[use.get(HREF)].get("data-name"), place_of(use)) for use in uses]


def place_of(use):
    return float(use.get("x") or use.get("transform", "0 0)")[:-1].split()[-2]) / 100


def test_each_card_shows_its_case(cli):
    cases, figure = json.loads(cli("solve gapped 13 --json").out)["cases"], Figure(why("gapped 13"))
    cards = [parts(figure, card) for card, _, _ in figure.uses("case")]
    assert len(cards) == len(cases) == 18
    for number, (card, case) in enumerate(zip(cards, cases, strict=True), 1):
        left = frogviz.gapped(13).play(case["moves"]).position
        names = [name for name, _ in card]
        assert [x for name, x in card if name == "ring"] == case["never_leave"]
        assert [each for each in card if each[0].startswith("stack ")] == [
            (f"stack {size}", pad) for pad, size in enumerate(left, 1) if size
        ]
        assert names.count("gathering") + names.count("leaving") == len(case["moves"])
        assert names[-1] == f"text {number}"
    assert "That gives 18 cases" in figure.words and "so the one on pad 3 must." in figure.words


@pytest.mark.parametrize(("size", "inches"), [("wide", 13.33), ("2100x2970", 8.27)])
def test_the_cards_of_13_can_be_read_on_a_slide_and_on_a4(size, inches):
    points_per_place = 72 * inches / Figure(why("gapped 13", size=size)).box[2]
    assert points_per_place > 19  # A pad's number is then over 8 pt.


@pytest.mark.parametrize("n", [2, 3, 4, 5, 6, 9])
def test_a_full_row_is_a_zigzag_round_the_row_before(n):
    picture = why(f"stack {n}")
    figure = Figure(picture)
    assert sorted(int(far) for far, _, _ in figure.names("jump of ")) == list(range(1, n - 1))
    assert [(size, x) for size, x, _ in figure.names("stack ")] == [
        (str(n - 1), 1.5),
        ("1", 1.5 * n),
    ]
    assert f"Row of {n - 1} {n - 1} frog" in figure.words and picture.status == "solved"


@pytest.mark.parametrize(
    ("name", "status", "said"),
    [
        ("gapped 7", "impossible", "pads 1 and 7 can never leave"),
        ("star 4 target 2", "impossible", "The toad never moves"),
        ("row 1011 top 1", "impossible", "The queen on pad 1 can never jump"),
        ("gapped 12", "solved", "all end on pad"),
        ("stack 6 target 3", "solved", "all end on pad 3."),
    ],
)
def test_every_stacking_puzzle_has_a_reason(name, status, said):
    picture = why(name)
    assert picture.status == status and said in Figure(picture).words


def test_with_no_short_proof_it_says_what_is_known(monkeypatch):
    assert why("gapped 13", time_limit=0).status == "undecided"
    monkeypatch.setattr(limits, "PROOF_CASES", 1)
    assert "Every way was tried: 292 positions." in Figure(why("gapped 10")).words


def test_without_captions_it_still_says_that_there_is_no_solution():
    picture = why("gapped 10", captions=False)
    assert Figure(picture).words == "No solution." and "Case 2: " in picture.alt


def test_a_best_attempt_only_mentions_the_proof():
    said = "No solution. A proof in 2 cases rules out every way. The best attempt leaves 2 stacks."
    assert Figure(frogviz.diagram("gapped 10")).words.endswith(said)
