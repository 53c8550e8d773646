"""Gathering single frogs along paths, on any board, in time linear in the pads.

The far end of a path is at most as many steps from its near end as the path is long. So as many
pads as that can gather on the far end, in the same way, and jump. What is left is a shorter path.
In a row this is a zigzag outwards from the middle, by jumps of 1, 2, 3, …
"""

from collections.abc import Sequence
from random import Random

from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget, collector_paused
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.trees import Stacks, in_order

_ATTEMPTS, _MOST_SLACK = 100, 3


def gather_along(board: Board, path: Sequence[Place], chance: Random | None = None) -> list[Move]:
    """Gather a path of pads on its first. By `chance`, pieces may gather short of their far end."""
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
def construct(stacks: Stacks, budget: Budget) -> list[Move]:
    """A solution, if every pad has one frog and the board knows paths that fit; else no moves."""
    board, frogs, target, queen = stacks
    if not len(frogs) == sum(frogs.values()) == board.size or (queen and queen == target):
        return []
    moves = []
    for spoke in board.spokes(target or next(p for p in (board.middle, *frogs) if p != queen)):
        gathered = _sparing(queen, board, spoke, budget)
        if gathered is None:
            return []
        moves += gathered
    return in_order(moves, queen) if queen else moves


def _sparing(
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
