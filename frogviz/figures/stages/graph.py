"""A graph, seen from above. A jump is traced along the edges, with an arrow on each."""

import math
from functools import cached_property
from itertools import pairwise

from frogviz.figures.art import props
from frogviz.figures.kit import Kit, label, once
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import Box, Colour, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import arrow, joined, line, rounded, towards, traced
from frogviz.style.themes import WHITE

PAD = Box(-0.64, -0.36, 0.64, 0.48)
_PAD = (
    "M36 12 L61 19 C63 15 64 11 64 6 C64 -17 35 -36 0 -36 C-35 -36 -64 -17 -64 6"
    " C-64 29 -35 48 0 48 C22 48 42 41 53 30 Z"
)
_PILE_SCALES = 1.0, 0.86, 0.74
"""Taller piles are drawn smaller, so that each keeps to its own pad."""
_LONGEST_NUMBER, _WIDEST_NAME = 3, 1.6


@once
def _pad(kit: Kit) -> Symbol:
    return Symbol("pad", [Shape(traced(_PAD), kit.theme.pad, kit.theme.pad_edge, 0.03)])


@once
def _stack(kit: Kit, piece: Piece, leaping: bool, flip: bool) -> Symbol:
    """A short pile, with its count beside it."""
    kinds = props.kinds_in(piece, len(_PILE_SCALES))
    pile = props.pile(kit, kinds, leaping, flip)
    items = [Use(pile, scale=_PILE_SCALES[len(kinds) - 1])]
    if piece.size > 1:
        badge = props.badge(kit, piece.size)
        items.append(Use(badge, 0.56, -0.62, min(kit.emphasis * 1.1, 1.35)))
    return Symbol(f"stack {piece.size}", items)


class GraphStage(Stage):
    arrow_room = 0.0
    number_size = 0.3

    def pads(self, size: float = 1.0) -> list[Use]:
        return [Use(_pad(self.kit), *self.board.seat(pad), size) for pad in self.board.pads]

    def edges(self, colour: Colour | None = None) -> Use:
        lines = (line(*map(self.board.seat, edge)) for edge in self.board.edges)
        width = 0.07 if len(self.board.edges) < 3 * self.board.size else 0.035
        stems = Shape(joined(*lines), None, colour or self.kit.theme.pad_edge, width)
        return Use(Symbol("edges", [stems] if self.board.edges else []))

    @cached_property
    def ground(self) -> Symbol:
        return Symbol("pads", [self.edges(), *super().ground.items])

    def _numbers(self) -> list[Use]:
        return [self._name(pad) for pad in self.board.pads]

    def _name(self, pad: Place) -> Use:
        """A number lies on the front of its pad. A longer name hangs there on a tag."""
        kit, (x, y), name = self.kit, self.board.seat(pad), self.board.label(pad)
        size = self.number_size * min(kit.emphasis, 1.2)
        if len(name) <= _LONGEST_NUMBER:
            ink = WHITE if kit.theme.textbook else kit.theme.ink
            return label(kit, name, x, y + 0.25, size, ink, bold=True)
        size *= min(1, _WIDEST_NAME / kit.lettering.measure(name, size))
        half = kit.lettering.measure(name, size) / 2 + 0.08
        outline = rounded(Box(-half, -0.2, half, 0.2), 0.1)
        tag = Shape(outline, kit.theme.panel, kit.theme.pad_edge, 0.02)
        return Use(Symbol("name", [tag, label(kit, name, 0, 0, size)]), x, y + 0.3)

    @property
    def _footroom(self) -> float:
        return PAD.bottom + 0.2

    def box(self, headroom: float) -> Box:
        left, top, right, bottom = self.seats.grown(1.0, 0)
        return Box(left, top - max(headroom, 0.5), right, bottom + self._footroom)

    def occupant(
        self, place: Place, piece: Piece, *, leaping: bool = False, leftwards: bool = False
    ) -> Use:
        return Use(_stack(self.kit, piece, leaping, leftwards), *self.board.seat(place))

    def _rim(self, position: Position, place: Place, other: Place) -> Point:
        """Where the way to another pad comes clear of this one, and of its frogs."""
        here, there = self.board.seat(place), self.board.seat(other)
        across, down = (b - a for a, b in zip(here, there, strict=True))
        height = max(-PAD.top, self.stature(self.puzzle.piece(position, place)))
        share = 1 / math.hypot(across / PAD.right, down / (PAD.bottom if down > 0 else height))
        return towards(here, there, min(share, 0.5) * math.dist(here, there) + 0.05)

    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        route = pairwise(self.board.route(*move))
        steps = [(self._rim(position, a, b), self._rim(position, b, a)) for a, b in route]
        shapes = [shape for ends in steps for shape in arrow(ends, colour, 0.15, 0.34)]
        water = self.kit.theme.background
        halo = [Shape(shape.path, None, water, shape.width + 0.08) for shape in shapes]
        x, y = self.board.seat(move.target)
        return [*halo, *shapes], (x - 0.55, y - 0.65)
