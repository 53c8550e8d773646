"""What a page needs to know of a picture, and which puzzles a page can hold."""

from typing import TypedDict

from frogviz import limits
from frogviz.api.pictures import Picture
from frogviz.puzzles.puzzle import Puzzle


class Shown(TypedDict):
    file: str
    width: int
    height: int
    alt: str


def shown(file: str, picture: Picture) -> Shown:
    """A PNG with pixels to spare is shown at the figure's own size, and so stays sharp."""
    width, height = picture.vector_size
    return Shown(file=file, width=width, height=height, alt=picture.alt)


def check_playable(puzzle: Puzzle) -> None:
    fix, places = f"Use a smaller puzzle than {puzzle.slug}.", puzzle.board.size
    limits.check_size("places", places, limits.DRAWN_PLACES, fix)
    limits.check_size("cells", places * (puzzle.most_moves + 1), limits.DRAWN_CELLS, fix)
