"""Where an attempt went wrong."""

from typing import NamedTuple

from frogviz import limits
from frogviz.errors import Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move


class Review(NamedTuple):
    """`winnable` says if the game can be won from its last legal position; None is undecided."""

    winnable: bool | None
    lost_at: int | None
    """The first move after which it could not be won; 0 if the puzzle has no solution."""
    better: Move | None
    """A move that wins in place of that one, or else from the last legal position."""
    advice: str


def review(game: Game, *, time_limit: float = limits.DEFAULT_SECONDS) -> Review:
    """Find the first move that lost a game, and what would have worked there."""
    puzzle, budget = game.puzzle, Budget(time_limit)
    if puzzle.won(game.position):
        return Review(True, None, None, "")
    played = len(game.moves)
    # The game can be won after `safe` moves, and not after `lost`.
    lost = played if game.status == "stuck" or puzzle.hopeless(game.position) else played + 1
    try:
        way = puzzle.finish(puzzle.start, budget)
        if way is None:
            return Review(False, 0, None, "This puzzle has no solution, whatever is played.")
        safe = 0
        while True:
            agreed = _agreement(game.moves[safe:], way)
            safe, way = safe + agreed, way[agreed:]
            if lost - safe == 1:
                break
            # Late positions are the quickest to decide, so the end is tried first.
            probe = played if lost > played else (safe + lost + 1) // 2
            onward = puzzle.finish(game.upto(probe).position, budget)
            if onward is None:
                lost = probe
            else:
                safe, way = probe, onward
    except Undecided as reason:
        if lost > played:
            return Review(None, None, None, f"Whether it can still be won is undecided. {reason}")
        return Review(False, None, None, f"Which move lost the game is undecided. {reason}")
    better = puzzle.describe(way[0])
    if lost <= played:
        slip = puzzle.describe(game.moves[safe])
        advice = f"Move {lost}, {slip}, lost the game; {better} would have worked."
        return Review(False, lost, way[0], advice)
    advice = f"Instead, {better} works." if game.mistake else "It can still be won: keep going."
    return Review(True, None, way[0], advice)


def _agreement(played: tuple[Move, ...], way: list[Move]) -> int:
    pairs = enumerate(zip(played, way, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(played), len(way)))
