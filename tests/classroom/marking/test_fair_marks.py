"""However a game is written down, a win is never marked wrong, and nothing else is marked right."""

import random
from collections import Counter
from itertools import combinations, groupby

import pytest

from frogviz.classroom.marking.judging import Answer, Judge
from frogviz.families.practice import Exercise
from frogviz.notation.names import puzzle
from frogviz.words.language import Words
from tests.support import brute_force

RULES = {"over 2": {"over": 2}, "jump-any": {"jump_any": True}, "both-ways": {"both_ways": True}}
MIXES = [mix for size in range(4) for mix in combinations(RULES, size)]
ROWS = ["R_G", "RR_GG", "R_GG", "RRR_GG", "R__G", "RR__GG", "R___GG"]
SWAPS = [(row, mix) for row in ROWS for mix in MIXES] + [("RRG/R_G/RGG", ())]
STACKS = [(1, 1), (1, 1, 1), (1, 1, 1, 1), (1, 2, 1, 1), (1, 1, 1, 0, 1, 1), (1, 1, 1, 1, 1, 1)]
LISTS = [
    " ".join,
    ", ".join,
    "\n".join,
    " / ".join,
    lambda items: "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1)),
    lambda items: " ".join(f"{number}) {item}" for number, item in enumerate(items, 1)),
]
FRAMES = ["{}", "{}", "{}.", "My answer: {}", "Task 2\n{}", "{} ({count} moves)"]


def some_game(oracle, start, chance, wins):
    """Moves from this start, each with the position after it. They win, or else wander and stop."""
    game, position = [], start
    for step in range(99 if wins else chance.randint(1, 9)):
        moves = list(oracle.moves(position))
        if wins:
            moves = [move for move in moves if oracle.fewest(move[1]) is not None]
            if step > 6 or chance.random() < 0.6:
                moves = [m for m in moves if oracle.fewest(m[1]) < oracle.fewest(position)]
        if moves:
            game.append(chance.choice(moves))
            position = game[-1][1]
    return game


def team(move):
    (_, target), after = move
    return after[target - 1]


def way(move):
    (source, target), _ = move
    return "right" if target > source else "left"


def exact_forms(game):
    for shape in "{}>{}", "{}-{}", "{} to {}", "({}, {})", "{} {}":
        yield [shape.format(*jump) for jump, _ in game]
        if any(1 in jump for jump, _ in game):
            yield [shape.format(jump[0] - 1, jump[1] - 1) for jump, _ in game]


def swap_forms(start, game):
    """Each way to write a game, and what it says of each move; None if it says everything."""
    yield from ((None, items) for items in exact_forms(game))
    if "/" not in start:
        yield from ((None, [at for _, at in [(0, start), *game][skip:]]) for skip in (0, 1))
        if len(game) > 1:
            yield None, [after.replace("_", " ") for _, after in game]
        yield way, list(map(way, game))
        yield lambda m: (m[0][0], way(m)), [f"{move[0][0]} {way(move)}" for move in game]
    yield lambda move: move[0][0], [str(source) for (source, _), _ in game]
    runs = [(letter, len(list(run))) for letter, run in groupby(map(team, game))]
    yield team, list(map(team, game))
    yield team, [letter * times for letter, times in runs]
    for shape in "{1}{0}", "{1} {0}", "{0}{1}":
        yield team, [shape.format(*run) for run in runs]
    code = [str(times) for _, times in runs]
    yield from (("code", items) for items in (code, ["-".join(code)], ["".join(code)]))


def fits_a_win(oracle, start, game, says):
    """Whether some win would be written in just the same way."""
    if says == "code":
        swapped = [(jump, after.translate(str.maketrans("RG", "GR"))) for jump, after in game]
        return any(fits_a_win(oracle, start, each, team) for each in (game, swapped))
    positions = {start}
    for made in game:
        moves = (move for at in positions for move in oracle.moves(at))
        positions = {m[1] for m in moves if (says(m) == says(made) if says else m == made)}
    return any(map(oracle.won, positions))


def swap_cases(row, mix, chance):
    """Games from the start, and endings such as a class set has."""
    rules = {name: value for rule in mix for name, value in RULES[rule].items()}
    oracle = brute_force.Oracle(brute_force.swapping(row, **rules))
    starts = [oracle.start, *(at for _, at in some_game(oracle, oracle.start, chance, True)[:-1])]
    for wins, start in (True, starts[0]), (True, chance.choice(starts)), (False, None):
        start = start or chance.choice(starts)
        written = "/".join(start[at : at + 3] for at in (0, 3, 6)) if "/" in row else start
        name = f"grid 3 from {written}" if "/" in row else " ".join([start, *mix])
        game = some_game(oracle, start, chance, wins)
        for says, items in swap_forms(written, game):
            if oracle.won(game[-1][1]) or not fits_a_win(oracle, start, game, says):
                yield name, items, len(game), oracle.won(game[-1][1])


def stacking_cases(heights, chance):
    oracle = brute_force.Oracle(brute_force.stacking(heights))
    for wins in True, False:
        game = some_game(oracle, oracle.start, chance, wins)
        positions = ["".join(str(len(stack)) for stack in after) for _, after in game]
        directions = [f"{move[0][0]} {way(move)}" for move in game]
        for items in *exact_forms(game), positions, directions:
            yield f"row {''.join(map(str, heights))}", items, len(game), oracle.won(game[-1][1])


def unfair_marks(seed, swaps):
    """The answers that were marked falsely, and how many had each mark."""
    chance, judge = random.Random(seed), Judge(Words(), Words().naming, None, None)
    cases = [case for row, mix in swaps for case in swap_cases(row, mix, chance)]
    cases += [case for heights in STACKS for case in stacking_cases(heights, chance)]
    unfair, marks = [], Counter()
    for name, items, count, wins in cases:
        text = chance.choice(FRAMES).format(chance.choice(LISTS)(items), count=count).strip()
        mark = judge.mark(Exercise(puzzle(name)), Answer(text)).correct
        marks[wins, mark] += 1
        if mark is (not wins):
            unfair.append((name, text, mark))
    return unfair, marks


def test_a_sample_of_rules():
    unfair, marks = unfair_marks(0, SWAPS[1::7])
    assert not unfair
    # To leave everything unmarked would be fair too.
    assert marks[True, True] > 2 * marks[True, None] and marks[False, False] > marks[False, None]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5, 8))
def test_every_mix_of_rules(seed):
    assert not unfair_marks(seed, SWAPS)[0]
