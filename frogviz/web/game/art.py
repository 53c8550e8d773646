"""The game's pictures: symbols that are defined once, and where the script puts them."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from markupsafe import Markup

from frogviz.families import family_of
from frogviz.figures.animation.flight import TILT, flight, hop
from frogviz.figures.art.scenery import Pond, scenery
from frogviz.figures.kit import Kit
from frogviz.puzzles.board import Place
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import FRAME_MS, Box, Colour, Scene, Shape, Symbol, Use
from frogviz.web.game.rule_tables import RuleTables
from frogviz.web.lights import Lights
from frogviz.writers.svg import UNITS, with_sprites

_HOP_KEYS = 9
# In places.
_LARGEST_TARGET, _LEVEL_DEPTH = 1.6, 0.4
_LEAST_HEADROOM, _SKY, _FOREGROUND = 1.6, 0.3, 0.2
_NARROWEST_SCENE, _BANKS, _SEAM = 6.0, 0.9, 0.04


class Art:
    """Everything that one puzzle draws, by day or by night.

    `symbols` is in the same order for both: the ground, the start, the goal, the backdrop, and
    then each piece's poses.
    """

    def __init__(self, kit: Kit, tables: RuleTables) -> None:
        self._tables, puzzle = tables, tables.play.puzzle
        artist = family_of(puzzle).artist(kit)
        self._stage = stage = artist.stage()
        self.goal = artist.goal(numbers=False)
        tallest = max(map(stage.stature, tables.pieces))
        self._flights = [
            flight(stage, tables.play.position_before(move), move) if way.gaits else None
            for way, move in tables.ways.items()
        ]
        # A stack's arc is flattened to fit, but a frog that jumps into a gap must clear the others.
        leaps = [each.lift for each in self._flights if each and tables.play.into_gap]
        box = stage.box(max(tallest + max([_SKY, *leaps]), _LEAST_HEADROOM + stage.arrow_room / 2))
        self.box = box._replace(bottom=box.bottom + _FOREGROUND)
        start = Symbol("start", stage.occupants(puzzle.start))
        self.symbols = [stage.ground, start, Symbol("goal", self.goal.items), self._backdrop(kit)]
        self._sprites = [self._sprite(piece) for piece in tables.pieces]

    def _backdrop(self, kit: Kit) -> Symbol:
        """The scenery, with its bank and water mirrored on both sides to fill any screen."""
        box = self.box.grown(max(_BANKS, (_NARROWEST_SCENE - self.box.width) / 2), 0)
        items = scenery(kit, Pond(self._stage.box(0.3), box))
        parts = [part for item in items if isinstance(item, Use) for part in item.symbol.items]
        shore = Symbol("shore", [part for part in parts if isinstance(part, Shape)])
        pitch = box.width - _SEAM
        copies = [
            Use(shore, count * pitch + (2 * box.middle if count % 2 else 0), flip=bool(count % 2))
            for count in (-2, 2, -1, 1, 0)
        ]
        return Symbol("backdrop", [*copies, *(part for part in parts if isinstance(part, Use))])

    def _sprite(self, piece: Piece) -> dict[str, Any]:
        return {
            "height": _units(self._stage.stature(piece)),
            "back": _units(self._stage.perch(Piece(), Piece(piece.size - 1))),
            # A stack stays upright, so that its count can be read.
            "tilt": TILT if piece.size == 1 else 0,
            "sitting": self._add_pose(piece, leaping=False),
            "leaping": self._add_pose(piece, leaping=True) if self._tables.can_move(piece) else [],
        }

    def _add_pose(self, piece: Piece, *, leaping: bool) -> list[tuple[int, int]]:
        """Add the piece's symbols for going right and going left.

        Gives each one's index in `symbols`, and its scale across: -1 if mirrored, or else 1.
        """
        pose = []
        for leftwards in False, True:
            use = self._stage.occupant(1, piece, leaping=leaping, leftwards=leftwards)
            pose.append((len(self.symbols), -1 if use.flip else 1))
            self.symbols.append(use.symbol)
        return pose

    def data(self) -> dict[str, Any]:
        """Where the script puts things, in the SVG's units."""
        tappable = set(self._tables.play.places)
        in_the_air = ([round(value, 3) for value in key] for key in hop(_HOP_KEYS))
        return {
            "box": view_box(self.box),
            "side": _units(self._target_side()),
            "pad": view_box(max((use.symbol.box for use in self._stage.pads()), key=_area)),
            "places": [
                self._seat(at) if at in tappable else None for at in self._stage.board.places
            ],
            "levels": self._levels(),
            "sprites": [None, *self._sprites],
            "hop": [[0, 0, 0], *in_the_air, [1, 0, 0]],
            "flights": [
                each and {"lift": _units(each.lift), "milliseconds": each.frames * FRAME_MS}
                for each in self._flights
            ],
        }

    def _target_side(self) -> float:
        """The side of a tap target: as large as it can be without overlap, but at least a frog."""
        pairs = combinations(map(self._stage.seat, self._tables.play.places), 2)
        apart = (max(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in pairs)
        return max(1.0, min(min(apart, default=1.0), _LARGEST_TARGET))

    def _levels(self) -> list[list[int]]:
        """The places in level lines, from the top and from the left, for the arrow keys."""
        seats = {place - 1: self._stage.seat(place) for place in self._tables.play.places}
        levels: list[list[int]] = []
        for place in sorted(seats, key=lambda each: seats[each][1]):
            if not levels or seats[place][1] - seats[levels[-1][0]][1] > _LEVEL_DEPTH:
                levels.append([])
            levels[-1].append(place)
        return [sorted(level, key=seats.__getitem__) for level in levels]

    def _seat(self, place: Place) -> dict[str, Any]:
        x, y = self._stage.seat(place)
        return {"x": _units(x), "y": _units(y), "label": self._stage.board.label(place)}


def _area(box: Box) -> float:
    return box.width * box.height


def _units(length: float) -> int:
    return round(length * UNITS)


def view_box(box: Box) -> dict[str, int]:
    sides = {"left": box.left, "top": box.top, "width": box.width, "height": box.height}
    return {name: _units(length) for name, length in sides.items()}


class Sprites(NamedTuple):
    """The symbols of a page, each defined once."""

    svg: Markup
    ids: list[list[str]]
    """For each group of symbols, their ids."""
    colours: dict[str, tuple[Colour, Colour]]
    """The colour of each CSS variable, by day and by night."""


def define_sprites(by_day: Sequence[list[Symbol]], by_night: Sequence[list[Symbol]]) -> Sprites:
    """Merge groups of symbols that were drawn by day with the same ones drawn by night."""
    lights = Lights()
    symbols = [
        lights.merge(*pair)
        for day, night in zip(by_day, by_night, strict=True)
        for pair in zip(day, night, strict=True)
    ]
    svg, ids = with_sprites(Scene([], Box(0, 0, 0, 0), 1, None, "", ""), symbols)
    remaining = iter(ids)
    by_group = [[next(remaining) for _ in group] for group in by_day]
    return Sprites(Markup(svg), by_group, lights.colours)
