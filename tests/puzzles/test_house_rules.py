"""Swap under house rules: known values, and every mix of them against brute force."""

import json
import random
from itertools import product

import pytest

import frogviz
from frogviz import limits
from frogviz.families import family_of
from frogviz.families.swapping.practice import SwapPractice
from frogviz.puzzles.game import play
from frogviz.puzzles.review import review
from frogviz.words.language import Words
from tests.support.brute_force import Oracle, swapping
from tests.support.decoding import Figure

MIXES = [
    {"jump_any": jump_any, "both_ways": both_ways, "over": over, "gaps": gaps}
    for jump_any, both_ways, over, gaps in product([False, True], [False, True], [1, 2], [1, 2])
]
LARGER = [mix | {"over": 3} for mix in MIXES[2::4]] + [mix | {"gaps": 3} for mix in MIXES[1::2]]


def words(mix):
    named = " jump-any" * mix["jump_any"] + " both-ways" * mix["both_ways"]
    return f"{named} over {mix['over']}"


def oracle_of(cells, mix, first=None):
    return Oracle(swapping(cells, first, mix["jump_any"], mix["both_ways"], mix["over"]))


def random_cases(mix, count):
    """Positions of any order, half of them with the reds mostly first, as in play."""
    chance = random.Random(str(mix))
    while count:
        cells = [*"R" * chance.randint(1, 3), *"G" * chance.randint(1, 3), *"_" * mix["gaps"]]
        lean = chance.choice([0, 0.4])
        cells = "".join(sorted(cells, key=lambda cell: chance.random() + lean * "R_G".index(cell)))
        first = chance.choice([None, None, None, "R", "G"])
        oracle = oracle_of(cells, mix, first)
        if not oracle.won(cells):
            count -= 1
            name = cells + words(mix) + (f" first {first}" if first else "")
            yield frogviz.puzzle(name), oracle, chance


def check_against_brute_force(mix, count):
    for puzzle, oracle, chance in random_cases(mix, count):
        fewest, that_short = oracle.shortest(oracle.start)
        game = puzzle.solve()
        assert (game and len(game.moves)) == fewest, puzzle
        assert not game or (game.shortest and oracle.won(oracle.replay(game.moves)))
        assert not (game and puzzle.rules.obstacle(puzzle.start))
        assert puzzle.count(shortest=True).sequences == that_short
        every = that_short if mix["both_ways"] else oracle.ways(oracle.start)
        assert puzzle.count().sequences == every
        assert frogviz.puzzle(puzzle.name) == frogviz.puzzle(puzzle.slug) == puzzle
        check_an_attempt(puzzle.rules, oracle, chance)


def check_an_attempt(rules, oracle, chance):
    positions, moves = [oracle.start], []
    for _ in range(chance.randint(0, 14)):
        options = dict(oracle.moves(positions[-1]))
        assert sorted(rules.moves(positions[-1])) == sorted(options)
        if options:
            moves.append(chance.choice(list(options)))
            positions.append(options[moves[-1]])
    game = play(rules, [frogviz.Move(*move) for move in moves])
    assert list(game.positions()) == positions
    movers = [at[source - 1] for at, (source, _) in zip(positions, moves, strict=False)]
    assert [move.team for move in game.moves] == movers
    legal = dict(oracle.moves(game.position))
    for move in product(rules.board.places, repeat=2):
        assert (rules.objection(game.position, frogviz.Move(*move)) is None) == (move in legal)

    found, to_go = review(game), [oracle.fewest(at) for at in positions]
    lost_at = to_go.index(None) if None in to_go else None
    assert (found.lost_at, found.winnable) == (lost_at, lost_at is None)
    assert found.fewest == (to_go[0] if to_go[-1] == 0 and len(moves) > to_go[0] else None)
    assert found.to_go == (None if rules.can_be_lost else to_go[-1] or None)
    if found.better:
        at = lost_at - 1 if lost_at else len(moves)
        assert oracle.fewest(oracle.replay([*moves[:at], found.better])) == to_go[at] - 1
        assert found.better.team == positions[at][found.better.source - 1]


@pytest.fixture(params=[0, 10**9], ids=["in layers", "one by one"])
def either_search(request, monkeypatch):
    monkeypatch.setattr("frogviz.puzzles.swapping.rules._FEW_POSITIONS", request.param)


