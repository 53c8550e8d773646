"""A motion as the rectangles that change, on one palette: what GIF, WebP and APNG all store."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from frogviz.scene.images import decoded
from frogviz.scene.model import Image, Motion, colours_of, distinct_parts
from frogviz.writers.compositor import Change, Compositor, union
from frogviz.writers.palette import Indices, Palette, gentle_edges, main_shades, pixels_of

_TOLERANCE = 28
# Scenery and logos are stored once, and would look jagged or blotchy, so they get finer shades.
_SCENERY_TOLERANCE = 6
_LONGEST_DELAY = 60_000
"""In milliseconds. An APNG frame can last 65 seconds, and a GIF frame 655."""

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
    compositor, (width, height) = Compositor(motion), motion.scene.size

    @lru_cache(maxsize=256)
    def changed_indices(change: Change) -> Indices:
        before, after = map(pixels_of, compositor.draw_before_and_after(change))
        return palette.indexed(after, needed=after != before)

    @lru_cache(maxsize=8192)
    def patch_for(changes: tuple[Change, ...]) -> Patch:
        left, top, right, bottom = union([change.rectangle for change in changes])
        indices = np.zeros((bottom - top, right - left), dtype=np.uint8)
        for change in changes:
            x0, y0, x1, y1 = change.rectangle
            indices[y0 - top : y1 - top, x0 - left : x1 - left] |= changed_indices(change)
        # The compositor's canvas has even sides, so it may be a pixel larger than the picture.
        indices = np.ascontiguousarray(indices[: height - top, : width - left])
        return Patch(left, top, *indices.shape[::-1], encode(indices))

    frames = compositor.play()
    (whole,), held = next(frames)
    pixels = pixels_of(compositor.draw(whole))[:height, :width]
    palette.prime(gentle_edges(pixels), _SCENERY_TOLERANCE)
    waiting = Patch(0, 0, width, height, encode(palette.indexed(pixels)))

    def shown_for(patch: Patch, delay: int) -> Iterator[tuple[Patch, int]]:
        """A long wait goes on with frames that change nothing."""
        yield patch, min(delay, _LONGEST_DELAY)
        for rest in range(delay - _LONGEST_DELAY, 0, -_LONGEST_DELAY):
            clear = encode(np.zeros((1, 1), dtype=np.uint8))
            yield Patch(0, 0, 1, 1, clear), min(rest, _LONGEST_DELAY)

    for changes, delay in frames:
        if changes:
            yield from shown_for(waiting, held)
            waiting, held = patch_for(changes), 0
        held += delay
    yield from shown_for(waiting, held)
