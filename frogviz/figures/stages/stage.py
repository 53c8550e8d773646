"""Who sits where, on any board."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from frogviz.figures.art import frogs, props
from frogviz.figures.kit import Kit, label
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Colour, Drawing, Item, Point, Symbol, Use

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

    @abstractmethod
    def _arrow(self, position: Position, move: Move, colour: Colour) -> tuple[list[Item], Point]:
        """A move's arrow, and its middle."""

    def number(self, place: Place, x: float, y: float) -> Use:
        size = self.number_size * self.kit.emphasis * (0.8 if place > 99 else 1)
        return label(self.kit, self.board.label(place), x, y, size, self.kit.theme.muted)

    @cached_property
    def ground(self) -> Symbol:
        """The pads and their numbers."""
        return Symbol("pads", self.pads() + (self._numbers() if self.numbers else []))

    @cached_property
    def seats(self) -> Box:
        return Box.around(map(self.board.seat, self.board.places))

    def box(self, headroom: float) -> Box:
        left, top, right, bottom = self.seats
        footroom = self._footroom if self.numbers else 0.3
        return Box(left - 0.6, top - headroom, right + 0.6, bottom + footroom)

    def occupant(
        self, place: Place, piece: Piece, *, leaping: bool = False, leftwards: bool = False
    ) -> Use:
        """A piece on its seat. Teams face their way; stacks, the way they leap."""
        seat = self.board.seat(place)
        if piece.team:
            frog = frogs.frog(self.kit, piece.team, leaping)
            return Use(frog, *seat, flip=piece.team is Team.RIGHT)
        return Use(props.stack(self.kit, piece, MOST_PILED, leaping, leftwards), *seat)

    def occupants(self, position: Position) -> list[Use]:
        return [self.occupant(*seated) for seated in self.puzzle.pieces(position).items()]

    def stature(self, piece: Piece | None) -> float:
        """How far a piece reaches above its seat."""
        return -self.occupant(1, piece).symbol.box.top if piece else 0.0

    def headroom(self, positions: Iterable[Position]) -> float:
        pieces = {piece for at in positions for piece in self.puzzle.pieces(at).values()}
        return max(frogs.HEIGHT if piece.team else self.stature(piece) for piece in pieces) + 0.1

    def between(self, position: Position, move: Move) -> float:
        """The height of the tallest thing that a move has to clear."""
        return 0.0

    def move_arrow(self, position: Position, move: Move, right: bool | None = None) -> list[Item]:
        """An arrow over the frogs of `position`, ticked or crossed if `right` is given."""
        theme = self.kit.theme
        colour = theme.slide if self.puzzle.is_slide(move) else theme.jump
        items, middle = self._arrow(position, move, theme.wrong if right is False else colour)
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
            headroom = self.headroom([position]) + (self.arrow_room if arrows else 0)
        return Drawing([Use(self.ground), *self.occupants(position), *arrows], self.box(headroom))

    def folded(self, position: Position, per_line: int) -> Drawing:
        """A position, carried on below if it has more places than this in one line."""
        return self.snapshot(position)
