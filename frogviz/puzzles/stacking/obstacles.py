"""Short reasons why stacks cannot be gathered, which need no search."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Obstacle
from frogviz.puzzles.stacking.trees import Stacks

# Looking takes time that can grow as the square of the pads.
_MOST_PADS = 1000


class Snag(Enum):
    """What is wrong with an obstacle's places."""

    CUT_OFF = auto()
    """Its frogs have nowhere to land, and none can land on them."""
    TOAD_OUT_OF_REACH = auto()
    QUEEN_CANNOT_MOVE = auto()
    TOO_TALL = auto()
    """Two stacks would overshoot every frog, and stacks only grow."""
    TOO_TALL_FOR_TOAD = auto()
    TOO_FEW_PARTNERS = auto()
    """They can reach the toad only in pairs, and have fewer neighbours than that needs."""


def obstacle(stacks: Stacks) -> Obstacle | None:
    if not 1 < len(stacks.frogs) <= _MOST_PADS:
        return None
    return next(_Inspection(stacks).obstacles(), None)


class _Inspection:
    def __init__(self, stacks: Stacks) -> None:
        self._board, self._frogs, self._target, self._queen = stacks
        self._total = sum(self._frogs.values())

    def obstacles(self) -> Iterator[Obstacle]:
        """Every obstacle that there is, the plainest first."""
        target, queen = self._target, self._queen
        tall = [pad for pad in self._frogs if pad != target and self._overshoots(pad)]
        if len(tall) > 1:
            yield Obstacle(Snag.TOO_TALL, tuple(tall[:2]))
        if tall and target:
            yield Obstacle(Snag.TOO_TALL_FOR_TOAD, (tall[0],))
        if queen and (queen == target or not self._can_jump(queen)):
            yield Obstacle(Snag.QUEEN_CANNOT_MOVE, (queen,))
        if target and not self._can_be_reached(target):
            yield Obstacle(Snag.TOAD_OUT_OF_REACH, (target,))
        for pad in self._frogs:
            if not self._can_be_reached(pad) and not self._can_jump(pad):
                yield Obstacle(Snag.CUT_OFF, (pad,))
        if target and self._total == len(self._frogs):
            yield from self._short_of_partners(target)

    def _distances(self, pad: Place) -> Iterator[tuple[int, int]]:
        """How far each other stack is, and its size."""
        apart = self._board.distance
        return ((apart(pad, other), size) for other, size in self._frogs.items() if other != pad)

    def _overshoots(self, pad: Place) -> bool:
        return all(distance < self._frogs[pad] for distance, _ in self._distances(pad))

    def _can_jump(self, pad: Place) -> bool:
        return any(distance == self._frogs[pad] for distance, _ in self._distances(pad))

    def _can_be_reached(self, pad: Place) -> bool:
        """Whether another stack could ever land here.

        One that is too tall stays so, and one that is too short can gather only so many frogs.
        """
        others = self._total - self._frogs[pad]
        return any(size <= distance <= others for distance, size in self._distances(pad))

    def _short_of_partners(self, target: Place) -> Iterator[Obstacle]:
        """Pads that must reach the toad in pairs, but have too few neighbours to pair with.

        Where no two pads are over 2 apart, a stack of 3 cannot move, so only pairs can come.
        """
        if any(distance > 2 for distance, _ in self._distances(target)):
            return
        alike: dict[frozenset[Place], list[Place]] = defaultdict(list)
        for pad in self._frogs:
            if self._board.distance(target, pad) == 2:
                alike[frozenset(self._board.at_distance(pad, 1))].append(pad)
        for partners, pads in alike.items():
            if len(pads) > len(partners) and self._board.diameter == 2:
                yield Obstacle(Snag.TOO_FEW_PARTNERS, tuple(pads[: len(partners) + 1]))
