"""A puzzle on its pads: where each place is, who sits there, and how they hop."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, TypeGuard

from frogviz.figures import frogs, props
from frogviz.figures.kit import Kit
from frogviz.figures.lettering import label
from frogviz.puzzles.move import Move, Place, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking
from frogviz.puzzles.swapping import Swap
from frogviz.puzzles.teams import GAP, GREEN, NO_CELL
from frogviz.scene.model import Box, Drawing, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import arrow, shortened

MOST_PILED = 5
ARROW_ROOM = 0.75
"""The room that a move's arrow takes above the frogs of a row."""
_BOARD_PITCH = 1.22


def hop(frames: int) -> Iterator[tuple[float, float, float]]:
    """For each frame in the air: the share of the way, the share of the height, and the climb."""
    for frame in range(1, frames + 1):
        time = frame / (frames + 1)
        along = (time + time * time * (3 - 2 * time)) / 2
        yield along, 4 * time * (1 - time), 1 - 2 * time


class Stage:
    def __init__(self, kit: Kit, puzzle: Puzzle, *, numbers: bool = True) -> None:
        places = len(puzzle.start)
        self.kit, self.puzzle, self.numbers = kit, puzzle, numbers
        self.columns = puzzle.columns if isinstance(puzzle, Swap) else places
        self.is_row = puzzle.is_row
        self.places = range(1, places + 1)
        self.toad = puzzle.target if isinstance(puzzle, Stacking) else None

    def seat(self, place: Place) -> Point:
        line, column = divmod(place - 1, self.columns)
        return 1 + column * (1 if self.is_row else _BOARD_PITCH), line * _BOARD_PITCH

    def has_pad(self, place: Place) -> bool:
        return self.puzzle.start[place - 1] not in (0, NO_CELL)

    def pads(self, size: float = 1.0) -> list[Use]:
        pad, water = props.pad(self.kit), props.ripple(self.kit)
        return [
            Use(pad if self.has_pad(place) else water, *self.seat(place), size)
            for place in self.places
            if self.is_row or self.has_pad(place)
        ]

    def number(self, place: Place, x: float, y: float) -> Use:
        theme = self.kit.theme
        size = (0.3 if self.is_row else 0.22) * self.kit.emphasis * (0.8 if place > 99 else 1)
        return label(self.kit, place, x, y, size, theme.muted)

    @cached_property
    def ground(self) -> Symbol:
        """The pads and their numbers."""
        items = self.pads()
        for place in self.places if self.numbers else ():
            x, y = self.seat(place)
            if self.is_row:
                items.append(self.number(place, x, y + 0.25 + 0.15 * self.kit.emphasis))
            elif self.has_pad(place):
                items.append(self.number(place, x - 0.3, y + 0.26))
        return Symbol("pads", items)

    def box(self, headroom: float) -> Box:
        right, bottom = self.seat(self.places[-1])
        below = 0.3 if not self.numbers else 0.35 + 0.3 * self.kit.emphasis if self.is_row else 0.45
        return Box(0.4, -headroom, right + 0.6, bottom + below)

    def occupant(
        self, place: Place, cell: Any, *, leaping: bool = False, leftwards: bool = False
    ) -> Use | None:
        """Whoever a cell holds, on its seat. Teams face their way; stacks, the way they leap."""
        if cell in (0, GAP, NO_CELL):
            return None
        if isinstance(cell, str):
            frog = frogs.frog(self.kit, "green" if cell == GREEN else "red", leaping)
            return Use(frog, *self.seat(place), flip=cell == GREEN)
        stack = props.stack(self.kit, cell, place == self.toad, MOST_PILED, leaping, leftwards)
        return Use(stack, *self.seat(place))

    def occupants(self, position: Position) -> list[Use]:
        seated = (self.occupant(place, cell) for place, cell in enumerate(position, 1))
        return [use for use in seated if use]

    def stature(self, place: Place, cell: Any) -> float:
        """How far whoever is on a place reaches above it."""
        use = self.occupant(place, cell)
        return -use.symbol.box.top if use else 0.0

    def headroom(self, positions: Iterable[Position]) -> float:
        if isinstance(self.puzzle, Swap):
            return frogs.HEIGHT + 0.1
        cells = {cell for position in positions for cell in position}
        return max(self.stature(1, cell) for cell in cells) + 0.1

    def between(self, position: Position, move: Move) -> float:
        """The height of the tallest thing that a move along a row passes over."""
        low, high = sorted(move)
        passed = set(position[low : high - 1])
        return max((self.stature(move.source, cell) for cell in passed), default=0.0)

    def can_show(self, move: Move | None) -> TypeGuard[Move]:
        return move is not None and move.source != move.target and set(move) <= set(self.places)

    def move_arrow(self, position: Position, move: Move, right: bool | None = None) -> list[Item]:
        """An arrow over the frogs of `position`, ticked or crossed if `right` is given."""
        theme = self.kit.theme
        (x0, y0), (x1, y1) = map(self.seat, move)
        points: tuple[Point, ...]
        if self.is_row:
            start, end = (-max(self.stature(p, position[p - 1]), 0.2) - 0.08 for p in move)
            peak = min(start, end, -self.between(position, move) - 0.1) - ARROW_ROOM * 0.8
            lean = (x1 - x0) * 0.12
            points = (x0, start), (x0 + lean, peak), (x1 - lean, peak), (x1, end)
            middle = (x0 + x1) / 2, (start + end) / 8 + peak * 0.75
        else:
            points = shortened((x0, y0 - 0.25), (x1, y1 - 0.25), 0.22)
            middle = (x0 + x1) / 2, (y0 + y1) / 2 - 0.25
        slides = isinstance(self.puzzle, Swap) and not self.puzzle.is_jump(move)
        colour = theme.wrong if right is False else theme.slide if slides else theme.jump
        weight = self.kit.emphasis if self.is_row else 1.4
        shapes = arrow(points, colour, 0.06 * weight, 0.23 * weight)
        halo = [Shape(shape.path, None, theme.background, shape.width + 0.09) for shape in shapes]
        items: list[Item] = [*shapes] if self.is_row else [*halo, *shapes]
        if right is not None:
            items.append(Use(props.mark(self.kit, right), *middle, self.kit.emphasis))
        return items

    def snapshot(
        self,
        position: Position,
        moves: Iterable[Move] = (),
        *,
        right: bool | None = None,
        headroom: float | None = None,
    ) -> Drawing:
        """One position, with arrows for any moves."""
        arrows = [item for move in moves for item in self.move_arrow(position, move, right)]
        if headroom is None:
            headroom = self.headroom([position]) + ARROW_ROOM * (self.is_row and bool(arrows))
        return Drawing([Use(self.ground), *self.occupants(position), *arrows], self.box(headroom))