@pytest.mark.usefixtures("either_search")
@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_every_mix_from_random_positions(mix):
    check_against_brute_force(mix, 2)


@pytest.mark.slow
@pytest.mark.usefixtures("either_search")
@pytest.mark.parametrize("mix", MIXES + LARGER, ids=str)
def test_every_mix_from_many_positions(mix):
    check_against_brute_force(mix, 40)


@pytest.mark.slow
@pytest.mark.parametrize("mix", MIXES + LARGER, ids=str)
def test_facing_teams_get_the_fewest_moves(mix):
    for left, right, first in product(range(1, 5), range(1, 4), ["red", "green"]):
        game = frogviz.swap(left, right, first=first, **mix).solve()
        oracle = oracle_of(game.puzzle.start, mix, first[0].upper())
        assert oracle.won(oracle.replay(game.moves))
        assert (len(game.moves), game.shortest) == (oracle.fewest(oracle.start), True)
        movers = [
            at[move.source - 1] for at, move in zip(game.positions(), game.moves, strict=False)
        ]
        assert [move.team for move in game.moves] == movers


@pytest.mark.parametrize(
    ("rules", "fewest", "that_short"),
    [
        ("jump-any", [3, 8, 15, 24, 35], [2] * 5),
        ("both-ways", [3, 8, 15, 24, 35], [2] * 5),
        ("jump-any both-ways", [3, 8, 15, 24, 35], [2] * 5),
        ("over 2", [3, 8, 15, 24, 35], [2, 16, 174, 6510, 516_724]),
        ("over 2 jump-any", [3, 5, 10, 16, 24], [2, 2, 4, 2, 88]),
        ("over 2 jump-any both-ways", [3, 5, 10, 16, 24], [2, 2, 4, 2, 88]),
        ("gaps 2", [5, 12, 21, 32, 45], [8, 2100, 2_210_760]),
        ("gaps 2 jump-any", [5, 10, 18, 28, 40], [8, 76, 3088, 464_440]),
    ],
)
def test_known_values(rules, fewest, that_short):
    puzzles = [frogviz.puzzle(f"swap {size} {rules}") for size in range(1, 6)]
    assert [len(puzzle.solve().moves) for puzzle in puzzles] == fewest
    counted = puzzles[: len(that_short)]
    assert [puzzle.count(shortest=True).sequences for puzzle in counted] == that_short


def test_going_back_frees_a_trapped_frog():
    assert frogviz.puzzle("RGG_RG jump-any").solve() is None
    assert len(frogviz.puzzle("RGG_RG both-ways").solve().moves) == 8


@pytest.mark.parametrize(
    ("name", "moves", "proved"),
    [
        ("swap 30 jump-any both-ways", 960, True),
        ("swap 30 20 gaps 5 over 3 both-ways", 850, True),
        ("swap 30 gaps 2 jump-any", 1020, False),
        ("swap 11 over 2 jump-any", 143, False),
        ("swap 2 gaps 40 jump-any", 164, False),
    ],
)
def test_large_teams_need_no_search(cli, name, moves, proved):
    puzzle = frogviz.puzzle(name)
    game = puzzle.solve(time_limit=0)
    assert (len(game.moves), game.shortest) == (moves, proved)
    assert puzzle.play(game.moves).status == "solved"
    claim = "No solution is shorter." if proved else "It is not known to be the shortest."
    assert cli(f"solve {name}").out.strip().endswith(claim)


def test_a_picture_says_when_its_solution_is_not_known_to_be_the_shortest():
    unproved, proved = (frogviz.swap(1, gaps=gaps, jump_any=True) for gaps in (40, 2))
    for subject, said in (unproved, True), (proved, False), (unproved.play("1>2"), False):
        words = Figure(frogviz.diagram(subject, view="position")).words
        assert ("not known to be the shortest" in words) == said


def test_a_shortest_solution_too_large_to_prove_is_undecided(cli):
    assert cli("solve swap 100 gaps 2 jump-any --shortest").code == 3


