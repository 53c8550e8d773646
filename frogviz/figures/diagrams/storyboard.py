"""A game on a board, as a numbered grid of small positions."""

import math

from frogviz import limits
from frogviz.figures.diagrams.layout import Layout, best_columns
from frogviz.figures.kit import Kit, label
from frogviz.figures.page.notes import add_notes
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Point, Role, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box

_GUTTER = 0.35


class Storyboard:
    """A panel for each position, with an arrow for the move that is about to be made."""

    def __init__(self, kit: Kit, game: Game, layout: Layout) -> None:
        limits.check_size("cells", game.cells, limits.DRAWN_CELLS, "Draw a shorter game.")
        self._kit, self._game = kit, game
        # Pads that are joined by edges cannot be told by their line and column.
        numbers = bool(game.puzzle.board.edges) if layout.numbers is None else layout.numbers
        self._stage = stage = stage_for(kit, game.puzzle, numbers=numbers)
        # A large panel is seen from further away.
        self._heading = max(0.42, round(stage.seats.width / 16, 2)) * kit.label_scale**0.5
        headroom = stage.headroom([game.position]) + 0.2 + self._heading
        self._panel = stage.box(headroom).grown(0.08, 0)
        self._pitch = self._panel.width + _GUTTER, self._panel.height + _GUTTER
        first, last = layout.span or (0, len(game.moves))
        self._times = range(len(game.moves) + 1)[first : last + 1]
        self._columns = best_columns(len(self._times), *self._pitch, layout)

    def seat(self, place: Place, time: int) -> Point:
        return self._in_panel(time, self._stage.seat(place))

    def _in_panel(self, time: int, point: Point) -> Point:
        line, column = divmod(time - self._times.start, self._columns)
        return point[0] + column * self._pitch[0], point[1] + line * self._pitch[1]

    def drawing(self) -> Drawing:
        kit, game, stage, panel = self._kit, self._game, self._stage, self._panel
        card = Symbol(
            "panel", [Shape(rounded_box(panel, 0.25), None, kit.theme.faint, 0.035)], role=Role.TAG
        )
        corner = panel.left + 0.25, panel.top + 0.17 + self._heading / 2
        positions = list(game.positions())
        items: list[Item] = []
        for time in self._times:
            position, is_last = positions[time], time == len(game.moves)
            if is_last:
                arrow = (
                    stage.move_arrow(position, game.wrong_move, False) if game.wrong_move else []
                )
            else:
                arrow = stage.played(position, game.moves[time], time + 1)
            name = _ending(kit, game) if is_last and not game.mistake else time + 1
            uses = [
                Use(card),
                Use(stage.ground),
                *stage.occupants(position, time),
                Use(Symbol("move", arrow)),
                label(kit, name, *corner, self._heading, anchor=LEFT, bold=True),
            ]
            items += [use.moved(*self._in_panel(time, (0, 0))) for use in uses]
        (width, height), lines = self._pitch, math.ceil(len(self._times) / self._columns)
        right, bottom = panel.left + self._columns * width, panel.top + lines * height
        box = Box(panel.left - _GUTTER, panel.top - _GUTTER, right, bottom)
        # A note's line ends on its move's panel, by the number.
        spots = {time + 1: self._in_panel(time, (corner[0], panel.top)) for time in self._times}
        return add_notes(kit, Drawing(items, box), {0: (panel.left, corner[1])} | spots)


def _ending(kit: Kit, game: Game) -> str:
    return kit.words.say("Solved") if game.status == "solved" else kit.words.say("End")
