"""The slots of a motion, from back to front."""

from enum import IntEnum, auto

from frogviz.scene.model import Use

Changes = dict[int, Use | None]
"""The new content of each slot that changes. None empties a slot."""
_LAYER_SLOTS = 1_000_000


class Layer(IntEnum):
    RIPPLE = auto()
    PADS = auto()
    SHADOW = auto()
    NUMBERS = auto()
    FROGS = auto()
    FLYER = auto()
    SPARKLES = auto()
    GOAL = auto()
    ENDING = auto()
    CAPTION = auto()
    SCORE = auto()
    DIAGRAM = auto()
    MARKS = auto()
    """What a diagram has in front of its lines."""

    def slot(self, index: int = 0) -> int:
        return self * _LAYER_SLOTS + index

    def index_of(self, slot: int) -> int | None:
        """The index of a slot, if it is in this layer."""
        layer, index = divmod(slot, _LAYER_SLOTS)
        return index if layer == self else None
