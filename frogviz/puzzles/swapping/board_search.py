"""The shortest way across a board: breadth-first from both ends, a whole layer at a time."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move
from frogviz.puzzles.swapping.lanes import GAP, LEFT, NO_CELL, Lanes

Layer = NDArray[np.uint64]
"""Sorted positions, each packed as the gap's index above a bit for each frog of the left team."""

_GAP_SHIFT = 58
# Growing a layer briefly holds several copies of it.
_BYTES_PER_KEPT, _BYTES_PER_GROWN = 8, 80


def _pack(position: str) -> int:
    left = sum(1 << index for index, cell in enumerate(position) if cell == LEFT)
    return position.index(GAP) << _GAP_SHIFT | left


def _gap(packed: int) -> int:
    return (packed >> _GAP_SHIFT) + 1


def _within(sought: Layer, layer: Layer) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = layer[np.searchsorted(layer, sought) % len(layer)] == sought
    return found


class _Front:
    """The positions at each distance from one end."""

    def __init__(self, lanes: Lanes, cells: set[int], ends: list[str], *, backwards: bool) -> None:
        self.layers = [np.array(sorted(map(_pack, ends)), dtype=np.uint64)]
        self._steps = self._tabulate(lanes, cells, backwards)

    @staticmethod
    def _tabulate(
        lanes: Lanes, cells: set[int], backwards: bool
    ) -> dict[int, list[tuple[int, int, int]]]:
        """For each gap: the bits that a step looks at, what they must be, and those it flips."""
        steps: dict[int, list[tuple[int, int, int]]] = {place: [] for place in cells}
        for gap in cells:
            for team, source, over in lanes[gap]:
                if source in cells and (over is None or over in cells):
                    mover, vacant = (gap, source) if backwards else (source, gap)
                    mover_bit, over_bit = 1 << mover - 1, 1 << over - 1 if over else 0
                    flip = (gap - 1 ^ source - 1) << _GAP_SHIFT
                    if team is LEFT:
                        flip |= mover_bit | 1 << vacant - 1
                    steps[vacant].append(
                        (mover_bit | over_bit, mover_bit if team is LEFT else over_bit, flip)
                    )
        return steps

    def _neighbours(self, layer: Layer) -> Layer:
        found = [layer[:0]]
        gaps = np.searchsorted(layer >> np.uint64(_GAP_SHIFT), np.arange(64, dtype=np.uint64))
        for gap, steps in self._steps.items():
            here = layer[gaps[gap - 1] : gaps[gap]]
            if len(here):
                found += [
                    here[here & np.uint64(looked_at) == np.uint64(wanted)] ^ np.uint64(flip)
                    for looked_at, wanted, flip in steps
                ]
        return np.concatenate(found)

    def grow(self) -> Layer:
        layer = np.sort(self._neighbours(self.layers[-1]))
        if len(layer):
            layer = layer[np.append(True, layer[1:] != layer[:-1])]
        # Only the last two layers are filtered out. A position that comes again later costs a
        # little time but is never on a shortest way, and play cannot cycle.
        for earlier in self.layers[-2:]:
            layer = layer[~_within(layer, earlier)]
        self.layers.append(layer)
        return layer

    def trail(self, packed: int, opposite: _Front) -> list[int]:
        """From a position in the last layer back to this front's end."""
        trail = [packed]
        for layer in self.layers[-2::-1]:
            before = opposite._neighbours(np.array(trail[-1:], dtype=np.uint64))
            trail.append(int(before[_within(before, layer)].min()))
        return trail


def shortest_way(
    lanes: Lanes, position: str, openings: list[str], goal: str, budget: Budget
) -> list[Move] | None:
    """`openings` are the positions that one legal move leads to."""
    cells = {place for place, cell in enumerate(goal, 1) if cell != NO_CELL}
    ahead = _Front(lanes, cells, openings, backwards=False)
    behind = _Front(lanes, cells, [goal], backwards=True)
    while len(ahead.layers[-1]) and len(behind.layers[-1]):
        met = ahead.layers[-1][_within(ahead.layers[-1], behind.layers[-1])]
        if len(met):
            middle = int(met[0])
            way = ahead.trail(middle, behind)[::-1] + behind.trail(middle, ahead)[1:]
            gaps = map(_gap, [_pack(position), *way])
            return [Move(source, target) for target, source in pairwise(gaps)]
        smaller = min(ahead, behind, key=lambda front: len(front.layers[-1]))
        kept = sum(map(len, ahead.layers + behind.layers))
        budget.check(kept * _BYTES_PER_KEPT + len(smaller.layers[-1]) * _BYTES_PER_GROWN)
        smaller.grow()
    return None
