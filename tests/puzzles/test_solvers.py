"""Every solver, against brute force."""

import random
import re
import sys
from itertools import count, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import frogviz
from frogviz import limits
from frogviz.families import family_of
from frogviz.puzzles import budget, reachable
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.proof import Proof, count_positions
from frogviz.puzzles.stacking import solver
from frogviz.puzzles.stacking.constraints import ConstraintModel
from frogviz.puzzles.stacking.obstacles import Snag
from frogviz.puzzles.stacking.trees import TreeSearch, in_order
from frogviz.puzzles.story import story_of
from frogviz.words.language import Words
from tests.support.brute_force import Oracle, distances, stacking, swapping

HARD_ROW = "gapped 120 top 9"


@st.composite
def rows(draw):
    cells = st.sampled_from([1, 1, 1, 1, 1, 0, 0, 2, 3])
    heights = draw(st.lists(cells, min_size=1, max_size=8).filter(any))
    special = st.none() | st.sampled_from([pad for pad, h in enumerate(heights, 1) if h])
    target, top = draw(special), draw(special)
    return frogviz.row(heights, target=target, top=top), Oracle(stacking(heights, target, top))


@st.composite
def graphs(draw):
    """A random tree, with some more edges."""
    size = draw(st.integers(2, 7))
    pads = st.integers(1, size)
    edges = [(draw(st.integers(1, pad - 1)), pad) for pad in range(2, size + 1)]
    edges += [(a, b) for a, b in draw(st.lists(st.tuples(pads, pads), max_size=5)) if a != b]
    target, top = draw(st.none() | pads), draw(st.none() | pads)
    oracle = Oracle(stacking([1] * size, target, top, edges))
    return frogviz.graph(edges, target=target, top=top), oracle


stackings = rows() | graphs()


@st.composite
def swaps(draw):
    lines, columns = draw(
        st.sampled_from([(1, 2), (1, 5), (1, 7), (1, 9), (2, 3), (3, 3), (4, 1), (2, 5)])
    )
    size = lines * columns
    cells = draw(st.lists(st.sampled_from("RG"), min_size=size, max_size=size))
    if draw(st.booleans()):
        cells.sort(reverse=True)  # Reds first are far likelier to be solvable.
    gap = draw(st.integers(0, size - 1))
    hole = draw(st.integers(0, size - 1))
    if lines > 1 and gap not in (hole, size - 1 - hole) and draw(st.booleans()):
        cells[hole] = cells[-1 - hole] = "#"
    cells[gap] = "_"
    written = "/".join("".join(cells[at : at + columns]) for at in range(0, size, columns))
    first = draw(st.sampled_from([None, None, "R", "G"]))
    oracle = Oracle(swapping(written, first))
    assume(not oracle.won(oracle.start) and written != "GGR/G_R/GRR")
    return frogviz.puzzle(f"{written} first {first}" if first else written), oracle


def model(puzzle):
    return ConstraintModel(puzzle.rules.stacks(puzzle.rules.start), Budget())


def assert_agrees(oracle, moves):
    assert (moves is not None) == (oracle.ways(oracle.start) > 0)
    assert moves is None or oracle.won(oracle.replay(moves))


@settings(max_examples=400)
@given(stackings | swaps())
def test_solving_and_counting(case):
    puzzle, oracle = case
    game = puzzle.solve()
    assert_agrees(oracle, game and game.moves)
    assert puzzle.count().sequences == oracle.ways(oracle.start)
    if game:
        assert len(puzzle.solve(shortest=True).moves) == oracle.fewest(oracle.start)


@given(stackings)
def test_trees_and_final_pads(case):
    puzzle, oracle = case
    trees = {frozenset(moves) for moves in oracle.solutions()}
    pads = set(puzzle.rules.board.pads)
    ends = {pad for tree in trees for pad in pads - dict(tree).keys()}
    assert puzzle.count()[1:] == (len(trees), tuple(sorted(ends)))
    assert {pad for pad, works in puzzle.rules.final_pads(Budget()).items() if works} == ends


@given(stackings)
def test_the_constraint_model(case):
    puzzle, oracle = case
    tree = model(puzzle).one_stack()
    assert_agrees(oracle, None if tree is None else in_order(tree, puzzle.rules.top))


@given(stackings)
def test_best_attempts_leave_the_fewest_stacks(case):
    puzzle, oracle = case
    if oracle.ways(oracle.start):
        return
    queen = puzzle.rules.top and oracle.start[puzzle.rules.top - 1][-1]
    crowned = (p for p in oracle.reachable() if not queen or any(s[-1:] == (queen,) for s in p))
    fewest = min(sum(map(bool, position)) for position in crowned)
    forest, proved = model(puzzle).fewest_stacks()
    assert proved
    for moves in puzzle.rules.best_attempt(Budget())[0], in_order(forest, puzzle.rules.top):
        assert sum(map(bool, oracle.replay(moves))) == fewest


