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

# Pads in the row, the most that are missing, and the fewest and most solution trees.
_ROWS = {"easy": ((5, 6), 2, 2, 99), "medium": ((7, 8), 3, 2, 6), "hard": ((9, 10), 4, 1, 2)}
# How many moves a pupil makes or follows in a task, in a row and on a board.
_MOVES = {
    "easy": (range(4, 9), range(3, 6)),
    "medium": (range(9, 15), range(6, 9)),
    "hard": (range(15, 25), range(9, 13)),
}
_TEAMS = {"easy": range(2, 5), "medium": range(2, 6), "hard": range(3, 6)}
_IMPOSSIBLE = "Impossible."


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
        moves = _MOVES[difficulty][not puzzle.is_row]
        return (
            "Difficulty is the number of moves to make, or to follow in search of the mistake."
            f" These are {difficulty}: {moves[0]} to {moves[-1]}."
        )
    frogs, _, fewest, most = _row_bounds(puzzle, difficulty)
    ways = f"{fewest} or more" if most > 10 else f"{fewest} to {most}"
    return (
        "Difficulty is the number of stacks, and of solutions apart from the order of moves. These"
        f" are {difficulty}: {frogs[0]} or {frogs[1]} stacks, and {ways} solutions, if any."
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
    """An answer comes round again only when all have been used."""
    cards = [cache(candidate) for candidate in pool]
    while True:
        chance.shuffle(cards)
        used = set()
        for exercise in filter(None, (card() for card in cards)):
            if exercise.answer not in used or exercise.answer == _IMPOSSIBLE:
                used.add(exercise.answer)
                yield exercise


def _rows(like: Stacking, difficulty: str, solvable: bool) -> list[Deferred]:
    sizes, most_gaps, fewest, most = _row_bounds(like, difficulty)

    def exercise(heights: list[int], nth: int) -> Exercise | None:
        pads = [pad for pad, height in enumerate(heights, 1) if height]
        toad, queen = pads[nth % len(pads)], pads[(nth + 1 + nth // 3) % len(pads)]
        puzzle = row(heights, target=like.target and toad, top=like.top and queen)
        trees = list(islice(puzzle.trees(Budget()), most + 1))
        if not (fewest <= len(trees) <= most if solvable else not trees):
            return None
        answer = _IMPOSSIBLE
        if trees:
            answer = f"{puzzle.write_moves(in_order(trees[0], puzzle.top))}."
        return Exercise(rules.goal(puzzle), puzzle, puzzle.start, answer)

    rows = [
        [int(place not in gaps) for place in range(pads + count)]
        for pads, count in product(sizes, range(1, most_gaps + 1))
        for gaps in combinations(range(1, pads + count - 1), count)
    ]
    if difficulty == "easy":
        # There are few short rows of single frogs, so these may start with a stack of two.
        rows += [[*r[:at], 2, *r[at + 1 :]] for r in rows for at in range(len(r)) if r[at]]
    return [
        partial(exercise, heights, nth)
        for heights in rows
        for nth in range(sum(heights) if like.target or like.top else 1)
    ]


def _swap_pools(like: Swap, difficulty: str) -> tuple[list[Deferred], list[Deferred]]:
    """Positions to finish, and games with one losing move."""
    wanted = _MOVES[difficulty][not like.is_row]
    teams = product(_TEAMS[difficulty], repeat=2)
    finishes: list[Deferred] = []
    mistakes: list[Deferred] = []
    for puzzle in [swap(*pair) for pair in teams] if like.is_row else [grid(3)]:
        reachable = graph.explore(puzzle, puzzle.start, Budget())
        winning = graph.winning_moves(puzzle, reachable)
        for position, opening in _openings(puzzle, reachable).items():
            if len(opening) in wanted and position != puzzle.goal:
                finishes.append(partial(_finish, puzzle, position, opening))
            for move, after in reachable[position].items():
                if position in winning and after not in winning:
                    lost = Game(puzzle, (*opening, move, *graph.longest_game(reachable, after)))
                    # A board's games are long, so a task may take one up part of the way through.
                    skipped = 0 if puzzle.is_row else max(0, len(lost.moves) - wanted[-1])
                    # A mistake at the very start would make a long game no harder.
                    late = len(opening) - skipped >= wanted[0] // 2 - 1
                    if late and len(lost.moves) - skipped in wanted:
                        mistakes.append(partial(_mistake, lost, skipped))
    return finishes, mistakes


def _openings(puzzle: Swap, reachable: graph.Graph) -> dict[Position, tuple[Move, ...]]:
    """The shortest way to each position."""
    ways: dict[Position, tuple[Move, ...]] = {puzzle.start: ()}
    for position in reversed(reachable):
        for move, after in reachable[position].items():
            if after not in ways or len(ways[position]) + 1 < len(ways[after]):
                ways[after] = (*ways[position], move)
    return ways


def _finish(puzzle: Swap, reached: Position, opening: tuple[Move, ...]) -> Exercise:
    """Turned half round and played backwards, any opening is an ending."""
    turn = len(reached) + 1
    rest = [Move(turn - target, turn - source) for source, target in reversed(opening)]
    answer = f"{counted(len(rest), 'move')}: {puzzle.write_moves(rest)}."
    goal = rules.goal(puzzle) if puzzle.is_row else "End with the goal shown."
    return Exercise(f"Finish this game. {goal}", puzzle, reached[::-1], answer)


def _mistake(game: Game, skipped: int) -> Exercise:
    puzzle, start, found = game.puzzle, game.upto(skipped).position, review(game)
    assert found.lost_at and found.better
    moves = puzzle.write_moves(game.moves[skipped:])
    question = f"From this start, these moves get stuck: {moves}. Which was the first mistake?"
    slip, better = map(puzzle.describe, (game.moves[found.lost_at - 1], found.better))
    answer = f"Move {found.lost_at - skipped}, {slip}, lost the game; {better} would have worked."
    return Exercise(question, puzzle, start, answer)
