"""The cells of a swap position, and the ways into a gap that the rules allow."""

from itertools import product
from typing import NamedTuple

from frogviz.puzzles.board import Grid, Place, Row
from frogviz.puzzles.move import MOVE_BY, Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.rule_book import Passed
from frogviz.puzzles.swapping.house_rules import USUAL_RULES, HouseRules

LEFT, RIGHT, GAP, NO_CELL = Team.LEFT, Team.RIGHT, "_", "#"


class Lane(NamedTuple):
    """A way into a gap. It is open if `team` is on `source`, and `clears` fills `between`."""

    team: Team
    source: Place
    between: range
    """The places that the frog passes over: none for a slide."""
    clears: tuple[str, ...]
    """The cells that it may pass over: the letters of teams, or a gap."""
    move: Move


class Lanes(dict[Place, list[Lane]]):
    """The lanes into each place, worked out when first asked for."""

    def __init__(self, board: Row | Grid, rules: HouseRules = USUAL_RULES) -> None:
        self._columns, self._lines = board.columns, board.size // board.columns
        self._longest = rules.longest_move
        self._clears = {
            (team, forwards): tuple(cell for cell in (*Team, GAP) if seen_by(team, cell) in passed)
            for team, (forwards, passed) in product(Team, rules.strides.items())
        }

    def __missing__(self, gap: Place) -> list[Lane]:
        """Work out the lanes into one place: slides from next door, and straight jumps."""
        line, column = divmod(gap - 1, self._columns)
        lanes = self[gap] = []
        for facing_the_gap, step, room in (
            (RIGHT, 1, self._columns - 1 - column),
            (RIGHT, self._columns, self._lines - 1 - line),
            (LEFT, -1, column),
            (LEFT, -self._columns, line),
        ):
            for team, length in product(Team, range(1, min(room, self._longest) + 1)):
                clears = self._clears.get((team, length if team is facing_the_gap else -length))
                if clears is not None:
                    source = gap + length * step
                    between = range(gap + step, source, step)
                    lanes.append(Lane(team, source, between, clears, MOVE_BY[team](source, gap)))
        return lanes


def seen_by(team: Team, cell: str) -> Passed:
    """What a cell is to a frog that passes over it."""
    if cell == team:
        return Passed.TEAMMATE
    return Passed.OPPONENT if cell == team.other else Passed.GAP
