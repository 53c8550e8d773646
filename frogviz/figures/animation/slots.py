"""What lies in front of what, and how changes become frames."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from frogviz.scene.model import FRAME_MS, Frame, Use

Changes = dict[int, Use | None]
_LAYER_SLOTS = 1_000_000


class Layer(IntEnum):
    RIPPLE = auto()
    PADS = auto()
    SHADOW = auto()
    NUMBERS = auto()
    FROGS = auto()
    FLYER = auto()
    SPARKLES = auto()
    ENDING = auto()
    SCORE = auto()
    DIAGRAM = auto()

    def slot(self, index: int = 0) -> int:
        return self * _LAYER_SLOTS + index


class Beat(NamedTuple):
    changes: Changes
    frames: float
    """How long it shows at normal speed."""


def paced(beats: Iterable[Beat], speed: float) -> Iterator[Frame]:
    """A beat too short for a frame of its own is shown with the next; an empty one is a wait."""
    owed = 0.0
    waiting: Changes = {}
    shown: Frame | None = None
    for changes, frames in beats:
        waiting |= changes
        owed += frames / speed
        whole = int(owed + 0.5)
        owed -= whole
        if shown and not waiting:
            shown = shown._replace(delay=shown.delay + FRAME_MS * whole)
        elif whole:
            if shown:
                yield shown
            shown, waiting = Frame(waiting, FRAME_MS * whole), {}
    if shown:
        yield shown
