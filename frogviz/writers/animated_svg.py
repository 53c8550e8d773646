"""Animated SVG. A motion's frames become one track of keyframes for each slot."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, starmap
from typing import NamedTuple

from frogviz.scene.model import Motion, Use
from frogviz.writers.svg import UNITS, SvgFile, element


class _Track(NamedTuple):
    """All that happens in one slot."""

    switches: dict[Use, list[tuple[int, bool]]]
    """When each drawing comes on and goes off, in milliseconds."""
    path: list[tuple[int, Use]]
    """Where a slot that moves is at each time. Its drawings are then relative to this."""


def encode(motion: Motion) -> bytes:
    return animated_text(motion).encode()


def animated_text(motion: Motion) -> str:
    """The document, in SMIL. Viewers that do not animate show the first frame."""
    document = SvgFile(motion.scene)
    slots, duration = _tracks(motion)
    ending = 'repeatCount="indefinite"' if motion.loop else 'fill="freeze"'
    digits = max(4, len(str(duration)) - 1)

    @cache
    def fraction(time: int) -> str:
        return f"{time / duration:.{digits}f}".strip("0").rstrip(".") or "0"

    def timing(keys: Sequence[tuple[int, str]]) -> str:
        times = ";".join([fraction(time) for time, _ in keys])
        values = ";".join([value for _, value in keys])
        return f'dur="{duration / 1000:g}s" keyTimes="{times}" {ending} values="{values}"'

    def switched(use: Use, switches: list[tuple[int, bool]]) -> str:
        shown, attributes = [(time, "1" if on else "0") for time, on in switches], ""
        if switches[0][0] > 0:
            shown, attributes = [(0, "0"), *shown], ' opacity="0"'
        change = f'<animate attributeName="opacity" calcMode="discrete" {timing(shown)}/>'
        return element("use", attributes + document.placing(use), change if shown[1:] else "")

    for track in slots:
        drawings = "".join(starmap(switched, track.switches.items()))
        if track.path:
            movements = "".join(
                f'<animateTransform additive="sum" attributeName="transform" type="{kind}"'
                f" {timing(keys)}/>"
                for kind, keys in _transforms(track, duration).items()
            )
            drawings = element("g", "", movements + drawings)
        document.body.append(drawings)
    return document.text()[0]


def _transforms(track: _Track, duration: int) -> dict[str, list[tuple[int, str]]]:
    path = [(0, track.path[0][1]), *track.path, (duration, track.path[-1][1])]
    return {
        "translate": [(time, f"{use.x * UNITS:.0f} {use.y * UNITS:.0f}") for time, use in path],
        "rotate": [(time, f"{use.angle:.0f}") for time, use in _turning_points(path)],
    }


def _tracks(motion: Motion) -> tuple[list[_Track], int]:
    """The tracks from back to front, and the whole duration."""
    history: dict[int, list[tuple[int, Use | None]]] = defaultdict(list)
    time = 0
    for changes, delay in motion.frames():
        for slot, use in changes.items():
            history[slot].append((time, use))
        time += delay
    return [_track(history[slot]) for slot in sorted(history)], time


def _track(history: list[tuple[int, Use | None]]) -> _Track:
    is_moving = len({(use.x, use.y) for _, use in history if use}) > 1
    track = _Track(defaultdict(list), [])
    showing = None
    for time, use in history:
        if is_moving and (use or showing):
            # A slot that empties stays where it was, so that it does not glide off.
            track.path.append((time, use or track.path[-1][1]))
        drawing = Use(use.symbol, 0, 0, use.scale, use.flip) if use and is_moving else use
        if drawing != showing:
            if showing:
                track.switches[showing].append((time, False))
            if drawing:
                track.switches[drawing].append((time, True))
            showing = drawing
    return track


def _turning_points(path: list[tuple[int, Use]]) -> list[tuple[int, Use]]:
    """The keys at which the angle stops changing steadily. The others can be interpolated."""
    kept = path[:1]
    for (time, use), (later, following) in pairwise(path[1:]):
        since, last = kept[-1]
        steady = last.angle + (following.angle - last.angle) * (time - since) / (later - since or 1)
        if abs(use.angle - steady) > 1:
            kept.append((time, use))
    return [*kept, path[-1]]
