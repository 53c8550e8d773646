"""Stacking: a stack of k frogs jumps exactly k places, onto other frogs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from frogviz import limits
from frogviz.errors import BadInput, Undecided
from frogviz.puzzles import graph, move_notation
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move, Place, Position
from frogviz.puzzles.puzzle import Count, Puzzle
from frogviz.puzzles.row_solver import check_searchable, solve_row
from frogviz.puzzles.trees import Tree, TreeSearch, in_order, orders
from frogviz.wording import counted, pads_named

_EXPLORED_PADS = 11


class Royal(int):
    """The height of the stack that holds the queen, who has `depth` frogs on top of her."""

    depth: int

    def __new__(cls, height: int, depth: int = 0) -> Self:
        stack = super().__new__(cls, height)
        stack.depth = depth
        return stack

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Royal) and (int(self), self.depth) == (int(other), other.depth)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((int(self), self.depth))


def stacks(position: Position) -> dict[Place, int]:
    return {pad: int(height) for pad, height in enumerate(position, 1) if height}


def queen_buried(position: Position) -> bool:
    return any(isinstance(height, Royal) and height.depth for height in position)


@dataclass(frozen=True, repr=False)
class Stacking(Puzzle):
    """A stacking puzzle. Make one with `stack`, `gapped` or `row`."""

    row_name: str
    heights: tuple[int, ...]
    target: Place | None = None
    """The lazy toad's pad: it never moves, so everyone finishes there."""
    top: Place | None = None
    """The queen's pad: its top frog must finish on top."""

    def __post_init__(self) -> None:
        limits.check("The number of frogs", sum(self.heights), 1, limits.FROGS)
        name, start = self.row_name, list(self.heights)
        for word, pad in ("target", self.target), ("top", self.top):
            if pad is not None:
                limits.check(f"The {word} pad", pad, 1, len(start))
                if not start[pad - 1]:
                    raise BadInput(f"Place {pad} has no pad. Give {word} a place with a frog.")
                name += f" {word} {pad}"
        if self.top:
            start[self.top - 1] = Royal(start[self.top - 1])
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "start", tuple(start))

    @property
    def pads(self) -> list[Place]:
        return list(stacks(self.heights))

    @property
    def missing(self) -> list[Place]:
        return [place for place, height in enumerate(self.heights, 1) if not height]

    @property
    def is_full(self) -> bool:
        return set(self.heights) == {1}

    @property
    def is_gapped(self) -> bool:
        n = len(self.heights)
        return n >= 4 and max(self.heights) == 1 and self.missing == [2, n - 1]

    @property
    def most_moves(self) -> int:
        return len(self.pads) - 1

    @property
    def heading(self) -> str:
        kind, _, rest = self.row_name.partition(" ")
        if kind == "gapped":
            heading = f"Gapped row of {rest}"
        elif kind == "stack" and len(self.missing) <= 5:
            heading = f"Row of {len(self.heights)}"
            heading += f" without {pads_named(self.missing)}" if self.missing else ""
        else:
            short = kind == "row" and len(rest) <= 24
            heading = f"Row {rest}" if short else f"Row of {sum(self.heights)} frogs"
        heading += f", toad on {self.target}" if self.target else ""
        return heading + (f", queen on {self.top}" if self.top else "")

    def _jumps(self, position: Position, pad: Place) -> Iterator[Move]:
        """A stack jumps its own height, and must land on frogs."""
        height = position[pad - 1]
        if height and pad != self.target:
            for landing in pad - height, pad + height:
                if 1 <= landing <= len(position) and position[landing - 1]:
                    yield Move(pad, landing)

    def moves(self, position: Position) -> Iterator[Move]:
        for pad, height in enumerate(position, 1):
            if height:
                yield from self._jumps(position, pad)

    def objection(self, position: Position, move: Move) -> str | None:
        if move in self._jumps(position, move.source):
            return None
        height, distance = position[move.source - 1], abs(move.target - move.source)
        if not height:
            return f"There is no frog on place {move.source}."
        if move.source == self.target:
            return "The lazy toad never moves."
        if distance != height:
            who = "One frog" if height == 1 else f"A stack of {height}"
            return f"{who} must jump exactly {counted(height, 'place')}, not {distance}."
        if not self.heights[move.target - 1]:
            return f"There is no lily pad at place {move.target}."
        return f"Pad {move.target} is empty, and frogs must land on frogs."

    def make(self, cells: list[Any], move: Move) -> None:
        jumpers, hosts = cells[move.source - 1], cells[move.target - 1]
        height = jumpers + hosts
        if isinstance(jumpers, Royal):
            height = Royal(height, jumpers.depth)
        elif isinstance(hosts, Royal):
            height = Royal(height, hosts.depth + jumpers)
        cells[move.source - 1], cells[move.target - 1] = 0, height

    def won(self, position: Position) -> bool:
        return position.count(0) == len(position) - 1 and not queen_buried(position)

    def hopeless(self, position: Position) -> bool:
        return self.top is not None and queen_buried(position)

    def freeze(self, cells: list[Any]) -> Position:
        return tuple(cells)

    def write(self, position: Position) -> str:
        """A dot is a pad that has been left, and a dash is a place without one."""
        return " ".join(
            str(height) if height else "." if pad else "-"
            for height, pad in zip(position, self.heights, strict=True)
        )

    def read_moves(self, text: str) -> Iterable[Move]:
        return move_notation.read_jumps(text)

    def finish(self, position: Position, budget: Budget) -> list[Move] | None:
        if self.hopeless(position):
            return None
        queen = next((pad for pad, at in enumerate(position, 1) if isinstance(at, Royal)), None)
        return solve_row(stacks(position), self.target, queen, budget)

    def best_attempt(self, budget: Budget) -> tuple[list[Move], bool]:
        """The fewest stacks that can be left, with the queen still on top of hers."""
        if len(self.pads) > _EXPLORED_PADS:
            from frogviz.puzzles.constraints import Model

            model = Model(stacks(self.start), self.target, self.top)
            forest, proved = model.fewest_stacks(budget)
            return in_order(forest, self.top), proved
        reachable = graph.explore(self, self.start, budget, prune=True)
        hopeful = {
            position: {move: to for move, to in moves.items() if not self.hopeless(to)}
            for position, moves in reachable.items()
        }
        return graph.longest_game(hopeful, self.start), True

    def trees(self, budget: Budget) -> Iterator[Tree]:
        """Every solution, as a tree."""
        frogs = stacks(self.start)
        check_searchable(frogs)
        return TreeSearch(frogs, self.top, budget).trees([self.target] if self.target else frogs)

    def count(self, *, time_limit: float = limits.DEFAULT_SECONDS) -> Count:
        sequences = trees = 0
        targets: set[Place] = set()
        pads = set(self.pads)
        for tree in self.trees(Budget(time_limit)):
            sequences += orders(tree, self.top)
            trees += 1
            targets |= pads.difference(move.source for move in tree)
        return Count(sequences, trees, tuple(sorted(targets)))

    def final_pads(self, budget: Budget) -> dict[Place, bool | None]:
        """Whether the frogs can finish on each pad; None where that is undecided."""
        frogs = stacks(self.start)
        works: dict[Place, bool | None] = {}
        for pad in frogs:
            try:
                allowed = self.target in (None, pad)
                works[pad] = allowed and solve_row(frogs, pad, self.top, budget) is not None
            except Undecided:
                works[pad] = None
        return works


