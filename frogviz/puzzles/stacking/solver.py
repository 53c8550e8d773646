"""Chooses how to gather stacks: a construction, the tree search, or the constraint model."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec

from frogviz import limits
from frogviz.errors import TOO_MANY_PADS, Undecided
from frogviz.puzzles.board import Place, Row
from frogviz.puzzles.budget import Budget, collector_paused
from frogviz.puzzles.move import Case, Move
from frogviz.puzzles.stacking import constructions, obstacles
from frogviz.puzzles.stacking.trees import OutOfSteps, Stacks, Tree, TreeSearch, in_order

# Short rows get the solution that is first in dictionary order, as the published figures do.
_ORDERED_PADS = 10
# About as long as it takes to import the constraint solver.
_SEARCH_STEPS = 100_000


@cache
def has_model() -> bool:
    """OR-Tools has no build for some machines. There, the tree search does all the work."""
    return find_spec("ortools") is not None


def construct(stacks: Stacks, budget: Budget) -> list[Move]:
    """A solution found without search, or no moves if no construction fits."""
    if isinstance(stacks.board, Row) and (moves := constructions.along_row(stacks)):
        return moves
    return [] if _is_short_row(stacks) else constructions.along_spokes(stacks, budget)


def _is_short_row(stacks: Stacks) -> bool:
    return isinstance(stacks.board, Row) and len(stacks.frogs) <= _ORDERED_PADS


def gather(stacks: Stacks, budget: Budget, searches: int = 1) -> list[Move] | None:
    """A solution, or None if there is none.

    The constraint model is slow to import, so the tree search goes first. The more `searches`
    the caller will make, the sooner that import pays.
    """
    if moves := construct(stacks, budget):
        return moves
    if obstacles.obstacle(stacks):
        return None
    trees = search(stacks, budget, _SEARCH_STEPS // searches if has_model() else None)
    try:
        if _is_short_row(stacks):
            return min((in_order(tree, stacks.queen) for tree in trees), default=None)
        tree = next(trees, None)
    except OutOfSteps:
        from frogviz.puzzles.stacking.constraints import ConstraintModel

        tree = ConstraintModel(stacks, budget).one_stack()
    return None if tree is None else in_order(tree, stacks.queen)


def search(stacks: Stacks, budget: Budget, steps: int | None = None) -> Iterator[Tree]:
    _check_searchable(stacks, budget)
    return TreeSearch(stacks, budget, steps).trees()


def _check_searchable(stacks: Stacks, budget: Budget) -> None:
    if len(stacks.frogs) > limits.SEARCHED_PADS:
        raise Undecided(TOO_MANY_PADS, limits.SEARCHED_PADS)
    budget.check()


def count_by_last_pad(stacks: Stacks, budget: Budget) -> dict[Place, tuple[int, int]]:
    """For each pad that may be last, the trees that end there and the orders that play them."""
    from frogviz.puzzles.stacking.gatherings import Gatherings

    _check_searchable(stacks, budget)
    table, images = Gatherings(stacks, budget), stacks.images
    ways: dict[Place, tuple[int, int]] = {}
    with collector_paused():
        for pad in stacks.roots:
            ways[pad] = ways.get(images.get(pad, pad)) or table.of_everyone(pad)
    return ways


def prove_by_cases(stacks: Stacks, budget: Budget) -> list[Case]:
    from frogviz.puzzles.stacking.cases import find_cases

    _check_searchable(stacks, budget)
    return find_cases(stacks, budget)


def fewest_stacks(stacks: Stacks, budget: Budget) -> tuple[list[Move], bool]:
    from frogviz.puzzles.stacking.constraints import ConstraintModel

    forest, proved = ConstraintModel(stacks, budget).fewest_stacks()
    return in_order(forest, stacks.queen), proved
