"""Stacking on graphs: known values, constructions, reasons, and where the pads sit."""

import json
import math
from itertools import combinations

import networkx as nx
import pytest

import frogviz
from frogviz.puzzles.budget import Budget
from tests.support.brute_force import Oracle, distances, stacking
from tests.support.commands import python


def last_pads(puzzle):
    works = puzzle.rules.final_pads(Budget())
    assert None not in works.values()
    return [pad for pad in works if works[pad]]


@pytest.mark.parametrize(
    ("name", "pads"),
    [
        *((f"star {arms}", [1]) for arms in (3, 4, 9, 60)),
        *((f"star {arms}x2", range(1, 2 * arms + 2)) for arms in (3, 4, 5, 6, 7, 11)),
        ("star 2 2 3", range(1, 9)),
        ("star 1 1 2", [1, 2, 3, 5]),
        ("star 1 1 1 2", [1]),
        ("graph 1-2 1-3 2-4 2-5 3-6 3-7", [2, 3]),
        ("graph 1-2 2-3 1-3 1-4 1-5", [1, 4, 5]),
        ("graph 1-2 1-3 1-4 1-5 2-6 2-7 2-8", []),
    ],
)
def test_which_pads_can_be_last(name, pads):
    assert last_pads(frogviz.puzzle(name)) == list(pads)


def test_complete_bipartite_graphs():
    for m in range(1, 9):
        for n in range(1, 7):
            puzzle = frogviz.graph(nx.complete_bipartite_graph(m, n), target=0)
            assert bool(puzzle.solve()) == (m <= n + 1), (m, n)


@pytest.mark.parametrize(
    "graph", [nx.petersen_graph(), nx.hypercube_graph(4), nx.complete_graph(7), nx.cycle_graph(9)]
)
def test_any_pad_is_last_where_a_path_visits_them_all(graph):
    assert len(last_pads(frogviz.graph(graph))) == len(graph)


def test_a_path_is_a_row():
    for n in range(2, 9):
        for clause in "", "target 2", "top 1", "target 1 top 2":
            path = "-".join(map(str, range(1, n + 1)))
            row, graph = (frogviz.puzzle(f"{x} {clause}") for x in (f"stack {n}", f"graph {path}"))
            assert graph.count() == row.count()


@pytest.mark.parametrize("name", ["star 1", "star 2 1 3", "ring 3", "ring 8", "lattice 3x4"])
def test_distances_and_routes_follow_the_edges(name):
    board = frogviz.puzzle(name).rules.board
    apart, edges = distances(board.size, board.edges), set(map(frozenset, board.edges))
    for one in board.places:
        for other in board.places:
            steps, route = apart[one - 1][other - 1], board.route(one, other)
            assert board.distance(one, other) == steps == len(route) - 1
            assert other in board.at_distance(one, steps)
            assert {frozenset(route[at : at + 2]) for at in range(steps)} <= edges


@pytest.mark.parametrize(
    "name", ["lattice 7x7", "lattice 2x5", "lattice 1x6", "ring 12", "ring 13"]
)
def test_every_target_is_constructed(name):
    board = frogviz.puzzle(name).rules.board
    for pad in board.places:
        oracle = Oracle(stacking([1] * board.size, pad, None, board.edges))
        game = frogviz.puzzle(f"{name} target {pad}").solve(time_limit=0)
        assert oracle.won(oracle.replay(game.moves))


@pytest.mark.parametrize(
    "name",
    [
        "ring 1000 target 77",
        "ring 1000 top 750",
        "ring 50000 top 3",
        "lattice 30x30 top 1",
        "lattice 30x30 target 17 top 502",
        "lattice 200x200",
        "star 300x7",
        "stack 1000 target 5 top 700",
    ],
)
def test_graphs_too_large_to_search_are_constructed(name):
    puzzle = frogviz.puzzle(name)
    assert puzzle.play(puzzle.solve().moves).status == "solved"


def test_a_networkx_graph_keeps_its_names():
    graph = nx.Graph([("Oak Bay", "Elm"), ("Elm", (0, 1)), ("Elm", 7)])
    puzzle = frogviz.graph(graph, target="Elm")
    game = puzzle.solve()
    assert set(game.moves) == {("Oak Bay", "Elm"), ("(0, 1)", "Elm"), (7, "Elm")}
    assert puzzle.play(game.written).status == "solved"
    assert puzzle.count().targets == ("Elm",)


