"""Seats for any graph: the tidiest of a few drawings, and the same one on every run.

A drawing is an array of complex numbers, one for each pad.
"""

from __future__ import annotations

import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from frogviz.puzzles.board import Place, Seat
from frogviz.puzzles.graphs.layouts import PITCH
from frogviz.puzzles.graphs.walks import Neighbours, distances_from

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]

_CLEAR = 0.72
"""How far from a pad's middle an edge must pass."""
_GROWTHS = 1.0, 1.15, 1.3, 1.5, 1.75, 2.0
_NUDGES = np.outer([0.25, 0.5, 0.9, 1.4, 2.0], np.exp(2j * np.pi * np.arange(12) / 12)).ravel()
# Past these numbers of edges, crossings are neither counted nor worth more attempts.
_FEW_EDGES, _MANY_EDGES = 120, 600


def tidy_seats(neighbours: Neighbours) -> dict[Place, Seat]:
    reach = [distances_from(pad, neighbours) for pad in neighbours]
    apart = np.array([[row[pad] for pad in neighbours] for row in reach], dtype=float)
    graph = _Drawer(apart)
    best = min(graph.drawings(), key=graph.untidiness)
    return {
        pad: (round(float(point.real), 2), round(float(point.imag), 2))
        for pad, point in zip(neighbours, best, strict=True)
    }


def _gaps(points: Points) -> Numbers:
    """The distance between each two pads. A pad counts as far from itself."""
    gaps: Numbers = np.abs(points[:, None] - points)
    np.fill_diagonal(gaps, np.inf)
    return gaps


def _to_scale(points: Points) -> Points:
    """The drawing, scaled so that its nearest two pads are a pitch apart."""
    return points * float(PITCH / _gaps(points).min())


def _misses(points: Points, starts: Points, ends: Points) -> Numbers:
    """How far lines pass from points."""
    along = np.clip(((points - starts) / (ends - starts + 1e-9)).real, 0, 1)
    misses: Numbers = np.abs(starts + along * (ends - starts) - points)
    return misses


def _intrusion(misses: Numbers) -> Numbers:
    return np.where(misses < _CLEAR, 1 + _CLEAR - misses, 0)


