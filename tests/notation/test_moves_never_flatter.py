"""An attempt that does not win is never read as one that does, however it is written."""

import random
from contextlib import suppress
from itertools import groupby

import pytest

from frogviz.errors import BadInput
from frogviz.notation.moves.reading import read
from frogviz.notation.names import puzzle
from frogviz.notation.writing import write_position
from frogviz.puzzles.game import play, solve
from frogviz.puzzles.move import Move

NAMES = ["swap 2", "swap 3", "swap 2 3", "GR_RGG", "stack 5", "gapped 12", "grid 3"]
NAMES += ["swap 2 gaps 2", "swap 3 jump-any over 2", "swap 2 both-ways"]


def slipped(items, chance, others):
    """With one item lost, doubled, exchanged with the next or replaced; or else stopped short."""
    at, items = chance.randrange(len(items) - 1), list(items)
    one, two, other = *items[at : at + 2], chance.choice(others)
    items[at : at + 2] = chance.choice([[two], [one, one, two], [two, one], [other, two]])
    return items[: at + 1] if chance.random() < 0.2 else items


def listed(items):
    yield " ".join(items)
    yield ", ".join(items)
    yield "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))
    yield "\n".join(f"{number} {item}" for number, item in enumerate(items, 1))
    yield " ".join(f"{number} {item}" for number, item in enumerate(items, 1))


def as_jumps(played, moves):
    for shape in "{}>{}", "{}-{}", "{} to {}", "({}, {})", "{} {}", "{}{}", "{1}<{0}":
        yield from listed([shape.format(*move) for move in moves])
    yield from listed([f"{source - 1}>{target - 1}" for source, target in moves])
    game = play(played, moves)
    if not game.mistake:
        yield from listed([write_position(played, each) for each in game.positions()])


def as_teams(letters):
    runs = [(letter, len(list(run))) for letter, run in groupby(letters)]
    yield from listed(letters)
    yield from listed([{"R": "right", "G": "left"}[letter] for letter in letters])
    for shape in "{1}{0}", "{0}{1}", "{0}×{1}":
        yield " ".join(shape.format(*run) for run in runs)
    yield " ".join(letter + (str(times) if times > 1 else "") for letter, times in runs)


def wins(played, text):
    with suppress(BadInput):
        return read(played, text).game.status == "solved"
    return False


@pytest.mark.parametrize("name", NAMES)
def test_jumps_with_a_slip(name):
    played, chance = puzzle(name), random.Random(name)
    solution, places = solve(played).moves, played.board.places
    assert sum(wins(played, text) for text in as_jumps(played, solution)) >= 25
    others = [Move(source, target) for source in places for target in places]
    for _ in range(4):
        moves = slipped(solution, chance, others)
        if play(played, moves).status != "solved":
            assert not [text for text in as_jumps(played, moves) if wins(played, text)]


def follow(played, items, fits):
    """Whether each item names a legal move, and together they win."""
    position = played.start
    for item in items:
        moves = [move for move in played.moves(position) if fits(move, item)]
        if not moves:
            return False
        position = played.after(position, moves[0])
    return played.won(position)


@pytest.mark.parametrize("name", NAMES[:4])
def test_teams_run_codes_and_places_with_a_slip(name):
    played, chance = puzzle(name), random.Random(name)
    solution = solve(played).moves
    letters, sources = [move.team.value for move in solution], [str(m.source) for m in solution]
    assert all(wins(played, text) for text in as_teams(letters))
    for _ in range(15):
        wrong, texts = slipped(letters, chance, "RG"), []
        if not follow(played, wrong, lambda move, letter: move.team.value == letter):
            texts += as_teams(wrong)
            # A run code does not say who starts, so it is wrong only if it is for both teams.
            if not follow(played, wrong, lambda move, letter: move.team.value != letter):
                texts += listed([str(len(list(run))) for _, run in groupby(wrong)])
        wrong = slipped(sources, chance, sources)
        if not follow(played, wrong, lambda move, source: str(move.source) == source):
            texts += listed(wrong)
        assert not [text for text in texts if wins(played, text)]


def test_a_game_that_is_one_place_out_does_not_count_from_0():
    played = puzzle("GR_G")
    assert wins(played, "4>3, 2>4, 3>2") and not wins(played, "3>2, 1>3, 2>1")