def test_a_longer_win_is_a_win(cli):
    detour = "5>4, 4>5, 3>4, 4>3, "
    moves = detour + frogviz.swap(3, both_ways=True).solve().written
    checked = cli("check swap 3 both-ways --moves", moves)
    assert checked.code == 0
    assert checked.out.strip().endswith("Solved in 19 moves; the fewest is 15.")
    assert "green slide 4>5" in checked.out.splitlines()[3]
    assert json.loads(cli("check swap 3 both-ways --json --moves", moves).out)["fewest"] == 15
    assert frogviz.swap(3, both_ways=True).play(moves).verdict.endswith("the fewest is 15.")


def test_no_game_is_lost_where_frogs_may_go_back():
    game = frogviz.swap(2, both_ways=True).play("2>3, 1>2")
    found = frogviz.review(game)
    assert found[:3] == (True, None, (2, 1))
    assert found.advice == "The shortest way on takes 8 moves, starting with red slide 2>1."
    rushed = frogviz.review(game, time_limit=0)
    assert rushed.winnable and "the shortest way on is undecided" in rushed.advice


@pytest.mark.parametrize(
    ("name", "moves", "needed"),
    [
        ("swap 2", "1>3", "jump-any"),
        ("swap 2", "2>3, 3>2", "both-ways"),
        ("RGG_R", "1>4", "over 2"),
        ("swap 3", "1>4", "over 2 jump-any"),
        ("swap 4 over 2 jump-any", "1>5", "over 3"),
        ("_RGR jump-any", "4>1", "over 2 both-ways"),
        ("swap 2 gaps 2", "2>4", ""),
        ("swap 2", "1>2", ""),
        ("swap 1", "3>2, 1>3, 2>1, 1>2", ""),
        ("swap 2 first green", "1>3", ""),
        ("grid 5", "11>13", ""),
    ],
)
def test_check_names_the_words_that_would_allow_a_move(cli, name, moves, needed):
    checked = cli(f"check {name} --moves", moves)
    assert checked.code == 1
    assert (f"add {needed} to" if needed else "is illegal") in checked.out
    assert ("If your rules allow" in checked.out) == bool(needed)
    facts = json.loads(cli(f"check {name} --json --moves", moves).out)
    assert " ".join(facts.get("allowed_by", [])) == needed


def test_count_says_when_it_counts_only_the_shortest(cli):
    assert cli("count swap 3 both-ways").out.splitlines() == [
        "2 move sequences win in the fewest moves, which is 15.",
        "Frogs may go back, so longer solutions are endless.",
    ]
    facts = json.loads(cli("count swap 3 over 2 jump-any --shortest --json").out)
    assert (facts["sequences"], facts["shortest"], facts["fewest"]) == (4, True, 10)
    assert "shortest" not in json.loads(cli("count swap 3 over 2 jump-any --json").out)


@pytest.mark.parametrize("mix", MIXES + LARGER[:4], ids=str)
def test_examples_follow_the_rules_in_force(mix):
    shown = family_of(frogviz.swap(3, **mix).rules).rule_examples()

    def legal(example):
        start = example.puzzle.start
        assert (start.count("_") > 1) == (mix["gaps"] > 1)
        return example.move in dict(oracle_of(start, mix).moves(start))

    assert list(map(legal, shown)) == [True] * (len(shown) - 1) + [False]
    assert [not example.mistake for example in shown] == list(map(legal, shown))
    for rule, usual in ("jump_any", False), ("both_ways", False), ("over", 1):
        without = (
            each.move in dict(oracle_of(at := each.puzzle.start, mix | {rule: usual}).moves(at))
            for each in shown[:-1]
        )
        assert all(without) == (mix[rule] == usual), f"an example needs {rule}"


@pytest.mark.slow
@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_practice_tasks_follow_the_rules_in_force(mix):
    chance, like = random.Random(1), frogviz.swap(3, **mix).rules
    for pool in SwapPractice(like, "medium", Words()).pools(False):
        for task in (candidate() for candidate in chance.sample(pool, 4)):
            assert task.puzzle.house_rules == like.house_rules
            oracle = oracle_of(task.puzzle.start, mix)
            if task.shown_moves:
                at = task.review.lost_at
                before, after = (oracle.replay(task.shown_moves[:n]) for n in (at - 1, at))
                assert oracle.fewest(before) and oracle.fewest(after) is None
            else:
                assert oracle.won(oracle.replay(task.solution))
                assert len(task.solution) == oracle.fewest(oracle.start)