@pytest.mark.parametrize(
    ("edges", "message"),
    [
        (nx.DiGraph([(1, 2)]), "to_undirected"),
        (nx.union(nx.path_graph(2), nx.empty_graph([5])), "several pieces"),
        ([(1, "1")], "both written '1'"),
        ([(1, 2, 3)], "not an edge"),
        ([], "no edges"),
        ("1-2", "not a list of edges"),
    ],
)
def test_bad_edges(edges, message):
    with pytest.raises(frogviz.BadInput, match=message):
        frogviz.graph(edges)


def test_json_uses_the_numbers_that_were_given(cli):
    assert json.loads(cli("count graph 0-10 10-20 10-30 --json").out)["targets"] == [10]
    assert "finish on pad 10." in cli("count graph 0-10 10-20 10-30").out
    moves = json.loads(cli("solve graph 0-10 10-20 10-30 --json").out)["moves"]
    assert sorted(moves) == [[0, 10], [20, 10], [30, 10]]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("RGG_RG", "place 1 can never get past the two on places 2 and 3"),
        ("gapped 5", "No frog can move."),
        ("gapped 13", " 18 cases"),
        ("row 110001", "Pad 6 is cut off"),
        ("row 110001 target 6", "right height to reach the toad on pad 6"),
        ("row 5115", "The stacks on pads 1 and 4 can never move"),
        ("row 411 target 3", "The stack on pad 1 can never join the toad"),
        ("row 1011 top 1", "The queen on pad 1 can never jump"),
        ("star 5 target 2", "pads 3 and 4 must each pair up with a neighbour"),
        ("graph 1-2 1-3 1-4 1-5 2-6 2-7 2-8", "Every way was tried: "),
    ],
)
def test_an_impossible_puzzle_says_why(cli, name, why):
    assert why in cli(f"solve {name}").out
    assert why in cli(f"check {name} --moves ''").out
    assert why in frogviz.diagram(name).caption


def test_a_jump_is_measured_by_the_shortest_way():
    game = frogviz.ring(5).play("1>2, 2>3")
    assert "exactly 2 steps, and the shortest way is 1" in game.mistake.reason


def miss(point, start, end):
    """How far a line passes from a point."""
    point, start, end = (complex(*xy) for xy in (point, start, end))
    along = min(1, max(0, ((point - start) / (end - start)).real))
    return abs(start + along * (end - start) - point)


LAID_OUT = {
    **{name: frogviz.puzzle(name) for name in ("star 2", "star 15x2", "ring 3", "ring 40")},
    **{f"tree {n}": frogviz.graph(nx.random_labeled_tree(12 * n, seed=n)) for n in range(1, 6)},
    "lattice": frogviz.lattice(3, 4),
    "broom": frogviz.graph([(0, pad) for pad in range(1, 14)] + [(13, 14), (14, 15)]),
    "path": frogviz.graph(nx.path_graph(9)),
    "complete": frogviz.graph(nx.complete_graph(10)),
    "bipartite": frogviz.graph(nx.complete_bipartite_graph(4, 7)),
    "cube": frogviz.graph(nx.hypercube_graph(3)),
    "petersen": frogviz.graph(nx.petersen_graph()),
    "random": frogviz.graph(nx.gnp_random_graph(14, 0.4, seed=2)),
}


@pytest.mark.parametrize("name", LAID_OUT)
def test_pads_have_room_and_no_edge_passes_under_one(name):
    board = LAID_OUT[name].rules.board
    seats = {pad: board.seat(pad) for pad in board.places}
    assert min(math.dist(*pair) for pair in combinations(seats.values(), 2)) > 1.75
    for a, b in board.edges:
        others = (seat for pad, seat in seats.items() if pad not in (a, b))
        assert all(miss(seat, seats[a], seats[b]) > 0.64 for seat in others)


def test_a_layout_is_the_same_in_another_process():
    name = LAID_OUT["random"].name
    seats = "[*map(board.seat, board.places)]"
    shown = python(f"import frogviz; board = frogviz.puzzle({name!r}).rules.board; print({seats})")
    board = LAID_OUT["random"].rules.board
    assert shown.out.strip() == str([*map(board.seat, board.places)])
