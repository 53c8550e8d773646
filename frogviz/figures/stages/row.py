"""A row, seen from the side. Arrows arch over the frogs."""

import math

from frogviz.figures.art import props
from frogviz.figures.stages.stage import ARROW_ROOM, Stage
from frogviz.puzzles.move import Move, Position
from frogviz.scene.model import Colour, Drawing, Item, Point, Use
from frogviz.scene.paths import arrow


class RowStage(Stage):
    arrow_room = ARROW_ROOM
    number_size = 0.3

    def pads(self, size: float = 1.0) -> list[Use]:
        pad, water, board = props.pad(self.kit), props.ripple(self.kit), self.board
        return [Use(pad if board.has_pad(at) else water, at, 0, size) for at in board.places]

    def _numbers(self) -> list[Use]:
        y = 0.25 + 0.15 * self.kit.emphasis
        return [self.number(place, place, y) for place in self.board.places]

    @property
    def _footroom(self) -> float:
        return 0.35 + 0.3 * self.kit.emphasis

    def between(self, position: Position, move: Move) -> float:
        low, high = sorted(move)
        passed = {self.puzzle.piece(position, place) for place in range(low + 1, high)}
        return max(map(self.stature, passed), default=0.0)

    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        x0, x1 = move
        start, end = (-max(self.stature(self.puzzle.piece(position, p)), 0.2) - 0.08 for p in move)
        peak = min(start, end, -self.between(position, move) - 0.1) - ARROW_ROOM * 0.8
        lean, weight = (x1 - x0) * 0.12, self.kit.emphasis
        points = (x0, start), (x0 + lean, peak), (x1 - lean, peak), (x1, end)
        middle = (x0 + x1) / 2, (start + end) / 8 + peak * 0.75
        return [*arrow(points, colour, 0.06 * weight, 0.23 * weight)], middle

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
