"""Stacking solutions that need no search, in time linear in the row."""

from collections.abc import Iterator

from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import collector_paused
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.spokes import gather_along
from frogviz.puzzles.stacking.trees import Stacks

_SMALLEST_GAPPED = 29
# Shorter full rows are searched, which finds the published solution.
_SMALLEST_FULL = 6


@collector_paused()
def construct(row: Stacks) -> list[Move]:
    """A solution for a full or a gapped row, or no moves if no construction fits."""
    board, frogs, target, queen = row
    first, last = min(frogs), max(frogs)
    if sum(frogs.values()) != len(frogs) or len(frogs) < _SMALLEST_FULL:
        return []
    if len(frogs) == last - first + 1:
        return _full_row(board, first, last, target, queen)
    gapped = len(frogs) == last - 2 and 2 not in frogs and last - 1 not in frogs
    if gapped and last >= _SMALLEST_GAPPED and queen is None:
        if target in (None, last):
            return _gapped_row(board, last)
        if target == 1:
            return [Move(last + 1 - a, last + 1 - b) for a, b in _gapped_row(board, last)]
    return []


def _gather_sides(board: Board, first: Place, last: Place, target: Place) -> list[list[Move]]:
    """A zigzag to `target` for the pads on its left, and one for those on its right."""
    sides = range(target, first - 1, -1), range(target, last + 1)
    return [gather_along(board, side) for side in sides]


def _gather(board: Board, first: Place, last: Place, target: Place) -> list[Move]:
    left, right = _gather_sides(board, first, last, target)
    return left + right


def _full_row(
    board: Board, first: Place, last: Place, target: Place | None, queen: Place | None
) -> list[Move]:
    """Gather a full row. Gives no moves if no zigzag to the target starts with the queen."""
    if queen is None:
        return _gather(board, first, last, target or last)
    for end in [target] if target else _ends_starting_from(queen, first, last):
        left, right = _gather_sides(board, first, last, end)
        for earlier, later in (left, right), (right, left):
            if later and later[0].source == queen:
                return earlier + later
    return []


def _ends_starting_from(pad: Place, first: Place, last: Place) -> Iterator[Place]:
    """A zigzag starts in the middle of its block."""
    for end in 2 * pad - first, 2 * pad - first + 1, 2 * pad - last, 2 * pad - last - 1:
        if first <= end <= last:
            yield end


def _gapped_row(board: Board, n: int) -> list[Move]:
    """Pads 1..n without 2 and n − 1, for n from 29.

    Nine frogs from the left end join pad 15, which gathers enough of the middle to reach n.
    Twelve more gather twelve places from n.
    """
    left_end = (3, 4), (4, 6), (7, 6), (9, 10), (10, 8), (8, 5), (5, 1), (1, 6), (6, 15)
    return [
        *(Move(*jump) for jump in left_end),
        *_gather(board, 11, n - 14, 15),
        Move(15, n),
        *_gather(board, n - 13, n - 2, n - 12),
        Move(n - 12, n),
    ]
