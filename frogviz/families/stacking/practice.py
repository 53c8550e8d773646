"""Fresh rows to gather."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, islice, product
from typing import NamedTuple, cast

from frogviz.families.practice import Deferred, Exercise, Practice
from frogviz.families.stacking.wording import StackingWording
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.stacking.rows import row
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.trees import in_order
from frogviz.words.language import Words


class _Bounds(NamedTuple):
    stacks: tuple[int, int]
    most_gaps: int
    fewest_trees: int
    most_trees: int


_ANY = 99
_BOUNDS = {
    "easy": _Bounds((5, 6), 2, 2, _ANY),
    "medium": _Bounds((7, 8), 3, 2, 6),
    "hard": _Bounds((9, 10), 4, 1, 2),
}


class StackingPractice(Practice):
    def __init__(self, like: Stacking, difficulty: str, words: Words) -> None:
        super().__init__(difficulty, words)
        self._like, self._bounds = like, _BOUNDS[difficulty]
        if like.target or like.top:
            # A toad or a queen leaves few rows with more than one solution.
            self._bounds = self._bounds._replace(fewest_trees=1)

    def title(self) -> str:
        return self.words.say("Stacking practice")

    def pools(self, impossible: bool) -> list[Sequence[Deferred]]:
        possible = self._pool(solvable=True)
        return [possible, possible, self._pool(solvable=False) if impossible else possible]

    def measure(self) -> str:
        (low, high), _, fewest, most = self._bounds
        say = self.words.say
        if most == _ANY:
            ways = say("{fewest} or more", fewest=fewest)
        else:
            ways = say("{fewest} to {most}", fewest=fewest, most=most)
        return say(
            "Difficulty is the number of stacks, and of solutions apart from the order of moves."
            " These are {grade}: {low} or {high} stacks, and {ways} solutions, if any.",
            grade=self.grade,
            low=low,
            high=high,
            ways=ways,
        )

    def question(self, exercise: Exercise) -> str:
        return self._wording(exercise).goal()

    def answer(self, exercise: Exercise) -> str:
        if not exercise.solution:
            return self.words.say("Impossible.")
        return f"{self._wording(exercise).moves(exercise.solution)}."

    def _wording(self, exercise: Exercise) -> StackingWording:
        return StackingWording(cast(Stacking, exercise.puzzle), self.words)

    def _pool(self, *, solvable: bool) -> list[Deferred]:
        rows = [
            [int(place not in gaps) for place in range(pads + count)]
            for pads, count in product(self._bounds.stacks, range(1, self._bounds.most_gaps + 1))
            for gaps in combinations(range(1, pads + count - 1), count)
        ]
        if self.difficulty == "easy":
            # There are few short rows of single frogs, so these may start with a stack of two.
            rows += [[*r[:at], 2, *r[at + 1 :]] for r in rows for at in range(len(r)) if r[at]]
        return [
            partial(self._exercise, sizes, nth, solvable)
            for sizes in rows
            for nth in range(sum(sizes) if self._like.target or self._like.top else 1)
        ]

    def _exercise(self, sizes: list[int], nth: int, solvable: bool) -> Exercise | None:
        pads = [pad for pad, size in enumerate(sizes, 1) if size]
        toad, queen = pads[nth % len(pads)], pads[(nth + 1 + nth // 3) % len(pads)]
        puzzle = row(sizes, target=self._like.target and toad, top=self._like.top and queen)
        trees = list(islice(puzzle.trees(Budget()), self._bounds.most_trees + 1))
        if not solvable:
            return None if trees else Exercise(puzzle)
        if self._bounds.fewest_trees <= len(trees) <= self._bounds.most_trees:
            return Exercise(puzzle, tuple(in_order(trees[0], puzzle.top)))
        return None
