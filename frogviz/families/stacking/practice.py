"""Fresh rows or graphs to gather."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, product

from frogviz.families.practice import Exercise, LazyExercise, Practice
from frogviz.families.stacking.wording import StackingWording
from frogviz.puzzles.board import Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.starts import graph, row
from frogviz.puzzles.stacking.trees import in_order
from frogviz.words.language import Words, sentences

_STACKS = {"easy": (5, 6), "medium": (7, 8), "hard": (9, 10)}
_MOST_GAPS = {"easy": 2, "medium": 3, "hard": 4}
_GRAPHS_OF_EACH_SIZE, _MOST_NEIGHBOURS = 300, 4
# How many solutions a task may have, apart from the order of moves.
_FEWEST_SOLUTIONS = {"easy": 2, "medium": 2, "hard": 1}
_MOST_SOLUTIONS = {"easy": None, "medium": 6, "hard": 2}

_MakePuzzle = Callable[[], Stacking]


class StackingPractice(Practice):
    def __init__(self, like: Stacking, difficulty: str, words: Words) -> None:
        super().__init__(StackingWording(like, words), difficulty)
        in_a_row = isinstance(like.board, Row)
        self._puzzles = partial(_rows if in_a_row else _graphs, like, difficulty)
        # A toad or a queen leaves few puzzles with more than one solution. Every graph has a toad.
        is_plain = in_a_row and not (like.target or like.top)
        self._fewest = _FEWEST_SOLUTIONS[difficulty] if is_plain else 1
        self._most = _MOST_SOLUTIONS[difficulty]

    def title(self) -> str:
        return self.words.say("Stacking practice")

    def pools(self, impossible: bool, budget: Budget | None = None) -> list[Sequence[LazyExercise]]:
        possible = [partial(self._solvable, make, budget) for make in self._puzzles()]
        if not impossible:
            return [possible] * 3
        return [
            possible,
            possible,
            [partial(_unsolvable, make, budget) for make in self._puzzles()],
        ]

    def _solvable(self, make: _MakePuzzle, budget: Budget | None) -> Exercise | None:
        puzzle, fewest, most = make(), self._fewest, self._most
        trees = list(islice(puzzle.trees(budget or Budget()), most + 1 if most else fewest))
        if fewest <= len(trees) <= (most or fewest):
            return Exercise(puzzle, tuple(in_order(trees[0], puzzle.top)))
        return None

    def measure(self) -> str:
        low, high = _STACKS[self.difficulty]
        stacks = self.words.say(
            "{Grade}: {low} or {high} stacks to gather.", grade=self.grade, low=low, high=high
        )
        if not self._most:
            return stacks
        ways = self.words.plural(
            "Apart from the order of moves, each task has at most {count} solution.",
            "Apart from the order of moves, each task has at most {count} solutions.",
            self._most,
        )
        return sentences(stacks, ways)

    def question(self, exercise: Exercise) -> str:
        return self._wording.about(exercise.puzzle).goal()

    def answer(self, exercise: Exercise) -> str:
        if not exercise.solution:
            return self.words.say("Impossible.")
        return f"{self._wording.about(exercise.puzzle).moves(exercise.solution)}."


def _unsolvable(make: _MakePuzzle, budget: Budget | None) -> Exercise | None:
    puzzle = make()
    return None if any(puzzle.trees(budget or Budget())) else Exercise(puzzle)


def _rows(like: Stacking, difficulty: str) -> Iterator[_MakePuzzle]:
    """Every row with gaps that is of the wanted size. It has a toad or a queen if `like` has."""
    gap_counts = range(1, _MOST_GAPS[difficulty] + 1)
    rows = [
        [int(place not in gaps) for place in range(pads + count)]
        for pads, count in product(_STACKS[difficulty], gap_counts)
        for gaps in combinations(range(1, pads + count - 1), count)
    ]
    if difficulty == "easy":
        # There are few short rows of single frogs, so these may start with a stack of two.
        rows += [[*r[:at], 2, *r[at + 1 :]] for r in rows for at in range(len(r)) if r[at]]
    for sizes in rows:
        for nth in range(sum(sizes) if like.target or like.top else 1):
            yield partial(_nth_row, like, sizes, nth)


def _nth_row(like: Stacking, sizes: list[int], nth: int) -> Stacking:
    pads = [pad for pad, size in enumerate(sizes, 1) if size]
    toad, queen = pads[nth % len(pads)], pads[(nth + 1 + nth // 3) % len(pads)]
    return row(sizes, target=like.target and toad, top=like.top and queen)


def _graphs(like: Stacking, difficulty: str) -> Iterator[_MakePuzzle]:
    for pads, nth in product(_STACKS[difficulty], range(_GRAPHS_OF_EACH_SIZE)):
        yield partial(_nth_graph, like, pads, nth)


def _nth_graph(like: Stacking, pads: int, nth: int) -> Stacking:
    """A small random tree, with a loop added if `like` has one.

    It always has a lazy toad, since hardly any small graph is a puzzle without one.
    """
    chance = random.Random(nth * 100 + pads)
    edges = [(1, 2), (1, 3), (1, 4)]
    for pad in range(5, pads + 1):
        ends = [end for edge in edges for end in edge]
        free = [other for other in range(1, pad) if ends.count(other) < _MOST_NEIGHBOURS]
        edges.append((chance.choice(free), pad))
    if len(like.board.edges) >= like.board.size:
        edges.append((chance.choice((2, 3)), chance.randint(4, pads)))
    toad, queen = chance.sample(range(1, pads + 1), 2)
    return graph(edges, target=toad, top=like.top and queen)
