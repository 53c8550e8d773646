"""Seats on circles and in trees."""

import math
from itertools import pairwise

from frogviz.puzzles.board import Place, Seat
from frogviz.puzzles.graphs.walks import Neighbours, distances_from

PITCH = 2.1
"""Leaves room for the tallest pile that a graph shows, and for an arrow between two pads."""
_SIDE_BY_SIDE = 1.8
_PASSING = 1.2
"""How far from a pad an edge passes, to clear the frog on it."""
_PAGE_ASPECT = 1.5

_Contour = list[tuple[float, float]]
"""The two ends of each level of a branch, measured from its root."""


def radius_for(pads: int) -> float:
    """The radius of a circle that holds this many pads, a pitch apart."""
    return PITCH / 2 / math.sin(math.pi / max(pads, 2))


def on_circle(turn: float, radius: float) -> Seat:
    """The seat that is this share of a turn round a circle, clockwise from the top."""
    angle = math.tau * turn
    return round(radius * math.sin(angle), 3), round(-radius * math.cos(angle), 3)


def tree_seats(neighbours: Neighbours) -> dict[Place, Seat]:
    """Seats for a tree, in levels from its root: down the page, or across if it is deep."""
    depths = distances_from(_root(neighbours), neighbours)
    children = {pad: [at for at in neighbours[pad] if depths[at] > depths[pad]] for pad in depths}
    offsets = _packed(children)
    gaps = [PITCH] * (max(depths.values()) + 1)
    across = dict.fromkeys(depths, 0.0)
    for pad, below in children.items():
        across |= {child: across[pad] + offsets[child] for child in below}
        gaps[depths[pad]] = max(gaps[depths[pad]], _drop([offsets[child] for child in below]))
    level = {pad: sum(gaps[:depth]) for pad, depth in depths.items()}
    breadth, depth = max(across.values()) - min(across.values()) + 1, sum(gaps)
    down = max(breadth * _SIDE_BY_SIDE / _PAGE_ASPECT, depth)
    if down <= max(depth / _PAGE_ASPECT, breadth * PITCH) * 1.25:
        return {pad: (across[pad] * _SIDE_BY_SIDE, level[pad]) for pad in depths}
    return {pad: (level[pad], across[pad] * PITCH) for pad in depths}


def _root(neighbours: Neighbours) -> Place:
    """The middle of the longest path, or the end of a tree that is only a path."""
    if max(map(len, neighbours.values())) <= 2:
        return next(pad for pad, others in neighbours.items() if len(others) == 1)
    *_, end = distances_from(1, neighbours)
    from_end = distances_from(end, neighbours)
    from_other_end = distances_from(next(reversed(from_end)), neighbours)
    return min(neighbours, key=lambda pad: max(from_end[pad], from_other_end[pad]))


def _packed(children: dict[Place, list[Place]]) -> dict[Place, float]:
    """Each pad's offset from its parent, with branches as close as their outlines allow."""
    offsets: dict[Place, float] = {}
    outlines: dict[Place, _Contour] = {}
    for pad, below in reversed(children.items()):
        outline: _Contour = []
        shifts = []
        for child in below:
            branch = outlines.pop(child)
            facing = zip(outline, branch, strict=False)
            shift = max((right - left + 1 for (_, right), (left, _) in facing), default=0.0)
            moved = [(left + shift, right + shift) for left, right in branch]
            shared = [(old[0], new[1]) for old, new in zip(outline, moved, strict=False)]
            outline = shared + outline[len(shared) :] + moved[len(shared) :]
            shifts.append(shift)
        middle = max(shifts, default=0) / 2
        offsets |= {child: shift - middle for child, shift in zip(below, shifts, strict=True)}
        outlines[pad] = [(0, 0), *((left - middle, right - middle) for left, right in outline)]
    return offsets


def _drop(offsets: list[float]) -> float:
    """How far below their parent these children sit, so that each edge clears the others."""
    slopes = (max(-a, b) / (b - a) for a, b in pairwise(offsets))
    return max(_PASSING * max(slopes, default=0), 0.6 * max(offsets, default=0))
