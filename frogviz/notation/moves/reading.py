"""From moves as somebody wrote them to the game that they meant."""

import re

from frogviz import limits
from frogviz.notation.moves.result import Reading
from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.bulk import in_bulk
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle

_ONLY_ARROWS = re.compile(
    rf"(?:[0-9]{{1,9}}+[>→][0-9]{{1,9}}+(?:[, \n]++|\Z)){{1,{limits.MOVES}}}+"
)


def read(
    puzzle: Puzzle, text: str, *, notation: str | None = None, naming: Naming = USUAL
) -> Reading:
    """The game that `text` names, up to its first illegal move."""
    with in_bulk():
        if notation is None and (game := _legal_arrows(puzzle, text)):
            return Reading(game, "jumps")
        from frogviz.notation.moves.deciphering import decipher

        return decipher(puzzle, text, notation, naming)


def _legal_arrows(puzzle: Puzzle, text: str) -> Game | None:
    """What programs write has one meaning, so it need not wait for all the readers."""
    fits = puzzle.board.numbered and len(text) <= limits.NOTATION_LENGTH
    if not (fits and _ONLY_ARROWS.fullmatch(text)):
        return None
    places = map(int, re.findall("[0-9]+", text))
    game = play(puzzle, map(Move, places, places))
    return None if game.mistake else game
