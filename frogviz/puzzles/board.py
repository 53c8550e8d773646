"""Where a puzzle is played: places, the distance between them, and where each one sits."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

Place = int
"""Numbered from 1: left to right in a row, and in reading order on a grid."""
Seat = tuple[float, float]
"""In the width of a place, with y down."""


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

    @abstractmethod
    def distance(self, one: Place, other: Place) -> int:
        """The steps on the shortest way between two places."""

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
        line, column = divmod(one - 1, self.columns)
        other_line, other_column = divmod(other - 1, self.columns)
        return abs(line - other_line) + abs(column - other_column)

    def seat(self, place: Place) -> Seat:
        line, column = divmod(place - 1, self.columns)
        return 1 + column * self.pitch, line * self.pitch
