"""The pond itself: sky, a far bank, water and reeds. It is still, and stays inside its box."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from frogviz.figures.kit import Kit, cached_in_kit
from frogviz.scene.model import Box, Colour, Item, Path, Point, Shape, Symbol, Use
from frogviz.scene.paths import joined, line, path_from_svg
from frogviz.style.themes import Waterside

_BLADES = (
    "M-13 0 Q-17 -45 -38 -72 Q-8 -50 -4 0 Z M5 0 Q14 -40 42 -58 Q22 -32 15 0 Z"
    " M-6 0 Q-2 -60 9 -104 Q8 -55 4 0 Z"
)
_NEAR_BLADES = "M-22 0 Q-26 -26 -43 -39 Q-17 -30 -11 0 Z M-2 0 Q4 -44 25 -78 Q13 -38 9 0 Z"
_STALKS = "M-7 0 Q-8 -70 -17 -136 M5 0 Q12 -60 25 -113"
_HEADS = "M-12.6 -100 L-15.4 -123 M19 -85 L22.6 -102"
_REEDS = Box(-0.45, -1.4, 0.45, 0)
_CLOUD = (
    "M-50 0 C-66 0 -64 -19 -46 -18 C-44 -36 -17 -40 -8 -26 C3 -36 24 -31 25 -17"
    " C36 -24 52 -18 50 -9 C62 -9 60 0 52 0 Z"
)
_CRESCENT = "M6 -20 C-26 -22 -28 20 2 21 C10 21 16 17 19 12 C-3 17 -12 -10 6 -20 Z"


class Pond(NamedTuple):
    pads: Box
    """The pads and their numbers. The water there is plain."""
    box: Box
    """All that the scenery fills."""


@cached_in_kit
def scenery(kit: Kit, pond: Pond) -> list[Item]:
    """What lies behind the pads and frogs. A plain theme has none."""
    colours = kit.theme.waterside
    if not colours:
        return []
    return [Use(Symbol("scenery", list(_Landscape(kit, colours, pond).items())))]


class _Landscape:
    def __init__(self, kit: Kit, colours: Waterside, pond: Pond) -> None:
        self._kit, self._colours = kit, colours
        self._pads, self._box = pads, box = pond
        # Fixed, so that the same puzzle always has the same pond.
        self._chance = random.Random(4)
        above = pads.top - box.top
        self._horizon = pads.top - max(above * 0.42, min(0.8, above * 0.6))
        self._sky = self._horizon - box.top
        self._size = min(self._sky * 0.85, max(1.0, math.sqrt(box.width * box.height) / 6))
        """The size of things on the bank, which grow with a large picture."""

    def items(self) -> Iterator[Item]:
        yield from self._heavens()
        yield self._bushes(self._colours.trees, 1.25, 0.7)
        yield self._bushes(self._colours.bank, 0.55, 0.34)
        yield from self._water()
        yield from self._glints()
        yield from self._reeds()

    def _across(self, step: float) -> list[float]:
        """Uneven stops from the left edge to the right."""
        box = self._box
        count = max(2, round(box.width / step))
        inner = (index + self._chance.uniform(-0.25, 0.25) for index in range(1, count))
        return [box.left + box.width * at / count for at in (0, *inner, count)]

    def _down_to(self, bottom: float, verbs: str, edge: list[Point], colour: Colour) -> Shape:
        corners = (self._box.right, bottom), (self._box.left, bottom)
        return Shape(Path(f"M{verbs}LLZ", (*edge, *corners)), colour)

    def _bushes(self, colour: Colour, width: float, height: float) -> Shape:
        """A line of bushes. They are lower in the middle, where the frogs leap."""
        box, stops = self._box, self._across(width * self._size)

        def top(x: float) -> float:
            outwards = abs(x - box.middle) / (box.width / 2)
            share = (0.3 + 0.7 * outwards**2) * self._chance.uniform(0.6, 0.85)
            return self._horizon - height * self._size * share

        edge = [(box.left, top(box.left))]
        for x in stops[1:]:
            (left, before), y = edge[-1], top(x)
            crown = max(box.top, min(before, y) - (x - left) * 0.3)
            edge += [(left + (x - left) * 0.15, crown), (x - (x - left) * 0.15, crown), (x, y)]
        return self._down_to(self._horizon + 0.05, "C" * (len(stops) - 1), edge, colour)

    def _band(self, y: float, swell: float, colour: Colour) -> Shape:
        """Water from a wavy line down to the bottom."""
        stops = self._across(1.9 * self._size)
        edge = [(stops[0], y + swell)]
        for x in stops[1:]:
            (left, before), swell = edge[-1], -swell
            height = y + swell * self._chance.uniform(0.4, 1)
            edge += [((left + x) / 2, before), ((left + x) / 2, height), (x, height)]
        return self._down_to(self._box.bottom, "C" * (len(stops) - 1), edge, colour)

    def _water(self) -> Iterator[Shape]:
        colours, horizon = self._colours, self._horizon
        far, near = self._pads.top - horizon, self._box.bottom - self._pads.bottom
        yield self._band(horizon, 0, colours.reflection)
        yield self._band(horizon + far * 0.16, min(far * 0.05, 0.08), colours.far)
        yield self._band(horizon + far * 0.58, min(far * 0.07, 0.12), colours.water)
        if near > 0.15:
            yield self._band(self._pads.bottom + near * 0.4, min(near * 0.2, 0.14), colours.near)
        if near > 1:
            yield self._band(self._pads.bottom + near * 0.74, 0.14, colours.deep)

    def _glints(self) -> Iterator[Shape]:
        """Short streaks of light, in the open water beyond the pads and before them."""
        box, pads, chance = self._box, self._pads, self._chance
        streaks = []
        for top, bottom in (self._horizon + 0.2, pads.top - 0.2), (pads.bottom + 0.2, box.bottom):
            lines = math.ceil((bottom - top - 0.2) / (0.9 * self._size))
            for index in range(lines):
                for x in self._across(2.4 * self._size)[1:-1]:
                    y = top + (bottom - top - 0.08) * (index + chance.random()) / lines
                    half = self._size * chance.uniform(0.1, 0.24)
                    x += half * chance.uniform(-2, 2)
                    streaks.append(line((x - half, y), (x + half, y)))
        if streaks:
            yield Shape(joined(*streaks), None, self._colours.glint, 0.03 * self._size)

    def _reeds(self) -> Iterator[Use]:
        """A clump in each near corner, as large as the room beside or before the pads allows."""
        box, pads = self._box, self._pads
        beside = min(pads.left - box.left, box.right - pads.right) / _REEDS.width
        before = (box.bottom - pads.bottom) / _REEDS.height
        scale = min(max(beside, before), 1.25 * self._size, box.height / 2)
        clump = _clump(self._kit, self._colours)
        yield Use(clump, box.left + _REEDS.right * scale, box.bottom, scale)
        yield Use(clump, box.right - _REEDS.right * scale, box.bottom, scale * 0.82, flip=True)

    def _heavens(self) -> Iterator[Item]:
        box, colours = self._box, self._colours
        size = min(self._size, self._sky / 1.3, box.width / 6)
        y = box.top + max(0.5 * size, (self._sky - self._size) * 0.45)
        if colours.moon:
            moon = Symbol("moon", [Shape(path_from_svg(_CRESCENT), colours.moon)])
            yield Use(moon, box.left + box.width * 0.8, y - 0.1 * size, size)
        cloud = Symbol("cloud", [Shape(path_from_svg(_CLOUD), colours.cloud)])
        yield Use(cloud, box.left + box.width * 0.27, y + 0.05 * size, size * 0.9)
        yield Use(cloud, box.left + box.width * 0.69, y + 0.3 * size, size * 0.62, flip=True)


@cached_in_kit
def _clump(kit: Kit, colours: Waterside) -> Symbol:
    stalks = path_from_svg(_STALKS)
    # Lifted by the stalk's round end, which would otherwise cross the bottom edge.
    stalks = stalks._replace(points=tuple((x, y - 0.02) for x, y in stalks.points))
    return Symbol(
        "reeds",
        [
            Shape(stalks, None, colours.reed, 0.028),
            Shape(path_from_svg(_HEADS), None, colours.bulrush, 0.095),
            Shape(path_from_svg(_BLADES), colours.reed),
            Shape(path_from_svg(_NEAR_BLADES), colours.young_reed),
        ],
    )
