"""Checks on the options that publishing takes."""

import re
from urllib.parse import quote

from frogviz import limits
from frogviz.errors import BadInput, choice
from frogviz.puzzles.puzzle import Puzzle

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""


def paper_size(paper: str | None) -> str:
    return choice("paper", "a4" if paper is None else paper, PAPERS)


def clean_url(url: str | None, *, absolute: bool = False) -> str:
    """A folder's address, ending in a slash; empty if none was given."""
    if not url:
        return ""
    url = url.strip()
    is_web = re.match(r"(?i)https?://[^/\s]", url)
    if re.search("[?#]", url) or (not is_web and (absolute or ":" in url)) or len(url) > 2000:
        example = "https://example.org/frogs" + ("" if absolute else " or /frogs")
        raise BadInput(f"{url[:60]!r} is not a folder's web address. Write it as {example}.")
    return quote(url.rstrip("/"), safe="/:%~@+,=", errors="replace") + "/"


def check_handout(puzzle: Puzzle) -> None:
    limits.check_size("places", len(puzzle.start), limits.HANDOUT_PLACES, "Set a smaller puzzle.")
    limits.check_size("moves", puzzle.most_moves, limits.HANDOUT_MOVES, "Set a smaller puzzle.")


def check_playable(puzzle: Puzzle) -> None:
    fix = f"Use a smaller puzzle than {puzzle.slug}."
    limits.check_size("places", len(puzzle.start), limits.DRAWN_PLACES, fix)
    limits.check_size("cells", len(puzzle.start) * (puzzle.most_moves + 1), limits.DRAWN_CELLS, fix)
