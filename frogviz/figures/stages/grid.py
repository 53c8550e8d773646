"""A board of several lines. Arrows lie over the frogs."""

from frogviz.figures.art import frogs, props
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place
from frogviz.scene.model import Point, Use


class GridStage(Stage):
    arrow_room = 0.65
    number_size = 0.22

    def seat(self, place: Place) -> Point:
        """Where a pad is. Numbered lines lie further apart, so that no number touches a frog."""
        x, y = self.board.seat(place)
        if self.numbers:
            y *= (frogs.HEIGHT + self._footroom + 0.05) / self.board.pitch
        return x, y

    def pads(self, size: float = 1.0) -> list[Use]:
        return [self._pad(pad, props.pad(self.kit), size) for pad in self.board.pads]

    def _numbers(self) -> list[Use]:
        seats = {pad: self.seat(pad) for pad in self.board.pads}
        return [
            self.number(pad, x, y + 0.18 + 0.1 * self.kit.label_scale)
            for pad, (x, y) in seats.items()
        ]

    @property
    def _footroom(self) -> float:
        return 0.27 + 0.2 * self.kit.label_scale
