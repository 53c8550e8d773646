"""Proofs by cases that stacks cannot be gathered.

A stack leaves its pad by gathering some frogs there and jumping. Those moves touch no other frog,
so any solution that uses them can play them first. A stack with no way to leave must be last, and
two such stacks prove a position lost. The queen is ignored, since she can only make it harder.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from frogviz import limits
from frogviz.puzzles.board import Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Case, Move, Split
from frogviz.puzzles.stacking.gatherings import Gatherings, Steps
from frogviz.puzzles.stacking.trees import OutOfSteps, Stacks, TreeSearch, in_order

_STACKS_TRIED = 4
_MOST_STEPS = 400_000
"""About a quarter of a second. A bound on steps, not time, gives the same proof on any machine."""


class _WayOut(NamedTuple):
    gathered: frozenset[Place]
    jump: Move


def find_cases(stacks: Stacks, budget: Budget) -> list[Case]:
    """The shortest proof that is found. Empty if there is none within the limit on cases."""
    shortest: list[Case] = []
    with suppress(OutOfSteps):
        for proof in _Prover(budget).proofs(stacks._replace(queen=None), limits.PROOF_CASES):
            shortest = proof
    return shortest


class _Prover:
    def __init__(self, budget: Budget) -> None:
        self._budget, self._steps = budget, Steps(_MOST_STEPS)

    def proofs(self, stacks: Stacks, most: int) -> Iterator[list[Case]]:
        """Proofs of at most this many cases, each shorter than the one before."""
        table = Gatherings(stacks, self._budget, self._steps)
        stuck = (pad for pad in stacks.frogs if not any(_ways_out(stacks, table, pad)))
        last = sorted(stuck, key=lambda pad: pad != stacks.target)
        if len(last) > 1:
            yield [Case((), (min(last[0], last[-1]), max(last[0], last[-1])))]
            return
        ways = {pad: list(islice(_ways_out(stacks, table, pad), most + 1)) for pad in stacks.frogs}
        for split in _splits(stacks, ways, last):
            chosen = [way for pad in split.leaving for way in ways[pad]]
            if len(chosen) <= most and (proof := self._each_way(stacks, split, chosen, most)):
                yield proof
                most = len(proof) - 1

    def _each_way(self, stacks: Stacks, split: Split, ways: list[_WayOut], most: int) -> list[Case]:
        """The cases that follow from these ways to leave. Empty if they come to too many."""
        proofs: list[list[Case]] = []
        spare = most - len(ways)
        for gathered, jump in ways:
            left = {pad: frogs for pad, frogs in stacks.frogs.items() if pad not in gathered}
            left[jump.target] += stacks.board.distance(*jump)
            proof = min(self.proofs(stacks._replace(frogs=left), spare + 1), key=len, default=None)
            if not proof:
                return []
            proofs.append(proof)
            spare -= len(proof) - 1
        cases = []
        for way, proof in zip(ways, proofs, strict=True):
            first = split, self._moves(stacks, way)
            cases += [case._replace(departures=(first, *case.departures)) for case in proof]
        return cases

    def _moves(self, stacks: Stacks, way: _WayOut) -> tuple[Move, ...]:
        frogs = {pad: frogs for pad, frogs in stacks.frogs.items() if pad in way.gathered}
        trees = TreeSearch(Stacks(stacks.board, frogs, way.jump.source), self._budget).trees()
        return *in_order(next(trees), None), way.jump


def _ways_out(stacks: Stacks, table: Gatherings, pad: Place) -> Iterator[_WayOut]:
    """Every way for a stack to leave, shortest jump first. The toad has none."""
    apart = sorted((stacks.board.distance(pad, other), other) for other in stacks.frogs)
    for far, landing in apart if pad != stacks.target else ():
        for pads in sorted(table.on(pad, far)):
            if not pads & table.bits[landing]:
                gathered = frozenset(each for each, bit in table.bits.items() if pads & bit)
                yield _WayOut(gathered, Move(pad, landing))


def _splits(stacks: Stacks, ways: dict[Place, list[_WayOut]], last: list[Place]) -> list[Split]:
    """Choices of stacks, one of which must leave. Those with the fewest ways come first."""
    fewest = sorted(filter(ways.__getitem__, ways), key=lambda pad: len(ways[pad]))
    if last:
        return [Split((pad,), last=last[0]) for pad in fewest[:_STACKS_TRIED]]
    images = stacks.images
    halved = [Split((pad,), image=images[pad]) for pad in fewest if pad < images.get(pad, pad)]
    pairs = [Split(tuple(sorted(pair))) for pair in combinations(fewest[:_STACKS_TRIED], 2)]
    return halved[:_STACKS_TRIED] + pairs
