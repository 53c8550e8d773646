"""Published and computed facts about both puzzles."""

from functools import cache
from itertools import count, islice

import pytest

import frogviz
from frogviz.notation.writing import runs_of, write_letters, write_run_code
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.reachable import explore


def solves(puzzle):
    game = puzzle.solve()
    return game is not None and puzzle.play(game.moves).status == "solved"


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("stack 5", "1>2, 2>4, 3>4, 5>4"),  # Sander Huisman, Wolfram Community
        ("gapped 12", "4>3, 3>1, 5>6, 6>8, 9>8, 8>12, 12>7, 7>1, 1>10"),
    ],
)
def test_published_solutions(name, moves):
    assert frogviz.puzzle(name).solve().written == moves.replace(">", "→")


def test_which_gapped_rows_are_impossible():
    assert [n for n in range(4, 120) if not solves(frogviz.gapped(n))] == [*range(4, 12), 13]


@pytest.mark.slow
def test_the_gapped_construction_to_3000():
    assert all(solves(frogviz.gapped(n)) for n in range(29, 3001))


def test_positions_reachable_from_gapped_rows():
    rows = {n: frogviz.gapped(n).rules for n in (*range(4, 12), 13)}
    sizes = [len(explore(row, row.start, Budget())) for row in rows.values()]
    assert sizes == [1, 1, 5, 12, 36, 100, 292, 837, 7151]


def test_counts_of_gapped_rows():
    assert frogviz.gapped(12).count() == (168, 2, (3, 10))
    assert frogviz.gapped(14).count()[:2] == (38056, 8)
    assert frogviz.gapped(13).count() == (0, 0, ())


def test_counts_of_full_rows():
    counts = [frogviz.stack(n).count() for n in range(1, 9)]
    assert [each.trees for each in counts] == [1, 2, 3, 6, 11, 20, 38, 72]
    assert [each.sequences for each in counts] == [1, 2, 4, 14, 62, 274, 1510, 10016]


def test_oeis_a377232():
    odd = (n for n in count(1, 2) if solves(frogviz.puzzle(f"row {n:b}")))
    found = list(islice(odd, 371))
    assert found[:20] == [
        1,
        3,
        7,
        11,
        13,
        15,
        23,
        27,
        29,
        31,
        39,
        47,
        55,
        57,
        59,
        61,
        63,
        75,
        79,
        95,
    ]
    assert found[-1] == 3069


@cache
def gathered_on_zero(frogs):
    """Every set of places that can end on place 0, found by playing backwards."""
    if frogs == 1:
        return {frozenset([0])}
    return {
        hosts | moved
        for size in range(1, frogs)
        for jumpers in gathered_on_zero(size)
        for moved in ({place + size for place in jumpers}, {place - size for place in jumpers})
        for hosts in gathered_on_zero(frogs - size)
        if not hosts & moved
    }


def digits(places):
    return "".join("01"[place in places] for place in range(min(places), max(places) + 1))


@pytest.mark.parametrize(
    ("frogs", "rows"),
    [
        *enumerate([1, 1, 2, 5, 12, 39, 123], 1),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in ((8, 412), (9, 1431))),
    ],
)
def test_oeis_a378004(frogs, rows):
    """The solver is shown every solvable row, and every row one nudge away from one."""
    candidates = {
        digits(places - {place} | {place + nudge})
        for places in gathered_on_zero(frogs)
        for place in places
        for nudge in (0, 1, -1)
        if not nudge or place + nudge not in places
    }
    candidates = {min(row, row[::-1]) for row in candidates}
    assert sum(solves(frogviz.puzzle(f"row {row}")) for row in candidates) == rows


@pytest.mark.parametrize(
    ("team", "sequence", "code"),
    [
        (2, "G RR GG RR G", "12-2-21"),
        (3, "G RR GGG RRR GGG RR G", "123-3-321"),
        (4, "G RR GGG RRRR GGGG RRRR GGG RR G", "1234-4-4321"),
        (5, "G RR GGG RRRR GGGGG RRRRR GGGGG RRRR GGG RR G", "12345-5-54321"),
    ],
)
def test_swap_sequences(team, sequence, code):
    puzzle = frogviz.swap(team)
    runs = runs_of(puzzle.rules, puzzle.solve().moves)
    assert (write_letters(runs), write_run_code(runs)) == (sequence, code)
    assert sum(run.length for run in runs) == team * (team + 2)


@pytest.mark.parametrize("first", ["red", "green"])
def test_jumps_and_slides_of_any_teams(first):
    for red in range(1, 13):
        for green in range(1, 13):
            puzzle = frogviz.swap(red, green, first=first)
            moves = puzzle.solve().moves
            slides = sum(map(puzzle.rules.is_slide, moves))
            assert (len(moves) - slides, slides) == (red * green, red + green)
            assert puzzle.play(moves).status == "solved"
            assert moves[0].team == first[0].upper()
            assert min(red, green) == 1 or puzzle.count().sequences == 1


def test_a_team_of_one_has_many_solutions():
    assert [frogviz.swap(1, n).count().sequences for n in range(1, 7)] == [2, 3, 5, 8, 13, 21]


def test_the_grid_construction_is_not_called_shortest():
    games = [frogviz.grid(side).solve() for side in (3, 5, 7)]
    assert [len(game.moves) for game in games] == [12, 48, 120]
    assert all(game.puzzle.play(game.moves).status == "solved" for game in games)
    assert not any(game.shortest for game in games)


@pytest.mark.parametrize(
    ("board", "fewest"),
    [
        ("RRG/R_G/RGG", 12),
        ("RRR##/RRR##/RR_GG/##GGG/##GGG", 46),  # Dudeney
        pytest.param("RRRGG/RRRGG/RR_GG/RRGGG/RRGGG", 47, marks=pytest.mark.slow),
    ],
)
def test_shortest_on_boards(board, fewest):
    game = frogviz.puzzle(board).solve(shortest=True)
    assert (len(game.moves), game.shortest) == (fewest, True)
    assert game.puzzle.play(game.moves).status == "solved"


def test_the_small_board_has_fifty_solutions():
    assert frogviz.grid(3).count().sequences == 50
