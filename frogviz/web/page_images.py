"""What a page needs to know about a picture, and which puzzles are small enough for a page."""

from typing import TypedDict

from frogviz import limits
from frogviz.api.pictures import Picture
from frogviz.puzzles.puzzle import Puzzle


class PageImage(TypedDict):
    """The attributes of an <img>."""

    file: str
    width: int
    height: int
    alt: str


def page_image(file: str, picture: Picture) -> PageImage:
    """A PNG may have more pixels than this size, which keeps it sharp on a dense screen."""
    width, height = picture.vector_size
    return PageImage(file=file, width=width, height=height, alt=picture.alt)


def check_playable(puzzle: Puzzle) -> None:
    fix, places = f"Use a smaller puzzle than {puzzle.slug}.", puzzle.board.size
    limits.check_size("places", places, limits.DRAWN_PLACES, fix)
    limits.check_size("cells", places * (puzzle.most_moves + 1), limits.DRAWN_CELLS, fix)
