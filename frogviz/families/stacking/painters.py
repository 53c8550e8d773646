"""Stacks in the time diagram: as numerals, or as piles of frogs."""

from collections.abc import Iterator
from functools import cached_property

from frogviz.figures.art import frogs, props
from frogviz.figures.diagrams.painter import Legend, Painter, shared_arrow
from frogviz.figures.kit import label
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.stacking.rules import sizes_of
from frogviz.scene.model import Colour, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, shortened
from frogviz.style.themes import FrogKind


class _Stacks(Painter):
    def legend(self) -> Legend:
        stacks, say = list(filter(None, self.stage.puzzle.start)), self.kit.words.say
        legend: Legend = []
        if any(stack.toad for stack in stacks):
            legend.append((self._sample("toad"), say("lazy toad")))
        if any(stack.queen is not None for stack in stacks):
            legend.append((self._sample("queen"), say("queen")))
        return legend


class Numerals(_Stacks):
    """The Mathematica figure. With emphasis, its marks are heavier and its lines closer."""

    textbook = True

    def __init__(self, stage: Stage, way: int) -> None:
        super().__init__(stage, way)
        self.pads_once = True
        self._emphasis = self.kit.emphasis
        self.pitch = 1 if self._emphasis == 1 else 0.85

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, stack in enumerate(position, 1):
            if stack:
                if stack.toad:
                    yield Use(self._ring, place, y, self._emphasis**0.6)
                if stack.queen is not None:
                    # A queen who has been landed on wears her crown under the numeral.
                    offset = 0.4 if stack.queen else -0.22
                    yield Use(frogs.crown(self.kit), place, y + offset * self._emphasis**0.5, 0.85)
                size = (0.35, 0.3, 0.24)[min(len(str(stack.size)), 3) - 1] * self._emphasis
                bold = self._emphasis > 1 and stack.size > 1
                yield label(self.kit, stack.size, place, y, size, bold=bold)

    @cached_property
    def _ring(self) -> Symbol:
        return Symbol("toad", [Shape(ellipse(0, 0, 0.29), None, self.kit.theme.ink, 0.03)])

    def _sample(self, kind: FrogKind) -> Symbol:
        return self._ring if kind == "toad" else frogs.crown(self.kit)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        ends = shortened((0, 0), (move.target - move.source, self.y(1)), 0.2 * self._emphasis)
        width, head = 0.03 * self._emphasis**1.8, 0.2 * self._emphasis
        symbol = shared_arrow(self.kit, "jump", ends, colour or self.kit.theme.jump, width, head)
        return Use(symbol, move.source, y)


class Piles(_Stacks):
    """Stacks of frogs with their counts. Arrows curve through the water between the lines."""

    pitch = 1.5
    feet = 0.32
    _SIZES = 0.84, 0.74, 0.64, 0.58, 0.52
    """Taller piles are drawn smaller, so that each keeps to its own line."""

    def __init__(self, stage: Stage, way: int) -> None:
        super().__init__(stage, way)
        self._stacks: dict[Piece, Symbol] = {}
        self.headroom = 1.3 if way < 0 else 0.75

    @property
    def footroom(self) -> float:
        piled_start = self.way > 0 and max(sizes_of(self.stage.puzzle.start)) > 1
        return super().footroom + 0.1 + 0.5 * piled_start

    def _stack(self, stack: Piece) -> Symbol:
        if stack not in self._stacks:
            kinds = props.kinds_in(stack, len(self._SIZES))
            pile = props.pile(self.kit, kinds, False, False)
            items = [Use(pile, 0, self.feet, self._SIZES[len(kinds) - 1])]
            if stack.size > 1:
                badge = props.badge(self.kit, stack.size)
                count = Use(badge, 0.3, self.feet - 0.18, self.kit.emphasis)
                items = [items[0].moved(-0.1, 0), count]
            self._stacks[stack] = Symbol(f"stack {stack.size}", items)
        return self._stacks[stack]

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, stack in enumerate(position, 1):
            if stack:
                yield Use(self._stack(stack), place, y)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        across = move.target - move.source
        lean = 1 if across > 0 else -1
        # Leave from a stack's side, and keep to the water until the last half place.
        water = self.feet + (0.4 if self.way > 0 else -0.95)
        under, beside = self.feet + 0.17, -0.27
        start = 0.28 * lean, under if self.way > 0 else beside
        end = across - 0.34 * lean, self.y(1) + (beside if self.way > 0 else under)
        bend = min(0.5, abs(across) * 0.2) * lean
        bends = ((start[0] + bend, water), (end[0] - 1.4 * bend, water)) if abs(across) > 1 else ()
        points = start, *bends, end
        symbol = shared_arrow(self.kit, "jump", points, colour or self.kit.theme.jump, 0.045, 0.2)
        return Use(symbol, move.source, y)
