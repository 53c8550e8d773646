"""The shape of a hop."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.move import Move, Position

TILT = 24
"""How far a frog leans as it takes off, in degrees."""
_MOST_EXTRA_FRAMES = 9


class Flight(NamedTuple):
    frames: int
    lift: float
    """How far the arc rises above the straight line."""
    perch: float
    """How far above the target's seat the jumpers' feet land."""


SLIDE, JUMP = Flight(5, 0.28, 0), Flight(8, 0.88, 0)


def flight(stage: Stage, position: Position, move: Move) -> Flight:
    """How high and how long a move's hop is.

    A slide is low, and a jump clears the frogs between.
    """
    puzzle, seat = stage.puzzle, stage.seat
    jumpers, hosts = (puzzle.piece(position, place) for place in move)
    assert jumpers
    if puzzle.is_slide(move):
        return SLIDE
    if not hosts:
        # A longer jump rises higher, to clear the first and the last frog that it passes.
        length = stage.board.distance(*move)
        lift = JUMP.lift * (length / 2) ** 0.6
        frames = JUMP.frames + min(2 * (length - 2), _MOST_EXTRA_FRAMES)
        level = seat(move.source)[1] == seat(move.target)[1]
        return Flight(frames, lift if level else lift / 2, 0)
    perch, span = stage.perch(jumpers, hosts), math.dist(*map(seat, move))
    clearing = stage.between(position, move) + 0.2 - perch / 2
    lift = max(0.4 + perch / 4 + min(0.5, span / 12), clearing)
    # Not by `span`: a game keeps its timing however its row is wound.
    length = round(math.dist(*map(stage.board.seat, move)))
    return Flight(JUMP.frames + min(length, _MOST_EXTRA_FRAMES), lift, perch)


def hop(frames: int) -> Iterator[tuple[float, float, float]]:
    """For each frame in the air: how far along, how high, and how steeply the frog climbs.

    The first two run from 0 to 1. The climb runs from 1 at take-off to −1 at landing.
    """
    for frame in range(1, frames + 1):
        time = frame / (frames + 1)
        along = (time + time * time * (3 - 2 * time)) / 2
        yield along, 4 * time * (1 - time), 1 - 2 * time
