"""Where a puzzle is played: places, the distance between them, and where each one sits."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, TypeVar

from frogviz.text import also_unaccented, unaccented

Place = int
"""Numbered from 1: left to right in a row, and in reading order on a grid."""
Seat = tuple[float, float]
"""Where a pad is drawn. One unit is the width of a place, and y runs down."""
Edge = tuple[Place, Place]
Node = TypeVar("Node")


def distances(
    origins: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]
) -> dict[Node, int]:
    """The steps to each pad, or each position, that can be reached. The nearest come first."""
    queue = list(origins)
    steps = dict.fromkeys(queue, 0)
    for node in queue:
        for neighbour in neighbours(node):
            if neighbour not in steps:
                steps[neighbour] = steps[node] + 1
                queue.append(neighbour)
    return steps


def lattice_distance(columns: int, one: Place, other: Place) -> int:
    """The steps across and down between two places that are numbered in reading order."""
    line, column = divmod(one - 1, columns)
    other_line, other_column = divmod(other - 1, columns)
    return abs(line - other_line) + abs(column - other_column)


@dataclass(frozen=True)
class Board(ABC):
    size: int
    missing: frozenset[Place]
    """The places that have no pad."""
    pitch: ClassVar[float] = 1.0
    """How far apart neighbours sit."""

    @property
    def places(self) -> range:
        return range(1, self.size + 1)

    @property
    def pads(self) -> list[Place]:
        return [place for place in self.places if place not in self.missing]

    def has_pad(self, place: Place) -> bool:
        return place not in self.missing

    def label(self, place: Place) -> str:
        """What readers call a place."""
        return str(place)

    @cached_property
    def numbered(self) -> bool:
        """Whether each place is called by its own number."""
        return True

    def known_as(self, place: Place) -> int | str:
        """What JSON and Python users call a place: its label, as a number if it is one."""
        if self.numbered or place not in self.places:
            return place
        label = self.label(place)
        return int(label) if re.fullmatch("0|-?[1-9][0-9]*", label) else label

    def place_called(self, name: object) -> Place | None:
        """The place with this label. Case and accents matter only where they tell two apart."""
        label = str(name).strip()
        if self.numbered:
            is_place = re.fullmatch("[0-9]{1,15}", label) and int(label) in self.places
            return int(label) if is_place else None
        return self._places.get(label) or self._places.get(unaccented(label))

    @cached_property
    def _places(self) -> dict[str, Place]:
        return also_unaccented((self.label(place), place) for place in self.places)

    @cached_property
    def edges(self) -> Sequence[Edge]:
        """The joins that are drawn. There are none where the seats alone show the way."""
        return ()

    def route(self, source: Place, target: Place) -> list[Place]:
        """The pads that a jump is seen to pass, with both its ends."""
        return [source, target]

    @property
    def middle(self) -> Place:
        """The place on which a solution looks best, if it may end anywhere."""
        return 1

    def spokes(self, centre: Place) -> list[Sequence[Place]]:
        """Paths from `centre` that between them visit every other place once, if any are known."""
        return []

    @abstractmethod
    def distance(self, one: Place, other: Place) -> int:
        """The steps on the shortest way between two places."""

    @cached_property
    def diameter(self) -> int:
        """The greatest distance."""
        return max(self.distance(one, other) for one in self.places for other in self.places)

    def at_distance(self, place: Place, distance: int) -> Iterable[Place]:
        return [other for other in self.places if self.distance(place, other) == distance]

    @abstractmethod
    def seat(self, place: Place) -> Seat: ...


@dataclass(frozen=True)
class Row(Board):
    """Places in a line. A missing pad still counts as distance."""

    @property
    def columns(self) -> int:
        return self.size

    def distance(self, one: Place, other: Place) -> int:
        return abs(one - other)

    def at_distance(self, place: Place, distance: int) -> Iterable[Place]:
        return [other for other in (place - distance, place + distance) if 1 <= other <= self.size]

    def spokes(self, centre: Place) -> list[Sequence[Place]]:
        return [range(centre, 0, -1), range(centre, self.size + 1)]

    def seat(self, place: Place) -> Seat:
        return place, 0


@dataclass(frozen=True)
class Grid(Board):
    """Places in several lines, joined across and down."""

    columns: int
    pitch = 1.22

    @property
    def lines(self) -> int:
        return self.size // self.columns

    def distance(self, one: Place, other: Place) -> int:
        return lattice_distance(self.columns, one, other)

    def seat(self, place: Place) -> Seat:
        line, column = divmod(place - 1, self.columns)
        return 1 + column * self.pitch, line * self.pitch
