"""A board of several lines. Arrows lie over the frogs."""

from frogviz.figures.art import props
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.move import Move, Position
from frogviz.scene.model import Colour, Item, Point, Shape, Use
from frogviz.scene.paths import arrow, shortened

_ARROW_WEIGHT = 1.4


class GridStage(Stage):
    arrow_room = 0.0
    number_size = 0.22

    def pads(self, size: float = 1.0) -> list[Use]:
        return [Use(props.pad(self.kit), *self.board.seat(pad), size) for pad in self.board.pads]

    def _numbers(self) -> list[Use]:
        seats = {pad: self.board.seat(pad) for pad in self.board.pads}
        return [self.number(pad, x - 0.3, y + 0.26) for pad, (x, y) in seats.items()]

    @property
    def _footroom(self) -> float:
        return 0.45

    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        (x0, y0), (x1, y1) = map(self.board.seat, move)
        ends = shortened((x0, y0 - 0.25), (x1, y1 - 0.25), 0.22)
        shapes = arrow(ends, colour, 0.06 * _ARROW_WEIGHT, 0.23 * _ARROW_WEIGHT)
        water = self.kit.theme.background
        halo = [Shape(shape.path, None, water, shape.width + 0.09) for shape in shapes]
        return [*halo, *shapes], ((x0 + x1) / 2, (y0 + y1) / 2 - 0.25)
