"""Plays a motion into pixels, redrawing only the rectangles that changed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.scene.model import Frame, Motion, Use
from frogviz.writers.mpl.raster import render, sprite

Rectangle = tuple[int, int, int, int]
Pixels = NDArray[np.uint32]
"""Red is the lowest byte, and the highest is 255."""

_TILE = 128


class Patch(NamedTuple):
    """The part of a frame that differs from the one before."""

    left: int
    top: int
    pixels: Pixels
    needed: NDArray[np.bool_]
    """The other pixels may be left clear."""
    delay: int

    @property
    def rgba(self) -> NDArray[np.uint8]:
        cleared = np.where(self.needed, self.pixels, np.uint32(0))
        return cleared.view(np.uint8).reshape(*cleared.shape, 4)


def packed(image: Image.Image) -> Pixels:
    pixels = np.frombuffer(image.tobytes("raw", "RGBX"), dtype="<u4")
    opaque: Pixels = pixels.reshape(image.height, image.width) | np.uint32(0xFF000000)
    return opaque


def _union(rectangles: list[Rectangle]) -> Rectangle:
    lefts, tops, rights, bottoms = zip(*rectangles, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _tiles(rectangle: Rectangle) -> list[tuple[int, int]]:
    left, top, right, bottom = (side // _TILE for side in rectangle)
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


class Compositor:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self.background = render(motion.scene).convert("RGB")
        self.canvas = packed(self.background)
        self._placed: dict[int, tuple[Image.Image, Rectangle]] = {}
        self._slots_on: dict[tuple[int, int], set[int]] = {}
        self.sprite = lru_cache(maxsize=512)(self._sprite)

    def _sprite(self, use: Use) -> tuple[Image.Image, int, int]:
        pixels, left, top = sprite(use, self._motion.scene.scale)
        image = Image.fromarray(pixels)
        inked = image.getbbox() or (0, 0, 1, 1)
        return image.crop(inked), left + inked[0], top + inked[1]

    def _place(self, slot: int, use: Use) -> Rectangle:
        scene = self._motion.scene
        image, left, top = self.sprite(Use(use.symbol, 0, 0, *use[3:]))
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
        dirty = []
        for slot, use in frame.changes.items():
            touched = [self._lift(slot)] if slot in self._placed else []
            touched += [self._place(slot, use)] if use else []
            if touched:
                left, top, right, bottom = _union(touched)
                width, height = self.background.size
                dirty.append((max(left, 0), max(top, 0), min(right, width), min(bottom, height)))
        return dirty

    def _redraw(self, rectangle: Rectangle) -> None:
        left, top, right, bottom = rectangle
        region = self.background.crop(rectangle)
        nearby = set().union(*(self._slots_on.get(tile, ()) for tile in _tiles(rectangle)))
        for slot in sorted(nearby):
            image, (x, y, x_end, y_end) = self._placed[slot]
            if x < right and x_end > left and y < bottom and y_end > top:
                region.paste(image, (x - left, y - top), image)
        self.canvas[top:bottom, left:right] = packed(region)

    def play(self) -> Iterator[tuple[list[Rectangle], int]]:
        """Bring `canvas` up to each frame in turn; give what was redrawn, and the delay."""
        for frame in self._motion.frames():
            dirty = self._dirtied(frame)
            for rectangle in dirty:
                self._redraw(rectangle)
            yield dirty, frame.delay

    def patches(self, *, align: int = 1) -> Iterator[Patch]:
        """The whole first frame, then what changes. Corners are multiples of `align`."""
        frames = self.play()
        _, delay = next(frames)
        shown = self.canvas.copy()
        waiting = Patch(0, 0, self.canvas.copy(), np.ones(shown.shape, dtype=bool), delay)
        for dirty, delay in frames:
            if not dirty:
                waiting = waiting._replace(delay=waiting.delay + delay)
                continue
            yield waiting
            left, top, right, bottom = _union(dirty)
            left, top = left - left % align, top - top % align
            pixels = self.canvas[top:bottom, left:right].copy()
            changed = pixels != shown[top:bottom, left:right]
            shown[top:bottom, left:right] = pixels
            waiting = Patch(left, top, pixels, changed, delay)
        yield waiting