class _Drawer:
    def __init__(self, apart: Numbers) -> None:
        self._apart, self._pads = apart, len(apart)
        self._starts, self._ends = np.nonzero(np.triu(apart == 1))
        pads = np.arange(self._pads)[:, None]
        self._foreign = (pads != self._starts) & (pads != self._ends)
        """For each pad, the edges that do not join it."""
        self._is_small = len(self._starts) <= _FEW_EDGES

    def drawings(self) -> Iterator[Points]:
        side = self._apart[0] % 2 == 1
        if self._pads > 4 and np.array_equal(self._apart == 1, side[:, None] != side):
            yield self._in_two_lines(side)  # The usual picture of a complete bipartite graph.
            return
        relaxed = self._relax(np.array(list(self._beginnings())))
        turns = np.arange(self._pads) / self._pads
        around = np.argsort(np.argsort(np.angle(relaxed[0]).round(6), kind="stable"))
        for order in np.arange(self._pads), around:
            yield self._enlarge(-1j * np.exp(2j * np.pi * turns[order]))
        for points in relaxed:
            yield self._nudge(self._level(self._spread(points)))

    def untidiness(self, points: Points) -> float:
        """A cost: most for edges under pads, then for crossings, long edges and a large page."""
        lengths = np.abs(points[self._starts] - points[self._ends]) / PITCH
        extent = max(np.ptp(points.real) / 1.4, np.ptp(points.imag)) / PITCH
        faults = 8 * self._edges_under(points).sum() + self._crossings(points) ** 0.75
        return round(float(faults + 2 * lengths.mean() + 3 * lengths.std() + extent), 3)

    def _beginnings(self) -> Iterator[Points]:
        """Drawings to start from: pads placed by distance from outlying ones, or at random."""
        apart, chance = self._apart, random.Random(0)
        west = apart[0].argmax()
        east = apart[west].argmax()
        north = np.minimum(apart[west], apart[east]).argmax()
        rough = apart[west] - apart[east] + 1j * apart[north]
        for attempt in range(8 if self._is_small else 1):
            scatter = np.array([complex(chance.random(), chance.random()) for _ in apart])
            yield scatter if attempt else rough + scatter / 10

    def _relax(self, points: Points) -> Points:
        """Make distances on the page match those along the edges, by stress majorisation.

        It takes a stack of drawings, since a small graph's time all goes on calling NumPy.
        """
        points = points[..., None]
        weights = np.divide(1, self._apart**2, np.zeros_like(self._apart), where=self._apart > 0)
        inverse = np.linalg.inv(np.diag(weights.sum(1)) - weights + 1 / self._pads)
        for _ in range(200 if self._is_small else 60):
            pulls = weights * self._apart / (np.abs(points - points.swapaxes(1, 2)) + 1e-9)
            points = inverse @ (pulls.sum(2, keepdims=True) * points - pulls @ points)
        return points[..., 0] * PITCH

    def _spread(self, points: Points) -> Points:
        """Push crowded pads apart, so that one crowd does not enlarge the whole drawing."""
        for _ in range(60):
            gaps = _gaps(points) + 1e-9
            if gaps.min() > 0.97 * PITCH:
                break
            pushes = np.maximum(PITCH / gaps - 1, 0) * 0.3
            points = (pushes.sum(1) * points - pushes @ points + points) * 1.01
        return points

    def _level(self, points: Points) -> Points:
        """The drawing, turned to lie across the page with most edges level or upright."""
        points = points - complex(points.mean())
        points = points * complex(np.exp(-0.5j * np.angle((points**2).sum())))
        ways = np.exp(4j * np.angle(points[self._starts] - points[self._ends])).mean()
        if abs(ways) > 0.25:
            points = points * complex(np.exp(-0.25j * np.angle(ways)))
        # The first pad goes towards the top left.
        points = -points.conj() if points[0].real > 0 else points
        return points.conj() if points[0].imag > 0 else points

    def _in_two_lines(self, lower: NDArray[np.bool_]) -> Points:
        order = np.where(lower, lower.cumsum(), (~lower).cumsum())
        across = (order - (np.where(lower, lower.sum(), (~lower).sum()) + 1) / 2) * PITCH
        points: Points = across + 1j * lower * max(1.5 * PITCH, 0.55 * np.ptp(across))
        return points

    def _enlarge(self, points: Points) -> Points:
        """The drawing at the least size where pads have room, and fewest edges are under them."""
        points = _to_scale(points)
        return min(
            (points * by for by in _GROWTHS), key=lambda at: (self._edges_under(at) > 0).sum()
        )

    def _nudge(self, points: Points) -> Points:
        """Move pads out of the way of edges, a little at a time."""
        points = _to_scale(points)
        for _ in range(6 if self._is_small else 0):
            faults = self._edges_under(points)
            if not faults.any():
                break
            points = points * 1.08
            for pad in np.flatnonzero(faults).tolist():
                points[pad] = self._better_seat(points, pad)
        return points

    def _better_seat(self, points: Points, pad: int) -> complex:
        seats = (points[pad] + np.append(0, _NUDGES))[:, None]
        foreign = self._foreign[pad]
        starts, ends = points[self._starts[foreign]], points[self._ends[foreign]]
        cost = _intrusion(_misses(seats, starts, ends)).sum(1)
        for joined in np.flatnonzero(self._apart[pad] == 1).tolist():
            others = np.delete(points, [pad, joined])
            cost += _intrusion(_misses(others, seats, points[[joined]])).sum(1)
        crowded = np.abs(seats - np.delete(points, pad)).min(1) < PITCH - 1e-6
        return complex(seats[np.where(crowded, np.inf, cost.round(3)).argmin(), 0])

    def _edges_under(self, points: Points) -> Numbers:
        """For each pad, how badly edges that do not join it pass under it."""
        starts, ends = points[self._starts], points[self._ends]
        misses = _misses(points[:, None], starts, ends)
        under: Numbers = (_intrusion(misses) * self._foreign).sum(1)
        return under

    def _crossings(self, points: Points) -> float:
        if len(self._starts) > _MANY_EDGES:
            return 0
        starts, ends = points[self._starts], points[self._ends]
        way = (ends - starts).conj()[:, None]
        first, second = (((end - starts[:, None]) * way).imag for end in (starts, ends))
        straddles = first * second < -1e-6
        return float((straddles & straddles.T).sum() / 2)
