"""A row, seen from the side. A long one can wind to and fro, to fill a tall picture."""

import math
from collections.abc import Iterable

from frogviz.figures.art import props
from frogviz.figures.kit import Kit
from frogviz.figures.stages.stage import ARROW_ROOM, Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Colour, Drawing, Item, Path, Point, Shape, Symbol, Use

_SHORTEST_LINE = 6
_WORTH_WINDING = 1.45
"""How much larger the frogs must come out. A straight row is the easier to read."""
_BEND = 0.4
_SURROUNDINGS = 2.5
"""Roughly what scenery and words add to each side of a picture."""


class RowStage(Stage):
    arrow_room = ARROW_ROOM
    number_size = 0.3

    def __init__(
        self, kit: Kit, puzzle: Puzzle, *, numbers: bool = True, lines: int = 1, pitch: float = 0
    ) -> None:
        super().__init__(kit, puzzle, numbers=numbers)
        self._per_line, self._pitch = math.ceil(self.board.size / lines), pitch

    def fitted(self, aspect: float | None, positions: Iterable[Position]) -> Stage:
        if not aspect:
            return self
        size = self.board.size
        pitch = self.headroom(positions) + ARROW_ROOM + self._footroom

        def extent(lines: int) -> float:
            width, height = math.ceil(size / lines), lines * pitch
            return max((width + _SURROUNDINGS) / aspect, height + _SURROUNDINGS)

        lines = min(range(1, (size + 1) // _SHORTEST_LINE + 1), key=extent, default=1)
        if extent(lines) * _WORTH_WINDING > extent(1):
            return self
        return RowStage(self.kit, self.puzzle, numbers=self.numbers, lines=lines, pitch=pitch)

    def _line(self, place: Place) -> int:
        return (place - 1) // self._per_line

    def runs_backwards(self, place: Place) -> bool:
        return self._line(place) % 2 == 1

    def seat(self, place: Place) -> Point:
        line, along = divmod(place - 1, self._per_line)
        return self._per_line - along if line % 2 else along + 1, line * self._pitch

    def pads(self, size: float = 1.0) -> list[Use]:
        pads = [self._pad(at, props.pad(self.kit), size) for at in self.board.places]
        return [*map(self._bend, range(self._per_line, self.board.size, self._per_line)), *pads]

    def _bend(self, place: Place) -> Use:
        """A line from the end of one line of pads round to the start of the next."""
        out, down = 0.55 + _BEND * 1.2, self._pitch
        curve = Path("MC", ((0.55, 0), (out, down * 0.1), (out, down * 0.9), (0.55, down)))
        bend = Symbol("bend", [Shape(curve, None, self.kit.theme.current, 0.06)])
        return Use(bend, *self.seat(place), flip=self.runs_backwards(place))

    def box(self, headroom: float) -> Box:
        return super().box(headroom).grown(_BEND if self._pitch else 0, 0)

    def _numbers(self) -> list[Use]:
        below = 0.25 + 0.15 * self.kit.label_scale
        seats = {place: self.seat(place) for place in self.board.places}
        return [self.number(place, x, y + below) for place, (x, y) in seats.items()]

    @property
    def _footroom(self) -> float:
        return 0.35 + 0.3 * self.kit.label_scale

    def between(self, position: Position, move: Move) -> float:
        low, high = sorted(move)
        if self._line(low) != self._line(high):
            return 0.0
        passed = {self.puzzle.piece(position, place) for place in range(low + 1, high)}
        return max(map(self.stature, passed), default=0.0)

    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        (x0, y), (x1, other_y) = map(self.seat, move)
        if y != other_y or self.slides(move):
            return super()._arrow(position, move, colour)
        start, end = (
            y - max(self.stature(self.puzzle.piece(position, p)), 0.2) - 0.08 for p in move
        )
        peak = min(start, end, y - self.between(position, move) - 0.1) - ARROW_ROOM * 0.8
        # A long jump rises and falls steeply, to clear the frogs beside its ends.
        span = abs(x1 - x0)
        lean = math.copysign(min(span * 0.12, 0.45, 2 / span), x1 - x0)
        return self._arc((x0, start), ((x0 + lean, peak), (x1 - lean, peak)), (x1, end), colour)

    def folded(self, position: Position, per_line: int) -> Drawing:
        if self.board.size <= per_line:
            return self.snapshot(position)
        box = self.box(self.headroom([position]))
        lines = math.ceil(self.board.size / per_line)
        per_line = math.ceil(self.board.size / lines)
        items = []
        for use in *self.ground.items, *self.occupants(position):
            assert isinstance(use, Use)
            line = (round(use.x) - 1) // per_line
            items.append(use.moved(-line * per_line, line * box.height))
        bottom = box.top + lines * box.height
        return Drawing(items, box._replace(right=per_line + 0.6, bottom=bottom))
