"""Which puzzles a gallery holds."""

import re
from collections.abc import Iterable
from itertools import islice

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking.rows import gapped, stack
from frogviz.puzzles.swapping.starts import fore_and_aft, grid, swap

PADS, TEAMS = range(4, 21), range(1, 11)
FULL, GAPPED, SWAP, BOARDS, MORE = "Full rows", "Gapped rows", "Swap", "Boards", "More puzzles"
_MOST = {"pads": 200, "teams": 32}

Catalogue = dict[str, list[Puzzle]]
"""The puzzles of each family."""


def read_range(name: str, text: str) -> list[int]:
    """`4-20`, `4..20`, `5,7,9-12` or `none`."""
    plain = re.sub(r"\s*(-+|\.\.\.?|…|to)\s*", "-", typed.plain(text)).strip()
    numbers: list[int] = []
    for part in [] if plain == "none" else re.split(r"[\s,]+", plain.strip(",")):
        span = re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", part)
        if not span:
            raise BadInput(f"Cannot read --{name} {text[:40]!r}. Write it as 4-10, 5,7,9 or none.")
        low, high = _checked(name, [typed.number(span[1]), typed.number(span[2] or span[1])])
        if low > high:
            raise BadInput(f"--{name} {part} runs backwards. Write it as {high}-{low}.")
        numbers += range(low, high + 1)
    return sorted(set(numbers))


def _checked(name: str, numbers: Iterable[int]) -> list[int]:
    numbers = list(islice(numbers, limits.GALLERY_ENTRIES + 1))
    for number in numbers:
        limits.check(f"A gallery's {name}", number, 1, _MOST[name])
    return numbers


def catalogue(
    pads: Iterable[int], teams: Iterable[int], boards: bool, also: Iterable[Puzzle]
) -> Catalogue:
    pads = _checked("pads", pads)
    families: Catalogue = {
        FULL: [stack(n) for n in pads],
        GAPPED: [gapped(n) for n in pads if n >= 4],
        SWAP: [swap(n) for n in _checked("teams", teams)],
        BOARDS: [grid(3), grid(5), fore_and_aft()] if boards else [],
        MORE: list(also),
    }
    seen: set[str] = set()
    for family, puzzles in families.items():
        families[family] = list({p.slug: p for p in puzzles if p.slug not in seen}.values())
        seen.update(p.slug for p in puzzles)
    if not seen:
        raise BadInput("The gallery would be empty. Give it some pads, teams or --also.")
    limits.check_size("entries", len(seen), limits.GALLERY_ENTRIES, "Build several galleries.")
    return {family: puzzles for family, puzzles in families.items() if puzzles}
