"""What reading moves gives."""

from typing import NamedTuple

from frogviz.puzzles.game import Game


class Reading(NamedTuple):
    game: Game
    notation: str
    is_plain: bool = True
    """If not, whoever typed the moves should be told how they were read."""
