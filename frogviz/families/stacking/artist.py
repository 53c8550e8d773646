"""How stacking is drawn. The textbook theme uses numerals in place of frogs."""

import math
from collections.abc import Iterator
from functools import cached_property

from frogviz.families.stacking.wording import StackingWording
from frogviz.figures.art import frogs, props
from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Legend, Painter, shared_arrow
from frogviz.figures.kit import label
from frogviz.figures.page.captions import add_legend
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place, Row
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.stacking.rules import Stacking, sizes_of
from frogviz.puzzles.stacking.starts import row
from frogviz.scene.model import Box, Colour, Drawing, Point, Role, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, midway, shortened
from frogviz.style.themes import FrogKind

_TEXTBOOK_PLACE = 50.0


class StackingArtist(Artist[Stacking]):
    @property
    def _is_textbook(self) -> bool:
        """Whether to follow the Mathematica figure, which is only ever of a row."""
        return self.kit.theme.textbook and isinstance(self.puzzle.board, Row)

    @property
    def wording(self) -> StackingWording:
        return StackingWording(self.puzzle, self.kit.words)

    def painter(self, layout: Layout) -> Painter | None:
        if not isinstance(self.puzzle.board, Row):
            return None
        numerals = self.kit.theme.textbook or layout.bare
        stage = self.stage(not numerals if layout.numbers is None else layout.numbers)
        return (_NumeralPainter if numerals else _PilePainter)(stage, layout.way)

    def place_pixels(self, whole_game: Drawing, game: Game) -> float:
        if self._is_textbook and game.moves:
            # The Mathematica width takes in the axis too.
            return _TEXTBOOK_PLACE * (1 - 1.1 / whole_game.box.width)
        return _TEXTBOOK_PLACE

    @property
    def largest_place(self) -> float:
        return _TEXTBOOK_PLACE if self._is_textbook else math.inf

    def in_textbook(self, game: Game | None, numbers: bool | None) -> Drawing | None:
        if not self._is_textbook:
            return None
        if game and game.wrong_move:
            drawing = self.stage(bool(numbers)).snapshot(
                game.position, [game.wrong_move], correct=False, time=len(game.moves)
            )
            return drawing._replace(box=drawing.box.grown(0.15, 0.15))
        return self._in_numerals(game, numbers)

    def goal(self, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        puzzle = self.puzzle
        queen = 0 if puzzle.top else None
        everyone = Piece(sum(puzzle.sizes), toad=bool(puzzle.target), queen=queen)
        if puzzle.target:
            finish = [everyone if at == puzzle.target else None for at in puzzle.board.places]
            return self._alone(finish, numbers, aspect)
        # One pad of no board, so that nothing hints at where to finish.
        return stage_for(self.kit, row([1]), numbers=False).snapshot([everyone])

    def targets(
        self,
        works: dict[Place, bool | None],
        numbers: bool | None = None,
        aspect: float | None = None,
    ) -> Drawing:
        """The start, with a tick, a cross or a question mark by each frog."""
        kit, position = self.kit, self.puzzle.start
        stage = self.stage(numbers).fitted(aspect, [position])
        start = stage.snapshot(position)
        ticks = []
        for pad, verdict in works.items():
            (x, y), height = stage.seat(pad), stage.stature(position[pad - 1])
            # Above a frog on a graph there may be an edge.
            spot = (x - 0.6, y - 0.72) if stage.board.edges else (x, y - height - 0.42)
            if verdict is None:
                ticks.append(label(kit, "?", *spot, 0.5, bold=True))
            else:
                ticks.append(Use(props.tick_or_cross(kit, verdict), *spot, 1.5 if verdict else 0.8))
        box = start.box._replace(top=min(start.box.top, *(tick.y - 0.4 for tick in ticks)))
        return Drawing([*start.items, *ticks], box.grown(0.15, 0.1))

    def _in_numerals(self, game: Game | None, numbers: bool | None) -> Drawing:
        painter = _NumeralPainter(self.stage(bool(numbers)), -1)
        frogs = painter.line(game.position, len(game.moves), painter.y(1)) if game else []
        items = [*painter.base(), *frogs]
        box = Box(0.25, -1.6 if game else -0.6, self.puzzle.board.size + 0.75, painter.footroom)
        return add_legend(self.kit, Drawing(items, box), painter.legend() if game else [])


class _StackPainter(Painter):
    """What stacking's two looks of the time diagram share: a legend for the toad and queen."""

    def legend(self) -> Legend:
        stacks, say = list(filter(None, self.stage.puzzle.start)), self.kit.words.say
        legend: Legend = []
        if any(stack.toad for stack in stacks):
            legend.append((self._sample("toad"), say("lazy toad")))
        if any(stack.queen is not None for stack in stacks):
            legend.append((self._sample("queen"), say("queen")))
        return legend


class _NumeralPainter(_StackPainter):
    """Stacks as numerals, as in the Mathematica figure. Emphasis makes it heavier and closer."""

    textbook = True

    def __init__(self, stage: Stage, way: int) -> None:
        super().__init__(stage, way)
        self.pads_once = True
        self._label_scale = self.kit.label_scale
        self.pitch = 1 if self._label_scale == 1 else 0.85

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, stack in enumerate(position, 1):
            if stack:
                if stack.toad:
                    yield Use(self._ring, place, y, self._label_scale**0.6)
                if stack.queen is not None:
                    # A queen who has been landed on wears her crown under the numeral.
                    offset = 0.4 if stack.queen else -0.22
                    yield Use(
                        frogs.crown(self.kit), place, y + offset * self._label_scale**0.5, 0.85
                    )
                size = (0.35, 0.3, 0.24)[min(len(str(stack.size)), 3) - 1] * self._label_scale
                bold = self._label_scale > 1 and stack.size > 1
                yield label(self.kit, stack.size, place, y, size, bold=bold)

    @cached_property
    def _ring(self) -> Symbol:
        return Symbol("toad", [Shape(ellipse(0, 0, 0.29), None, self.kit.theme.ink, 0.03)])

    def _sample(self, kind: FrogKind) -> Symbol:
        return self._ring if kind == "toad" else frogs.crown(self.kit)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        ends = shortened((0, 0), (move.target - move.source, self.y(1)), 0.2 * self._label_scale)
        width, head = 0.03 * self._label_scale**1.8, 0.2 * self._label_scale
        symbol = shared_arrow(self.kit, "jump", ends, colour or self.kit.theme.jump, width, head)
        return Use(symbol, move.source, y)


class _PilePainter(_StackPainter):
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
                count = Use(badge, 0.3, self.feet - 0.18, self.kit.label_scale)
                items = [items[0].moved(-0.1, 0), count]
            self._stacks[stack] = Symbol(f"stack {stack.size}", items, role=Role.STACK)
        return self._stacks[stack]

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        for place, stack in enumerate(position, 1):
            if stack:
                yield Use(self._stack(stack), place, y)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        colour = colour or self.kit.theme.jump
        return Use(
            shared_arrow(self.kit, "jump", self._curve(move), colour, 0.045, 0.2), move.source, y
        )

    def spot(self, move: Move, y: float) -> Point:
        across, down = midway(self._curve(move))
        return move.source + across, y + down

    def _curve(self, move: Move) -> tuple[Point, ...]:
        across = move.target - move.source
        lean = 1 if across > 0 else -1
        # Leave from a stack's side, and keep to the water until the last half place.
        water = self.feet + (0.4 if self.way > 0 else -0.95)
        under, beside = self.feet + 0.17, -0.27
        start = 0.28 * lean, under if self.way > 0 else beside
        end = across - 0.34 * lean, self.y(1) + (beside if self.way > 0 else under)
        bend = min(0.5, abs(across) * 0.2) * lean
        bends = ((start[0] + bend, water), (end[0] - 1.4 * bend, water)) if abs(across) > 1 else ()
        return start, *bends, end