@settings(max_examples=300)
@given(stackings | swaps(), st.randoms(use_true_random=False))
def test_reviews_find_the_move_that_lost(case, chance):
    puzzle, oracle = case
    positions, moves = [oracle.start], []
    for _ in range(chance.randint(0, 12)):
        if options := dict(oracle.moves(positions[-1])):
            assert set(puzzle.rules.moves(puzzle.play(moves).record.position)) == set(options)
            moves.append(chance.choice(list(options)))
            positions.append(options[moves[-1]])
    review = frogviz.review(puzzle.play(moves))
    lost_at = next((at for at, position in enumerate(positions) if not oracle.ways(position)), None)
    assert (review.lost_at, review.winnable) == (lost_at, lost_at is None)
    if review.better:
        assert oracle.ways(
            oracle.replay([*moves[: lost_at - 1 if lost_at else None], review.better])
        )


@given(stackings | swaps(), st.integers(1, 11), st.integers(1, 11))
def test_the_checker_allows_just_the_legal_moves(case, source, target):
    puzzle, oracle = case
    game = puzzle.play([(source, target)])
    assert bool(game.moves) == ((source, target) in dict(oracle.moves(oracle.start)))
    # On two places, a pair that is no move may be the start, as a list of positions gives it.
    assert game.moves or game.status == "illegal" or (source, target) == puzzle.start


@given(swaps())
def test_the_search_for_very_large_boards(case):
    puzzle, oracle = case
    assert_agrees(oracle, reachable.shortest_win(puzzle.rules, puzzle.start, Budget()))


@settings(max_examples=400)
@given(stackings | swaps())
def test_no_obstacle_is_found_where_there_is_a_way(case):
    puzzle, oracle = case
    rules = puzzle.rules
    assert not (rules.obstacle(rules.start) and oracle.ways(oracle.start))
    if not oracle.ways(oracle.start) and not rules.has_teams:
        merged = {tuple(map(len, position)) for position in oracle.reachable()}
        assert rules.top or count_positions(rules, Budget()) in (None, len(merged))


@given(stackings, st.randoms(use_true_random=False))
def test_every_piece_is_the_stack_that_it_stands_for(case, chance):
    puzzle, oracle = case
    rules, frogs, position = puzzle.rules, oracle.start, puzzle.rules.start
    toad = rules.target and frogs[rules.target - 1][0]
    queen = rules.top and frogs[rules.top - 1][-1]
    while True:
        assert rules.pieces(position) == {
            pad: Piece(
                len(stack),
                toad=stack[0] == toad,
                queen=stack[::-1].index(queen) if queen in stack else None,
            )
            for pad, stack in enumerate(frogs, 1)
            if stack
        }
        if not (options := list(oracle.moves(frogs))):
            return
        move, frogs = chance.choice(options)
        position = rules.after(position, Move(*move))


def test_the_frog_named_as_trapped_never_passes_the_two_named_with_it():
    named = 0
    for cells in map("".join, product("RG_", repeat=6)):
        oracle = Oracle(swapping(cells))
        if "_" not in cells or oracle.won(cells):
            continue
        puzzle = frogviz.puzzle(cells).rules
        if not (obstacle := puzzle.obstacle(cells)):
            continue
        named += 1
        frog, *wall = obstacle.places
        said = family_of(puzzle).wording(Words()).why_impossible(Proof(obstacle))
        if any(oracle.moves(cells)):
            assert said.startswith(f"The frog on place {frog} ")
            assert re.findall("[0-9]+", said) == list(map(str, obstacle.places))
        assert cells[frog - 1] != cells[wall[0] - 1] == cells[wall[1] - 1]
        assert all((frog < place) == (cells[frog - 1] == "R") for place in wall)
        moved = {move[0] for at in oracle.reachable() for move, _ in oracle.moves(at)}
        assert frog not in moved
    assert named > 50


def test_the_pads_named_in_a_reason_behave_as_it_says():
    chance, seen = random.Random(0), set()
    for _ in range(600):
        heights = [chance.choice([0, 0, 1, 1, 1, 2, 3, 5]) for _ in range(chance.randint(1, 5))]
        heights = [chance.choice([1, 1, 5]), *heights]
        pads = [pad for pad, height in enumerate(heights, 1) if height]
        target, top = (chance.choice([None, chance.choice(pads)]) for _ in range(2))
        puzzle = frogviz.row(heights, target=target, top=top).rules
        if not (obstacle := puzzle.obstacle(puzzle.start)):
            continue
        seen.add(obstacle.kind)
        oracle = Oracle(stacking(heights, target, top))
        moves = [(at, *move) for at in oracle.reachable() for move, _ in oracle.moves(at)]
        left, reached = {move[1] for move in moves}, {move[2] for move in moves}
        left_alone = {pad for at, pad, _ in moves if at[pad - 1] == oracle.start[pad - 1]}
        places = set(obstacle.places)
        assert places <= set(pads)
        assert {
            Snag.CUT_OFF: not places & (left | reached),
            Snag.TOAD_OUT_OF_REACH: places == {target} and target not in reached,
            Snag.QUEEN_CANNOT_MOVE: places == {top} and top not in left_alone,
            Snag.TOO_TALL: len(places - left - {target}) == 2,
            Snag.TOO_TALL_FOR_TOAD: target and len(places - left - {target}) == 1,
        }[obstacle.kind], puzzle
    assert seen == set(Snag) - {Snag.TOO_FEW_PARTNERS}