@pytest.mark.slow
def test_rules_that_leave_no_hard_tasks_are_refused():
    with pytest.raises(frogviz.BadInput, match="too few hard tasks"):
        SwapPractice(frogviz.swap(3, over=9, jump_any=True).rules, "hard", Words()).pools(False)


def test_compare_says_where_the_shortest_solutions_are_not_counted(cli, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_BYTES", 100_000)
    lines = cli("compare swap 1 both-ways swap 9 both-ways").out.splitlines()
    assert [line.strip("|").split("|")[-1].strip() for line in lines[2:4]] == ["2", "undecided"]


def test_compare_tabulates_what_each_rule_does(cli):
    rules = "", "both-ways", "over 2", "over 2 jump-any", "gaps 2"
    lines = cli("compare " + " ".join(f"swap 3 {words}" for words in rules)).out.splitlines()
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[:7]]
    table = {column[0]: list(column[2:]) for column in zip(*rows, strict=True)}
    every = Oracle(swapping("RRR_GGG", jump_any=True, over=2)).ways("RRR_GGG")
    assert table["Moves"] == ["15", "15", "15", "10", "21"]
    assert table["Solutions"] == ["2", "endless", "174", f"{every:,}", "2,210,760"]
    assert table["Shortest solutions"] == ["2", "2", "174", "4", "2,210,760"]
    assert table["Puzzle"][1] == "Swap 3 against 3 (both ways)"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("swap 3 both-ways jump-any gaps 2 over 2", "swap 3 gaps 2 over 2 jump-any both-ways"),
        ("Swap 3, Jump Any, both ways", "swap 3 jump-any both-ways"),
        ("swap 3 jump_any bothways", "swap 3 jump-any both-ways"),
        ("swap 3 with jump any and both ways", "swap 3 jump-any both-ways"),
        ("RR_GG with jump over 2 & jump-any+both-ways", "swap 2 over 2 jump-any both-ways"),
        ("graph a-and target and top a", "graph a-and target and top a"),
        ("swap-2-3-over-2-first-red", "swap 2 3 over 2 first red"),
        ("swap 3 over 1 gaps 1", "swap 3"),
        ("RRR__GGG", "swap 3 gaps 2"),
        ("TT..FF gap 2", "swap 2 gaps 2"),
        ("swap 2 gaps 2 both-ways from R_R_GG", "R_R_GG both-ways"),
        ("R-R-_-G-G", "swap 2"),
        ("RGRG- first red", "RGRG_ first red"),
        ("swap W*B", "swap 1"),
        ("graph over-gap gap-x target over", "graph gap-over gap-x target over"),
    ],
)
def test_names(typed, name):
    assert frogviz.puzzle(typed).name == name


@pytest.mark.parametrize(
    ("typed", "signs"),
    [("TT_FF", "TF_"), ("w*b", "WB*"), ("RR.GG", "RG."), ("TT-FF", "TF-"), ("RR_GG", None)],
)
def test_a_typed_position_keeps_its_signs(typed, signs):
    assert frogviz.puzzle(typed).rules.signs == (signs and tuple(signs))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("grid 3 jump-any", "this is a board"),
        ("fore-and-aft gaps 2", "this is a board"),
        ("RRG/R_G/RGG both-ways", "this is a board"),
        ("RRG/__G/RGG", "A board needs exactly one gap"),
        ("stack 5 over 2", "does not go with stack"),
        ("jump-any swap 3", "goes after a puzzle"),
        ("swap 3 over", "needs a number"),
        ("swap 3 over 0", "from 1 to 20"),
        ("swap 3 gaps 0", "number of gaps"),
        ("swap 3 gaps 101", "from 1 to 100"),
        ("swap 400 gaps 100", "the limit is 200,000"),
        ("swap 3 jump-any 2", "too many numbers"),
        ("swap 3 both-ways both-ways", "twice"),
        ("swap 3 both-way", "Did you mean 'both-ways'"),
        ("RRR_GGG gaps 2", "shows its own gaps"),
        ("R-R-G-G", "which dashes are gaps"),
        ("GG__RR", "That is the goal"),
    ],
)
def test_bad_names(typed, cause):
    with pytest.raises(frogviz.BadInput, match=cause):
        frogviz.puzzle(typed)
