"""One position as a picture: in the pond, and laid out for its canvas."""

from frogviz.families import family_of
from frogviz.figures.figure import Figure
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.setting import set_out
from frogviz.puzzles.game import Game
from frogviz.scene.model import Drawing, Use

_LONGEST_STRAIGHT, _WOUND_ASPECT = 30, 2.0
"""With no canvas given, a row of more places winds, to about this width over height."""


def posed(kit: Kit, game: Game, options: Options, *, frogs: bool = True) -> Figure:
    """Where a game ends, with its mistake crossed out. The caller gives it its words."""
    artist = family_of(game.puzzle).artist(kit)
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
    box, pond, _ = set_out(stage, drawing.box.grown(0.15, 0.15), options)
    return Figure(Drawing(drawing.items, box), "", "", pond=pond)
