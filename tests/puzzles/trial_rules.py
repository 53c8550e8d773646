"""Adds trial rules to the rule book, by the recipe and no more, and checks them by brute force.

It is run as a program, because the notation reads the book when it is first imported.
"""

import io
import json
import random
from contextlib import redirect_stdout
from itertools import product

import frogviz
from frogviz.puzzles.rule_book import RULES, HouseRule, Passed
from tests.support.brute_force import Oracle, swapping

# Each breaks other laws, and none says what it keeps: its moves, its sentence, and brute force's.
TRIALS = {
    "leap-back": (
        lambda strides, _: strides | {-2: Passed.OPPONENT},
        "Only a jump over one frog of the other team may go backwards.",
        lambda far, frog, passed, usually: usually or (far == -2 and passed not in ("_", frog)),
    ),
    "skate": (
        lambda strides, _: strides | {2: strides[2] | Passed.GAP, 3: ~Passed(0)},
        "A frog may also go two places over a gap, or three over anything.",
        lambda far, frog, passed, usually: usually or far == 3 or (far, passed) == (2, "_"),
    ),
    "no-slides": (
        lambda strides, _: {far: passed for far, passed in strides.items() if abs(far) > 1},
        "But in this game, no frog may slide.",
        lambda far, frog, passed, usually: usually and abs(far) > 1,
    ),
}
STARTS = "R_G", "RR_GG", "RRR_GG", "RGG_RG", "RG_RG", "RR__GG", "R_RG_G", "_RRGG"


def run(*words):
    from frogviz import cli

    with redirect_stdout(io.StringIO()) as printed:
        cli.run([*words, "--json"])
    return json.loads(printed.getvalue())


def check_play(name, oracle, chance):
    puzzle, positions, moves = frogviz.puzzle(name), [oracle.start], []
    while len(moves) < 9 and (options := dict(oracle.moves(positions[-1]))):
        moves.append(chance.choice(list(options)))
        positions.append(options[moves[-1]])
    game = puzzle.play(moves)
    assert list(game.positions()) == positions, name
    legal = dict(oracle.moves(positions[-1]))
    for move in product(range(1, len(oracle.start) + 1), repeat=2):
        assert (puzzle.rules.objection(game.position, frogviz.Move(*move)) is None) == (
            move in legal
        )
    to_go = [oracle.fewest(position) for position in positions]
    lost_at = to_go.index(None) if None in to_go else None
    found = frogviz.review(game)
    assert (found.winnable, found.lost_at) == (lost_at is None, lost_at), (name, moves)


def check(word, sentence, allows):
    from frogviz.families import family_of
    from frogviz.words.language import Words

    chance = random.Random(word)
    for start, jump_any in product(STARTS, [False, True]):
        name = f"{start} {word}" + " jump-any" * jump_any
        oracle = Oracle(swapping(start, jump_any=jump_any, allows=allows))
        fewest, that_short = oracle.shortest(start)
        puzzle = frogviz.puzzle(name)
        game = puzzle.solve()
        assert (game and len(game.moves)) == fewest, name
        assert not game or (game.shortest and oracle.won(oracle.replay(game.moves)))
        assert puzzle.count().sequences == that_short, name
        assert frogviz.puzzle(puzzle.slug) == puzzle
        for _ in range(3):
            check_play(name, oracle, chance)
        wording = family_of(puzzle.rules).wording(Words())
        assert wording.rules()[3:] == [sentence] and word in wording.heading()
        assert "only move" not in wording.rules()[0]


def main():
    for word, (strides, sentence, _) in TRIALS.items():
        RULES.append(HouseRule(word, strides, label=word, offer=word, sentence=sentence))
    for word, (_, sentence, allows) in TRIALS.items():
        check(word, sentence, allows)
    # Large enough for the search in layers, which must not be used.
    name, oracle = "swap 3 gaps 3 skate", Oracle(swapping("RRR___GGG", allows=TRIALS["skate"][2]))
    counted = run("count", name)
    assert (counted["fewest"], counted["sequences"]) == oracle.shortest(oracle.start)
    refused = run("check", "swap 2 leap-back", "--moves", "2>3, 3>2")
    assert refused["reason"] == "The house rules do not allow that move."
    assert run("check", "swap 2 gaps 2", "--moves", "2>4")["allowed_by"] == ["skate"]
    print("checked")


if __name__ == "__main__":
    main()
