"""One picture for each position, all the same size, with the pads fixed in place."""

from collections.abc import Iterator

from frogviz.figures.stage import ARROW_ROOM, Stage
from frogviz.puzzles.game import Game
from frogviz.scene.model import Drawing


def steps(stage: Stage, game: Game, stops: list[int]) -> Iterator[Drawing]:
    """The position after each number of moves in `stops`, with arrows for the moves since the last.

    One past the last legal move is the game's mistake.
    """
    positions = list(game.positions())
    headroom = stage.headroom(positions) + (ARROW_ROOM if stage.is_row else 0.1)
    wrong = game.mistake.move if game.mistake else None
    for before, stop in zip([stops[0], *stops], stops, strict=False):
        if stop < len(positions):
            moves = list(game.moves[before:stop])
            # One colour's run makes a tidy chain. Any other arrows would cross, so the last stands.
            if not stage.puzzle.by_colour or " " in stage.puzzle.write_moves(moves):
                moves = moves[-1:]
            drawing = stage.snapshot(positions[stop], moves, headroom=headroom)
        else:
            moves = [wrong] if stage.can_show(wrong) else []
            drawing = stage.snapshot(positions[-1], moves, right=False, headroom=headroom)
        yield drawing._replace(box=drawing.box.grown(0.15, 0.05))
