"""One position as a picture: in the pond, and laid out for its canvas."""

from typing import Any

from frogviz.figures.artist import Artist
from frogviz.figures.figure import Figure
from frogviz.figures.options import Options
from frogviz.figures.page.arrangement import arrange
from frogviz.puzzles.game import Game
from frogviz.scene.model import Drawing, Use

_LONGEST_STRAIGHT, _WOUND_ASPECT = 30, 2.0
"""With no canvas given, a row of more places winds, to about this width over height."""


def draw_position(
    artist: Artist[Any], game: Game, options: Options, *, frogs: bool = True
) -> Figure:
    """A game's last position, with any mistake crossed out. It has no caption or description."""
    if plain := artist.in_textbook(game if frogs else None, options.numbers):
        return Figure(plain, "", "")
    is_long = game.puzzle.board.size > _LONGEST_STRAIGHT
    aspect = options.aspect or (_WOUND_ASPECT if is_long else None)
    stage = artist.stage(options.numbers).fitted(aspect, [game.position])
    if frogs:
        wrong = [game.wrong_move] if game.wrong_move else []
        drawing = stage.snapshot(game.position, wrong, right=False)
    else:
        drawing = Drawing([Use(stage.ground)], stage.box(0.3))
    box, pond, _ = arrange(artist, stage, drawing.box.grown(0.15, 0.15), options)
    return Figure(Drawing(drawing.items, box), "", "", pond=pond)
