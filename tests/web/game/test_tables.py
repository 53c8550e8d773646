"""The scripts, run on Python's tables, against Python's own rules."""

import json
import random
from itertools import accumulate, permutations

import pytest

import frogviz
from frogviz.families import family_of
from frogviz.puzzles.move import Move
from frogviz.style import Style
from tests.web.game.player import core, from_zero

PUZZLES = [
    "stack 7",
    "gapped 12",
    "stack 9 target 3 top 5",
    "stack 8 top 1",
    "row 20112 top 1",
    "row 12,1,1,0,2",
    "stack 5 from 02111",
    "star 3x2 top 3",
    "ring 7",
    "lattice 3x4 target 2",
    "graph 1-2 2-3 1-3 1-4 1-5",
    "swap 3",
    "swap 1 3 first red",
    "RGR_GRG",
    "grid 3",
    "grid 5 first green",
    "fore-and-aft",
    "grid 3 from RRG/RGG/G_R",
]


def random_game(puzzle, rng):
    position, moves = puzzle.start, []
    for _ in range(rng.randrange(puzzle.most_moves + 2)):
        if legal := list(puzzle.moves(position)):
            moves.append(rng.choice(legal))
            position = puzzle.after(position, moves[-1])
    return moves, position


def every_position(puzzle):
    """For each position that play reaches: some moves to it, and whether it can be won."""
    found = {}

    def winnable(position, moves):
        if position not in found:
            onward = [
                winnable(puzzle.after(position, m), (*moves, m)) for m in puzzle.moves(position)
            ]
            found[position] = moves, puzzle.won(position) or any(onward)
        return found[position][1]

    winnable(puzzle.start, ())
    return found


@pytest.mark.parametrize("name", PUZZLES)
def test_the_tables_give_pythons_moves_wins_and_notation(run, name):
    puzzle, rng = core(name), random.Random(name)
    wording = family_of(puzzle).wording(Style().words)
    games = [random_game(puzzle, rng) for _ in range(60)]
    seen = run(
        name,
        """(data, games) => games.map((moves) => {
          const rules = new Rules(data.table), words = new Words(rules, data);
          const at = rules.replay(moves).at(-1);
          const written = words.sequence({ moves, help: {} });
          return [rules.moves(at), rules.won(at), words.position(at), written];
        })""",
        [from_zero(moves) for moves, _ in games],
    )
    for (moves, at), in_browser in zip(games, seen, strict=True):
        legal = sorted(from_zero(puzzle.moves(at)))
        assert in_browser == [
            legal,
            puzzle.won(at),
            wording.position(at),
            wording.moves(moves, ">"),
        ]


@pytest.mark.parametrize("name", PUZZLES)
def test_every_illegal_move_has_a_whole_reason(run, name):
    puzzle = core(name)
    moves, position = random_game(puzzle, random.Random(name))
    pairs = map(Move._make, permutations(puzzle.board.pads, 2))
    illegal = [
        m for m in pairs if puzzle.piece(position, m.source) and puzzle.objection(position, m)
    ]
    reasons = run(
        name,
        """(data, [moves, illegal]) => {
          const rules = new Rules(data.table), at = rules.replay(moves).at(-1);
          const words = new Words(rules, data);
          return illegal.map((move) => words.saying(at, move, rules.fault(at, move)));
        }""",
        [from_zero(moves), from_zero(illegal)],
    )
    assert reasons and all(reason.endswith(".") and "{" not in reason for reason in reasons)


@pytest.mark.parametrize(
    ("name", "winnable"),
    [
        ("stack 9", 2_035),
        pytest.param("stack 12", 31_059, marks=pytest.mark.slow),
        pytest.param("gapped 14", None, marks=pytest.mark.slow),
        ("swap 5", None),
        ("grid 3", None),
        ("star 3x2", None),
        ("stack 8 target 2 top 5", None),
        ("swap 1 4 first red", None),
    ],
)
def test_hints_lead_to_a_win_from_every_winnable_position_and_no_other(run, name, winnable):
    puzzle = core(name)
    found = every_position(puzzle)
    unfinished = [position for position in found if not puzzle.won(position)]
    # One text each way is far quicker through the browser's protocol than nested lists.
    advice = run(
        name,
        """(data, games) => {
          const adviser = new Adviser(data.table, data.answers);
          return JSON.stringify(JSON.parse(games).map((moves) => adviser.advise(moves, 60000)));
        }""",
        json.dumps([from_zero(found[position][0]) for position in unfinished]),
    )
    for position, given in zip(unfinished, json.loads(advice), strict=True):
        moves, can_win = found[position]
        if can_win:
            move = Move(*(place + 1 for place in given["move"]))
            assert move in puzzle.moves(position) and found[puzzle.after(position, move)][1]
        else:
            line = accumulate(moves, puzzle.after, initial=puzzle.start)
            assert given == {"lost": True, "back": sum(found[at][1] for at in line) - 1}
    assert winnable in (None, sum(found[position][1] for position in unfinished))


@pytest.mark.slow
@pytest.mark.parametrize("opening", [[(8, 13)], [(12, 13)], [(14, 13), (12, 14)]])
def test_hints_win_the_large_board_away_from_the_stored_solution(run, opening):
    moves = run(
        "grid 5",
        """(data, moves) => {
          const adviser = new Adviser(data.table, { solution: [] }), { rules } = adviser;
          while (!rules.won(rules.replay(moves).at(-1))) {
            moves.push(adviser.advise(moves, 60000).move);
          }
          return moves;
        }""",
        from_zero(opening),
    )
    assert frogviz.grid(5).play((a + 1, b + 1) for a, b in moves).status == "solved"


def test_a_search_out_of_time_does_not_say_lost(run):
    function = "(data, moves) => new Adviser(data.table, data.answers).advise(moves, 5)"
    assert run("grid 5", function, from_zero([(8, 13)])) == {"lost": False, "back": 0}


@pytest.mark.parametrize(
    ("name", "moves"), [("lattice 5x5", [(13, 8)]), ("swap 20", [(20, 21)]), ("stack 20", [(9, 8)])]
)
def test_hints_reach_puzzles_too_large_to_explore(run, name, moves):
    function = "(data, moves) => new Adviser(data.table, { solution: [] }).advise(moves, 60000)"
    source, target = run(name, function, from_zero(moves))["move"]
    played = frogviz.puzzle(name).play([*moves, (source + 1, target + 1)])
    assert not played.mistake and frogviz.review(played).winnable


@pytest.mark.slow
def test_a_search_that_fills_its_memory_goes_on_while_it_has_time(run):
    function = """(data, moves) => {
      const adviser = new Adviser(data.table, { solution: [] });
      let isFull = true;
      adviser.search.isFull = () => isFull;
      adviser.search.forget = () => { isFull = false; };
      return [adviser.advise(moves, 60000).move, isFull];
    }"""
    (source, target), is_full = run("grid 5", function, from_zero([(8, 13)]))
    assert not is_full
    assert frogviz.review(frogviz.grid(5).play([(8, 13), (source + 1, target + 1)])).winnable


def test_swap_offers_its_other_sizes():
    def sizes(name):
        return [each.name for each in family_of(core(name)).play(Style().words).sizes()]

    assert sizes("swap 3") == [f"swap {size}" for size in range(1, 11)]
    assert sizes("swap 2 3 first red")[1:3] == ["swap 2 first red", "swap 2 3 first red"]
    assert sizes("swap 7 gaps 2") == [f"swap {size} gaps 2" for size in (1, 2, 3, 4, 5, 7)]
    assert sizes("grid 3") == ["grid 3"] and sizes("stack 5") == ["stack 5"]
