"""A game on a board, as a numbered grid of small positions."""

import math

from frogviz import limits
from frogviz.figures.diagrams.layout import Layout, best_columns
from frogviz.figures.kit import Kit, label
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box

_GUTTER = 0.35


def storyboard(kit: Kit, game: Game, layout: Layout) -> Drawing:
    """Draw a panel for each position, with an arrow for the move that is about to be made."""
    limits.check_size("cells", game.cells, limits.DRAWN_CELLS, "Draw a shorter game.")
    # Pads that are joined by edges cannot be told by their line and column.
    numbers = bool(game.puzzle.board.edges) if layout.numbers is None else layout.numbers
    stage = stage_for(kit, game.puzzle, numbers=numbers)
    # A large panel is seen from further away.
    heading = max(0.42, round(stage.seats.width / 16, 2)) * kit.emphasis**0.5
    headroom = stage.headroom([game.position]) + 0.2 + heading
    panel = stage.box(headroom).grown(0.08, 0)
    card = Symbol("panel", [Shape(rounded_box(panel, 0.25), None, kit.theme.faint, 0.035)])
    width, height = panel.width + _GUTTER, panel.height + _GUTTER
    first, last = layout.span or (0, len(game.moves))
    positions = list(game.positions())[first : last + 1]
    columns = best_columns(len(positions), width, height, layout)
    corner = panel.left + 0.25, panel.top + 0.17 + heading / 2
    items: list[Item] = []
    for index, position in enumerate(positions):
        time = first + index
        is_last = time == len(game.moves)
        move = game.wrong_move if is_last else game.moves[time]
        correct = False if is_last else None
        arrow = stage.move_arrow(position, move, correct) if move else []
        name = time + 1 if move or game.mistake else _ending(kit, game)
        uses = [
            Use(card),
            Use(stage.ground),
            *stage.occupants(position),
            Use(Symbol("move", arrow)),
            label(kit, name, *corner, heading, anchor=LEFT, bold=True),
        ]
        line, column = divmod(index, columns)
        items += [use.moved(column * width, line * height) for use in uses]
    left, top = panel.left - _GUTTER, panel.top - _GUTTER
    lines = math.ceil(len(positions) / columns)
    return Drawing(items, Box(left, top, panel.left + columns * width, panel.top + lines * height))


def _ending(kit: Kit, game: Game) -> str:
    return kit.words.say("Solved") if game.status == "solved" else kit.words.say("End")
