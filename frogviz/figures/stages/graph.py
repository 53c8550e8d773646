"""A graph, seen from above. A jump is traced along the edges, with an arrow on each."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from frogviz.figures.art import props
from frogviz.figures.emphasis import as_pad
from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Colour, Item, Point, Role, Shape, Symbol, Use
from frogviz.scene.paths import arrow, joined, line, path_from_svg, rounded_box, towards
from frogviz.style.shades import WHITE, boldest_on

PAD = Box(-0.64, -0.36, 0.64, 0.48)
_PAD = (
    "M36 12 L61 19 C63 15 64 11 64 6 C64 -17 35 -36 0 -36 C-35 -36 -64 -17 -64 6"
    " C-64 29 -35 48 0 48 C22 48 42 41 53 30 Z"
)
_PILE_SCALES = 1.0, 0.86, 0.74, 0.585, 0.48
"""Taller piles are drawn smaller, so that each keeps to its own pad."""
_IN_A_CROWD = 3
"""How many frogs stand for a stack that is too tall to be counted."""
_LONGEST_NUMBER, _WIDEST_NAME = 3, 1.6


@cached_in_kit
def _pad(kit: Kit) -> Symbol:
    leaf = Shape(path_from_svg(_PAD), kit.theme.pad, kit.theme.pad_edge, 0.03)
    return Symbol("pad", [leaf], role=Role.PAD)


@cached_in_kit
def _stack(kit: Kit, piece: Piece, leaping: bool, flip: bool) -> Symbol:
    """A short pile, with its count beside it."""
    kinds = props.kinds_in(piece, piece.size if piece.size <= len(_PILE_SCALES) else _IN_A_CROWD)
    pile = props.pile(kit, kinds, leaping, flip)
    items = [Use(pile, scale=_PILE_SCALES[len(kinds) - 1])]
    if piece.size > 1:
        badge = props.badge(kit, piece.size)
        items.append(Use(badge, 0.56, -0.62, min(kit.label_scale * 1.1, 1.45)))
    return Symbol(f"stack {piece.size}", items, role=Role.STACK)


class GraphStage(Stage):
    arrow_room = 0.0
    number_size = 0.3

    def __init__(
        self, kit: Kit, puzzle: Puzzle, *, numbers: bool = True, pitch: float | None = None
    ) -> None:
        """A `pitch` wider than the board's own leaves more water between the pads."""
        super().__init__(kit, puzzle, numbers=numbers)
        self._spread = pitch / self.board.pitch if pitch else 1

    def seat(self, place: Place) -> Point:
        x, y = self.board.seat(place)
        return x * self._spread, y * self._spread

    def pads(self, size: float = 1.0) -> list[Use]:
        return [self._pad(at, _pad(self.kit), size) for at in self.board.places]

    def edges(self, *, faint: bool = False) -> list[Use]:
        edges, theme = self.board.edges, self.kit.theme
        lines = joined(*(line(*map(self.seat, edge)) for edge in edges))
        width = 0.06 if len(edges) < 3 * self.board.size else 0.035
        stems = Shape(lines, None, theme.faint if faint else theme.pad_edge, width)
        return [Use(Symbol("edges", [stems]))] if edges else []

    @cached_property
    def ground(self) -> Symbol:
        return Symbol("pads", [*self.edges(), *self.pads(), *self.pad_numbers])

    def _numbers(self) -> list[Use]:
        return [as_pad(self.kit, pad, self._name(pad)) for pad in self.board.pads]

    def _name(self, pad: Place) -> Use:
        """A pad's label.

        A number lies on the front of the pad, and a longer name hangs on a tag.
        """
        kit, (x, y), name = self.kit, self.seat(pad), self.board.label(pad)
        size = self.number_size * min(kit.label_scale, 1.4)
        if len(name) <= _LONGEST_NUMBER:
            ink = boldest_on(kit.theme.pad, kit.theme.ink, WHITE)
            return label(kit, name, x, y + 0.25, size, ink, bold=True)
        size *= min(1, _WIDEST_NAME / kit.lettering.measure(name, size))
        half = kit.lettering.measure(name, size) / 2 + 0.08
        outline = rounded_box(Box(-half, -0.2, half, 0.2), 0.1)
        tag = Shape(outline, kit.theme.panel, kit.theme.pad_edge, 0.02)
        return Use(Symbol("name", [tag, label(kit, name, 0, 0, size)], role=Role.TAG), x, y + 0.3)

    @property
    def _footroom(self) -> float:
        return PAD.bottom + 0.2

    def box(self, headroom: float) -> Box:
        left, top, right, bottom = self.seats.grown(1.0, 0)
        return Box(left, top - max(headroom, 0.5), right, bottom + self._footroom)

    def occupant(
        self, place: Place, piece: Piece, *, leaping: bool = False, leftwards: bool = False
    ) -> Use:
        return Use(_stack(self.kit, piece, leaping, leftwards), *self.seat(place))

    def perch(self, jumpers: Piece, hosts: Piece) -> float:
        """How high jumpers land, so that their top frog is level with the new pile's top."""
        taller = self.stature(Piece(jumpers.size + hosts.size))
        return taller - self.stature(Piece(jumpers.size))

    def room(self, position: Position, place: Place) -> Box:
        """What a pad and its frogs take up."""
        (x, y), piece = self.seat(place), self.puzzle.piece(position, place)
        height = max(-PAD.top, self.stature(piece))
        return Box(x + PAD.left, y - height, x + PAD.right, y + PAD.bottom)

    def hiding(self, position: Position, places: Iterable[Place]) -> Callable[[Point], bool]:
        """A test of whether a point is on one of these pads, or on its frogs."""
        rooms = [(self.seat(place), self.room(position, place)) for place in places]
        return lambda point: any(_depth(point, seat, room) < 1.1 for seat, room in rooms)

    def _rim(self, position: Position, place: Place, other: Place) -> Point:
        """Where the way to another pad comes clear of this one, and of its frogs."""
        here, there = self.seat(place), self.seat(other)
        share = min(1 / _depth(there, here, self.room(position, place)), 0.5)
        return towards(here, there, share * math.dist(here, there) + 0.06)

    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        route = pairwise(self.board.route(*move))
        steps = [(self._rim(position, a, b), self._rim(position, b, a)) for a, b in route]
        shapes = [shape for ends in steps for shape in arrow(ends, colour, 0.15, 0.36)]
        # A tick or cross goes beside the last arrow, which it would hide.
        start, end = (complex(*point) for point in steps[-1])
        aside = 1j * (end - start) / abs(end - start)
        spot = (start + end) / 2 + 0.42 * (aside if aside.imag < 0 else -aside)
        return [*self.haloed(shapes)], (spot.real, spot.imag)


def _depth(point: Point, seat: Point, room: Box) -> float:
    """How far out a point is: 0 at a pad's seat, and 1 on the oval round its frogs."""
    across, down = point[0] - seat[0], point[1] - seat[1]
    edge = room.bottom if down > 0 else room.top
    return math.hypot(across / PAD.right, down / (edge - seat[1]))
