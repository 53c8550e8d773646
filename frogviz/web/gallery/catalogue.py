"""Which puzzles a gallery holds, and on which shelves."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.notation import names, typed
from frogviz.puzzles.puzzle import Puzzle

PADS, TEAMS = range(4, 21), range(1, 11)
BOARDS = ("grid 3", "grid 5", "fore-and-aft")
GRAPHS = (
    "star 4",  # Only the hub wins.
    "star 3x2",  # With longer arms, every pad does.
    "star 1 1 2",  # All but one do.
    "ring 7",
    "lattice 3x3",
    "graph 1-2 2-3 1-3 1-4 1-5",  # Only the shortest way counts.
    "graph 1-2 1-3 2-4 2-5 3-6 3-7",  # The root of this tree does not win.
    "graph 1-2 1-3 1-4 1-5 2-6 2-7 2-8",  # No pad does.
)
_MOST = {"pads": 200, "teams": 32}


class Shelf(NamedTuple):
    """A section of the gallery. Its texts are messages that are still to be translated."""

    key: str
    name: str
    blurb: str
    prompt: str = ""
    """Asks for a size, where that is all that tells its puzzles apart."""


FULL = Shelf(
    "full-rows",
    translatable("Full rows"),
    translatable(
        "One frog jumps one place, a stack of two jumps two, and so on, always onto other frogs."
        " Can you gather them all on one pad?"
    ),
    translatable("How long a row?"),
)
GAPPED = Shelf(
    "gapped-rows",
    translatable("Gapped rows"),
    translatable(
        "The same jumps, but the second pad from each end is missing. Which rows can still be"
        " gathered?"
    ),
    translatable("How long a row?"),
)
SWAP = Shelf(
    "swap",
    translatable("Swap"),
    translatable(
        "Two teams must change ends. A frog slides into the gap, or jumps over one frog of the"
        " other team. Nobody may go back."
    ),
    translatable("How many frogs a side?"),
)
BOARD = Shelf("boards", translatable("Boards"), translatable("Swap in two directions at once."))
GRAPH = Shelf(
    "graphs",
    translatable("Stars and rings"),
    translatable("Stacking leaves the row. Count each jump along the shortest way between pads."),
)
MORE = Shelf("more", translatable("More puzzles"), translatable("Other rows, teams and rules."))

Catalogue = dict[Shelf, dict[int, Puzzle]]
"""The puzzles on each shelf, by their sizes or else their order."""


def read_range(name: str, text: str) -> list[int]:
    """The numbers in a range such as `4-20`, `4..20`, `5,7,9-12` or `none`."""
    plain = re.sub(r"\s*(-+|\.\.\.?|…|to)\s*", "-", typed.normalised(text)).strip()
    numbers: list[int] = []
    for part in [] if plain == "none" else re.split(r"[\s,]+", plain.strip(",")):
        span = re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", part)
        if not span:
            raise BadInput(
                "Cannot read --{name} {given!r}.",
                "Write it as 4-10, 5,7,9 or none.",
                name=name,
                given=text[:40],
            )
        low, high = _within_limits(name, [typed.number(span[1]), typed.number(span[2] or span[1])])
        if low > high:
            raise BadInput(
                "--{name} {part} runs backwards.",
                "Write it as {high}-{low}.",
                name=name,
                part=part,
                low=low,
                high=high,
            )
        numbers += range(low, high + 1)
    return sorted(set(numbers))


def _within_limits(name: str, numbers: Iterable[int]) -> list[int]:
    numbers = list(islice(numbers, limits.GALLERY_ENTRIES + 1))
    for number in numbers:
        limits.check(
            "A gallery's pads" if name == "pads" else "A gallery's teams",
            number,
            1,
            _MOST[name],
            name,
        )
    return numbers


def catalogue(
    pads: Iterable[int], teams: Iterable[int], boards: bool, graphs: bool, also: Iterable[Puzzle]
) -> Catalogue:
    """The shelves that these choices fill. An extra puzzle that is on one is not repeated."""
    pads = _within_limits("pads", pads)
    names_by_shelf = {
        FULL: {n: f"stack {n}" for n in pads},
        GAPPED: {n: f"gapped {n}" for n in pads if n >= 4},
        SWAP: {n: f"swap {n}" for n in _within_limits("teams", teams)},
        BOARD: dict(enumerate(BOARDS if boards else ())),
        GRAPH: dict(enumerate(GRAPHS if graphs else ())),
    }
    shelves = {
        shelf: {number: names.puzzle(name) for number, name in members.items()}
        for shelf, members in names_by_shelf.items()
    }
    slugs = {puzzle.slug for members in shelves.values() for puzzle in members.values()}
    extras = {puzzle.slug: puzzle for puzzle in also if puzzle.slug not in slugs}
    shelves[MORE] = dict(enumerate(extras.values()))
    entries = len(slugs) + len(extras)
    if not entries:
        raise BadInput("The gallery would be empty.", "Give it some pads, teams or {--also}.")
    limits.check_size("entries", entries, limits.GALLERY_ENTRIES, "Build several galleries.")
    return {shelf: members for shelf, members in shelves.items() if members}


def puzzles_of(shelves: Catalogue) -> list[Puzzle]:
    return [puzzle for members in shelves.values() for puzzle in members.values()]
