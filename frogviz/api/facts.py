"""The facts that JSON holds. But for its sentences, they are the same in every language."""

from collections.abc import Sequence
from typing import Any

from frogviz import limits
from frogviz.families import family_of
from frogviz.puzzles.board import Board
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Case, Move
from frogviz.puzzles.review import Review
from frogviz.words.language import Words

Facts = dict[str, Any]


def as_known(board: Board, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves with each place as its pad's label, which is how users know them."""
    if board.numbered:
        return moves
    return tuple(Move._make(map(board.known_as, move)) for move in moves)


def move_as_known(board: Board, move: Move | None) -> Move | None:
    return as_known(board, (move,))[0] if move else None


def _of_game(game: Game) -> Facts:
    family, board = family_of(game.puzzle), game.puzzle.board
    positions = family.listed_positions(game) if game.cells <= limits.LISTED_CELLS else None
    listed: Facts = {
        "moves": as_known(board, game.moves),
        "length": len(game.moves),
        "positions": positions,
    }
    if not board.numbered:
        listed["pads"] = list(map(board.known_as, board.places))
    return listed | family.facts(game)


def of_solution(game: Game) -> Facts:
    # Asking the game for its status would play it all over again.
    about = {"puzzle": game.puzzle.name, "status": "solved"}
    return about | _of_game(game) | {"shortest": game.shortest, "cases": None}


def of_cases(board: Board, cases: Sequence[Case]) -> list[Facts] | None:
    return [
        {
            "moves": as_known(board, case.moves),
            "never_leave": [*map(board.known_as, case.never_leave)],
        }
        for case in cases
    ] or None


def of_attempt(game: Game, review: Review, words: Words, notation: str | None) -> Facts:
    wording = family_of(game.puzzle).wording(words)
    house_rules = {
        "fewest": review.fewest,
        "to_go": review.to_go,
        "allowed_by": game.mistake.allowed_by if game.mistake else (),
    }
    return {
        "puzzle": game.puzzle.name,
        "status": game.status,
        "played": len(game.moves),
        **_of_game(game),
        "message": wording.verdict(game, review),
        "reason": wording.reason(game.mistake) if game.mistake else None,
        "winnable": review.winnable,
        "lost_at": review.lost_at,
        "better": move_as_known(game.puzzle.board, review.better),
        "advice": wording.advice(game, review),
        "notation": notation,
    } | {name: value for name, value in house_rules.items() if value}
