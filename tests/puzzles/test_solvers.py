"""Every solver, against brute force."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import frogviz
from frogviz import limits
from frogviz.puzzles import reachable
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.stacking import solver
from frogviz.puzzles.stacking.constraints import Model
from frogviz.puzzles.stacking.trees import in_order
from frogviz.puzzles.story import story
from tests.support.brute_force import Oracle, stacking, swapping

HARD_ROW = "gapped 120 top 9"


@st.composite
def rows(draw):
    cells = st.sampled_from([1, 1, 1, 1, 1, 0, 0, 2, 3])
    heights = draw(st.lists(cells, min_size=1, max_size=8).filter(any))
    special = st.none() | st.sampled_from([pad for pad, h in enumerate(heights, 1) if h])
    target, top = draw(special), draw(special)
    return frogviz.row(heights, target=target, top=top), Oracle(stacking(heights, target, top))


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
    return Model(puzzle.rules.stacks(puzzle.rules.start), Budget())


def assert_agrees(oracle, moves):
    assert (moves is not None) == (oracle.ways(oracle.start) > 0)
    assert moves is None or oracle.won(oracle.replay(moves))


@settings(max_examples=400)
@given(rows() | swaps())
def test_solving_and_counting(case):
    puzzle, oracle = case
    game = puzzle.solve()
    assert_agrees(oracle, game and game.moves)
    assert puzzle.count().sequences == oracle.ways(oracle.start)
    if game:
        assert len(puzzle.solve(shortest=True).moves) == oracle.fewest(oracle.start)


@given(rows())
def test_trees_and_final_pads(case):
    puzzle, oracle = case
    trees = {frozenset(moves) for moves in oracle.solutions()}
    pads = set(puzzle.rules.board.pads)
    ends = {pad for tree in trees for pad in pads - dict(tree).keys()}
    assert puzzle.count()[1:] == (len(trees), tuple(sorted(ends)))
    assert {pad for pad, works in puzzle.rules.final_pads(Budget()).items() if works} == ends


@given(rows())
def test_the_constraint_model(case):
    puzzle, oracle = case
    tree = model(puzzle).one_stack()
    assert_agrees(oracle, None if tree is None else in_order(tree, puzzle.rules.top))


@given(rows())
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
@given(rows() | swaps(), st.randoms(use_true_random=False))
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


@given(rows() | swaps(), st.integers(0, 11), st.integers(0, 11))
def test_the_checker_allows_just_the_legal_moves(case, source, target):
    puzzle, oracle = case
    game = puzzle.play([(source, target)])
    assert (game.status != "illegal") == ((source, target) in dict(oracle.moves(oracle.start)))


@given(swaps())
def test_the_search_for_very_large_boards(case):
    puzzle, oracle = case
    found = reachable.explore(puzzle.rules, puzzle.start, Budget(), prune=True)
    winning = reachable.winning_moves(puzzle.rules, found)
    assert_agrees(
        oracle, reachable.follow(found, puzzle.start, winning) if puzzle.start in winning else None
    )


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
    assert story(frogviz.puzzle(HARD_ROW).rules, time_limit=0.5).status == "undecided"
    assert frogviz.review(frogviz.gapped(13).play("3>4"), time_limit=0).winnable is None


@pytest.mark.parametrize("search", [lambda p: p.count(), lambda p: p.solve(shortest=True)])
def test_the_memory_bound_is_undecided(monkeypatch, search):
    monkeypatch.setattr(limits, "SEARCH_BYTES", 100_000)
    with pytest.raises(frogviz.Undecided, match="memory"):
        search(frogviz.grid(5))
