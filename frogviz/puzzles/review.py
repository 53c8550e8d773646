"""Where an attempt went wrong."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from frogviz.errors import Bound, Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.proof import Proof, find_proof
from frogviz.puzzles.puzzle import Puzzle

Ways = dict[Position, list[Move] | None]
"""Moves that win from each position that has been decided, or None if there are none."""


class Review(NamedTuple):
    winnable: bool | None
    """Whether the game can be won from its last legal position; None is undecided."""
    lost_at: int | None = None
    """The first move after which it could not be won; 0 if the puzzle has no solution."""
    better: Move | None = None
    """A move that wins in place of that one, or else from the last legal position."""
    bound: Bound | None = None
    """What left the rest undecided."""
    proof: Proof | None = None
    """Why the puzzle has no solution."""
    fewest: int | None = None
    """For a win that took more moves than it needed, the fewest that there can be."""
    to_go: int | None = None
    """Where no game can be lost, the moves on the shortest way on, which starts with `better`."""


def review(game: Game, budget: Budget | None = None, ways: Ways | None = None) -> Review:
    """Find the first move that lost a game, and what would have worked there.

    Reviews of one puzzle can share `ways`, which each adds to.
    """
    puzzle, allowed, known = game.puzzle, budget or Budget(), {} if ways is None else ways

    def finish(position: Position) -> list[Move] | None:
        if position not in known:
            known[position] = puzzle.finish(position, allowed)
        return known[position]

    played = len(game.moves)
    if puzzle.won(game.position):
        return Review(True, fewest=_fewer_than(played, puzzle, finish))
    # The game can be won after `safe` moves, and not after `lost`.
    lost = played if game.status == "stuck" or puzzle.hopeless(game.position) else played + 1
    way = None
    try:
        way = finish(puzzle.start)
        if way is None:
            return Review(False, 0, proof=find_proof(puzzle, allowed))
        safe = 0
        while True:
            agreed = _agreement(game.moves[safe:], way)
            safe, way = safe + agreed, way[agreed:]
            if lost - safe == 1:
                break
            # Late positions are the quickest to decide, so the end is tried first.
            probe = played if lost > played else (safe + lost + 1) // 2
            onward = finish(game.upto(probe).position)
            if onward is None:
                lost = probe
            else:
                safe, way = probe, onward
    except Undecided as undecided:
        if way and not puzzle.can_be_lost:
            return Review(True, bound=undecided.bound)
        return Review(None if lost > played else False, bound=undecided.bound)
    if lost <= played:
        return Review(False, lost, way[0])
    measured = puzzle.finds_shortest and not puzzle.can_be_lost
    return Review(True, None, way[0], to_go=len(way) if measured else None)


def _fewer_than(
    played: int, puzzle: Puzzle, finish: Callable[[Position], list[Move] | None]
) -> int | None:
    """The length of the shortest solution, if it is known and is less than this."""
    if puzzle.finds_shortest and not puzzle.has_one_length:
        with suppress(Undecided):
            if (way := finish(puzzle.start)) and len(way) < played:
                return len(way)
    return None


def _agreement(played: tuple[Move, ...], way: list[Move]) -> int:
    """How many moves the two have in common at their start."""
    pairs = enumerate(zip(played, way, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(played), len(way)))
