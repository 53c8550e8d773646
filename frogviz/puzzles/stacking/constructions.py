"""Stacking solutions that need no search. They gather single frogs along paths, in linear time.

The far end of a path is at most as many steps from its near end as the path is long. So as many
pads as that can gather on the far end, in the same way, and jump. What is left is a shorter path.
In a row this is a zigzag outwards from the middle, by jumps of 1, 2, 3, …
"""

from collections.abc import Iterator, Sequence
from random import Random

from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget, collector_paused
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.trees import Stacks, in_order

_ATTEMPTS, _MOST_SLACK = 100, 3
_SMALLEST_GAPPED = 29
# Shorter full rows are searched, which finds the published solution.
_SMALLEST_FULL = 6


def gather_along(board: Board, path: Sequence[Place], chance: Random | None = None) -> list[Move]:
    """The moves that gather a path of pads on its first.

    Given a `chance`, some parts gather short of their far end, which varies the result.
    """
    moves = []
    pieces = [(0, len(path) - 1)]
    while pieces:
        near, far = pieces.pop()
        way = 1 if near < far else -1
        while far != near:
            slack = chance.randrange(min(_MOST_SLACK, abs(far - near))) if chance else 0
            host = far - way * slack
            length = board.distance(path[near], path[host])
            if slack < length:
                moves.append(Move(path[host], path[near]))
                if slack:
                    pieces.append((host, far))
                far -= way * length
                pieces.append((host, far + way))
    return moves[::-1]


@collector_paused()
def along_spokes(stacks: Stacks, budget: Budget) -> list[Move]:
    """A solution, if every pad has one frog and the board knows paths that fit; else no moves."""
    board, frogs, target, queen = stacks
    if not len(frogs) == sum(frogs.values()) == board.size or (queen and queen == target):
        return []
    moves = []
    for spoke in board.spokes(target or next(p for p in (board.middle, *frogs) if p != queen)):
        gathered = _gather_sparing_queen(queen, board, spoke, budget)
        if gathered is None:
            return []
        moves += gathered
    return in_order(moves, queen) if queen else moves


def _gather_sparing_queen(
    queen: Place | None, board: Board, path: Sequence[Place], budget: Budget
) -> list[Move] | None:
    """A gathering in which nothing lands on the queen, if one is found."""
    chance = Random(0)
    for attempt in range(_ATTEMPTS):
        moves = gather_along(board, path, chance if attempt else None)
        if queen is None or all(move.target != queen for move in moves):
            return moves
        budget.check()
    return None


@collector_paused()
def along_row(row: Stacks) -> list[Move]:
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
