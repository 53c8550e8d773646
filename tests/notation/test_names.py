"""Puzzles as people type them."""

import re
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import frogviz
from frogviz.notation import names


@pytest.mark.parametrize(
    ("typed", "name", "slug"),
    [
        ("Stack 7", "stack 7", "stack-7"),
        ("“gapped\u00a012”\r\n", "gapped 12", "gapped-12"),
        ("gapped-12", "gapped 12", "gapped-12"),
        ("swap3", "swap 3", "swap-3"),
        ("swap 3, 5", "swap 3 5", "swap-3-5"),
        ("swap-3-5", "swap 3 5", "swap-3-5"),
        ("swap 4 4", "swap 4", "swap-4"),
        ("RRRR _ GGGG", "swap 4", "swap-4"),
        ("swap rr_gg, first Red", "swap 2 first red", "swap-2-first-red"),
        ("r g _ r g", "RG_RG", "rg_rg"),
        ("RRG / R_G / RGG", "grid 3", "grid-3"),
        ("Fore and Aft", "fore-and-aft", "fore-and-aft"),
        ("stack 9 without 5, 2", "stack 9 without 2 5", "stack-9-without-2-5"),
        ("stack 7 top 2 target 3", "stack 7 target 3 top 2", "stack-7-target-3-top-2"),
        ("row 2,0,1", "row 201", "row-201"),
        ("row 1 0 1 1", "row 1011", "row-1011"),
        ("row 11, target 2", "row 11 target 2", "row-11-target-2"),
        ("row 10, 0, 1", "row 10,0,1", "row-10-0-1"),
        ("RRR_BBB", "swap 3", "swap-3"),
        ("TTT_FFF", "swap 3", "swap-3"),
        (">>>_<<", "swap 3 2", "swap-3-2"),
        ("TF_TF", "RG_RG", "rg_rg"),
        ("_RG", "_RG", "swap-_rg"),
        ("stack 7 queen 3", "stack 7 top 3", "stack-7-top-3"),
        ("stack 7, lazy toad on pad 3", "stack 7 target 3", "stack-7-target-3"),
        ("row _XXX____", "row 01110000", "row-01110000"),
        ("row 120,", "row 120 frogs", "row-120-frogs"),
        ("row 12,", "row 12 frogs", "row-12-frogs"),
        ("row 12", "row 12", "row-12"),
        ("stack 5 from . 2 1 1 1", "stack 5 from 02111", "stack-5-from-02111"),
        ("stack 5 from 11111", "stack 5", "stack-5"),
        ("swap 2 from RRG_G", "RRG_G", "rrg_g"),
    ],
)
def test_names(typed, name, slug):
    puzzle = frogviz.puzzle(typed)
    assert (puzzle.name, puzzle.slug) == (name, slug)
    assert frogviz.puzzle(name) == puzzle


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "No puzzle"),
        ("stak 5", "Did you mean 'stack'"),
        ("stack 5 targte 2", "Did you mean 'target'"),
        ("swap 3 first rde", "Did you mean 'red'"),
        ("swap 3 target 2", "does not go with swap"),
        ("swap 3.5", "'.' at character 7"),
        ("queen 3", "goes after a puzzle"),
        ("gapped 4..20", "is a range"),
        ("stack 5 from 0211", "5 frogs on 5 places"),
        ("gapped 5 from 11001", "Place 2 has no pad"),
        ("grid 3 from RRR/RRG/G_R", "places and frogs"),
        ("swap 0", "from 1 to"),
        ("swap -1", "not -1"),
        ("stack 5 6", "too many numbers"),
        ("stack 5 without 9", "from 1 to 5"),
        ("stack 9 without 2-5", "could be a range"),
        ("gapped 12 target 2", "no pad"),
        ("row 101 101", "where each place ends"),
        ("row 000", "number of frogs"),
        ("grid 4", "Try 3 or 5"),
        ("RRRGGG", "needs a gap"),
        ("RR_X_GG", "'X' at character 4"),
        ("RRG/R_/RGG", "Row 2"),
        ("R#/_G", "turned half round"),
        ("stack " + "9" * 5000, "too long"),
    ],
)
def test_bad_puzzles(typed, message):
    with pytest.raises(frogviz.BadInput, match=re.escape(message)):
        frogviz.puzzle(typed)


@pytest.mark.parametrize("typed", ["GGG_RRR", "<<_>>>", "swap 2 from GG_RR", "GGR/G_R/GRR", "_R"])
def test_a_goal_is_not_taken_for_a_start(typed):
    with pytest.raises(frogviz.BadInput, match="is the goal"):
        frogviz.puzzle(typed)