def stack(
    n: int, *, without: Iterable[int] = (), target: int | None = None, top: int | None = None
) -> Stacking:
    """One frog on each of pads 1..n, but for those in `without`."""
    limits.check("The number of pads", n, 1, limits.FROGS)
    missing = sorted(set(without))
    heights = [1] * n
    for pad in missing:
        limits.check("A missing pad", pad, 1, n)
        heights[pad - 1] = 0
    name = f"stack {n} without {' '.join(map(str, missing))}" if missing else f"stack {n}"
    return Stacking(name, tuple(heights), target, top)


def gapped(n: int, *, target: int | None = None, top: int | None = None) -> Stacking:
    """Pads 1..n without 2 and n − 1."""
    limits.check("The length of a gapped row", n, 4, limits.FROGS)
    return Stacking(f"gapped {n}", stack(n, without=(2, n - 1)).heights, target, top)


def row(frogs: Sequence[int], *, target: int | None = None, top: int | None = None) -> Stacking:
    """The number of frogs on each place; 0 is no pad."""
    limits.check("The number of places", len(frogs), 1, limits.FROGS)
    limits.check("The number of frogs on a place", min(frogs), 0, limits.FROGS)
    written = ("" if max(frogs) < 10 else ",").join(map(str, frogs))
    if len(frogs) == 1 and frogs[0] >= 10:
        written += ","  # Without a comma, each digit would be a place.
    return Stacking(f"row {written}", tuple(frogs), target, top)
