"""A puzzle's rules as the numbered tables that `scripts/rules.js` reads.

Places are counted from 0 there. Piece 0 and gait 0 stand for an empty place.
"""

from collections.abc import Hashable
from itertools import permutations
from typing import Any, TypeVar

from frogviz.families.play import Pathway, Play
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Piece

NumberedValue = TypeVar("NumberedValue", bound=Hashable)
_NO_WAY = -1


class Numbering(dict[NumberedValue, int]):
    """Gives each value the next number when it is first asked for."""

    def __missing__(self, value: NumberedValue) -> int:
        self[value] = len(self)
        return self[value]


class RuleTables:
    """Asks a family's `Play` about every piece and every pair of places."""

    def __init__(self, play: Play[Any]) -> None:
        self.play, puzzle = play, play.puzzle
        self._numbers: Numbering[Piece | None] = Numbering({None: 0})
        self._start = [self._numbers[puzzle.piece(puzzle.start, at)] for at in puzzle.board.places]
        self._lands = self._list_landings()
        self.pieces = [piece for piece in self._numbers if piece]
        """Every piece that play can make, from piece 1 on."""
        self.ways: dict[Pathway, Move] = {}
        """Every different way, with one move that goes that way."""
        self._routes = self._list_routes()

    def _list_landings(self) -> list[list[int]]:
        """For each mover and each host, the piece that the landing makes, or 0 if it is illegal.

        A landing can make a new piece, so the table grows until no more appear.
        """
        numbers, land = self._numbers, self.play.land
        lands: list[list[int]] = []
        while len(lands) < len(numbers):
            known = list(numbers)
            lands += [[] for _ in known[len(lands) :]]
            for mover, row in zip(known, lands, strict=True):
                if mover:
                    row += [numbers[land(mover, host)] for host in known[len(row) :]]
        return [_without_final_zeros(row) for row in lands]

    def _list_routes(self) -> list[list[int]]:
        """The number of the way from each place to each other."""
        numbers: Numbering[Pathway] = Numbering()
        routes = [[_NO_WAY] * len(self._start) for _ in self._start]
        for move in map(Move._make, permutations(self.play.places, 2)):
            way = self.play.way(move)
            self.ways.setdefault(way, move)
            routes[move.source - 1][move.target - 1] = numbers[way]
        return routes

    def can_move(self, piece: Piece) -> bool:
        return bool(self._lands[self._numbers[piece]])

    def data(self) -> dict[str, Any]:
        """The tables, as JSON holds them. docs/game.md describes each."""
        play, numbers = self.play, self._numbers
        examples = {None: None} | {play.gait(piece): piece for piece in self.pieces}
        gaits = {gait: number for number, gait in enumerate(examples)}
        return {
            "start": self._start,
            "pieces": [self._piece(piece, gaits) for piece in numbers],
            "gaits": [play.sayings(piece) for piece in examples.values()],
            "ways": [self._way(way, gaits) for way in self.ways],
            "routes": self._routes,
            "lands": self._lands,
            "goal": [
                [number for piece, number in numbers.items() if play.is_home(place, piece)]
                for place in play.puzzle.board.places
            ],
            "journey": play.journey,
            "intoGap": play.into_gap,
            "seeksShortest": play.seeks_shortest,
        }

    def _way(self, way: Pathway, gaits: dict[Hashable, int]) -> dict[str, Any]:
        numbers = self._numbers
        return way._asdict() | {
            "gaits": [gaits[gait] for gait in way.gaits if gait in gaits],
            "clears": {
                gaits[gait]: [numbers[piece] for piece in pieces if piece in numbers]
                for gait, pieces in zip(way.gaits, way.clears, strict=False)
                if gait in gaits
            },
        }

    def _piece(self, piece: Piece | None, gaits: dict[Hashable, int]) -> dict[str, Any]:
        play = self.play
        entry = {"gait": 0, "label": play.label(piece), "written": play.write_piece(piece)}
        if piece is None:
            return entry
        if (trap := play.trap(piece)) is not None:
            entry["trap"] = [(offset, self._numbers.get(each)) for offset, each in trap.items()]
        if reason := play.lost_reason(piece):
            entry["lostReason"] = reason
        return entry | {"gait": gaits[play.gait(piece)]}


def _without_final_zeros(row: list[int]) -> list[int]:
    while row and not row[-1]:
        row.pop()
    return row
