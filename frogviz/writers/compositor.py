"""Plays a motion into pixels, redrawing only the rectangles that changed."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product

import numpy as np
from PIL import Image

from frogviz.scene.model import Frame, Motion, Use
from frogviz.writers.mpl.raster import Stamps, render
from frogviz.writers.palette import packed

Rectangle = tuple[int, int, int, int]

_TILE = 128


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


def _tiles(rectangle: Rectangle) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = rectangle
    across, down = (
        range(left // _TILE, right // _TILE + 1),
        range(top // _TILE, bottom // _TILE + 1),
    )
    return product(across, down)


def _trimmed_sprite(stamps: Stamps, scale: float, use: Use) -> tuple[Image.Image, int, int]:
    pixels, left, top = stamps.sprite(use, scale)
    image = Image.fromarray(pixels)
    inked = image.getbbox() or (0, 0, 1, 1)
    return image.crop(inked), left + inked[0], top + inked[1]


class Compositor:
    """The canvas and its rectangles have even sides and corners, as WebP and video need."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        width, height = motion.scene.size
        still = np.pad(render(motion.scene), [(0, height % 2), (0, width % 2), (0, 0)], "edge")
        self._background = Image.fromarray(still).convert("RGB")
        self._whole = 0, 0, *self._background.size
        self.canvas = packed(self._background)
        self._placed: dict[int, tuple[Image.Image, Rectangle]] = {}
        self._slots_on: dict[tuple[int, int], set[int]] = {}
        self._sprite = lru_cache(maxsize=512)(
            partial(_trimmed_sprite, Stamps(), motion.scene.scale)
        )

    def _place(self, slot: int, use: Use) -> Rectangle:
        scene = self._motion.scene
        image, left, top = self._sprite(Use(use.symbol, 0, 0, *use[3:]))
        left += round((use.x - scene.box.left) * scene.scale)
        top += round((use.y - scene.box.top) * scene.scale)
        rectangle = left, top, left + image.width, top + image.height
        self._placed[slot] = image, rectangle
        for tile in _tiles(rectangle):
            self._slots_on.setdefault(tile, set()).add(slot)
        return rectangle

    def _lift(self, slot: int) -> Rectangle:
        _, rectangle = self._placed.pop(slot)
        for tile in _tiles(rectangle):
            self._slots_on[tile].remove(slot)
        return rectangle

    def _dirtied(self, frame: Frame) -> list[Rectangle]:
        dirty: list[Rectangle] = []
        for slot, use in frame.changes.items():
            touched = [self._lift(slot)] if slot in self._placed else []
            touched += [self._place(slot, use)] if use else []
            for rectangle in touched:
                dirty = _joined(dirty, rectangle)
        return [self._on_canvas(part) for part in dirty if _overlap(part, self._whole)]

    def _on_canvas(self, rectangle: Rectangle) -> Rectangle:
        (left, top, right, bottom), (width, height) = rectangle, self._background.size
        left, top = max(left - left % 2, 0), max(top - top % 2, 0)
        return left, top, min(right + right % 2, width), min(bottom + bottom % 2, height)

    def _redraw(self, rectangle: Rectangle) -> None:
        left, top, right, bottom = rectangle
        region = self._background.crop(rectangle)
        nearby = set().union(*(self._slots_on.get(tile, ()) for tile in _tiles(rectangle)))
        for slot in sorted(nearby):
            image, place = self._placed[slot]
            if _overlap(place, rectangle):
                region.paste(image, (place[0] - left, place[1] - top), image)
        self.canvas[top:bottom, left:right] = packed(region)

    def play(self) -> Iterator[tuple[list[Rectangle], int]]:
        """Bring `canvas` up to each frame in turn; give what was redrawn, and the delay."""
        for number, frame in enumerate(self._motion.frames()):
            dirty = self._dirtied(frame)
            for rectangle in dirty:
                self._redraw(rectangle)
            yield (dirty if number else [self._whole]), frame.delay
