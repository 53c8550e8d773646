"""The words that both puzzles share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Place = int
"""Numbered from 1, left to right; on a board, in reading order."""

Position = Sequence[Any]
"""What is on each place: a tuple of stack heights, or a string such as `RR_GG`."""


class Move(NamedTuple):
    """The frogs on `source` go to `target`."""

    source: Place
    target: Place

    def __str__(self) -> str:
        return f"{self.source}→{self.target}"


class Mistake(NamedTuple):
    """An illegal move, and why. `move` is None if no frog could have been meant."""

    move: Move | None
    reason: str
