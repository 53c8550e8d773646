"""Chooses how to solve a stacking row: a construction, the tree search, or the model."""

from frogviz import limits
from frogviz.errors import Undecided
from frogviz.puzzles import zigzags
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move, Place
from frogviz.puzzles.trees import OutOfSteps, TreeSearch, in_order

# Small rows get the solution that is first in dictionary order, as the published figures do.
_ORDERED_FULL_ROW = 5
_ORDERED_PADS = 10
# About as long as it takes to import the constraint solver.
_SEARCH_STEPS = 100_000


def solve_row(
    frogs: dict[Place, int], target: Place | None, queen: Place | None, budget: Budget
) -> list[Move] | None:
    if moves := _construct(frogs, target, queen):
        return moves
    check_searchable(frogs)
    trees = TreeSearch(frogs, queen, budget, _SEARCH_STEPS).trees([target] if target else frogs)
    try:
        if len(frogs) <= _ORDERED_PADS:
            return min((in_order(tree, queen) for tree in trees), default=None)
        tree = next(trees, None)
    except OutOfSteps:
        from frogviz.puzzles.constraints import Model

        tree = Model(frogs, target, queen).one_stack(budget)
    return None if tree is None else in_order(tree, queen)


def check_searchable(frogs: dict[Place, int]) -> None:
    if len(frogs) > limits.SEARCHED_PADS:
        raise Undecided(f"Rows of over {limits.SEARCHED_PADS} pads are too long to search.")


def _construct(frogs: dict[Place, int], target: Place | None, queen: Place | None) -> list[Move]:
    first, last = min(frogs), max(frogs)
    if sum(frogs.values()) != len(frogs) or len(frogs) <= _ORDERED_FULL_ROW:
        return []
    if len(frogs) == last - first + 1:
        return zigzags.full_row(first, last, target, queen)
    gapped = len(frogs) == last - 2 and 2 not in frogs and last - 1 not in frogs
    if gapped and last >= zigzags.SMALLEST_GAPPED and queen is None:
        if target in (None, last):
            return zigzags.gapped_row(last)
        if target == 1:
            return [Move(last + 1 - a, last + 1 - b) for a, b in zigzags.gapped_row(last)]
    return []
