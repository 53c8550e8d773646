"""What a page needs to know about a picture, and which puzzles are small enough for a page."""

from typing import TypedDict

from frogviz import limits
from frogviz.api.pictures import Picture
from frogviz.puzzles.puzzle import Puzzle
from frogviz.web.player import Player


class PageImage(TypedDict):
    """The attributes of an <img>."""

    file: str
    width: int
    height: int
    alt: str


class PlayerFrame(TypedDict):
    """The attributes of the frame that holds an animation's player."""

    file: str
    alt: str
    height: str
    """A CSS length, which follows the width of the frame's container."""
    pixels: int
    """The height for a host that strips styles."""


def page_image(file: str, picture: Picture) -> PageImage:
    """A PNG may have more pixels than this size, which keeps it sharp on a dense screen."""
    width, height = picture.vector_size
    return PageImage(file=file, width=width, height=height, alt=picture.alt)


def player_frame(file: str, player: Player) -> PlayerFrame:
    return PlayerFrame(file=file, alt=player.alt, height=player.height, pixels=player.pixels)


def check_playable(puzzle: Puzzle) -> None:
    fix, places = f"Use a smaller puzzle than {puzzle.slug}.", puzzle.board.size
    limits.check_size("places", places, limits.DRAWN_PLACES, fix)
    limits.check_size("cells", places * (puzzle.most_moves + 1), limits.DRAWN_CELLS, fix)
