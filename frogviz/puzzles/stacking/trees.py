"""Stacking solutions as trees, and a memoised search for them.

Each pad but the last jumps once, as far as there are frogs on it by then. So a pad that is to
jump d places needs d frogs, and a neighbour k places away can bring it exactly k. The search
works back from the last pad, choosing who feeds whom, and never tries two orders of one tree.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from frogviz.puzzles.board import Board, Place, Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move

Tree = Sequence[Move]
"""The jumps of a solution, in no particular order."""

_Hunger = tuple[int, Place]  # frogs still needed, and the pad that needs them
_Feeder = tuple[int, int, int, _Hunger, Move]  # distance, all from here on, bit, hunger, jump

_STEPS_PER_CHECK = 1024
_MOST_REMEMBERED = 1_000_000


class Stacks(NamedTuple):
    """A position as the solvers take it: the frogs on each pad, the toad's pad and the queen's."""

    board: Board
    frogs: dict[Place, int]
    target: Place | None = None
    queen: Place | None = None

    @property
    def roots(self) -> Iterable[Place]:
        """The pads that are allowed to be last."""
        return [self.target] if self.target else self.frogs

    @property
    def images(self) -> dict[Place, Place]:
        """Each pad's mirror image, in a row that is its own. Otherwise it is empty."""
        ends = min(self.frogs) + max(self.frogs)
        alike = all(self.frogs.get(ends - pad) == frogs for pad, frogs in self.frogs.items())
        if not alike or self.target or self.queen or not isinstance(self.board, Row):
            return {}
        return {pad: ends - pad for pad in self.frogs}


class OutOfSteps(Exception):
    """The search took the steps that it was allowed."""


class TreeSearch:
    def __init__(self, stacks: Stacks, budget: Budget, steps: int | None = None) -> None:
        self._stacks = stacks
        self._frogs = frogs = stacks.frogs
        self._budget = budget
        self._most_steps = steps
        self._steps = 0
        self._bit = {pad: 1 << index for index, pad in enumerate(frogs)}
        self._feeders = {pad: self._feeders_of(pad) for pad in frogs}
        self._dead_ends: set[tuple[int, tuple[_Hunger, ...]]] = set()

    def trees(self) -> Iterator[Tree]:
        total = sum(self._frogs.values())
        for root in self._stacks.roots:
            free = sum(self._bit.values()) - self._bit[root]
            yield from self._grow(free, ((total - self._frogs[root], root),) if free else ())

    def _feeders_of(self, pad: Place) -> list[_Feeder]:
        """The pads that could jump here, farthest first."""
        feeders: list[_Feeder] = []
        supply, apart, queen = 0, self._stacks.board.distance, self._stacks.queen
        for distance, source in sorted((apart(pad, other), other) for other in self._frogs):
            need = distance - self._frogs[source]
            # Nothing lands on the queen.
            if pad != queen and (need == 0 or (need > 0 and source != queen)):
                supply += distance
                jump = Move(source, pad)
                feeders.append((distance, supply, self._bit[source], (need, source), jump))
        return feeders[::-1]

    def _grow(self, free: int, hungry: tuple[_Hunger, ...]) -> Iterator[tuple[Move, ...]]:
        if not hungry:
            yield ()  # Frogs are conserved, so every pad has been used.
            return
        if (free, hungry) in self._dead_ends:
            return
        # The smallest need has the fewest ways to be met, so it fails soonest.
        need, pad = hungry[0]
        alive = False
        for left, waiting, jumps in self._feed(self._feeders[pad], 0, need, free, hungry[1:], ()):
            for rest in self._grow(left, tuple(sorted(waiting))):
                alive = True
                yield jumps + rest
        if not alive:
            self._dead_ends.add((free, hungry))

    def _feed(
        self,
        feeders: list[_Feeder],
        first: int,
        need: int,
        free: int,
        hungry: tuple[_Hunger, ...],
        jumps: tuple[Move, ...],
    ) -> Iterator[tuple[int, tuple[_Hunger, ...], tuple[Move, ...]]]:
        """Each set of free feeders that brings exactly `need` frogs."""
        if self._steps % _STEPS_PER_CHECK == 0:
            self._check()
        self._steps += 1
        for index in range(first, len(feeders)):
            distance, supply, bit, hunger, jump = feeders[index]
            if supply < need:
                return
            if distance <= need and free & bit:
                fed = (free ^ bit, (*hungry, hunger) if hunger[0] else hungry, (*jumps, jump))
                if distance == need:
                    yield fed
                else:
                    yield from self._feed(feeders, index + 1, need - distance, *fed)

    def _check(self) -> None:
        self._budget.check()
        if self._most_steps is not None and self._steps > self._most_steps:
            raise OutOfSteps
        if len(self._dead_ends) > _MOST_REMEMBERED:
            self._dead_ends.clear()


def _waits_for(tree: Tree, queen: Place | None) -> dict[Place, Place]:
    """For each jumping pad, the pad whose jump has to come after it.

    That is its landing pad, except that the queen's branch lands last at each level.
    """
    landing = dict(tree)
    last_onto = {}
    while queen in landing:
        last_onto[landing[queen]] = queen
        queen = landing[queen]
    return {
        source: target if last_onto.get(target, source) == source else last_onto[target]
        for source, target in tree
    }


def in_order(tree: Tree, queen: Place | None) -> list[Move]:
    """Play a tree, or a forest, always moving the leftmost pad that is ready."""
    jump = {move.source: move for move in tree}
    later = _waits_for(tree, queen)
    waiting = dict.fromkeys(jump, 0)
    for pad in later.values():
        if pad in waiting:
            waiting[pad] += 1
    ready = [pad for pad, count in waiting.items() if not count]
    heapify(ready)
    moves = []
    while ready:
        pad = heappop(ready)
        moves.append(jump[pad])
        if later[pad] in waiting:
            waiting[later[pad]] -= 1
            if not waiting[later[pad]]:
                heappush(ready, later[pad])
    return moves