def test_the_pads_named_as_short_of_partners_are():
    puzzle = frogviz.star(5, target=2).rules
    kind, places = puzzle.obstacle(puzzle.start)
    apart = distances(puzzle.board.size, puzzle.board.edges)
    partners = {pad for at in places for pad in puzzle.board.pads if apart[at - 1][pad - 1] == 1}
    assert kind is Snag.TOO_FEW_PARTNERS and len(partners) == len(set(places)) - 1
    assert all(apart[1][at - 1] == 2 for at in places)


def test_zigzags_reach_any_target_and_crown_any_queen():
    for n in (*range(6, 16), 301):
        for pad in range(1, n + 1):
            for puzzle in frogviz.stack(n, target=pad), frogviz.stack(n, top=pad):
                assert puzzle.play(puzzle.solve(time_limit=0).moves).status == "solved"


def test_a_toad_and_a_queen_on_a_full_row():
    for target in range(1, 8):
        for top in range(1, 8):
            game = frogviz.stack(7, target=target, top=top).solve()
            assert_agrees(Oracle(stacking([1] * 7, target, top)), game and game.moves)


def test_hard_rows_pass_to_the_model(monkeypatch):
    monkeypatch.setattr(solver, "_SEARCH_STEPS", -1)
    assert frogviz.gapped(13).solve() is None
    assert frogviz.gapped(24).play(frogviz.gapped(24).solve().moves).status == "solved"


@pytest.mark.parametrize(
    "name",
    ["stack 100000", "gapped 100000", "gapped 500 target 1", "swap 316", "swap 1 50000", "grid 73"],
)
def test_constructions_need_no_search_at_any_size(name):
    puzzle = frogviz.puzzle(name)
    assert puzzle.play(puzzle.solve(time_limit=0).moves).status == "solved"


def test_out_of_time_is_undecided_and_never_impossible():
    with pytest.raises(frogviz.Undecided):
        frogviz.gapped(13).solve(time_limit=0)
    assert story_of(frogviz.puzzle(HARD_ROW).rules, time_limit=0.5).status == "undecided"
    assert frogviz.review(frogviz.gapped(13).play("3>4"), time_limit=0).winnable is None


@pytest.mark.parametrize("search", [lambda p: p.count(), lambda p: p.solve(shortest=True)])
def test_the_memory_bound_is_undecided(monkeypatch, search):
    monkeypatch.setattr(limits, "SEARCH_BYTES", 100_000)
    with pytest.raises(frogviz.Undecided, match="memory"):
        search(frogviz.grid(5))


def test_hard_rows_are_solved_without_the_constraint_solver(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools", None)
    monkeypatch.setitem(sys.modules, "frogviz.puzzles.stacking.constraints", None)
    monkeypatch.setattr(solver, "has_model", solver.has_model.__wrapped__)
    monkeypatch.setattr(solver, "_SEARCH_STEPS", -1)
    puzzle = frogviz.gapped(18)
    assert puzzle.play(puzzle.solve().moves).status == "solved"
    told = story_of(frogviz.row([1, 0] * 10 + [1, 1]).rules)
    assert (told.status, told.claim, len(told.game.moves)) == ("impossible", "best", 2)


@pytest.mark.parametrize(
    "line",
    [
        "draw gapped 200 top 5 --view targets",
        "draw star 40x3 --view targets",
        "solve gapped 200 top 5",
        "solve grid 7 --shortest",
        "count lattice 10x10",
        "count grid 5",
    ],
)
def test_no_search_goes_on_past_its_time(cli, monkeypatch, line):
    """Each look at the clock takes a second. No search is even set up once time has run out."""
    clock = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(clock))
    built = []
    for search in TreeSearch, ConstraintModel:
        monkeypatch.setattr(search, "__init__", noting(search.__init__, built))
    assert cli(f"{line} --time-limit 10").code == 3
    assert len(built) <= 3


def noting(function, calls):
    def noted(*arguments):
        calls.append(function)
        function(*arguments)

    return noted


def test_a_lost_attempt_on_the_large_board():
    game = frogviz.grid(5).play("18>13, 23>18, 24>23, 22>24, 21>22, 16>21")
    review = frogviz.review(game)
    assert review.lost_at == 2
    assert frogviz.review(frogviz.grid(5).play([game.moves[0], review.better])).winnable
