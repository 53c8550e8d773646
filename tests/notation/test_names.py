"""Puzzles and moves as people type them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import frogviz
from frogviz.puzzles.move_notation import write_run_code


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
        ("swap 0", "from 1 to"),
        ("swap -1", "not -1"),
        ("stack 5 6", "too many numbers"),
        ("stack 5 without 9", "from 1 to 5"),
        ("stack 9 without 2-5", "could be a range"),
        ("gapped 12 target 2", "no pad"),
        ("row 101 101", "where each place ends"),
        ("row 000", "number of frogs"),
        ("grid 4", "Try 3 or 5"),
        ("RRRGGG", "exactly one gap"),
        ("RR_X_GG", "'X' at character 4"),
        ("RRG/R_/RGG", "Row 2"),
        ("R#/_G", "turned half round"),
        ("stack " + "9" * 5000, "too long"),
    ],
)
def test_bad_puzzles(typed, message):
    with pytest.raises(frogviz.BadInput, match=re.escape(message)):
        frogviz.puzzle(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "GRRGGRRG", "g, r, r, g, g, r, r, g", "G–RR—GG-RR‑G", "\ufeff“G"
        " RR\r\nGG\u00a0RR\tG”\n", "12-2-21",
        "1 2 2 2 1", "12, 2, 21", "12221", "4>3, 2->4, 1→2 3 > 1,\n5–>3,4>5,2>4,3>2,",
    ],
)  # fmt: skip
def test_one_game_in_every_spelling(typed):
    assert frogviz.swap(2).play(typed).moves == frogviz.swap(2).solve().moves


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("swap 2", "G RR\nGX", "'X' at line 2, character 2"),
        ("swap 2", "G R 2", "'2' at character 5"),
        ("swap 2", "G; R", "';' at character 2"),
        ("swap 2", "1,99999999999", "No run here"),
        ("swap 10", "12345678910-10-10987654321", "a comma after each"),
        ("stack 4", "1>2>4", "'>' at character 4"),
        ("stack 4", "1>2, 2>", "has no end"),
        ("stack 4", "G R", "Write jumps"),
        ("grid 3", "G", "two green frogs"),
    ],
)
def test_bad_moves(name, typed, message):
    with pytest.raises(frogviz.BadInput, match=re.escape(message)):
        frogviz.puzzle(name).play(typed)


@given(st.integers(1, 25), st.integers(1, 25), st.sampled_from(["red", "green"]), st.floats(0, 1))
def test_run_codes_read_back(red, green, first, share):
    puzzle = frogviz.swap(red, green, first=first)
    moves = puzzle.solve().moves
    moves = moves[: round(len(moves) * share)]
    assert puzzle.play(write_run_code(puzzle.colours(moves))).moves == moves


@pytest.mark.parametrize("greens", [9, 10, 12, 21])
def test_a_single_long_run_reads_back(greens):
    assert frogviz.puzzle("_" + "G" * greens).play(write_run_code("G" * greens)).status == "solved"


WORDS = "stack gapped row swap grid without target top first red fore-and-aft"
SIGNS = [*"RG_/#,->→0123  \n", "12"]
NOISE = st.lists(st.sampled_from(WORDS.split() + SIGNS) | st.characters(), max_size=9)


@settings(max_examples=1500)
@given(NOISE.map("".join))
def test_any_text_gives_a_result_or_our_error(text):
    with suppress(frogviz.BadInput):
        puzzle = frogviz.puzzle(text)
        assert frogviz.puzzle(puzzle.name) == puzzle
    for puzzle in frogviz.swap(3), frogviz.stack(5), frogviz.grid(3):
        try:
            assert puzzle.play(text).status in ("solved", "unfinished", "stuck", "illegal")
        except frogviz.BadInput as error:
            assert len(str(error).splitlines()) == 1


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
    readers += [(frogviz.swap(2).play, text) for text in ("G RR GG", "12-2-21", "4>3, 2->4")]
    for read, text in readers:
        with pytest.raises(frogviz.BadInput):
            read(text[:at] + stray + text[at:])
