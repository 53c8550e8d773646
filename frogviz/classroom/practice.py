"""Fresh tasks for a class set. The same seed deals the same tasks."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, islice, product
from typing import NamedTuple

from frogviz.publish import rules
from frogviz.puzzles import graph
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.review import review
from frogviz.puzzles.stacking import Stacking, row
from frogviz.puzzles.swapping import Swap, grid, swap
from frogviz.puzzles.trees import in_order
from frogviz.wording import counted

DIFFICULTIES = ("easy", "medium", "hard")
TASKS_PER_SHEET = 3

# Frogs in the row, the most missing pads, and the fewest and most solution trees.
_ROWS = {"easy": ((5, 6), 2, 2, 99), "medium": ((7, 8), 3, 2, 6), "hard": ((9, 10), 4, 1, 2)}
# How many moves there are still to make, in a row and on a board.
_MOVES_LEFT = {
    "easy": (range(4, 9), range(3, 6)),
    "medium": (range(9, 15), range(6, 9)),
    "hard": (range(15, 25), range(9, 13)),
}


class Exercise(NamedTuple):
    question: str
    puzzle: Puzzle
    position: Position
    answer: str


Deferred = Callable[[], Exercise | None]
"""A candidate, worked out only if it is dealt. None if it proves unsuitable."""


def _row_bounds(like: Puzzle, difficulty: str) -> tuple[tuple[int, int], int, int, int]:
    assert isinstance(like, Stacking)
    sizes, gaps, fewest, most = _ROWS[difficulty]
    # A toad or a queen leaves few rows with more than one solution.
    return sizes, gaps, 1 if like.target or like.top else fewest, most


def measure(puzzle: Puzzle, difficulty: str) -> str:
    """What a difficulty means, for the key."""
    if isinstance(puzzle, Swap):
        left = _MOVES_LEFT[difficulty][not puzzle.is_row]
        return (
            f"Difficulty is the number of moves still to make. These are {difficulty}: {left[0]} to"
            f" {left[-1]}, from the position shown or from just before the mistake."
        )
    frogs, _, fewest, most = _row_bounds(puzzle, difficulty)
    ways = f"{fewest} or more" if most > 10 else f"{fewest} to {most}"
    return (
        "Difficulty is the number of frogs, and of solutions apart from the order of moves. These"
        f" are {difficulty}: {frogs[0]} or {frogs[1]} frogs, and {ways} solutions if there are any."
    )


def class_set(
    puzzle: Puzzle, difficulty: str, impossible: bool, seed: int
) -> Iterator[list[Exercise]]:
    """Endless sheets, no two with the same tasks."""
    chance = random.Random(seed)
    if isinstance(puzzle, Swap):
        finishes, mistakes = (_dealt(pool, chance) for pool in _swap_pools(puzzle, difficulty))
        decks = [finishes, finishes, mistakes]
    else:
        assert isinstance(puzzle, Stacking)
        possible = _dealt(_rows(puzzle, difficulty, True), chance)
        decks = [
            possible,
            possible,
            _dealt(_rows(puzzle, difficulty, False), chance) if impossible else possible,
        ]
    seen = set()
    while True:
        sheet = [next(deck) for deck in decks]
        if impossible:
            chance.shuffle(sheet)
        if len(tasks := frozenset(sheet)) == TASKS_PER_SHEET and tasks not in seen:
            seen.add(tasks)
            yield sheet


def _dealt(pool: Sequence[Deferred], chance: random.Random) -> Iterator[Exercise]:
    """A task comes round again only when all have been used."""
    cards = [cache(candidate) for candidate in pool]
    while True:
        chance.shuffle(cards)
        yield from filter(None, (card() for card in cards))


def _rows(like: Stacking, difficulty: str, solvable: bool) -> list[Deferred]:
    sizes, most_gaps, fewest, most = _row_bounds(like, difficulty)

    def exercise(heights: list[int], nth: int) -> Exercise | None:
        pads = [pad for pad, height in enumerate(heights, 1) if height]
        toad, queen = pads[nth % len(pads)], pads[(nth + 1 + nth // 3) % len(pads)]
        puzzle = row(heights, target=like.target and toad, top=like.top and queen)
        trees = list(islice(puzzle.trees(Budget()), most + 1))
        if not (fewest <= len(trees) <= most if solvable else not trees):
            return None
        answer = "Impossible."
        if trees:
            answer = f"{puzzle.write_moves(in_order(trees[0], puzzle.top))}."
        return Exercise(rules.goal(puzzle), puzzle, puzzle.start, answer)

    return [
        partial(exercise, [int(place not in gaps) for place in range(frogs + count)], nth)
        for frogs, count in product(sizes, range(1, most_gaps + 1))
        for gaps in combinations(range(1, frogs + count - 1), count)
        for nth in range(frogs if like.target or like.top else 1)
    ]


def _swap_pools(like: Swap, difficulty: str) -> tuple[list[Deferred], list[Deferred]]:
    """Positions to finish, and games with one losing move."""
    wanted = _MOVES_LEFT[difficulty][not like.is_row]
    sources = (
        [swap(*teams) for teams in product(range(2, 6), repeat=2)] if like.is_row else [grid(3)]
    )
    finishes: list[Deferred] = []
    mistakes: list[Deferred] = []
    for puzzle in sources:
        reachable = graph.explore(puzzle, puzzle.start, Budget())
        winning = graph.winning_moves(puzzle, reachable)
        opening: dict[Position, list[Move]] = {puzzle.start: []}
        for position in filter(winning.__contains__, reversed(reachable)):
            rest = graph.follow(reachable, position, winning)
            for move, after in reachable[position].items():
                opening.setdefault(after, [*opening[position], move])
                if after not in winning and len(rest) in wanted:
                    lost = [*opening[position], move, *graph.longest_game(reachable, after)]
                    mistakes.append(partial(_mistake, Game(puzzle, tuple(lost))))
            if len(rest) in wanted and position != puzzle.start:
                finishes.append(partial(_finish, Game(puzzle, tuple(rest)), position))
    return finishes, mistakes


def _finish(rest: Game, position: Position) -> Exercise:
    answer = f"{counted(len(rest.moves), 'move')}: {rest.written}."
    goal = rules.goal(rest.puzzle) if rest.puzzle.is_row else "End with the goal shown."
    return Exercise(f"Finish this game. {goal}", rest.puzzle, position, answer)


def _mistake(game: Game) -> Exercise:
    moves = game.written
    question = f"From this start, these moves get stuck: {moves}. Which was the first mistake?"
    return Exercise(question, game.puzzle, game.puzzle.start, review(game).advice)
