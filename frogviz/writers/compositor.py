"""Finds the rectangles that each frame of a motion changes, and draws them when asked."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from frogviz.scene.model import Motion, Use
from frogviz.writers.mpl.raster import Stamps, render

Rectangle = tuple[int, int, int, int]

_TILE = 128


class Layer(NamedTuple):
    """A symbol at the origin, and the pixels that it covers once it is in place."""

    pose: Use
    rectangle: Rectangle


Layers = tuple[Layer, ...]
"""From the back to the front."""


class Change(NamedTuple):
    """Equal changes have equal pixels, so a writer need draw a repeated hop only once."""

    rectangle: Rectangle
    before: Layers
    after: Layers


def union(rectangles: list[Rectangle]) -> Rectangle:
    lefts, tops, rights, bottoms = zip(*rectangles, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _joined(rectangles: list[Rectangle], new: Rectangle) -> list[Rectangle]:
    """Those that overlap the new one become one with it, so that they are redrawn once."""
    apart = []
    for other in rectangles:
        if _overlap(other, new):
            new = union([other, new])
        else:
            apart.append(other)
    return [*apart, new]


@lru_cache(maxsize=4096)
def _dirtied(touched: tuple[Rectangle, ...], size: tuple[int, int]) -> list[Rectangle]:
    """What must be redrawn: the same areas, joined, within the canvas, and with even corners."""
    width, height = size
    return [
        (
            max(x0 - x0 % 2, 0),
            max(y0 - y0 % 2, 0),
            min(x1 + x1 % 2, width),
            min(y1 + y1 % 2, height),
        )
        for x0, y0, x1, y1 in reduce(_joined, touched, [])
        if _overlap((x0, y0, x1, y1), (0, 0, width, height))
    ]


@lru_cache(maxsize=4096)
def _tiles(rectangle: Rectangle) -> list[tuple[int, int]]:
    left, top, right, bottom = rectangle
    across, down = (
        range(left // _TILE, right // _TILE + 1),
        range(top // _TILE, bottom // _TILE + 1),
    )
    return list(product(across, down))


def _trimmed_sprite(stamps: Stamps, scale: float, use: Use) -> tuple[Image.Image, int, int]:
    pixels, left, top = stamps.sprite(use, scale)
    image = Image.fromarray(pixels)
    inked = image.getbbox() or (0, 0, 1, 1)
    return image.crop(inked), left + inked[0], top + inked[1]


class Compositor:
    """Its canvas and rectangles have even sides and corners, as WebP and video need."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        width, height = motion.scene.size
        still = np.pad(render(motion.scene), [(0, height % 2), (0, width % 2), (0, 0)], "edge")
        self._background = Image.fromarray(still).convert("RGB")
        self.size = self._background.size
        self._placed: dict[int, Layer] = {}
        self._slots_on: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._sprite = lru_cache(maxsize=512)(
            partial(_trimmed_sprite, Stamps(), motion.scene.scale)
        )
        self._layer = lru_cache(maxsize=4096)(self._layer_for)

    def play(self) -> Iterator[tuple[tuple[Change, ...], int]]:
        """Each frame's changes and delay. The first frame changes the whole canvas."""
        for number, frame in enumerate(self._motion.frames()):
            new = {slot: use and self._layer(use) for slot, use in frame.changes.items()}
            pairs = ((self._placed.get(slot), layer) for slot, layer in new.items())
            touched = tuple([layer.rectangle for pair in pairs for layer in pair if layer])
            dirty = _dirtied(touched, self.size) if number else [(0, 0, *self.size)]
            before = list(map(self._layers_on, dirty))
            for slot, layer in new.items():
                self._replace(slot, layer)
            yield tuple(map(Change, dirty, before, map(self._layers_on, dirty))), frame.delay

    def draw(self, rectangle: Rectangle, layers: Layers) -> Image.Image:
        left, top, _, _ = rectangle
        region = self._background.crop(rectangle)
        for pose, place in layers:
            image, _, _ = self._sprite(pose)
            region.paste(image, (place[0] - left, place[1] - top), image)
        return region

    def _layer_for(self, use: Use) -> Layer:
        scene, pose = self._motion.scene, Use(use.symbol, 0, 0, *use[3:])
        image, left, top = self._sprite(pose)
        left += round((use.x - scene.box.left) * scene.scale)
        top += round((use.y - scene.box.top) * scene.scale)
        return Layer(pose, (left, top, left + image.width, top + image.height))

    def _replace(self, slot: int, layer: Layer | None) -> None:
        if old := self._placed.pop(slot, None):
            for tile in _tiles(old.rectangle):
                self._slots_on[tile].remove(slot)
        if layer:
            self._placed[slot] = layer
            for tile in _tiles(layer.rectangle):
                self._slots_on[tile].add(slot)

    def _layers_on(self, rectangle: Rectangle) -> Layers:
        left, top, right, bottom = rectangle
        found = []
        for slot in sorted(set().union(*map(self._slots_on.__getitem__, _tiles(rectangle)))):
            layer = self._placed[slot]
            x0, y0, x1, y1 = layer.rectangle
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                found.append(layer)
        return tuple(found)
