"""What sheets and decks share."""

from frogviz import limits
from frogviz.puzzles.puzzle import Puzzle


def check_handout(puzzle: Puzzle) -> None:
    limits.check_size("places", puzzle.board.size, limits.HANDOUT_PLACES, "Set a smaller puzzle.")
    limits.check_size("moves", puzzle.most_moves, limits.HANDOUT_MOVES, "Set a smaller puzzle.")
