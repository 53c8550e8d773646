"""Curves from pad to pad that keep clear of the pads, and of each other."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from frogviz.scene.model import Box, Point

_CELL = 0.2
_MOST_SAMPLES = 90
"""A long curve is only looked at here and there, so that large figures stay quick."""
_DEPTHS = 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.85, 2.3
_TAG_SPOTS = 0.45, 0.55, 0.35, 0.65, 0.25
_TAG = 0.26
_MOST_STRETCH = 2.6
_PAD_COST, _TAG_COST, _CURVE_COST = 12, 4, 1


class Arc(NamedTuple):
    curve: tuple[Point, ...]
    """The four points of a cubic."""
    tag: Point
    """Where its label goes."""
    box: Box


class _Bow(NamedTuple):
    """A cubic curve."""

    start: complex
    leaving: complex
    arriving: complex
    end: complex

    def _blossom(self, r: float, s: float, t: float) -> complex:
        """De Casteljau's construction, with a share of its own for each round."""
        a, b, c, d = self
        a, b, c = a + r * (b - a), b + r * (c - b), c + r * (d - c)
        a, b = a + s * (b - a), b + s * (c - b)
        return a + t * (b - a)

    def at(self, t: float) -> complex:
        return self._blossom(t, t, t)

    def part(self, s: float, t: float) -> "_Bow":
        return _Bow(self.at(s), self._blossom(s, s, t), self._blossom(s, t, t), self.at(t))

    @property
    def length(self) -> float:
        return abs(self.at(0.5) - self.start) + abs(self.end - self.at(0.5))

    def cells(self) -> set[tuple[int, int]]:
        steps = min(math.ceil(self.length / _CELL * 1.5), _MOST_SAMPLES)
        return {_cell(self.at(step / steps)) for step in range(steps + 1)}


CurvesToTry = Callable[[complex, complex], Iterator[tuple[float, _Bow]]]
"""The curves that could join two points, each with how little it is liked."""


def _cell(point: complex) -> tuple[int, int]:
    return round(point.real / _CELL), round(point.imag / _CELL)


def _cells_in(box: Box) -> list[tuple[int, int]]:
    (left, top), (right, bottom) = _cell(complex(*box[:2])), _cell(complex(*box[2:]))
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


def _tag_cells(point: complex) -> list[tuple[int, int]]:
    return _cells_in(Box.around([_point(point)]).grown(_TAG, _TAG))


def _point(point: complex) -> Point:
    return round(point.real, 3), round(point.imag, 3)


class Router:
    """Lays one curve after another, each where the least is in its way."""

    def __init__(self, pads: Iterable[Box], shapes: CurvesToTry) -> None:
        self._shapes = shapes
        self._cost = Counter({cell: _PAD_COST for pad in pads for cell in _cells_in(pad)})

    def arc(self, start: Point, end: Point, is_hidden: Callable[[Point], bool]) -> Arc:
        """Lay the next curve. It is cut off where `is_hidden` says that its end pads cover it."""
        a, b = complex(*start), complex(*end)
        options = []
        for reluctance, whole in self._shapes(a, b):
            curve = _trim_ends(whole, is_hidden)
            cost = sum(self._cost.get(cell, 0) for cell in curve.cells())
            options.append((cost + reluctance, curve))
        return self._lay(min(options, key=lambda option: round(option[0], 3))[1])

    def _lay(self, curve: _Bow) -> Arc:
        spots = map(curve.at, _TAG_SPOTS if curve.length > 2 else [0.38])
        tag = min(spots, key=lambda spot: sum(self._cost[cell] for cell in _tag_cells(spot)))
        near = {(x + i, y + j) for x, y in curve.cells() for i in (-1, 0, 1) for j in (-1, 0, 1)}
        self._cost.update(dict.fromkeys(near, _CURVE_COST))
        self._cost.update(dict.fromkeys(_tag_cells(curve.end), _CURVE_COST))
        self._cost.update(dict.fromkeys(_tag_cells(tag), _TAG_COST))
        box = Box.around(_point(curve.at(step / 16)) for step in range(17))
        return Arc(tuple(map(_point, curve)), _point(tag), box)


def bows(a: complex, b: complex) -> Iterator[tuple[float, _Bow]]:
    """Curves to try between two pads, on either side. Shallow and clockwise ones are preferred."""
    for side, reluctance in (-1j, 0), (1j, 4):
        for depth in _DEPTHS:
            # Long curves are flatter, or they would all swing out round the edge of the figure.
            lead, rise = 0.3 * (b - a), depth * side * (b - a) * min(0.27, 0.75 / abs(b - a) ** 0.6)
            oddness = abs(depth - 1) * (3 + 1.5 * abs(b - a))
            yield reluctance + oddness, _Bow(a, a + lead + rise, b - lead + rise, b)


def arches(longest: float, room: float) -> CurvesToTry:
    """Curves to try along a line of pads. They go right above it and left below, up to `room`."""
    stretch = max(1.0, min(_MOST_STRETCH, room / _rise(longest)))

    def shapes(a: complex, b: complex) -> Iterator[tuple[float, _Bow]]:
        """Arches that are steep at their ends, to stand clear of the pads."""
        length = abs(b - a)
        for height in 1, 1.2:
            lead, rise = 0.07 * (b - a), -1j * height * stretch * _rise(length) * (b - a) / length
            yield 150 * (height - 1), _Bow(a, a + lead + rise, b - lead + rise, b)

    return shapes


def _rise(length: float) -> float:
    """The height of an arch. Longer ones are higher, so that they nest."""
    return 0.8 + 0.55 * math.pow(length, 0.75)


def _trim_ends(curve: _Bow, is_hidden: Callable[[Point], bool]) -> _Bow:
    step = 0.06 / curve.length
    first, last = 0.0, 1.0
    while first < 0.4 and is_hidden(_point(curve.at(first))):
        first += step
    while last > first + 0.2 and is_hidden(_point(curve.at(last))):
        last -= step
    return curve.part(first, last)
