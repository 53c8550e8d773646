"""The three looks of a line in the time diagram: numerals, piles of frogs, or two teams."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

from frogviz.figures import frogs, props
from frogviz.figures.kit import Kit, once
from frogviz.figures.lettering import label
from frogviz.figures.paths import arrow, ellipse, shortened
from frogviz.figures.scene import Colour, Item, Point, Shape, Symbol, Use
from frogviz.figures.stage import Stage
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.stacking import Royal, Stacking
from frogviz.puzzles.swapping import GAP, GREEN, RED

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

    def __init__(self, stage: Stage, way: int) -> None:
        """`way` is 1 if time runs down, and −1 if it runs up."""
        self.stage, self.kit, self.way = stage, stage.kit, way

    def y(self, line: float) -> float:
        """Line 0 is for the pads or their numbers, and line 1 is the start."""
        return self.way * line * self.pitch

    @property
    def footroom(self) -> float:
        if self.kit.is_classic:
            return 0.95 if self.stage.numbers else 0.55
        return 0.8 - self.pitch + 0.45 * self.stage.numbers

    def base(self) -> list[Use]:
        stage = self.stage
        y = -self.way * (self.footroom - 0.35)
        uses = [stage.number(place, place, y) for place in stage.places if stage.numbers]
        if self.kit.is_classic:
            pad = props.classic_pad(self.kit)
            uses += [Use(pad, place, 0) for place in stage.places if stage.has_pad(place)]
        return uses

    @cached_property
    def _pads(self) -> Symbol:
        return Symbol("pads", self.stage.pads(0.86))

    def ground(self, y: float) -> list[Use]:
        return [] if self.kit.is_classic else [Use(self._pads, 0, y + self.feet)]

    feet = 0.0
    """How far below its line a frog stands."""

    @abstractmethod
    def occupants(self, position: Position, y: float) -> Iterator[Use]: ...

    @abstractmethod
    def arrow(self, position: Position, move: Move, y: float, colour: Colour | None = None) -> Use:
        """From `position`, on the line at `y`, to the next line."""

    def wrong_arrow(self, position: Position, move: Move, y: float) -> list[Use]:
        cross = Use(props.mark(self.kit, False), move.target, y + self.y(1), 1.2)
        return [self.arrow(position, move, y, self.kit.theme.wrong), cross]

    def legend(self) -> Legend:
        puzzle = self.stage.puzzle
        assert isinstance(puzzle, Stacking)
        special = (("toad", "lazy toad", puzzle.target), ("queen", "queen", puzzle.top))
        return [(self._sample(kind), meaning) for kind, meaning, pad in special if pad]  # type: ignore[arg-type]

    def _sample(self, kind: frogs.Kind) -> Symbol:
        frog = frogs.frog(self.kit, kind, False)
        return Symbol("sample", [Use(frog, scale=0.6, flip=kind == "green")])


class Numerals(TimeStyle):
    """The Mathematica figure."""

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, height in enumerate(position, 1):
            if height:
                if place == self.stage.toad:
                    yield Use(self._ring, place, y)
                if isinstance(height, Royal):
                    # A queen who has been landed on wears her crown under the numeral.
                    yield Use(frogs.crown(self.kit), place, y + (0.4 if height.depth else -0.22), 0.85)
                yield label(self.kit, int(height), place, y, 0.36 if height < 100 else 0.28)

    @cached_property
    def _ring(self) -> Symbol:
        toad = self.kit.theme.toad
        return Symbol("toad", [Shape(ellipse(0, 0, 0.29), toad.belly, toad.spots, 0.03)])

    def _sample(self, kind: frogs.Kind) -> Symbol:
        return self._ring if kind == "toad" else frogs.crown(self.kit)

    def arrow(self, position: Position, move: Move, y: float, colour: Colour | None = None) -> Use:
        ends = shortened((0, 0), (move.target - move.source, self.y(1)), 0.2)
        symbol = _arrow(self.kit, "jump", ends, colour or self.kit.theme.jump, 0.03, 0.2)
        return Use(symbol, move.source, y)


class Piles(TimeStyle):
    """Stacks of frogs with their counts. Arrows curve through the water between the lines."""

    pitch = 1.5
    headroom = 0.85
    feet = 0.32
    _SIZE, _MOST = 0.64, 3

    def __init__(self, stage: Stage, way: int) -> None:
        super().__init__(stage, way)
        self._stacks: dict[tuple[int, bool], Symbol] = {}

    def _stack(self, height: int, toad: bool) -> Symbol:
        if (height, toad) not in self._stacks:
            pile = props.pile(self.kit, props.kinds_in(height, toad, self._MOST), False, False)
            items: list[Item] = [Use(pile, -0.1 * (height > 1), self.feet, self._SIZE)]
            if height > 1:
                items.append(Use(props.badge(self.kit, int(height)), 0.3, self.feet - 0.18))
            self._stacks[height, toad] = Symbol(f"stack {int(height)}", items)
        return self._stacks[height, toad]

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, height in enumerate(position, 1):
            if height:
                yield Use(self._stack(height, place == self.stage.toad), place, y)

    def _edge(self, height: int, side: int) -> float:
        """Just above (−1) or below (1) a stack on line 0."""
        if side > 0:
            return self.feet + 0.16
        return self._stack(height, False).box.top - 0.04 if height else -0.26

    def arrow(self, position: Position, move: Move, y: float, colour: Colour | None = None) -> Use:
        across = move.target - move.source
        lean = 1 if across > 0 else -1
        jumpers = position[move.source - 1]
        landed = 0 if colour else jumpers + position[move.target - 1]
        # Leave from a stack's side, and keep to the water until the last half place.
        water = self.feet - 0.85 if self.way < 0 else self.feet + 0.4
        start = 0.2 * lean, self._edge(min(jumpers, 1), self.way) + 0.02 * self.way
        if self.way < 0 and jumpers > 1:
            start = 0.3 * lean, -0.32
        end = across - 0.28 * lean, self.y(1) + self._edge(min(landed, 1), -self.way)
        if self.way > 0 and landed:
            end = across - 0.4 * lean, self.y(1) - 0.32
        water += 0.1 * self.way if self.way < 0 else 0
        bend = min(0.5, abs(across) * 0.2) * lean
        points = start, (start[0] + bend, water), (end[0] - 1.4 * bend, water), end
        symbol = _arrow(self.kit, "jump", points, colour or self.kit.theme.jump, 0.045, 0.2)
        return Use(symbol, move.source, y)


class Teams(TimeStyle):
    pitch = 1.2
    feet = 0.27

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        team = {RED: self._member("red"), GREEN: self._member("green")}
        for place, cell in enumerate(position, 1):
            if cell != GAP:
                yield Use(team[cell], place, y)

    def _member(self, kind: frogs.Kind) -> Symbol:
        return _member(self.kit, kind, self.feet)

    def _line(self, ends: tuple[Point, Point], slides: bool, colour: Colour | None) -> Symbol:
        theme = self.kit.theme
        if slides:
            return _arrow(self.kit, "slide", ends, colour or theme.slide, 0.032, 0.19)
        return _arrow(self.kit, "jump", ends, colour or theme.jump, 0.065, 0.25)

    def arrow(self, position: Position, move: Move, y: float, colour: Colour | None = None) -> Use:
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
def _member(kit: Kit, kind: frogs.Kind, feet: float) -> Symbol:
    frog = Use(frogs.frog(kit, kind, False), 0, feet, 0.76, kind == "green")
    return Symbol(f"team {kind}", [frog])
