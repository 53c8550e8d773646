"""The time diagram of a game in a row: one line for each position, and an arrow for each move."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from frogviz import limits
from frogviz.figures.framing import with_legend
from frogviz.figures.kit import Kit
from frogviz.figures.lettering import LEFT, RIGHT, label
from frogviz.figures.stage import Stage
from frogviz.figures.time_styles import Numerals, Piles, Teams, TimeStyle
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.move_notation import run_lengths
from frogviz.puzzles.swapping import Swap
from frogviz.puzzles.teams import GREEN
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import arrow, line

_FEW_LINES, _UNWRAPPED_LINES = 7, 26
_USUAL_ASPECT = 1.4


class Layout(NamedTuple):
    """How to lay a game out. None leaves the choice to the figure."""

    down: bool = False
    numbers: bool | None = None
    columns: int | None = None
    aspect: float | None = None
    """The width over the height that wrapping aims for."""
    widest: float = math.inf
    """In places."""
    span: tuple[int, int] | None = None
    """The first and last position to show."""
    bare: bool = False
    """For a projector: numerals for stacks, and no axis or legend."""


def best_columns(count: int, width: float, height: float, layout: Layout, extra: int = 0) -> int:
    """How many columns of `count` things of this size, plus `extra` each, best fit the shape."""
    if layout.columns:
        return min(layout.columns, max(1, count))

    def extent(columns: int) -> float:
        across = columns * width / (layout.aspect or _USUAL_ASPECT)
        return max(across, (math.ceil(count / columns) + extra) * height)

    return min(range(1, max(1, int(min(count, layout.widest / width))) + 1), key=extent)


class TimeDiagram:
    """`fixed` is there from the start; `steps[t]` is added when position t is reached."""

    def __init__(self, kit: Kit, game: Game, layout: Layout) -> None:
        limits.check_size("cells", game.cells, limits.DRAWN_CELLS, "Draw a shorter game.")
        self._kit, self._game, self._bare = kit, game, layout.bare
        puzzle = game.puzzle
        swap = isinstance(puzzle, Swap)
        classic = (kit.is_classic or layout.bare) and not swap
        numbers = not (classic or layout.bare) if layout.numbers is None else layout.numbers
        stage = Stage(kit, puzzle, numbers=numbers)
        look = Teams if swap else Numerals if classic else Piles
        self._style: TimeStyle = look(stage, 1 if layout.down else -1)
        self._colours = puzzle.colours(game.moves) if isinstance(puzzle, Swap) else ""
        self._runs = list(pairwise(accumulate(run_lengths(self._colours), initial=0)))
        wrong = game.mistake.move if game.mistake else None
        self._wrong = wrong if stage.can_show(wrong) else None
        places = [place for place in stage.places if stage.has_pad(place) or not classic]
        places += self._wrong or ()
        self._low, self._high = min(places), max(places)
        # Run lengths are the point of a swap diagram, so they grow with it.
        self._run_size = min(0.9, max(0.44, len(places) / 28 * kit.emphasis**1.5))

        first, last = layout.span or (0, len(game.moves) + bool(self._wrong))
        left = self._low - (0.75 if layout.bare or not last else 1.9 if classic else 2.4)
        width = (
            self._high
            + (1.2 + 1.5 * self._run_size if self._runs else 0.7 if classic else 0.9)
            - left
        )
        spans = self._spans(first, last, width, layout)
        self.fixed: list[Item] = []
        self.steps: list[list[Use]] = [[] for _ in range(last + 1)]
        positions = list(game.positions())
        for index, span in enumerate(spans):
            self._column(positions, *span, index * width)
        style = self._style
        reach = style.y(max(end - start for start, end in spans) + 1)
        top, bottom = sorted((-style.way * style.footroom, reach + style.way * style.headroom))
        self.box = Box(left, top, left + len(spans) * width, bottom)

    def drawing(self) -> Drawing:
        items = [*self.fixed, *(use for step in self.steps for use in step)]
        legend = [] if self._bare else self._style.legend()
        return with_legend(self._kit, Drawing(items, self.box), legend)

    def _spans(self, first: int, last: int, width: float, layout: Layout) -> list[tuple[int, int]]:
        """Each column's first and last position. A column starts where the one before ended."""
        moves = last - first
        if not layout.columns and moves < (_FEW_LINES if layout.aspect else _UNWRAPPED_LINES):
            return [(first, last)]
        columns = best_columns(moves, width, self._style.pitch, layout, extra=2)
        return list(pairwise(first - (-moves * c // columns) for c in range(columns + 1)))

    def _column(self, positions: Sequence[Position], first: int, last: int, shift: float) -> None:
        style, moves = self._style, self._game.moves
        fixed = style.base() + ([] if self._bare else self._axis(first, last))
        for time in range(first, last + 1):
            y, before = style.y(time - first + 1), style.y(time - first)
            fixed += style.ground(y)
            uses = list(style.occupants(positions[time], y)) if time < len(positions) else []
            if first < time <= len(moves):
                uses.append(style.arrow(moves[time - 1], before))
            elif first < time and self._wrong:
                uses += style.wrong_arrow(self._wrong, before)
            self.steps[time] += [use.moved(shift, 0) for use in uses] if shift else uses
        for start, end in self._runs:
            if start < last and end > first:
                self.steps[min(end, last)].append(
                    self._bracket(start, end, first, last).moved(shift, 0)
                )
        self.fixed += [use.moved(shift, 0) for use in fixed]

    def _axis(self, first: int, last: int) -> list[Use]:
        kit, style = self._kit, self._style
        lines = last - first + 1
        if lines == 1:
            return []
        plain = isinstance(style, Numerals)
        colour = kit.theme.ink if plain else kit.theme.muted
        x = self._low - (1 if plain else 1.5)
        axis = Symbol("axis", arrow(((x, style.y(1)), (x, style.y(lines))), colour, 0.025, 0.24))
        # The Mathematica figure's label depends on the first pad; it must not leave the axis.
        middle = style.y(min(lines, (self._low - 1 + lines) / 2) if plain else (lines + 1) / 2)
        word = label(kit, "Time", x - (0.5 if plain else 0.4), middle, 0.36 * kit.emphasis, colour)
        uses = [Use(axis), word._replace(angle=-90)]
        size = min(0.26 * kit.emphasis, 1.15 / len(str(last)))
        if not plain:
            uses += [
                label(kit, time, self._low - 0.6, style.y(line), size, colour, anchor=RIGHT)
                for line, time in enumerate(range(first, last + 1), 1)
            ]
        return uses

    def _bracket(self, start: int, end: int, first: int, last: int) -> Use:
        """The part of a run that is in a column. Only the part with its middle has its length."""
        kit, style, size = self._kit, self._style, self._run_size
        team = self._colours[start]
        colour = kit.theme.green_ink if team == GREEN else kit.theme.red_ink
        x = self._high + 0.75
        near = style.y(max(start, first) - first + 1) + 0.07 * style.way
        far = style.y(min(end, last) - first + 1) - 0.07 * style.way
        corners = [
            (x - 0.14 * (start >= first), near),
            (x, near),
            (x, far),
            (x - 0.14 * (end <= last), far),
        ]
        items: list[Item] = [Shape(line(*corners), None, colour, size / 11)]
        if first <= (start + end - 1) // 2 < last:
            y = (near + far) / 2 - size * 0.27
            items.append(label(kit, end - start, x + 0.15, y, size, colour, anchor=LEFT, bold=True))
            items.append(
                label(
                    kit,
                    team,
                    x + 0.15 + size / 9,
                    y + size * 0.78,
                    size * 0.56,
                    colour,
                    anchor=LEFT,
                )
            )
        return Use(Symbol(f"run {team} {end - start}", items))
