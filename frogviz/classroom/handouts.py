"""What sheets and decks share."""

from frogviz import limits
from frogviz.puzzles.puzzle import Puzzle


def check_handout(puzzle: Puzzle) -> None:
    limits.check_size("places", puzzle.board.size, limits.HANDOUT_PLACES, "Set a smaller puzzle.")
    limits.check_size("moves", puzzle.most_moves, limits.HANDOUT_MOVES, "Set a smaller puzzle.")


def in_a_line(puzzle: Puzzle) -> bool:
    """Whether its picture is wide and low, so that things go below it and not beside it."""
    return len({puzzle.board.seat(place)[1] for place in puzzle.board.places}) == 1
