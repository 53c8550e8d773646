"""A motion as the rectangles that change, on one palette: what GIF, WebP and APNG all store."""

from collections.abc import Iterator
from typing import NamedTuple

from frogviz.scene.model import Motion, colours_of
from frogviz.writers.compositor import Compositor, union
from frogviz.writers.palette import Indices, Palette, gentle_edges

_TOLERANCE = 28
# Scenery is stored once, and its gentle edges would look jagged, so it is given finer shades.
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
    return Palette(colours_of([*scene.backdrop, *cast.values(), *scene.items]), _TOLERANCE)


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
