"""The time diagram of a game in a row: one line for each position, and an arrow for each move."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from frogviz import limits
from frogviz.figures.framing import with_legend
from frogviz.figures.kit import Kit
from frogviz.figures.lettering import LEFT, RIGHT, label
from frogviz.figures.paths import arrow, line
from frogviz.figures.scene import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.figures.stage import Stage
from frogviz.figures.time_styles import Numerals, Piles, Teams, TimeStyle
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.move_notation import run_lengths
from frogviz.puzzles.swapping import GREEN, Swap

_UNWRAPPED_LINES = 26
_RUN_ROOM = 1.4


class Layout(NamedTuple):
    """How to lay a game out. None leaves the choice to the figure."""

    down: bool = False
    numbers: bool | None = None
    columns: int | None = None
    aspect: float = 1.4
    """The width over the height that wrapping aims for."""
    widest: float = math.inf
    """In places."""


def best_columns(count: int, width: float, height: float, layout: Layout) -> int:
    """How many columns of `count` things, each of this size, best fill the wanted shape."""
    if layout.columns:
        return min(layout.columns, max(1, count))

    def extent(columns: int) -> float:
        return max(columns * width / layout.aspect, math.ceil(count / columns) * height)

    fitting = int(min(count, layout.widest // width if layout.widest < math.inf else count))
    return min(range(1, max(1, fitting) + 1), key=extent)


class TimeDiagram:
    """`fixed` is there from the start; `steps[t]` is added when position t is reached."""

    def __init__(self, kit: Kit, game: Game, layout: Layout, *, blank_lines: int = 0) -> None:
        limits.check_size("cells", game.cells, limits.DRAWN_CELLS, "Draw a shorter game.")
        self._kit, self._game = kit, game
        puzzle = game.puzzle
        classic_figure = kit.is_classic and not isinstance(puzzle, Swap)
        numbers = not classic_figure if layout.numbers is None else layout.numbers
        self._stage = stage = Stage(kit, puzzle, numbers=numbers)
        look = Teams if isinstance(puzzle, Swap) else Numerals if classic_figure else Piles
        self._style: TimeStyle = look(stage, 1 if layout.down else -1)
        self._colours = puzzle.colours(game.moves) if isinstance(puzzle, Swap) else ""
        self._run_ends = list(accumulate(run_lengths(self._colours), initial=0))
        self._wrong = game.mistake.move if game.mistake else None
        if not stage.can_show(self._wrong):
            self._wrong = None
        places = [place for place in stage.places if stage.has_pad(place) or not classic_figure]
        self._low = min(places[0], *self._wrong or places)
        self._high = max(places[-1], *self._wrong or places)
        self._right = self._high + (_RUN_ROOM + 0.5 if isinstance(puzzle, Swap) else 0.7)
        self._left = self._low - (1.9 if classic_figure else 2.3)

        last = len(game.moves) + bool(self._wrong) + blank_lines
        self.fixed: list[Item] = []
        self.steps: list[list[Use]] = [[] for _ in range(last + 1)]
        positions = list(game.positions())
        spans = list(self._spans(last, layout))
        width = self._right - self._left
        for index, (first, end) in enumerate(spans):
            self._column(positions, first, end, index * width)
        reach = self._style.y(max(end - first for first, end in spans) + 1)
        ends = self._style.y(0) - self._style.way * self._style.footroom, reach
        top, bottom = sorted((ends[0], ends[1] + self._style.way * self._style.headroom))
        self.box = Box(self._left, top, self._left + len(spans) * width, bottom)

    def drawing(self) -> Drawing:
        items = [*self.fixed, *(use for step in self.steps for use in step)]
        return with_legend(self._kit, Drawing(items, self.box), self._style.legend())

    def _spans(self, last: int, layout: Layout) -> Iterator[tuple[int, int]]:
        """Each column's first and last position. A column starts where the one before ended."""
        short = last < _UNWRAPPED_LINES and layout == layout._replace(columns=None, aspect=1.4)
        width = self._right - self._left
        columns = 1 if short else best_columns(last, width, self._style.pitch, layout)
        breaks = {0, last}
        for column in range(1, columns):
            even = round(last * column / columns)
            # Between two runs, if that leaves the columns nearly even.
            between = min(self._run_ends, key=lambda end: abs(end - even))
            breaks.add(between if abs(between - even) <= last / columns / 7 else even)
        return pairwise(sorted(breaks)) if last else iter([(0, 0)])

    def _column(self, positions: Sequence[Position], first: int, last: int, shift: float) -> None:
        style, moves = self._style, self._game.moves
        fixed = [*style.base(), *self._axis(first, last)]
        for time in range(first, last + 1):
            y = style.y(time - first + 1)
            fixed += style.ground(y)
            uses = list(style.occupants(positions[time], y)) if time < len(positions) else []
            if time > first:
                before = style.y(time - first)
                if time <= len(moves):
                    uses.append(style.arrow(positions[time - 1], moves[time - 1], before))
                elif self._wrong:
                    uses += style.wrong_arrow(positions[-1], self._wrong, before)
            self.steps[time] += [use.moved(shift, 0) for use in uses] if shift else uses
        for start, end in pairwise(self._run_ends):
            if start < last and end > first:
                span = max(start, first) - first, min(end, last) - first
                bracket = self._bracket(*span, end - start, self._colours[start])
                self.steps[min(end, last)].append(bracket.moved(shift, 0))
        self.fixed += [use.moved(shift, 0) for use in fixed]

    def _axis(self, first: int, last: int) -> list[Use]:
        kit, style = self._kit, self._style
        lines = last - first + 1
        plain = isinstance(style, Numerals)
        colour = kit.theme.ink if plain else kit.theme.muted
        x = self._low - (1 if plain else 1.45)
        uses = []
        if lines > 1:
            shaft = (x, style.y(1)), (x, style.y(lines))
            uses.append(Use(Symbol("axis", arrow(shaft, colour, 0.025, 0.24))))
            # Level with the Mathematica figure's label when the row starts at pad 1.
            middle = style.y(lines / 2 if plain else (lines + 1) / 2)
            word = label(kit, "Time", x - (0.5 if plain else 0.4), middle, 0.36, colour)
            uses.append(word._replace(angle=-90))
        if not plain or first:
            x = self._low - 0.62
            size = 0.26 if last < 1000 else 0.2
            uses += [
                label(kit, first + index, x, style.y(index + 1), size, colour, anchor=RIGHT)
                for index in range(1 if plain else lines)
            ]
        return uses

    def _bracket(self, first: int, last: int, length: int, team: str) -> Use:
        kit, style = self._kit, self._style
        colour = kit.theme.green_ink if team == GREEN else kit.theme.red_ink
        x = self._high + 0.75
        start, end = style.y(first + 1) + 0.07 * style.way, style.y(last + 1) - 0.07 * style.way
        outline = line((x - 0.14, start), (x, start), (x, end), (x - 0.14, end))
        middle = (start + end) / 2
        items: list[Item] = [
            Shape(outline, None, colour, 0.04),
            label(kit, length, x + 0.15, middle - 0.12, 0.44, colour, anchor=LEFT, bold=True),
            label(kit, team, x + 0.19, middle + 0.27, 0.26, colour, anchor=LEFT),
        ]
        return Use(Symbol(f"run {team} {length}", items))
