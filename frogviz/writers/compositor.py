"""Finds the rectangles that each frame of a motion changes, and draws them when asked."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from itertools import product, takewhile
from operator import eq
from typing import NamedTuple

import numpy as np
from PIL import Image

from frogviz.scene.model import Motion, Scene, Use
from frogviz.writers.mpl.raster import render, sprite_of

Rectangle = tuple[int, int, int, int]

_TILE = 48


class PlacedSprite(NamedTuple):
    """A symbol at the origin, and the pixels that it covers once it is in place."""

    pose: Use
    rectangle: Rectangle


PlacedSprites = tuple[PlacedSprite, ...]
"""Sprites from the back to the front."""


class Change(NamedTuple):
    """One rectangle of a frame, with the sprites on it before and after.

    Equal changes have equal pixels, so a writer need draw a repeated hop only once.
    """

    rectangle: Rectangle
    before: PlacedSprites
    after: PlacedSprites


def union(rectangles: list[Rectangle]) -> Rectangle:
    lefts, tops, rights, bottoms = zip(*rectangles, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _merge_overlapping(rectangles: list[Rectangle], new: Rectangle) -> list[Rectangle]:
    """Add a rectangle to the others, merged with any that it overlaps."""
    apart = []
    for other in rectangles:
        if _overlap(other, new):
            new = union([other, new])
        else:
            apart.append(other)
    return [*apart, new]


@lru_cache(maxsize=4096)
def _rectangles_to_redraw(touched: tuple[Rectangle, ...], size: tuple[int, int]) -> list[Rectangle]:
    """The touched rectangles, merged, cut to the canvas, and grown to even corners."""
    width, height = size
    apart: list[Rectangle] = []
    return [
        (
            max(x0 - x0 % 2, 0),
            max(y0 - y0 % 2, 0),
            min(x1 + x1 % 2, width),
            min(y1 + y1 % 2, height),
        )
        for x0, y0, x1, y1 in reduce(_merge_overlapping, touched, apart)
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


@lru_cache(maxsize=512)
def _trimmed_pixels(pose: Use, scale: float) -> tuple[Image.Image, int, int]:
    """A symbol's pixels without their clear margin, and where their corner is."""
    pixels, left, top = sprite_of(pose, scale)
    image = Image.fromarray(pixels)
    inked = image.getbbox() or (0, 0, 1, 1)
    return image.crop(inked), left + inked[0], top + inked[1]


def _place_sprite(scene: Scene, use: Use) -> PlacedSprite:
    pose = Use(use.symbol, 0, 0, *use[3:])
    image, left, top = _trimmed_pixels(pose, scene.scale)
    left += round((use.x - scene.box.left) * scene.scale)
    top += round((use.y - scene.box.top) * scene.scale)
    return PlacedSprite(pose, (left, top, left + image.width, top + image.height))


class Compositor:
    """Plays a motion. Its canvas and rectangles have even sides and corners, as video needs."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        width, height = motion.scene.size
        still = np.pad(render(motion.scene), [(0, height % 2), (0, width % 2), (0, 0)], "edge")
        self._background = Image.fromarray(still).convert("RGB")
        self.size = self._background.size
        self._placed: dict[int, PlacedSprite] = {}
        self._slots_on: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._placed_sprite = lru_cache(maxsize=4096)(partial(_place_sprite, motion.scene))

    def play(self) -> Iterator[tuple[tuple[Change, ...], int]]:
        """Each frame's changes and delay. The first frame changes the whole canvas."""
        for number, frame in enumerate(self._motion.frames()):
            new = {slot: use and self._placed_sprite(use) for slot, use in frame.changes.items()}
            pairs = ((self._placed.get(slot), sprite) for slot, sprite in new.items())
            touched = tuple([sprite.rectangle for pair in pairs for sprite in pair if sprite])
            dirty = _rectangles_to_redraw(touched, self.size) if number else [(0, 0, *self.size)]
            before = list(map(self._sprites_on, dirty))
            for slot, sprite in new.items():
                self._replace(slot, sprite)
            yield tuple(map(Change, dirty, before, map(self._sprites_on, dirty))), frame.delay

    def draw(self, change: Change) -> Image.Image:
        """A change's rectangle, once the change is made."""
        return self._paste(self._background.crop(change.rectangle), change.rectangle, change.after)

    def draw_before_and_after(self, change: Change) -> tuple[Image.Image, Image.Image]:
        rectangle, before, after = change
        # The sprites at the back, such as pads, are usually the same in both.
        same = sum(takewhile(bool, map(eq, before, after)))
        back = self._paste(self._background.crop(rectangle), rectangle, after[:same])
        earlier = self._paste(back.copy(), rectangle, before[same:])
        return earlier, self._paste(back, rectangle, after[same:])

    def _paste(self, region: Image.Image, where: Rectangle, sprites: PlacedSprites) -> Image.Image:
        (left, top, _, _), scale = where, self._motion.scene.scale
        for pose, (x, y, _, _) in sprites:
            image, _, _ = _trimmed_pixels(pose, scale)
            region.paste(image, (x - left, y - top), image)
        return region

    def _replace(self, slot: int, sprite: PlacedSprite | None) -> None:
        if old := self._placed.pop(slot, None):
            for tile in _tiles(old.rectangle):
                self._slots_on[tile].remove(slot)
        if sprite:
            self._placed[slot] = sprite
            for tile in _tiles(sprite.rectangle):
                self._slots_on[tile].add(slot)

    def _sprites_on(self, rectangle: Rectangle) -> PlacedSprites:
        left, top, right, bottom = rectangle
        found = []
        for slot in sorted(set().union(*map(self._slots_on.__getitem__, _tiles(rectangle)))):
            sprite = self._placed[slot]
            x0, y0, x1, y1 = sprite.rectangle
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                found.append(sprite)
        return tuple(found)
