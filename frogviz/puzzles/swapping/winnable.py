"""Whether a position on a board can be won. Proving it lost takes no longer than winning it.

A slide leaves the frogs one step less to travel, and a jump two. So positions fall into levels by
the steps that are left, and a search from each end can stop as soon as the two pass each other.
"""

from functools import lru_cache

from frogviz.errors import Undecided
from frogviz.puzzles.board import Grid, Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move
from frogviz.puzzles.swapping.lanes import LEFT, RIGHT, Lanes
from frogviz.puzzles.swapping.packed import (
    JUMP,
    SLIDE,
    Mover,
    PackedLayer,
    check_growth,
    is_in,
    layer_of,
    merge_layers,
    pack,
)

Levels = dict[int, PackedLayer]
_NONE = layer_of([])
_COST_OF_A_LEVEL = 50_000
"""Even a small level takes as long to make as about this many positions."""
_MOST_KEPT_FOR_LATER = 20_000_000
"""Enough for every winning position of the 5×5 board."""


@lru_cache(maxsize=1)
def search_for(board: Row | Grid, goal: str) -> "LevelSearch":
    """The search for this board. It is kept, since marking asks about many of its positions."""
    return LevelSearch(board, goal)


class LevelSearch:
    def __init__(self, board: Row | Grid, goal: str) -> None:
        self._board, self._goal, lanes = board, goal, Lanes(board)
        self._forwards = Mover(lanes, goal, backwards=False)
        self._backwards = Mover(lanes, goal, backwards=True)
        self._winning: Levels = {-1: _NONE, 0: layer_of([pack(goal)])}
        """Every position that wins, in the levels nearest the goal."""
        self._discarded = 0
        """The work, in positions, of searches forwards: each serves one question only."""

    def way(self, position: str, budget: Budget) -> list[Move] | None:
        """Moves that win from a position, or None. Earlier questions never change the answer."""
        level = self._progress(self._goal) - self._progress(position)
        if level < 0:
            return None
        try:
            winning = self._winning_from(pack(position), level, budget)
        except Undecided:
            search_for.cache_clear()  # Its levels may fill the memory that a search is allowed.
            raise
        return self._follow(pack(position), level, winning) if len(winning[level]) else None

    def _progress(self, position: str) -> int:
        ways = {LEFT.value: 1, RIGHT.value: -1}
        cells = enumerate(position, 1)
        return sum(ways.get(cell, 0) * self._board.distance(1, place) for place, cell in cells)

    def _winning_from(self, packed: int, first: int, budget: Budget) -> Levels:
        """Levels that hold every winning position that this one leads to."""
        known = self._winning
        reached, low = {first + 1: _NONE, first: layer_of([packed])}, first
        while low >= (high := max(known)):
            if not len(reached[low]) and not len(reached[low + 1]):
                return {first: _NONE}
            forwards = low == high or not self._backwards_pays(reached[low], known[high])
            growing = reached[low] if forwards else known[high]
            check_growth(budget, [*reached.values(), *known.values()], growing)
            if forwards:
                reached[low - 1] = _next(self._forwards, reached[low], reached[low + 1])
                self._discarded += len(growing) + _COST_OF_A_LEVEL
                low -= 1
            else:
                known[high + 1] = _next(self._backwards, known[high], known[high - 1])
        winning = dict(known)
        for level in range(low, first + 1):
            if level <= high:
                leading = known[level]
            else:
                leading = _next(self._backwards, winning[level - 1], winning[level - 2])
            winning[level] = reached[level][is_in(reached[level], leading)]
        return winning

    def _backwards_pays(self, ahead: PackedLayer, behind: PackedLayer) -> bool:
        """Whether to add a level from the goal's end. Those serve every later question too."""
        kept = sum(map(len, self._winning.values()))
        return len(behind) < len(ahead) or kept < min(self._discarded, _MOST_KEPT_FOR_LATER)

    def _follow(self, packed: int, level: int, winning: Levels) -> list[Move]:
        """The moves that lead through winning positions to the goal. Jumps are preferred."""
        moves = []
        while level:
            for length in JUMP, SLIDE:
                onward = self._forwards.moved(layer_of([packed]), length)
                if len(onward := onward[is_in(onward, winning[level - length])]):
                    break
            moves.append(self._forwards.move_between(packed, after := int(onward.min())))
            packed, level = after, level - length
        return moves


def _next(mover: Mover, near: PackedLayer, far: PackedLayer) -> PackedLayer:
    """The level that is a slide from one level, and a jump from the one before."""
    return merge_layers(mover.moved(near, SLIDE), mover.moved(far, JUMP))
