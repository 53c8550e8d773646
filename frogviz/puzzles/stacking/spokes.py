"""Gathering single frogs along paths, on any board, in time linear in the pads.

The far end of a path is at most as many steps from its near end as the path is long. So as many
pads as that can gather on the far end, in the same way, and jump. What is left is a shorter path.
In a row this is a zigzag outwards from the middle, by jumps of 1, 2, 3, …
"""

from collections.abc import Sequence

from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.bulk import in_bulk
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.trees import Stacks, in_order


def gather_along(board: Board, path: Sequence[Place]) -> list[Move]:
    """Gather a path of pads on its first."""
    moves = []
    pieces = [(0, len(path) - 1)]
    while pieces:
        near, far = pieces.pop()
        way = 1 if near < far else -1
        while far != near:
            moves.append(Move(path[far], path[near]))
            rest = far - way * board.distance(path[near], path[far])
            pieces.append((far, rest + way))
            far = rest
    return moves[::-1]


@in_bulk()
def construct(stacks: Stacks, budget: Budget) -> list[Move]:
    """Gives no moves unless every pad has one frog, and the board knows paths that fit."""
    board, frogs, _, queen = stacks
    if not len(frogs) == sum(frogs.values()) == board.size:
        return []
    for centre in stacks.roots if stacks.target else (board.middle, *frogs):
        for spokes in board.spokes(centre):
            moves = [move for spoke in spokes for move in gather_along(board, spoke)]
            if queen is None:
                return moves
            if all(move.target != queen for move in moves):
                return in_order(moves, queen)
            budget.check()
            if not stacks.target:
                break  # Another centre is as good as other paths, and there are more of them.
    return []
