"""A board of several lines. Arrows lie over the frogs."""

from frogviz.figures.art import props
from frogviz.figures.stages.stage import Stage
from frogviz.scene.model import Use


class GridStage(Stage):
    arrow_room = 0.65
    number_size = 0.22

    def pads(self, size: float = 1.0) -> list[Use]:
        return [Use(props.pad(self.kit), *self.seat(pad), size) for pad in self.board.pads]

    def _numbers(self) -> list[Use]:
        seats = {pad: self.seat(pad) for pad in self.board.pads}
        return [self.number(pad, x, y + 0.28) for pad, (x, y) in seats.items()]

    @property
    def _footroom(self) -> float:
        return 0.47
