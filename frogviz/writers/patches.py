"""A motion as the rectangles that change, on one palette: what GIF, WebP and APNG all store."""

from collections.abc import Iterator
from typing import NamedTuple

from frogviz.scene.images import decoded
from frogviz.scene.model import Image, Motion, colours_of, distinct_parts
from frogviz.writers.compositor import Compositor, union
from frogviz.writers.palette import Indices, Palette, gentle_edges, main_shades

_TOLERANCE = 28
# Scenery and logos are stored once, and would look jagged or blotchy, so they get finer shades.
_SCENERY_TOLERANCE = 6


class Patch(NamedTuple):
    left: int
    top: int
    indices: Indices
    """Clear where the frame before may show through."""
    delay: int


def palette_for(motion: Motion) -> Palette:
    """It grows as patches are made, so it is complete only after the last."""
    scene = motion.scene
    cast = {use.symbol: use for frame in motion.frames() for use in frame.changes.values() if use}
    parts = distinct_parts([*scene.backdrop, *cast.values(), *scene.items])
    palette = Palette(colours_of(parts), _TOLERANCE)
    for part in parts:
        if isinstance(part, Image):
            palette.prime(main_shades(decoded(part)), _SCENERY_TOLERANCE)
    return palette


def patches(motion: Motion, palette: Palette) -> Iterator[Patch]:
    """The whole first frame, then what changes."""
    compositor = Compositor(motion)
    width, height = motion.scene.size
    frames, canvas = compositor.play(), compositor.canvas[:height, :width]
    palette.prime(gentle_edges(canvas), _SCENERY_TOLERANCE)
    _, delay = next(frames)
    shown = canvas.copy()
    waiting = Patch(0, 0, palette.indexed(canvas), delay)
    for dirty, delay in frames:
        if not dirty:
            waiting = waiting._replace(delay=waiting.delay + delay)
            continue
        yield waiting
        left, top, right, bottom = union(dirty)
        pixels = canvas[top:bottom, left:right].copy()
        changed = pixels != shown[top:bottom, left:right]
        shown[top:bottom, left:right] = pixels
        waiting = Patch(left, top, palette.indexed(pixels, changed), delay)
    yield waiting
