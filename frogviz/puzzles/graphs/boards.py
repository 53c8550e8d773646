"""Graphs. Stars, rings and lattices know their distances without a search, at any size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from frogviz.puzzles.board import Board, Edge, Place, Seat, lattice_distance
from frogviz.puzzles.graphs import layouts
from frogviz.puzzles.graphs.walks import (
    Neighbours,
    distances_from,
    neighbours_of,
    tour_from,
)

HUB = 1
_TOURS_TRIED = 8


@dataclass(frozen=True)
class Graph(Board):
    """Pads joined by edges, in one piece."""

    pitch = layouts.PITCH

    @cached_property
    def neighbours(self) -> Neighbours:
        return neighbours_of(self.places, self.edges)

    def at_distance(self, place: Place, distance: int) -> Iterable[Place]:
        return self.neighbours[place] if distance == 1 else super().at_distance(place, distance)

    def route(self, source: Place, target: Place) -> list[Place]:
        route = [source]
        for left in reversed(range(self.distance(source, target))):
            onward = self.neighbours[route[-1]]
            route.append(next(pad for pad in onward if self.distance(target, pad) == left))
        return route

    def spokes(self, centre: Place) -> list[Sequence[Place]]:
        if not self._tour:
            return []
        middle = self._tour.index(centre)
        return [self._tour[middle::-1], self._tour[middle:]]

    @cached_property
    def _tour(self) -> Sequence[Place]:
        """A path that visits every pad once. Empty if none is found."""
        starts = sorted(self.places, key=lambda pad: len(self.neighbours[pad]))[:_TOURS_TRIED]
        walks = (tour_from(start, self.neighbours) for start in starts)
        return next((walk for walk in walks if len(walk) == self.size), ())


@dataclass(frozen=True)
class Star(Graph):
    """A hub with arms. The hub is pad 1, and then each arm is numbered outwards."""

    arms: tuple[int, ...]

    @cached_property
    def _arms(self) -> list[range]:
        return [range(*ends) for ends in pairwise(accumulate(self.arms, initial=HUB + 1))]

    @cached_property
    def _polar(self) -> list[tuple[int, int]]:
        """Each pad's arm, and its distance from the hub."""
        outer = ((arm, out + 1) for arm, length in enumerate(self.arms) for out in range(length))
        return [(0, 0), *outer]

    @cached_property
    def edges(self) -> Sequence[Edge]:
        return [edge for arm in self._arms for edge in pairwise((HUB, *arm))]

    def distance(self, one: Place, other: Place) -> int:
        (arm, out), (other_arm, other_out) = self._polar[one - 1], self._polar[other - 1]
        return abs(out - other_out) if arm == other_arm else out + other_out

    def spokes(self, centre: Place) -> list[Sequence[Place]]:
        return [(HUB, *arm) for arm in self._arms] if centre == HUB else super().spokes(centre)

    def seat(self, place: Place) -> Seat:
        arm, out = self._polar[place - 1]
        if not out:
            return 0, 0
        count = len(self.arms)
        radius = max(self.pitch, layouts.radius_for(count)) + (out - 1) * self.pitch
        # No arm points straight up, where the frogs on the hub would hide it.
        return layouts.on_circle((arm + 0.5) / count if count > 1 else 0.25, radius)


@dataclass(frozen=True)
class Ring(Graph):
    """Pads in a circle, numbered clockwise from the top."""

    @cached_property
    def edges(self) -> Sequence[Edge]:
        return [*pairwise(self.places), (1, self.size)]

    def distance(self, one: Place, other: Place) -> int:
        return min((one - other) % self.size, (other - one) % self.size)

    def at_distance(self, place: Place, distance: int) -> Iterable[Place]:
        if 2 * distance > self.size:
            return []
        return sorted({(place - 1 + way * distance) % self.size + 1 for way in (-1, 1)})

    def spokes(self, centre: Place) -> list[Sequence[Place]]:
        """Two paths, each half way round the ring."""
        around = [*self.places[centre - 1 :], *self.places[:centre]]
        return [around[: self.size // 2 + 1], around[: self.size // 2 : -1]]

    def seat(self, place: Place) -> Seat:
        return layouts.on_circle((place - 1) / self.size, layouts.radius_for(self.size))


@dataclass(frozen=True)
class Lattice(Graph):
    """Rows of pads that are joined across and down, numbered in reading order."""

    columns: int

    @property
    def lines(self) -> int:
        return self.size // self.columns

    @property
    def middle(self) -> Place:
        return self.lines // 2 * self.columns + self.columns // 2 + 1

    @cached_property
    def edges(self) -> Sequence[Edge]:
        across = [(pad, pad + 1) for pad in self.places if pad % self.columns]
        return across + [(pad, pad + self.columns) for pad in self.places[: -self.columns]]

    def distance(self, one: Place, other: Place) -> int:
        return lattice_distance(self.columns, one, other)

    @cached_property
    def _tour(self) -> Sequence[Place]:
        """A path along each row in turn, to and fro."""
        lines = (self.places[at : at + self.columns] for at in range(0, self.size, self.columns))
        return [pad for index, line in enumerate(lines) for pad in line[:: (-1) ** index]]

    def seat(self, place: Place) -> Seat:
        line, column = divmod(place - 1, self.columns)
        return column * self.pitch, line * self.pitch


@dataclass(frozen=True)
class Network(Graph):
    """Any graph, with the names that its pads were given."""

    joins: tuple[Edge, ...]
    names: tuple[str, ...]

    @cached_property
    def edges(self) -> Sequence[Edge]:
        return self.joins

    def label(self, place: Place) -> str:
        return self.names[place - 1]

    @cached_property
    def numbered(self) -> bool:
        return self.names == tuple(map(str, self.places))

    @cached_property
    def _distances(self) -> dict[Place, dict[Place, int]]:
        return {}

    def distance(self, one: Place, other: Place) -> int:
        if one not in self._distances:
            self._distances[one] = distances_from(one, self.neighbours)
        return self._distances[one][other]

    @cached_property
    def _seats(self) -> dict[Place, Seat]:
        if len(self.edges) < self.size:
            return layouts.tree_seats(self.neighbours)
        from frogviz.puzzles.graphs.tidying import tidy_seats

        return tidy_seats(self.neighbours)

    def seat(self, place: Place) -> Seat:
        return self._seats[place]
