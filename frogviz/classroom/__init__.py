"""Worksheets and slides."""

from frogviz import limits
from frogviz.errors import translatable
from frogviz.puzzles.puzzle import Puzzle


def check_handout(puzzle: Puzzle) -> None:
    """Refuse a puzzle that is too large for sheets or slides."""
    remedy = translatable("Set a smaller puzzle.")
    limits.check_size("places", puzzle.board.size, limits.HANDOUT_PLACES, remedy, "puzzle")
    limits.check_size("moves", puzzle.most_moves, limits.HANDOUT_MOVES, remedy, "puzzle")
