"""How long each change of an animation shows, at a given speed or in a given time."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from frogviz.errors import BadInput
from frogviz.figures.animation.slots import Changes
from frogviz.scene.model import FRAME_MS, Frame

FRAMES_PER_SECOND = 1000 // FRAME_MS

Cue = Literal["take-off", "rest"]


class Beat(NamedTuple):
    """Some changes, and how long they show. With no changes, it is a wait."""

    changes: Changes
    frames: float = 0
    """For what must be seen at any speed: a frog in the air, or a position at rest."""
    elastic: float = 0
    """For what may be cut when time is short, such as a ripple: its frames at normal speed."""
    cue: Cue | None = None
    """What begins with this beat, for a player that steps by moves."""


BeatsAtSpeed = Callable[[float], Iterable[Beat]]
"""All the beats of an animation, at a speed."""


class Pace(NamedTuple):
    speed: float
    stretch: float
    """What each beat's `elastic` is multiplied by."""


def pace_lasting(seconds: float, script: BeatsAtSpeed, pause: float) -> Pace:
    """The pace at which a script lasts exactly this long, of which `pause` seconds are fixed."""
    wanted, held = round(seconds * FRAMES_PER_SECOND), round(pause * FRAMES_PER_SECOND)
    shortest, elastic = _total_frames(script(math.inf))
    if wanted < shortest:
        least = math.ceil(shortest * 10 / FRAMES_PER_SECOND) / 10
        raise BadInput(
            "This animation needs {least} seconds or more, for every move to be seen.",
            "Give a longer {--duration}, or fewer moves with {--upto}.",
            option="duration",
            least=least,
        )
    speed = (sum(_total_frames(script(1))) - held) / (wanted - held)
    # Hops last whole frames, so at that speed they may overrun.
    while (frames := _total_frames(script(speed))[0]) > wanted:
        speed *= 1.1
    return Pace(speed, (wanted - frames) / elastic)


def _total_frames(beats: Iterable[Beat]) -> tuple[float, float]:
    """The total of `frames`, and the total of `elastic`."""
    lengths = [(beat.frames, beat.elastic) for beat in beats]
    return sum(frames for frames, _ in lengths), sum(elastic for _, elastic in lengths)


def _start_and_end_times(beats: Iterable[Beat], stretch: float) -> Iterator[tuple[Beat, int, int]]:
    """Each beat, with its start and its end in milliseconds, rounded to whole frames."""
    elapsed, start = 0.0, 0
    for beat in beats:
        elapsed += beat.frames + beat.elastic * stretch
        end = FRAME_MS * int(elapsed + 0.5 + 1e-6)
        yield beat, start, end
        start = end


def frames_of(beats: Iterable[Beat], stretch: float) -> Iterator[Frame]:
    """Turn beats into frames. A beat that is too short for a frame is shown with the next."""
    waiting: Changes = {}
    shown: Frame | None = None
    for beat, start, end in _start_and_end_times(beats, stretch):
        waiting |= beat.changes
        if shown and not waiting:
            shown = shown._replace(delay=shown.delay + end - start)
        elif end > start:
            if shown:
                yield shown
            shown, waiting = Frame(waiting, end - start), {}
    if shown:
        yield shown


class Cues(NamedTuple):
    """The times that a player steps between, in milliseconds."""

    take_offs: list[int]
    """One for each move."""
    rests: list[int]
    """One for each position: when it is first seen with nothing moving."""
    duration: int


def cues_of(beats: Iterable[Beat], stretch: float) -> Cues:
    timed = list(_start_and_end_times(beats, stretch))
    take_offs = [start for beat, start, _ in timed if beat.cue == "take-off"]
    rests = [start for beat, start, _ in timed if beat.cue == "rest"]
    return Cues(take_offs, rests, timed[-1][2])
