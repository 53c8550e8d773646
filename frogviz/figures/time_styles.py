"""The three looks of a line in the time diagram: numerals, piles of frogs, or two teams."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

from frogviz.figures import frogs, props
from frogviz.figures.kit import Kit, once
from frogviz.figures.lettering import label
from frogviz.figures.stage import Stage
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.stacking import Royal, Stacking
from frogviz.puzzles.teams import GAP, GREEN, RED
from frogviz.scene.model import Colour, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import arrow, ellipse, shortened

Legend = list[tuple[Symbol, str]]


@once
def _arrow(
    kit: Kit, name: str, points: tuple[Point, ...], colour: Colour, width: float, head: float
) -> Symbol:
    hollow = kit.theme.background if name == "slide" else None
    return Symbol(name, arrow(points, colour, width, head, hollow))


class TimeStyle(ABC):
    pitch = 1.0
    headroom = 0.7
    feet = 0.0
    """How far below its line a frog stands."""

    def __init__(self, stage: Stage, way: int) -> None:
        """`way` is 1 if time runs down, and −1 if it runs up."""
        self.stage, self.kit, self.way = stage, stage.kit, way
        self.pads_once = stage.kit.is_classic
        """Whether the pads lie on line 0, not under every position."""

    def y(self, line: float) -> float:
        """Line 0 is for the pads or their numbers, and line 1 is the start."""
        return self.way * line * self.pitch

    @property
    def footroom(self) -> float:
        if self.pads_once:
            return 0.95 if self.stage.numbers else 0.55
        return 0.8 - self.pitch + 0.45 * self.stage.numbers

    def base(self) -> list[Use]:
        stage = self.stage
        y = -self.way * (self.footroom - 0.35)
        uses = [stage.number(place, place, y) for place in stage.places if stage.numbers]
        if self.pads_once:
            pad = props.classic_pad(self.kit)
            uses += [Use(pad, place, 0) for place in stage.places if stage.has_pad(place)]
        return uses

    @cached_property
    def _pads(self) -> Symbol:
        return Symbol("pads", self.stage.pads(0.86))

    def ground(self, y: float) -> list[Use]:
        return [] if self.pads_once else [Use(self._pads, 0, y + self.feet)]

    @abstractmethod
    def occupants(self, position: Position, y: float) -> Iterator[Use]: ...

    @abstractmethod
    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        """From the line at `y` to the next."""

    def wrong_arrow(self, move: Move, y: float) -> list[Use]:
        cross = Use(props.mark(self.kit, False), move.target, y + self.y(1), 1.2)
        return [self.arrow(move, y, self.kit.theme.wrong), cross]

    def legend(self) -> Legend:
        puzzle = self.stage.puzzle
        assert isinstance(puzzle, Stacking)
        toad = [(self._sample("toad"), "lazy toad")] if puzzle.target else []
        return toad + ([(self._sample("queen"), "queen")] if puzzle.top else [])

    def _sample(self, kind: frogs.Kind) -> Symbol:
        frog = frogs.frog(self.kit, kind, False)
        return Symbol("sample", [Use(frog, scale=0.6, flip=kind == "green")])


class Numerals(TimeStyle):
    """The Mathematica figure. With emphasis, its numerals are larger and its lines closer."""

    def __init__(self, stage: Stage, way: int) -> None:
        super().__init__(stage, way)
        self.pads_once = True
        self._emphasis = self.kit.emphasis
        self.pitch = 1 if self._emphasis == 1 else 0.85

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, height in enumerate(position, 1):
            if height:
                if place == self.stage.toad:
                    yield Use(self._ring, place, y, self._emphasis**0.6)
                if isinstance(height, Royal):
                    # A queen who has been landed on wears her crown under the numeral.
                    offset = 0.4 if height.depth else -0.22
                    yield Use(frogs.crown(self.kit), place, y + offset * self._emphasis**0.5, 0.85)
                size = (0.35, 0.3, 0.24)[min(len(str(height)), 3) - 1] * self._emphasis
                yield label(self.kit, int(height), place, y, size)

    @cached_property
    def _ring(self) -> Symbol:
        return Symbol("toad", [Shape(ellipse(0, 0, 0.29), None, self.kit.theme.ink, 0.03)])

    def _sample(self, kind: frogs.Kind) -> Symbol:
        return self._ring if kind == "toad" else frogs.crown(self.kit)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        ends = shortened((0, 0), (move.target - move.source, self.y(1)), 0.2 * self._emphasis)
        symbol = _arrow(
            self.kit, "jump", ends, colour or self.kit.theme.jump, 0.03 * self._emphasis, 0.2
        )
        return Use(symbol, move.source, y)


class Piles(TimeStyle):
    """Stacks of frogs with their counts. Arrows curve through the water between the lines."""

    pitch = 1.5
    feet = 0.32
    _SIZE, _MOST = 0.64, 3

    def __init__(self, stage: Stage, way: int) -> None:
        super().__init__(stage, way)
        self._stacks: dict[tuple[int, bool], Symbol] = {}
        self.headroom = 1.3 if way < 0 else 0.75

    @property
    def footroom(self) -> float:
        piled_start = self.way > 0 and max(self.stage.puzzle.start) > 1
        return super().footroom + 0.1 + 0.5 * piled_start

    def _stack(self, height: int, toad: bool) -> Symbol:
        if (height, toad) not in self._stacks:
            pile = props.pile(self.kit, props.kinds_in(height, toad, self._MOST), False, False)
            items: list[Item] = [Use(pile, -0.1 * (height > 1), self.feet, self._SIZE)]
            if height > 1:
                items.append(
                    Use(
                        props.badge(self.kit, int(height)), 0.3, self.feet - 0.18, self.kit.emphasis
                    )
                )
            self._stacks[height, toad] = Symbol(f"stack {int(height)}", items)
        return self._stacks[height, toad]

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, height in enumerate(position, 1):
            if height:
                yield Use(self._stack(height, place == self.stage.toad), place, y)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        across = move.target - move.source
        lean = 1 if across > 0 else -1
        # Leave from a stack's side, and keep to the water until the last half place.
        water = self.feet + (0.4 if self.way > 0 else -0.95)
        under, beside = self.feet + 0.17, -0.27
        start = 0.28 * lean, under if self.way > 0 else beside
        end = across - 0.34 * lean, self.y(1) + (beside if self.way > 0 else under)
        bend = min(0.5, abs(across) * 0.2) * lean
        points = start, (start[0] + bend, water), (end[0] - 1.4 * bend, water), end
        symbol = _arrow(self.kit, "jump", points, colour or self.kit.theme.jump, 0.045, 0.2)
        return Use(symbol, move.source, y)


class Teams(TimeStyle):
    pitch = 1.2
    feet = 0.27

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        team = {RED: _member(self.kit, "red"), GREEN: _member(self.kit, "green")}
        for place, cell in enumerate(position, 1):
            if cell != GAP:
                yield Use(team[cell], place, y)

    def _line(self, ends: tuple[Point, Point], slides: bool, colour: Colour | None) -> Symbol:
        theme = self.kit.theme
        if slides:
            return _arrow(self.kit, "slide", ends, colour or theme.slide, 0.032, 0.19)
        return _arrow(self.kit, "jump", ends, colour or theme.jump, 0.065, 0.25)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        across = move.target - move.source
        ends = shortened((0, 0), (across, self.y(1)), 0.43)
        return Use(self._line(ends, abs(across) == 1, colour), move.source, y + 0.04)

    def legend(self) -> Legend:
        level = (0.0, 0.0), (0.6, 0.0)
        return [
            (self._sample("red"), "R"),
            (self._sample("green"), "G"),
            (self._line(level, True, None), "slide"),
            (self._line(level, False, None), "jump"),
        ]


@once
def _member(kit: Kit, kind: frogs.Kind) -> Symbol:
    frog = Use(frogs.frog(kit, kind, False), 0, Teams.feet, 0.76, kind == "green")
    return Symbol(f"team {kind}", [frog])
