"""Positions on a board as numbers, so that a whole layer of them moves at once."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from frogviz.puzzles.budget import Budget
from frogviz.puzzles.swapping.lanes import GAP, LEFT, NO_CELL, Lanes

Layer = NDArray[np.uint64]
"""Sorted positions, each packed as the gap's index above a bit for each frog of the left team."""

SLIDE, JUMP = 1, 2
_GAP_SHIFT = 58
# Growing a layer briefly holds several copies of it.
_BYTES_PER_KEPT, _BYTES_PER_GROWN = 8, 80


def pack(position: str) -> int:
    left = sum(1 << index for index, cell in enumerate(position) if cell == LEFT)
    return position.index(GAP) << _GAP_SHIFT | left


def gap_of(packed: int) -> int:
    return (packed >> _GAP_SHIFT) + 1


def layer_of(packed: Iterable[int]) -> Layer:
    return np.array(sorted(packed), dtype=np.uint64)


def merged(*parts: Layer) -> Layer:
    # The parts are made of long sorted runs, which the stable sort only has to merge.
    layer = np.sort(np.concatenate(parts), kind="stable")
    return layer[np.append(True, layer[1:] != layer[:-1])] if len(layer) else layer


def within(sought: Layer, layer: Layer) -> NDArray[np.bool_]:
    if not len(layer):
        return np.zeros(len(sought), dtype=np.bool_)
    found: NDArray[np.bool_] = layer[np.searchsorted(layer, sought) % len(layer)] == sought
    return found


def check_growth(budget: Budget, kept: Iterable[Layer], growing: Layer) -> None:
    budget.check(sum(map(len, kept)) * _BYTES_PER_KEPT + len(growing) * _BYTES_PER_GROWN)


class Mover:
    """Makes every move from a layer, or takes every move back."""

    def __init__(self, lanes: Lanes, goal: str, *, backwards: bool) -> None:
        cells = {place for place, cell in enumerate(goal, 1) if cell != NO_CELL}
        # For each gap: a step's length, the bits it looks at, what they must be, and its flips.
        self._steps: dict[int, list[tuple[int, int, int, int]]] = {place: [] for place in cells}
        for gap in cells:
            for team, source, over in lanes[gap]:
                if source in cells and (over is None or over in cells):
                    mover, vacant = (gap, source) if backwards else (source, gap)
                    mover_bit, over_bit = 1 << mover - 1, 1 << over - 1 if over else 0
                    flip = (gap - 1 ^ source - 1) << _GAP_SHIFT
                    if team is LEFT:
                        flip |= mover_bit | 1 << vacant - 1
                    wanted = mover_bit if team is LEFT else over_bit
                    length = JUMP if over else SLIDE
                    self._steps[vacant].append((length, mover_bit | over_bit, wanted, flip))

    def moved(self, layer: Layer, *lengths: int) -> Layer:
        """Where moves of these lengths lead: in no order, and with repeats."""
        found = [layer[:0]]
        gaps = np.searchsorted(layer, np.arange(64, dtype=np.uint64) << np.uint64(_GAP_SHIFT))
        for gap, steps in self._steps.items():
            here = layer[gaps[gap - 1] : gaps[gap]]
            if len(here):
                found += [
                    here.compress(here & np.uint64(looked_at) == np.uint64(wanted))
                    ^ np.uint64(flip)
                    for length, looked_at, wanted, flip in steps
                    if length in lengths
                ]
        return np.concatenate(found)
