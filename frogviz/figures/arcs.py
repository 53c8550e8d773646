"""Curves from pad to pad that keep clear of the pads, and of each other."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from frogviz.scene.model import Box, Point

_CELL = 0.2
_BOWS = 0.14, 0.2, 0.27, 0.35, 0.45, 0.58
"""How far the middle of a curve may lie from its chord, as a share of the chord."""
_TAG_SPOTS = 0.45, 0.55, 0.35, 0.65, 0.25
_TAG = 0.26
_PAD_COST, _TAG_COST, _CURVE_COST = 6, 4, 1


class Arc(NamedTuple):
    curve: tuple[Point, ...]
    """The four points of a cubic."""
    tag: Point
    """Where its label goes."""
    box: Box


class _Bow(NamedTuple):
    """A parabola, as a quadratic curve."""

    start: complex
    control: complex
    end: complex

    def blossom(self, s: float, t: float) -> complex:
        """The point at t if s = t, and otherwise the control point of the part between them."""
        middle = s + t - 2 * s * t
        return (1 - s) * (1 - t) * self.start + middle * self.control + s * t * self.end

    def at(self, t: float) -> complex:
        return self.blossom(t, t)

    def part(self, s: float, t: float) -> "_Bow":
        return _Bow(self.at(s), self.blossom(s, t), self.at(t))

    @property
    def length(self) -> float:
        return abs(self.at(0.5) - self.start) + abs(self.end - self.at(0.5))

    def cells(self) -> set[tuple[int, int]]:
        steps = math.ceil(self.length / _CELL * 1.5)
        return {_cell(self.at(step / steps)) for step in range(steps + 1)}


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

    def __init__(self, pads: Iterable[Box]) -> None:
        self._cost = Counter({cell: _PAD_COST for pad in pads for cell in _cells_in(pad)})

    def arc(self, start: Point, end: Point, is_hidden: Callable[[Point], bool]) -> Arc:
        """`is_hidden` says what the two end pads cover, where the curve is cut off."""
        a, b = complex(*start), complex(*end)
        options = []
        # Other things being equal, curves turn clockwise, and are shallow.
        for side, reluctance in (-1j, 0), (1j, 4):
            for bow in _BOWS:
                curve = _trimmed(_Bow(a, (a + b) / 2 + 2 * bow * side * (b - a), b), is_hidden)
                cost = sum(self._cost.get(cell, 0) for cell in curve.cells())
                depth = abs(bow - _BOWS[1]) * (12 + 3 * abs(b - a))
                options.append((cost + reluctance + depth, curve))
        return self._laid(min(options, key=lambda option: round(option[0], 3))[1])

    def _laid(self, curve: _Bow) -> Arc:
        spots = map(curve.at, _TAG_SPOTS if curve.length > 2 else [0.36])
        tag = min(spots, key=lambda spot: sum(self._cost[cell] for cell in _tag_cells(spot)))
        near = {(x + i, y + j) for x, y in curve.cells() for i in (-1, 0, 1) for j in (-1, 0, 1)}
        self._cost.update(dict.fromkeys(near, _CURVE_COST))
        self._cost.update(dict.fromkeys(_tag_cells(curve.end), _CURVE_COST))
        self._cost.update(dict.fromkeys(_tag_cells(tag), _TAG_COST))
        start, control, end = curve
        cubic = start, (start + 2 * control) / 3, (end + 2 * control) / 3, end
        box = Box.around(_point(curve.at(step / 16)) for step in range(17))
        return Arc(tuple(map(_point, cubic)), _point(tag), box)


def _trimmed(curve: _Bow, is_hidden: Callable[[Point], bool]) -> _Bow:
    step = 0.06 / curve.length
    first, last = 0.0, 1.0
    while first < 0.4 and is_hidden(_point(curve.at(first))):
        first += step
    while last > first + 0.2 and is_hidden(_point(curve.at(last))):
        last -= step
    return curve.part(first, last)
