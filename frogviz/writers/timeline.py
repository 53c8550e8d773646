"""A motion turned from frames into one track for each slot, as keyframe formats need."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from frogviz.scene.model import Motion, Use


class Track(NamedTuple):
    """All that happens in one slot."""

    switches: dict[Use, list[tuple[int, bool]]]
    """When each drawing comes on and goes off, in milliseconds."""
    path: list[tuple[int, Use]]
    """Where a slot that moves is at each time. Its drawings are then relative to this."""


def tracks(motion: Motion) -> tuple[list[Track], int]:
    """The tracks from back to front, and the whole duration."""
    history: dict[int, list[tuple[int, Use | None]]] = defaultdict(list)
    time = 0
    for changes, delay in motion.frames():
        for slot, use in changes.items():
            history[slot].append((time, use))
        time += delay
    return [_track(history[slot]) for slot in sorted(history)], time


def _track(history: list[tuple[int, Use | None]]) -> Track:
    moves = len({(use.x, use.y) for _, use in history if use}) > 1
    track = Track(defaultdict(list), [])
    showing = None
    for time, use in history:
        if moves and (use or showing):
            # A slot that empties stays where it was, so that it does not glide off.
            track.path.append((time, use or track.path[-1][1]))
        drawing = Use(use.symbol, 0, 0, use.scale, use.flip) if use and moves else use
        if drawing != showing:
            if showing:
                track.switches[showing].append((time, False))
            if drawing:
                track.switches[drawing].append((time, True))
            showing = drawing
    return track


def turning_points(path: list[tuple[int, Use]]) -> list[tuple[int, Use]]:
    """The keys at which the angle stops changing steadily. The others can be interpolated."""
    kept = path[:1]
    for (time, use), (later, following) in pairwise(path[1:]):
        since, last = kept[-1]
        steady = last.angle + (following.angle - last.angle) * (time - since) / (later - since or 1)
        if abs(use.angle - steady) > 1:
            kept.append((time, use))
    return [*kept, path[-1]]
