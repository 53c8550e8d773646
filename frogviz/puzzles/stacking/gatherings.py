"""The table of gatherings, from which come both the counts and the proofs by cases.

A gathering on a pad is a set of pads whose frogs can all be brought to it, with no other frog
moving. It is a smaller one on that pad, joined by a separate one of j frogs from j places away.
A pad's feeders are taken in a fixed order, nearest first, so that no tree is made twice.
"""

from dataclasses import dataclass
from math import comb, inf

from frogviz.puzzles.board import Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.stacking.trees import OutOfSteps, Stacks

PadSet = int
"""A bit for each pad."""
Ways = tuple[int, int]
"""The trees that gather some pads, and the orders in which their jumps can be played."""
_Choice = tuple[int, int, Place]  # a feeder's index, its distance, and its pad
_NO_WAY, _ONE_WAY = (0, 0), (1, 1)
_BYTES_PER_ENTRY = 120


@dataclass
class Steps:
    """The work that some tables may still do between them."""

    left: float = inf


class Gatherings:
    """Each part of the table is made when it is first asked for."""

    def __init__(self, stacks: Stacks, budget: Budget, steps: Steps | None = None) -> None:
        self._stacks, self._budget, self._steps = stacks, budget, steps or Steps()
        self.bits = {pad: 1 << index for index, pad in enumerate(stacks.frogs)}
        self._queen = self.bits[stacks.queen] if stacks.queen else 0
        self._feeders = {pad: self._feeders_of(pad) for pad in stacks.frogs}
        self._chosen: dict[tuple[Place, int, int], list[_Choice]] = {}
        self._table: dict[tuple[Place, int, int], dict[PadSet, Ways]] = {}
        self._large: dict[tuple[Place, int, PadSet], Ways] = {}
        self._half = sum(stacks.frogs.values()) // 2
        self._entries = 0
        self._spend(len(stacks.frogs) ** 2)

    def on(self, pad: Place, frogs: int) -> dict[PadSet, Ways]:
        """Every gathering of this many frogs on a pad."""
        return self._fed(pad, frogs - self._stacks.frogs[pad], 0)

    def _feeders_of(self, pad: Place) -> list[tuple[int, Place]]:
        """The pads that could jump here, each after its distance. Nothing lands on the queen."""
        board, frogs, target, queen = self._stacks
        apart = sorted((board.distance(pad, other), other) for other in frogs if other != target)
        return [(far, other) for far, other in apart if far >= frogs[other] and pad != queen]

    def _choices(self, pad: Place, need: int, first: int) -> list[_Choice]:
        """Which feeders from the `first` on could be the nearest of those that meet a need."""
        if (choices := self._chosen.get((pad, need, first))) is None:
            choices = self._chosen[pad, need, first] = []
            supply = 0
            for index, (far, feeder) in reversed(list(enumerate(self._feeders[pad]))[first:]):
                supply += far if far <= need else 0
                if far == need or 2 * far <= need <= supply:
                    choices.append((index, far, feeder))
            self._spend(len(self._feeders[pad]))
        return choices

    def _fed(self, pad: Place, need: int, first: int) -> dict[PadSet, Ways]:
        """The gatherings that bring `need` frogs to a pad, from its `first` feeder on."""
        if need <= 0:
            return {} if need else {self.bits[pad]: _ONE_WAY}
        if (pad, need, first) not in self._table:
            found: dict[PadSet, Ways] = {}
            for index, far, feeder in self._choices(pad, need, first):
                if (pad, need, index) not in self._table:
                    hosts = self._fed(pad, need - far, index + 1)
                    jumpers = self.on(feeder, far) if hosts else {}
                    self._table[pad, need, index] = self._with_joined(found, jumpers, hosts)
                found = self._table[pad, need, index]
            self._table[pad, need, first] = found
        return self._table[pad, need, first]

    def _with_joined(
        self, found: dict[PadSet, Ways], jumpers: dict[PadSet, Ways], hosts: dict[PadSet, Ways]
    ) -> dict[PadSet, Ways]:
        """What has been found, and every way for jumpers to join hosts that are apart from them."""
        found = dict(found) if jumpers else found
        for jumping, ways in jumpers.items():
            self._spend(len(hosts), len(found))
            for staying in [staying for staying in hosts if not staying & jumping]:
                both = jumping | staying
                so_far = found.get(both, _NO_WAY)
                found[both] = self._plus(so_far, jumping, ways, both, hosts[staying])
        self._entries += len(found) if jumpers else 0
        return found

    def _plus(self, so_far: Ways, jumping: PadSet, ways: Ways, both: PadSet, others: Ways) -> Ways:
        """Add the ways in which some pads gather and jump, while the others gather too.

        The queen's branch must land last, which it does in `moves` out of every `both − 1` orders.
        That division waits until her gathering is whole: when it jumps, or in `of_everyone`.
        """
        moves = jumping.bit_count()
        orders = ways[1] * others[1] * comb(both.bit_count() - 1, moves)
        if jumping & self._queen:
            orders = orders * moves // max(1, moves - 1)
        return so_far[0] + ways[0] * others[0], so_far[1] + orders

    def _spend(self, steps: int, growing: int = 0) -> None:
        self._steps.left -= steps
        if self._steps.left < 0:
            raise OutOfSteps
        self._budget.check((self._entries + len(self._large) + growing) * _BYTES_PER_ENTRY)

    def of_everyone(self, pad: Place) -> Ways:
        """The ways to gather every frog on a pad."""
        frogs = self._stacks.frogs
        need = sum(frogs.values()) - frogs[pad]
        trees, orders = self._ways(pad, need, 0, sum(self.bits.values()))
        return trees, orders // max(1, len(frogs) - 1) if self._queen else orders

    def _ways(self, pad: Place, need: int, first: int, pads: PadSet) -> Ways:
        """What `_fed` would hold for just these pads.

        Large gatherings are far too many to list. So small ones are taken off, the nearest
        feeder's first, until what is left is small enough to look up.
        """
        if self._is_listed(pad, need):
            return self._fed(pad, need, first).get(pads, _NO_WAY)
        if (known := self._large.get((pad, first, pads))) is not None:
            return known
        self._spend(1)
        total, free = _NO_WAY, pads ^ self.bits[pad]
        for index, far, feeder in self._choices(pad, need, first):
            if not free & self.bits[feeder]:
                continue
            if far == need:
                ways = self._ways(feeder, far - self._stacks.frogs[feeder], 0, free)
                total = self._plus(total, free, ways, pads, _ONE_WAY) if ways[0] else total
                continue
            jumpers = self.on(feeder, far)
            for jumping in [jumping for jumping in jumpers if jumping & free == jumping]:
                others = self._ways(pad, need - far, index + 1, pads ^ jumping)
                if others[0]:
                    total = self._plus(total, jumping, jumpers[jumping], pads, others)
        self._large[pad, first, pads] = total
        return total

    def _is_listed(self, pad: Place, need: int) -> bool:
        """Whether gatherings are small. Those too large ever to leave their pad are not."""
        feeders = self._feeders[pad]
        return not need or not feeders or need < min(self._half, feeders[-1][0])
