"""One picture for each position, all the same size, with the pads fixed in place."""

from collections.abc import Iterator

from frogviz.figures.stages.stage import Stage
from frogviz.notation.writing import runs_of
from frogviz.puzzles.game import Game
from frogviz.scene.model import Drawing


def steps(stage: Stage, game: Game, stops: list[int]) -> Iterator[Drawing]:
    """The position after each number of moves in `stops`, with arrows for the moves since the last.

    One past the last legal move is the game's mistake.
    """
    positions = list(game.positions())
    headroom = stage.headroom(positions) + max(stage.arrow_room, 0.1)
    for before, stop in zip([stops[0], *stops], stops, strict=False):
        if stop < len(positions):
            moves = list(game.moves[before:stop])
            # One team's run makes a tidy chain. Any other arrows would cross, so the last stands.
            if not game.puzzle.by_team or len(runs_of(game.puzzle, moves)) > 1:
                moves = moves[-1:]
            drawing = stage.snapshot(positions[stop], moves, headroom=headroom)
        else:
            moves = [game.wrong_move] if game.wrong_move else []
            drawing = stage.snapshot(positions[-1], moves, right=False, headroom=headroom)
        yield drawing._replace(box=drawing.box.grown(0.15, 0.05))
