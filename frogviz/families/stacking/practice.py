"""Fresh rows or graphs to gather."""

import random
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, product
from typing import NamedTuple, cast

from frogviz.families.practice import Deferred, Exercise, Practice
from frogviz.families.stacking.wording import StackingWording
from frogviz.puzzles.board import Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.stacking.graphs import graph
from frogviz.puzzles.stacking.rows import row
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.trees import in_order
from frogviz.words.language import Words, sentences

_STACKS = {"easy": (5, 6), "medium": (7, 8), "hard": (9, 10)}
_MOST_GAPS = {"easy": 2, "medium": 3, "hard": 4}
_GRAPHS_OF_EACH_SIZE, _MOST_NEIGHBOURS = 300, 4


class _Trees(NamedTuple):
    """How many solutions a task may have, apart from the order of moves."""

    fewest: int
    most: int | None


_TREES = {"easy": _Trees(2, None), "medium": _Trees(2, 6), "hard": _Trees(1, 2)}


class _StackingPractice(Practice):
    def __init__(self, like: Stacking, difficulty: str, words: Words) -> None:
        super().__init__(difficulty, words)
        self._like, self._trees = like, _TREES[difficulty]
        if self._has_toad or like.top:
            # A toad or a queen leaves few puzzles with more than one solution.
            self._trees = self._trees._replace(fewest=1)

    @property
    def _has_toad(self) -> bool:
        return bool(self._like.target)

    @abstractmethod
    def _candidates(self) -> Iterator[Callable[[], Stacking]]: ...

    def title(self) -> str:
        return self.words.say("Stacking practice")

    def pools(self, impossible: bool) -> list[Sequence[Deferred]]:
        possible = [partial(self._solvable, make) for make in self._candidates()]
        if not impossible:
            return [possible] * 3
        return [possible, possible, [partial(_unsolvable, make) for make in self._candidates()]]

    def _solvable(self, make: Callable[[], Stacking]) -> Exercise | None:
        puzzle, (fewest, most) = make(), self._trees
        trees = list(islice(puzzle.trees(Budget()), most + 1 if most else fewest))
        if fewest <= len(trees) <= (most or fewest):
            return Exercise(puzzle, tuple(in_order(trees[0], puzzle.top)))
        return None

    def measure(self) -> str:
        low, high = _STACKS[self.difficulty]
        stacks = self.words.say(
            "{Grade}: {low} or {high} stacks to gather.", grade=self.grade, low=low, high=high
        )
        if not self._trees.most:
            return stacks
        ways = self.words.plural(
            "Apart from the order of moves, each task has at most {count} solution.",
            "Apart from the order of moves, each task has at most {count} solutions.",
            self._trees.most,
        )
        return sentences(stacks, ways)

    def question(self, exercise: Exercise) -> str:
        return self._wording(exercise).goal()

    def answer(self, exercise: Exercise) -> str:
        if not exercise.solution:
            return self.words.say("Impossible.")
        return f"{self._wording(exercise).moves(exercise.solution)}."

    def _wording(self, exercise: Exercise) -> StackingWording:
        return StackingWording(cast(Stacking, exercise.puzzle), self.words)


def _unsolvable(make: Callable[[], Stacking]) -> Exercise | None:
    puzzle = make()
    return None if any(puzzle.trees(Budget())) else Exercise(puzzle)


class _RowPractice(_StackingPractice):
    def _candidates(self) -> Iterator[Callable[[], Stacking]]:
        gap_counts = range(1, _MOST_GAPS[self.difficulty] + 1)
        rows = [
            [int(place not in gaps) for place in range(pads + count)]
            for pads, count in product(_STACKS[self.difficulty], gap_counts)
            for gaps in combinations(range(1, pads + count - 1), count)
        ]
        if self.difficulty == "easy":
            # There are few short rows of single frogs, so these may start with a stack of two.
            rows += [[*r[:at], 2, *r[at + 1 :]] for r in rows for at in range(len(r)) if r[at]]
        for sizes in rows:
            for nth in range(sum(sizes) if self._has_toad or self._like.top else 1):
                yield partial(self._row, sizes, nth)

    def _row(self, sizes: list[int], nth: int) -> Stacking:
        pads = [pad for pad, size in enumerate(sizes, 1) if size]
        toad, queen = pads[nth % len(pads)], pads[(nth + 1 + nth // 3) % len(pads)]
        return row(sizes, target=self._like.target and toad, top=self._like.top and queen)


class _GraphPractice(_StackingPractice):
    """Small trees, each with a loop if the class's own graph has one."""

    @property
    def _has_toad(self) -> bool:
        """Whether tasks have a lazy toad. Without one, hardly any small graph is a puzzle."""
        return True

    def _candidates(self) -> Iterator[Callable[[], Stacking]]:
        for pads, nth in product(_STACKS[self.difficulty], range(_GRAPHS_OF_EACH_SIZE)):
            yield partial(self._graph, pads, nth)

    def _graph(self, pads: int, nth: int) -> Stacking:
        chance, board = random.Random(nth * 100 + pads), self._like.board
        edges = [(1, 2), (1, 3), (1, 4)]
        for pad in range(5, pads + 1):
            ends = [end for edge in edges for end in edge]
            free = [other for other in range(1, pad) if ends.count(other) < _MOST_NEIGHBOURS]
            edges.append((chance.choice(free), pad))
        if len(board.edges) >= board.size:
            edges.append((chance.choice((2, 3)), chance.randint(4, pads)))
        toad, queen = chance.sample(range(1, pads + 1), 2)
        return graph(edges, target=toad, top=self._like.top and queen)


def practice_like(puzzle: Stacking, difficulty: str, words: Words) -> Practice:
    kind = _RowPractice if isinstance(puzzle.board, Row) else _GraphPractice
    return kind(puzzle, difficulty, words)
