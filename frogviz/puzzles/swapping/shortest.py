"""The shortest way to the goal: breadth-first from both ends, a whole layer at a time."""

from itertools import pairwise, starmap

from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.swapping.lanes import Lanes
from frogviz.puzzles.swapping.packed import (
    Mover,
    check_growth,
    is_in,
    layer_of,
    merge_layers,
    pack,
)

_BATCH = 250_000
"""Long jumps give each position dozens of moves, so only this many are moved at once."""


class _Front:
    """The positions at each distance from one end."""

    def __init__(self, mover: Mover, ends: list[str]) -> None:
        self.mover, self.layers = mover, [layer_of(map(pack, ends))]

    def grow(self) -> None:
        last, layer = self.layers[-1], layer_of([])
        for start in range(0, len(last), _BATCH):
            layer = merge_layers(layer, self.mover.moved(last[start : start + _BATCH]))
        # Only the last two layers are filtered out. Where moves can be taken back, that is all
        # that can come again. Elsewhere play cannot cycle, and a repeat only costs a little time.
        for earlier in self.layers[-2:]:
            layer = layer[~is_in(layer, earlier)]
        self.layers.append(layer)

    def trail(self, packed: int, opposite: Mover) -> list[int]:
        """The positions that lead from one in the last layer back to this front's end."""
        trail = [packed]
        for layer in self.layers[-2::-1]:
            before = opposite.moved(layer_of(trail[-1:]))
            trail.append(int(before[is_in(before, layer)].min()))
        return trail


def shortest_way(
    puzzle: Puzzle, lanes: Lanes, position: str, goal: str, budget: Budget
) -> list[Move] | None:
    """The fewest moves from a position to the goal, or None if it cannot be reached."""
    if position == goal:
        return []
    # The first move goes through the rules, which know who may start.
    openings = ["".join(puzzle.after(position, move)) for move in puzzle.moves(position)]
    ahead = _Front(Mover(lanes, goal, backwards=False), openings)
    behind = _Front(Mover(lanes, goal, backwards=True), [goal])
    while len(ahead.layers[-1]) and len(behind.layers[-1]):
        met = ahead.layers[-1][is_in(ahead.layers[-1], behind.layers[-1])]
        if len(met):
            middle = int(met[0])
            way = ahead.trail(middle, behind.mover)[::-1] + behind.trail(middle, ahead.mover)[1:]
            return list(starmap(ahead.mover.move_between, pairwise([pack(position), *way])))
        smaller = min(ahead, behind, key=lambda front: len(front.layers[-1]))
        check_growth(budget, ahead.layers + behind.layers, smaller.layers[-1])
        smaller.grow()
    return None
