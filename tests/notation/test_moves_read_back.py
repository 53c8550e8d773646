"""Whatever we write as moves is read back as the same game."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import frogviz
from frogviz.api.facts import as_known
from frogviz.families import family_of
from frogviz.notation import writing
from frogviz.notation.moves.reading import read
from frogviz.notation.names import puzzle
from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.game import Game, solve
from frogviz.puzzles.pieces import Team

NAMES = [
    *("swap 1", "swap 2", "swap 3", "swap 1 4", "swap 4 2 first red", "swap 11", "RG_RG", "RGR_"),
    *("grid 3", "fore-and-aft", "grid 3 from RRG/RGG/G_R", "stack 2", "stack 6", "gapped 12"),
    *(
        "stack 7 target 3 top 2",
        "row 2,0,12,1",
        "stack 5 from 02111",
        "stack 13",
        "star 3x2",
        "lattice 2x3",
        "graph 0-1 1-2 1-5",
        "graph A-B-C B-D",
        "ring 5",
    ),
]
NAMINGS = [
    USUAL,
    Naming({Team.LEFT: "G", Team.RIGHT: "R"}, {Team.LEFT: "green", Team.RIGHT: "red"}),
    Naming({Team.LEFT: "L", Team.RIGHT: "É"}, {Team.LEFT: "Lions", Team.RIGHT: "Élans du nord"}),
]


@st.composite
def games(draw, names=NAMES):
    """Any legal moves, whether or not they can win."""
    played = puzzle(draw(st.sampled_from(names)))
    position, moves = played.start, []
    for choice in draw(st.lists(st.integers(0, 9), max_size=30)):
        if legal := list(played.moves(position)):
            moves.append(legal[choice % len(legal)])
            position = played.after(position, moves[-1])
    return Game(played, tuple(moves))


@given(games(), st.sampled_from(NAMINGS))
def test_moves_and_positions(game, naming):
    played = game.puzzle
    positions = [writing.write_position(played, each, naming) for each in game.positions()]
    for text in (
        writing.write_moves(played, game.moves, naming),
        writing.write_jumps(played.board, game.moves, " to "),
        json.dumps(as_known(played.board, game.moves)),
        "\n".join(positions),
        " -> ".join(positions),
    ):
        assert read(played, text, naming=naming).game == game, text


@given(games(), st.sampled_from(NAMINGS))
def test_lists_of_pairs_and_positions(game, naming):
    played = game.puzzle
    positions = list(map(family_of(played).public_position, game.positions()))
    for listed in as_known(played.board, game.moves), positions, positions[1:]:
        # On two pads, a lone position is also a pair, and is taken for one.
        if not (played.board.size == 2 and len(listed) == 1 and listed[0] in positions):
            assert read(played, iter(listed), naming=naming).game == game


@pytest.mark.parametrize(
    ("name", "pairs"),
    [
        ("stack 4", [(1, 2), (2, 0), (0, 3)]),
        ("stack 4", [(0, 1)]),
        ("stack 4", [(2, 3), (3, 1), (0, 4)]),
        ("swap 1", [(2, 1), (0, 2), (1, 0)]),
        ("swap 2", [(1, 2), (3, 1)]),
    ],
)
def test_pairs_agree_with_their_text(name, pairs):
    assert read(puzzle(name), pairs) == read(puzzle(name), str(pairs))


def test_one_pair_on_two_pads_is_a_move_though_it_looks_like_the_start():
    assert frogviz.row([2, 1]).play([(2, 1)]).status == "solved"
    assert frogviz.stack(2).play([(1, 1)]).status == "illegal"


@pytest.mark.parametrize("listed", [[(1, 2, 3)], [1, 2], [(1.5, 2)], ["G"], [(4, 3), "RRG_G"]])
def test_a_list_that_is_neither(listed):
    with pytest.raises(frogviz.BadInput, match="two pads"):
        read(puzzle("swap 2"), listed)


@given(st.integers(1, 25), st.integers(1, 25), st.sampled_from(["red", "green"]), st.floats(0, 1))
def test_run_codes(red, green, first, share):
    played = puzzle(f"swap {red} {green} first {first}")
    moves = solve(played).moves
    moves = moves[: round(len(moves) * share)]
    assert read(played, writing.write_run_code(writing.runs_of(played, moves))).game.moves == moves


@pytest.mark.parametrize("greens", [9, 10, 12, 21])
def test_a_single_long_run(greens):
    code = writing.write_run_code([writing.Run(Team.RIGHT, greens)])
    assert read(puzzle("_" + "G" * greens), code).game.status == "solved"


@pytest.mark.parametrize(
    "labels",
    [
        ("a", "b", "c", "d"),
        ("a", "A", "to", "R"),
        ("0", "1", "2", "3"),
        ("4", "3", "20", "1"),
        ("New York", "York", "Zürich", "7"),
        ("(0, 0)", "(0, 1)", "(1, 0)", "(1, 1)"),
    ],
)
def test_pads_with_labels_of_their_own(labels):
    played = frogviz.graph(list(pairwise(labels)))
    game = played.solve()
    assert {pad for move in game.moves for pad in map(str, move)} == set(labels)
    facts = json.dumps({"moves": game.moves})
    for typed in game.written, game.written.replace("→", "-"), facts, game.moves:
        assert played.play(typed).moves == game.moves
    assert "no pad with that name" in played.play(f"9>{labels[0]}").verdict


@pytest.mark.slow
def test_the_longest_game():
    played = puzzle("swap 446")
    game = solve(played)
    for arrow in ">", "-":
        text = writing.write_jumps(played.board, game.moves, arrow)
        assert read(played, text).game.moves == game.moves
