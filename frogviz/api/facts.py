"""What JSON says. It is the same in every language and style, but for its sentences."""

from typing import Any

from frogviz import limits
from frogviz.families import family_of
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import Review
from frogviz.words.language import Words

Facts = dict[str, Any]


def _of_game(game: Game) -> Facts:
    family = family_of(game.puzzle)
    positions = family.listed_positions(game) if game.cells <= limits.LISTED_CELLS else None
    listed = {"moves": game.moves, "length": len(game.moves), "positions": positions}
    return listed | family.facts(game)


def of_solution(game: Game) -> Facts:
    about = {"puzzle": game.puzzle.name, "status": game.status}
    return about | _of_game(game) | {"shortest": game.shortest}


def of_attempt(game: Game, review: Review, words: Words, notation: str | None) -> Facts:
    wording = family_of(game.puzzle).wording(words)
    return {
        "puzzle": game.puzzle.name,
        "status": game.status,
        "played": len(game.moves),
        **_of_game(game),
        "message": wording.verdict(game),
        "reason": wording.reason(game.mistake) if game.mistake else None,
        "winnable": review.winnable,
        "lost_at": review.lost_at,
        "better": review.better,
        "advice": wording.advice(game, review),
        "notation": notation,
    }
