"""Swap positions as numbers, so that a whole layer of them moves at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frogviz import limits
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import MOVE_BY, Move
from frogviz.puzzles.swapping.lanes import GAP, LEFT, NO_CELL, RIGHT, Lane, Lanes

PackedLayer = NDArray[np.uint64]
"""Sorted positions. The low bits of each mark the left team's frogs. Above them is the index of
the one gap, or else a bit for each of several."""

SLIDE, JUMP = 1, 2
_GAP_SHIFT, _GAPS_SHIFT = limits.SEARCHED_CELLS, limits.SEARCHED_CELLS_WITH_GAPS
# Growing a layer briefly holds several copies of it.
_BYTES_PER_KEPT, _BYTES_PER_GROWN = 8, 80


def pack(position: str) -> int:
    left, gaps = (
        _bits(at for at, cell in enumerate(position, 1) if cell == kind) for kind in (LEFT, GAP)
    )
    if gaps.bit_count() == 1:
        return position.index(GAP) << _GAP_SHIFT | left
    return gaps << _GAPS_SHIFT | left


def _bits(places: Iterable[int]) -> int:
    return sum(1 << place - 1 for place in places)


def layer_of(packed: Iterable[int]) -> PackedLayer:
    return np.array(sorted(packed), dtype=np.uint64)


def merge_layers(*parts: PackedLayer) -> PackedLayer:
    # The parts are made of long sorted runs, which the stable sort only has to merge.
    layer = np.sort(np.concatenate(parts), kind="stable")
    return layer[np.append(True, layer[1:] != layer[:-1])] if len(layer) else layer


def is_in(sought: PackedLayer, layer: PackedLayer) -> NDArray[np.bool_]:
    if not len(layer):
        return np.zeros(len(sought), dtype=np.bool_)
    found: NDArray[np.bool_] = layer[np.searchsorted(layer, sought) % len(layer)] == sought
    return found


def check_growth(budget: Budget, kept: Iterable[PackedLayer], growing: PackedLayer) -> None:
    budget.check(sum(map(len, kept)) * _BYTES_PER_KEPT + len(growing) * _BYTES_PER_GROWN)


class _Step(NamedTuple):
    """A lane in bits: where the bits `looked_at` equal `wanted`, the move toggles `flip`."""

    length: int
    looked_at: np.uint64
    wanted: np.uint64
    flip: np.uint64


class Mover:
    """Makes every move from a layer, or takes every move back."""

    def __init__(self, lanes: Lanes, goal: str, *, backwards: bool) -> None:
        cells = {place for place, cell in enumerate(goal, 1) if cell != NO_CELL}
        self._one_gap = goal.count(GAP) == 1
        self._steps: dict[int, list[_Step]] = {place: [] for place in cells}
        """The steps that can fill each place, if it is a gap."""
        for gap in cells:
            for lane in lanes[gap]:
                if cells >= {lane.source, *lane.between}:
                    mover, vacant = (gap, lane.source) if backwards else (lane.source, gap)
                    self._steps[vacant].append(self._step(lane, mover, vacant))

    def _step(self, lane: Lane, mover: int, vacant: int) -> _Step:
        # A jump that may clear either team need not look at which is there.
        passed = _bits(lane.between) if len(lane.clears) == 1 else 0
        looked_at, ends = _bits([mover]) | passed, _bits([mover, vacant])
        wanted, flip = (_bits([mover]), ends) if lane.team is LEFT else (0, 0)
        wanted |= passed if LEFT in lane.clears else 0
        if self._one_gap:
            flip |= (mover - 1 ^ vacant - 1) << _GAP_SHIFT
        else:
            looked_at |= _bits([mover, *lane.between]) << _GAPS_SHIFT
            flip |= ends << _GAPS_SHIFT
        return _Step(len(lane.between) + 1, *map(np.uint64, (looked_at, wanted, flip)))

    def _by_gap(self, layer: PackedLayer) -> Iterator[tuple[int, PackedLayer]]:
        """Each place, with the positions that have a gap there."""
        if self._one_gap:
            starts = np.searchsorted(layer, np.arange(64, dtype=np.uint64) << np.uint64(_GAP_SHIFT))
            return ((gap, layer[starts[gap - 1] : starts[gap]]) for gap in self._steps)
        masks = {gap: np.uint64(_bits([gap]) << _GAPS_SHIFT) for gap in self._steps}
        return ((gap, layer.compress(layer & mask == mask)) for gap, mask in masks.items())

    def moved(self, layer: PackedLayer, length: int | None = None) -> PackedLayer:
        """Where every move leads, or every move of one length: in no order, and with repeats."""
        found = [layer[:0]]
        for gap, here in self._by_gap(layer):
            if len(here):
                found += [
                    here.compress(here & step.looked_at == step.wanted) ^ step.flip
                    for step in self._steps[gap]
                    if length in (None, step.length)
                ]
        return np.concatenate(found)

    def move_between(self, before: int, after: int) -> Move:
        """The move that leads from one packed position to another."""
        if self._one_gap:
            source, target = ((packed >> _GAP_SHIFT) + 1 for packed in (after, before))
        else:
            source = ((after & ~before) >> _GAPS_SHIFT).bit_length()
            target = ((before & ~after) >> _GAPS_SHIFT).bit_length()
        return MOVE_BY[LEFT if before & _bits([source]) else RIGHT](source, target)
