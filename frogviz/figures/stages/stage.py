"""Who sits where, on any board."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from frogviz.figures.art import frogs, props
from frogviz.figures.emphasis import as_frogs, as_move, as_pad
from frogviz.figures.kit import Kit, label
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Colour, Drawing, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import arrow, midway, towards

MOST_PILED = 5
ARROW_ROOM = 0.75
"""The room that an arrow takes above the frogs."""


class Stage(ABC):
    arrow_room: ClassVar[float]
    """How far this stage's arrows rise above its frogs."""
    number_size: ClassVar[float]

    def __init__(self, kit: Kit, puzzle: Puzzle, *, numbers: bool = True) -> None:
        self.kit, self.puzzle, self.board, self.numbers = kit, puzzle, puzzle.board, numbers

    @abstractmethod
    def pads(self, size: float = 1.0) -> list[Use]: ...

    @abstractmethod
    def _numbers(self) -> list[Use]: ...

    @property
    @abstractmethod
    def _footroom(self) -> float: ...

    def seat(self, place: Place) -> Point:
        return self.board.seat(place)

    def fitted(self, aspect: float | None, positions: Iterable[Position]) -> "Stage":
        """The stage that shows these positions largest in a picture of this shape."""
        return self

    def runs_backwards(self, place: Place) -> bool:
        """Whether the board's left and right are swapped in the picture here."""
        return False

    def goes_left(self, move: Move) -> bool:
        """Whether the frog that makes this move faces left."""
        (x0, _), (x1, _) = map(self.seat, move)
        if x0 == x1:
            return (move.target < move.source) != self.runs_backwards(move.source)
        return x1 < x0

    def slides(self, move: Move) -> bool:
        return self.puzzle.is_slide(move) and self.board.distance(*move) == 1

    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        """A move's arrow, and where its tick or cross goes."""
        taken = [bool(self.puzzle.piece(position, place)) for place in move]
        (x0, y0), (x1, y1) = map(self.seat, move)
        # Up or down the picture, an arrow keeps to the side that has more room.
        side = -1 if (x0 + x1) / 2 > self.seats.middle else 1
        if self.slides(move):
            return self._slide((x0, y0), (x1, y1), taken, side, colour)
        if abs(y1 - y0) > 2 * abs(x1 - x0):
            near, far = (side * (0.4 if frog else 0.15) for frog in taken)
            start, end = (x0 + near, y0 - 0.3), (x1 + far, y1 - 0.3)
            out, lean = side * (max(side * x0, side * x1) + 0.8), (y1 - y0) * 0.18
            return self._arc(start, ((out, start[1] + lean), (out, end[1] - lean)), end, colour)
        inwards, lean = math.copysign(0.3, x1 - x0), (x1 - x0) * 0.15
        start = (x0 + inwards, y0 - 0.68) if taken[0] else (x0 + inwards / 2, y0 - 0.2)
        end = (x1 - inwards, y1 - 0.68) if taken[1] else (x1 - inwards / 2, y1 - 0.2)
        peak = min(y0, y1) - 1.38
        return self._arc(start, ((start[0] + lean, peak), (end[0] - lean, peak)), end, colour)

    def _slide(
        self, one: Point, other: Point, taken: list[bool], side: int, colour: Colour
    ) -> tuple[list[Item], Point]:
        """A slide's arrow. It starts at the frog's side, or passes over the heads of two frogs."""
        level = one[1] == other[1]
        up, aside = (0.95 if all(taken) else 0.36, 0.0) if level else (0.3, 0.28 * side)
        one, other = ((x + aside, y - up) for x, y in (one, other))
        near, far = (0.2 if all(taken) else 0.48 if frog else -0.15 for frog in taken)
        (x0, y0), (x1, y1) = ends = towards(one, other, near), towards(other, one, far)
        # The mark goes beside so short an arrow, which it would hide.
        clear = 0.33 * self.kit.label_scale
        mark = ((x0 + x1) / 2, y0 - clear) if level else (x0 + clear * side, (y0 + y1) / 2)
        return self._haloed_arrow(ends, colour), mark

    def _arc(
        self, start: Point, controls: tuple[Point, Point], end: Point, colour: Colour
    ) -> tuple[list[Item], Point]:
        points = start, *controls, end
        return self._haloed_arrow(points, colour), midway(points)

    def _haloed_arrow(self, points: tuple[Point, ...], colour: Colour) -> list[Item]:
        weight = max(1.2, self.kit.label_scale)
        return [*self.haloed(arrow(points, colour, 0.06 * weight, 0.21 * weight))]

    def haloed(self, shapes: list[Shape]) -> list[Shape]:
        """These shapes over a rim of the background, which sets them off from what they cross."""
        ground = self.kit.theme.background
        return [*(Shape(shape.path, None, ground, shape.width + 0.07) for shape in shapes), *shapes]

    def number(self, place: Place, x: float, y: float) -> Use:
        size = self.number_size * self.kit.label_scale * (0.8 if place > 99 else 1)
        number = label(self.kit, self.board.label(place), x, y, size, self.kit.theme.muted)
        return as_pad(self.kit, place, number)

    def _pad(self, place: Place, pad: Symbol, size: float) -> Use:
        """A pad on its seat, or open water where the board has none."""
        symbol = pad if self.board.has_pad(place) else props.open_water(self.kit)
        return as_pad(self.kit, place, Use(symbol, *self.seat(place), size))

    @cached_property
    def pad_numbers(self) -> list[Use]:
        return self._numbers() if self.numbers else []

    @cached_property
    def ground(self) -> Symbol:
        """The pads and their numbers."""
        return Symbol("pads", self.pads() + self.pad_numbers)

    @cached_property
    def seats(self) -> Box:
        return Box.around(map(self.seat, self.board.places))

    def box(self, headroom: float) -> Box:
        left, top, right, bottom = self.seats
        footroom = self._footroom if self.numbers else 0.3
        return Box(left - 0.6, top - headroom, right + 0.6, bottom + footroom)

    def occupant(
        self, place: Place, piece: Piece, *, leaping: bool = False, leftwards: bool = False
    ) -> Use:
        """A piece on its seat.

        A team's frog faces its team's way, and a stack the way that it leaps.
        """
        kit, seat = self.kit, self.seat(place)
        if not piece.team:
            return Use(props.counted_pile(kit, piece, MOST_PILED, leaping, leftwards), *seat)
        flip = (piece.team is Team.RIGHT) != self.runs_backwards(place)
        return Use(frogs.frog(kit, piece.team, leaping, flip), *seat, flip=flip)

    def occupants(self, position: Position, time: int | None = None) -> list[Use]:
        """Every piece. `time` is the number of moves that led here, if a game is being shown."""
        pieces = self.puzzle.pieces(position).items()
        return as_frogs(self.kit, time, ((at, self.occupant(at, piece)) for at, piece in pieces))

    def stature(self, piece: Piece | None) -> float:
        """How far a piece reaches above its seat."""
        return -self.occupant(1, piece).symbol.box.top if piece else 0.0

    def perch(self, jumpers: Piece, hosts: Piece) -> float:
        """How far above a seat the feet of a stack land on another."""
        below = min(jumpers.size + hosts.size, MOST_PILED) - min(jumpers.size, MOST_PILED)
        return props.PILE_STEP * below

    def headroom(self, positions: Iterable[Position]) -> float:
        pieces = {piece for at in positions for piece in self.puzzle.pieces(at).values()}
        return max(frogs.HEIGHT if piece.team else self.stature(piece) for piece in pieces) + 0.1

    def between(self, position: Position, move: Move) -> float:
        """The height of the tallest thing that a move has to clear."""
        return 0.0

    def move_arrow(self, position: Position, move: Move, correct: bool | None = None) -> list[Item]:
        """An arrow over the frogs of `position`, ticked or crossed if `correct` is given."""
        colour = self.kit.theme.wrong if correct is False else self._colour_of(move)
        items, middle = self._arrow(position, move, colour)
        if correct is not None:
            items.append(Use(props.tick_or_cross(self.kit, correct), *middle, self.kit.label_scale))
        return items

    def played(self, position: Position, move: Move, number: int) -> list[Item]:
        """The arrow for this move of a game."""
        items, spot = self._arrow(position, move, self._colour_of(move))
        return as_move(self.kit, number, items, spot)

    def _colour_of(self, move: Move) -> Colour:
        return self.kit.theme.slide if self.puzzle.is_slide(move) else self.kit.theme.jump

    def snapshot(
        self,
        position: Position,
        moves: Iterable[Move] = (),
        *,
        correct: bool | None = None,
        headroom: float | None = None,
        time: int | None = None,
    ) -> Drawing:
        """Draw one position, with arrows for any moves."""
        arrows = [item for move in moves for item in self.move_arrow(position, move, correct)]
        if headroom is None:
            headroom = self.headroom([position]) + (self.arrow_room if arrows else 0)
        items = [Use(self.ground), *self.occupants(position, time), *arrows]
        return Drawing(items, self.box(headroom))

    def folded(self, position: Position, per_line: int) -> Drawing:
        """One position, carried on to further lines if it has more than `per_line` places."""
        return self.snapshot(position)
