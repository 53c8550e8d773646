"""The cells of a swap position, and the ways into a gap."""

from typing import NamedTuple

from frogviz.puzzles.board import Grid, Place, Row
from frogviz.puzzles.pieces import Team

LEFT, RIGHT, GAP, NO_CELL = Team.LEFT, Team.RIGHT, "_", "#"


class Lane(NamedTuple):
    """A way into a gap, open if `team` is on `source` and the other team is on `over`."""

    team: Team
    source: Place
    over: Place | None


class Lanes(dict[Place, list[Lane]]):
    """The lanes into each place, worked out when first asked for."""

    def __init__(self, board: Row | Grid) -> None:
        self._columns, self._lines = board.columns, board.size // board.columns

    def __missing__(self, gap: Place) -> list[Lane]:
        """A frog slides in from next door, or jumps in over one frog."""
        line, column = divmod(gap - 1, self._columns)
        lanes = self[gap] = []
        for team, step, room in (
            (RIGHT, 1, self._columns - 1 - column),
            (RIGHT, self._columns, self._lines - 1 - line),
            (LEFT, -1, column),
            (LEFT, -self._columns, line),
        ):
            if room >= 1:
                lanes.append(Lane(team, gap + step, None))
            if room >= 2:
                lanes.append(Lane(team, gap + 2 * step, gap + step))
        return lanes
