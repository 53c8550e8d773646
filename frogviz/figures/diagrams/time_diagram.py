"""The time diagram of a game in a row: one line for each position, and an arrow for each move."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from frogviz import limits
from frogviz.figures.diagrams.layout import Layout, best_columns
from frogviz.figures.diagrams.painter import Painter, time_axis, time_word
from frogviz.figures.kit import label
from frogviz.figures.page.captions import add_legend
from frogviz.figures.page.notes import add_notes
from frogviz.notation.writing import runs_of
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.pieces import Team
from frogviz.scene.lettering import RIGHT
from frogviz.scene.model import Box, Drawing, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import arrow, line

_FEW_LINES, _UNWRAPPED_LINES = 7, 26
_TALLEST_UNWRAPPED = 1.6
"""In widths. A diagram that is no taller reads best in one piece."""
_MOST_SPREAD = 1.6
_LETTER = 0.62
"""The size of a team's letter, beside the length of its run."""


class TimeDiagram:
    """Lays the diagram out. `fixed` is there from the start, and position t adds `steps[t]`."""

    def __init__(self, painter: Painter, game: Game, layout: Layout) -> None:
        limits.check_size("cells", game.cells, limits.DRAWN_CELLS, "Draw a shorter game.")
        kit, board, classic = painter.kit, game.puzzle.board, painter.textbook
        self._kit, self._painter, self._game, self._layout = kit, painter, game, layout
        runs = runs_of(game.puzzle, game.moves)
        ends = pairwise(accumulate((run.length for run in runs), initial=0))
        self._runs = [(run.team, *span) for run, span in zip(runs, ends, strict=True)]
        self._wrong = game.wrong_move
        places = [*(board.pads if classic else board.places), *(self._wrong or ())]
        self._low, self._high = min(places), max(places)
        # Run lengths are the point of a swap diagram, so they grow with it.
        self._run_size = min(0.9, max(0.44, len(places) / 28 * kit.label_scale**1.5))

        self._time_size = max(0.26 * kit.label_scale, min(0.5, len(places) / 44))

        first, last = layout.span or (0, len(game.moves) + bool(self._wrong))
        # A wrong arrow that stays on its own line needs no line after it.
        self._last_line = min(last, len(game.moves)) if painter.lag else last
        has_axis = layout.has_axis and self._last_line > 0
        left = self._low - ((1.9 if classic else 2.4) if has_axis else 0.75)
        right = 1.3 + self._run_width if self._runs else 0.7 if classic else 0.9
        width = self._high + right - left
        spans = self._spans(first, last, width, layout)
        lines = max(min(end, self._last_line) - start for start, end in spans) + 1
        if layout.spread and layout.aspect and not classic:
            spare = len(spans) * width / layout.aspect / (painter.pitch * (lines + 3))
            self._painter = painter = painter.spread(max(1.0, min(_MOST_SPREAD, spare)))
        self.fixed: list[Item] = []
        self.steps: list[list[Use]] = [[] for _ in range(last + 1)]
        self._origins: dict[int, Point] = {}
        """Where each position's line has its place 0."""
        self._spots = {0: (self._low - 0.45 if spans[1:] else self._high + 0.5, painter.y(1))}
        positions = list(game.positions())
        for index, span in enumerate(spans):
            self._column(positions, *span, index * width)
        reach = painter.y(lines)
        top, bottom = sorted(
            (-painter.way * painter.footroom, reach + painter.way * painter.headroom)
        )
        self.box = Box(left, top, left + len(spans) * width, bottom)

    def drawing(self) -> Drawing:
        items = [*self.fixed, *(use for step in self.steps for use in step)]
        legend = [] if self._layout.bare else self._painter.legend()
        noted = add_notes(self._kit, Drawing(items, self.box), self._spots)
        return add_legend(self._kit, noted, legend)

    def seat(self, place: Place, time: int) -> Point:
        x, y = self._origins[time]
        return x + place, y + self._painter.feet

    def _spans(self, first: int, last: int, width: float, layout: Layout) -> list[tuple[int, int]]:
        """Each column's first and last position. A column starts where the one before ended."""
        moves = last - first
        if layout.aspect:
            short = moves < _FEW_LINES
        else:
            short = moves < max(_UNWRAPPED_LINES, _TALLEST_UNWRAPPED * width / self._painter.pitch)
        if short and not layout.columns:
            return [(first, last)]
        columns = best_columns(moves, width, self._painter.pitch, layout, extra=2)
        breaks = (first - (-moves * column // columns) for column in range(1, columns))
        # A page is measured by its even breaks, and must keep them.
        leeway = 0 if layout.span else moves // columns // 7
        return list(pairwise([first, *(self._between_runs(at, leeway) for at in breaks), last]))

    def _between_runs(self, time: int, leeway: int) -> int:
        """The end of a run, if one is this near, so that its bracket stays whole."""
        near = (end for _, _, end in self._runs if abs(end - time) <= leeway)
        return min(near, key=lambda end: abs(end - time), default=time)

    def _column(self, positions: Sequence[Position], first: int, last: int, shift: float) -> None:
        painter, moves = self._painter, self._game.moves
        top = min(last, self._last_line)
        fixed = painter.base() + (self._axis(first, top) if self._layout.has_axis else [])
        for time in range(first, last + 1):
            y, before = painter.y(time - first + 1), painter.y(time - first)
            fixed += painter.ground(y) if time <= top else []
            self._origins.setdefault(time, (shift, y))
            uses = painter.line(positions[time], time, y) if time < len(positions) else []
            if first < time <= len(moves):
                uses += painter.played(moves[time - 1], time, before)
                x, height = painter.spot(moves[time - 1], before)
                self._spots[time] = x + shift, height
            elif first < time and self._wrong:
                uses += painter.wrong_arrow(self._wrong, before)
            self.steps[time] += [use.moved(shift, 0) for use in uses] if shift else uses
        for team, start, end in self._runs:
            if start < last and end > first:
                self.steps[min(end, last)].append(
                    self._bracket(team, start, end, first, last).moved(shift, 0)
                )
        self.fixed += [use.moved(shift, 0) for use in fixed]

    def _axis(self, first: int, last: int) -> list[Use]:
        kit, painter, lines = self._kit, self._painter, last - first + 1
        if lines == 1:
            return []
        if painter.textbook:
            return self._textbook_axis(lines)
        size = min(self._time_size, 1.15 / len(str(last)))
        times = [
            label(kit, time, self._low - 0.6, painter.y(line), size, kit.theme.muted, anchor=RIGHT)
            for line, time in enumerate(range(first, last + 1), 1)
        ]
        scale = max(1.0, min(1.4, self._high / 14 / kit.label_scale))
        return time_axis(kit, self._low - 1.5, painter.y(1), painter.y(lines), scale) + times

    def _textbook_axis(self, lines: int) -> list[Use]:
        kit, painter, x = self._kit, self._painter, self._low - 1
        ends = (x, painter.y(1)), (x, painter.y(lines))
        axis = Symbol("axis", arrow(ends, kit.theme.ink, 0.025, 0.24))
        # The Mathematica figure's label depends on the first pad; it must not leave the axis.
        middle = min(lines, (x + lines) / 2)
        room = 2 * painter.pitch * (min(middle, lines - middle) + 0.5)
        return [Use(axis), time_word(kit, x - 0.5, painter.y(middle), 0.36, room, kit.theme.ink)]

    def _bracket(self, team: Team, start: int, end: int, first: int, last: int) -> Use:
        """Bracket the part of a run that is in one column. The part with its middle is labelled."""
        kit, painter, size = self._kit, self._painter, self._run_size
        colour = kit.theme.team_ink(team)
        x = self._high + 0.75
        lines = max(start, first) - first + 1, min(end, last) - first + 1
        near, far = (painter.y(line - painter.lag) - 0.4 * painter.lag for line in lines)
        near, far = near + 0.07 * painter.way, far - 0.07 * painter.way
        corners = [
            (x - (0.14 if start >= first else 0), near),
            (x, near),
            (x, far),
            (x - (0.14 if end <= last else 0), far),
        ]
        items: list[Item] = [Shape(line(*corners), None, colour, size / 11)]
        if first <= (start + end - 1) // 2 < last:
            x, y = x + 0.15 + self._run_width / 2, (near + far) / 2 - size * 0.27
            items += [
                label(kit, end - start, x, y, size, colour, bold=True),
                label(kit, kit.words.letter(team), x, y + size * 0.82, size * _LETTER, colour),
            ]
        return Use(Symbol(f"run {team} {end - start}", items))

    @cached_property
    def _run_width(self) -> float:
        """The width of the widest length or letter beside a bracket."""
        measure, size = self._kit.lettering.measure, self._run_size
        longest = max(end - start for _, start, end in self._runs)
        letters = (measure(self._kit.words.letter(team), size * _LETTER) for team in Team)
        return max(measure(str(longest), size, bold=True), *letters)