def test_a_game_in_mid_play_keeps_its_goal():
    moves = "2>8, 3>2, 1>3, 2>1, 5>2, 6>5, 4>6, 5>4"
    assert frogviz.puzzle("grid 3 from RRG/RGG/G_R").play(moves).status == "solved"
    assert "is empty" in frogviz.puzzle("stack 5 from 01112").play("2>1").verdict


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Star 7 × 2", "star 7x2"),
        ("star 2, 2, 2", "star 3x2"),
        ("star 4x1 toad on pad 2", "star 4 target 2"),
        ("star 2 2 3", "star 2 2 3"),
        ("lattice 3 by 4", "lattice 3x4"),
        ("lattice 3", "lattice 3x3"),
        ("ring 5 from 02111 queen 3", "ring 5 top 3 from 02111"),
        ("graph 2-1, 3 – 2; 2-4 1-2", "graph 1-2 2-3 2-4"),
        ("graph 1-2-3-1", "graph 1-2 1-3 2-3"),
        ("graph 10-9 9-0 target 0", "graph 0-9 9-10 target 0"),
        ("graph Ann-Bo Bo-Zoé top ann", "graph Ann-Bo Bo-Zoé top Ann"),
        ("graph top-left top-right target left", "graph left-%74op right-%74op target left"),
    ],
)
def test_names_of_graphs(typed, name):
    puzzle = frogviz.puzzle(typed)
    assert puzzle.name == name
    assert frogviz.puzzle(name) == puzzle
    assert not puzzle.rules.board.numbered or frogviz.puzzle(puzzle.slug) == puzzle


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("graph 1-2 3-4", "several pieces: no path joins pads 1 and 3"),
        ("graph 1-2 2-2", "Pad 2 is joined to itself"),
        ("graph 1-2 3", "'3' is not an edge"),
        ("graph 1-2 2-", "'2-' is not an edge"),
        ("graph 1>2", "'1>2' is not an edge"),
        ("graph", "needs its edges"),
        ("graph a-b target c", "There is no pad c"),
        ("graph " + "-".join(map(str, range(1001))), "1,001 pads, and the limit is 1,000"),
        ("ring 2", "from 3 to"),
        ("star 0", "number of arms"),
        ("star 2 0", "length of an arm"),
        ("star 3 target 5", "from 1 to 4"),
        ("star 1000x1000", "1,000,001 pads"),
        ("lattice 3x4x5", "lattice 3x4"),
        ("lattice 0x4", "side of a lattice"),
        ("ring 5 without 2", "does not go with ring"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_graphs(typed, message):
    with pytest.raises(frogviz.BadInput, match=message):
        frogviz.puzzle(typed)


@given(st.lists(st.text(min_size=1, max_size=6) | st.integers(-9, 9), min_size=2, max_size=4))
def test_any_labels_are_read_back(labels):
    try:
        puzzle = frogviz.graph(list(pairwise(labels)), target=labels[0])
    except frogviz.BadInput:
        reject()
    assert frogviz.puzzle(puzzle.name) == puzzle


def test_several_names_are_told_apart():
    words = "gapped 4..6, swap 3 RR_GG stack 5 from 0_113 graph a-b star-c fore and aft"
    assert names.split_names(words.split()) == [
        "gapped 4..6",
        "swap 3",
        "RR_GG",
        "stack 5 from 0_113",
        "graph a-b star-c",
        "fore and aft",
    ]


def test_ranges():
    assert [each.name for each in names.puzzles("gapped 4..6")] == [
        f"gapped {n}" for n in (4, 5, 6)
    ]
    assert [each.name for each in names.puzzles("grid 3..7")] == [f"grid {n}" for n in (3, 5, 7)]
    assert [each.name for each in names.puzzles("swap 2 1…2")] == ["swap 2 1", "swap 2"]


@st.composite
def games(draw):
    sizes = draw(st.lists(st.sampled_from([0, 1, 1, 1, 2, 10, 12, 120]), min_size=1, max_size=4))
    special = st.none() | st.sampled_from([n for n, size in enumerate([*sizes, 1], 1) if size])
    named = [
        "swap 1 2",
        "swap 2 first red",
        "grid 3",
        "RG/G_",
        "_RG",
        "_/R/G",
        "gapped 6",
        "stack 4",
    ]
    puzzle = draw(
        st.sampled_from(named).map(frogviz.puzzle)
        | st.just(frogviz.row([*sizes, 1], target=draw(special), top=draw(special)))
        | st.just(frogviz.row(sizes if any(sizes) else [1]))
    ).rules
    position = puzzle.start
    for _ in range(draw(st.integers(0, 3))):
        onward = [puzzle.after(position, move) for move in puzzle.moves(position)]
        if onward := [at for at in onward if not puzzle.won(at) and not puzzle.hopeless(at)]:
            position = draw(st.sampled_from(onward))
    return puzzle.starting_from(position)


@given(st.lists(games(), min_size=12, max_size=12))
def test_names_parse_back_and_slugs_differ(puzzles):
    assert [names.puzzle(puzzle.name) for puzzle in puzzles] == puzzles
    assert len({puzzle.slug for puzzle in puzzles}) == len(set(puzzles))
    assert all(puzzle.slug[0].isalpha() for puzzle in puzzles)


WORDS = "stack gapped row swap grid without target top first from queen red fore-and-aft"
SIGNS = [*"RG_/#,->→0123  \n", "12"]
NOISE = st.lists(st.sampled_from(WORDS.split() + SIGNS) | st.characters(), max_size=9)


@settings(max_examples=1500)
@given(NOISE.map("".join))
def test_any_text_gives_a_result_or_our_error(text):
    with suppress(frogviz.BadInput):
        puzzle = frogviz.puzzle(text)
        assert frogviz.puzzle(puzzle.name) == puzzle


STRAYS = st.characters(categories=["Lo", "Sc", "No", "So"]) | st.sampled_from(
    "x.;:!?()[]=+*&~|\\\0٣"
)


@settings(max_examples=500)
@given(STRAYS, st.integers(0, 30))
def test_no_character_is_skipped(stray, at):
    readers = [
        (frogviz.puzzle, text)
        for text in ("stack 9 without 2 top 3", "RR_GG first red", "row 1,0,1")
    ]
    for read, text in readers:
        with pytest.raises(frogviz.BadInput):
            read(text[:at] + stray + text[at:])
