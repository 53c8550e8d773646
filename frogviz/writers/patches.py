"""A motion as the rectangles that change, on one palette: what GIF, WebP and APNG all store."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from frogviz.scene.images import decoded
from frogviz.scene.model import Image, Motion, colours_of, distinct_parts
from frogviz.writers.compositor import Change, Compositor, Rectangle, union
from frogviz.writers.palette import Indices, Palette, Pixels, gentle_edges, main_shades, pixels_of

_TOLERANCE = 28
# Scenery and logos are stored once, and would look jagged or blotchy, so they get finer shades.
_SCENERY_TOLERANCE = 6
_MOST_REMEMBERED = 8192

Encode = Callable[[Indices], bytes]
"""Encodes palette indices. Where they are clear, the frame before shows through."""


class Patch(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    data: bytes


def palette_for(motion: Motion) -> Palette:
    """A motion's first palette. It grows as patches are made, and is complete after the last."""
    scene = motion.scene
    cast = {use.symbol: use for frame in motion.frames() for use in frame.changes.values() if use}
    parts = distinct_parts([*scene.backdrop, *cast.values(), *scene.items])
    palette = Palette(colours_of(parts), _TOLERANCE)
    for part in parts:
        if isinstance(part, Image):
            palette.prime(main_shades(decoded(part)), _SCENERY_TOLERANCE)
    return palette


def patches(motion: Motion, palette: Palette, encode: Encode) -> Iterator[tuple[Patch, int]]:
    """The whole first frame, then what changes, each with its delay.

    Most frames of a long game repeat an earlier one, and are neither drawn nor encoded again.
    """
    compositor = Compositor(motion)
    screen, frames = _Screen(compositor, palette, motion.scene.size), compositor.play()
    (whole,), held = next(frames)
    waiting = Patch(0, 0, *motion.scene.size, encode(screen.first_frame(whole)))
    known: dict[tuple[Change, ...], Patch] = {}
    for changes, delay in frames:
        if not changes:
            held += delay
            continue
        yield waiting, held
        if patch := known.get(changes):
            screen.skip(changes)
        else:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            left, top, indices = screen.update(changes)
            height, width = indices.shape
            patch = known[changes] = Patch(left, top, width, height, encode(indices))
        waiting, held = patch, delay
    yield waiting, held


def _area(rectangle: Rectangle, left: int = 0, top: int = 0) -> tuple[slice, slice]:
    """A rectangle as the slices of an array whose corner is at `left` and `top`."""
    x0, y0, x1, y1 = rectangle
    return slice(y0 - top, y1 - top), slice(x0 - left, x1 - left)


class _Screen:
    """The pixels that a viewer has been shown, which a patch need not hold again."""

    def __init__(self, compositor: Compositor, palette: Palette, size: tuple[int, int]) -> None:
        self._draw, self._palette, self._size = compositor.draw, palette, size
        self._shown: Pixels = np.empty(compositor.size[::-1], dtype="<u4")
        self._is_stale = np.zeros(self._shown.shape, dtype=bool)

    def first_frame(self, whole: Change) -> Indices:
        self._shown[:] = pixels_of(self._draw(whole.rectangle, whole.after))
        pixels = self._shown[_area((0, 0, *self._size))]
        self._palette.prime(gentle_edges(pixels), _SCENERY_TOLERANCE)
        return self._palette.indexed(pixels)

    def skip(self, changes: tuple[Change, ...]) -> None:
        for change in changes:
            self._is_stale[_area(change.rectangle)] = True

    def update(self, changes: tuple[Change, ...]) -> tuple[int, int, Indices]:
        """A patch's corner and its indices, which are clear where nothing has changed."""
        left, top, right, bottom = union([change.rectangle for change in changes])
        indices = np.zeros((bottom - top, right - left), dtype=np.uint8)
        for rectangle, before, after in changes:
            area, pixels = _area(rectangle), pixels_of(self._draw(rectangle, after))
            if np.count_nonzero(self._is_stale[area]):
                self._shown[area] = pixels_of(self._draw(rectangle, before))
                self._is_stale[area] = False
            changed = self._palette.indexed(pixels, pixels != self._shown[area])
            indices[_area(rectangle, left, top)] |= changed
            self._shown[area] = pixels
        width, height = self._size
        return left, top, np.ascontiguousarray(indices[: height - top, : width - left])
