"""The stacking puzzles that are played in a row."""

from collections.abc import Iterable, Sequence

from frogviz import limits
from frogviz.puzzles.board import Row
from frogviz.puzzles.stacking.rules import Stacking, written_sizes


def _in_row(
    form: str, arguments: str, sizes: Sequence[int], target: int | None, top: int | None
) -> Stacking:
    missing = frozenset(place for place, size in enumerate(sizes, 1) if not size)
    return Stacking(form, arguments, Row(len(sizes), missing), tuple(sizes), target, top)


def _one_on_each(n: int, missing: Iterable[int]) -> list[int]:
    sizes = [1] * n
    for pad in missing:
        limits.check("A missing pad", pad, 1, n)
        sizes[pad - 1] = 0
    return sizes


def stack(
    n: int, *, without: Iterable[int] = (), target: int | None = None, top: int | None = None
) -> Stacking:
    """A row with one frog on each pad.

    n: How many places there are.
    without: The places that have no pad.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The number of pads", n, 1, limits.FROGS)
    missing = sorted(set(without))
    arguments = f"{n} without {' '.join(map(str, missing))}" if missing else str(n)
    return _in_row("stack", arguments, _one_on_each(n, missing), target, top)


def gapped(n: int, *, target: int | None = None, top: int | None = None) -> Stacking:
    """Pads 1..n without 2 and n − 1.

    n: How many places there are.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The length of a gapped row", n, 4, limits.FROGS)
    return _in_row("gapped", str(n), _one_on_each(n, (2, n - 1)), target, top)


def row(frogs: Sequence[int], *, target: int | None = None, top: int | None = None) -> Stacking:
    """Any row of stacks.

    frogs: The number of frogs on each place; 0 is no pad.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The number of places", len(frogs), 1, limits.FROGS)
    limits.check("The number of frogs on a place", min(frogs), 0, limits.FROGS)
    # Without the word, each digit of a lone number would be a place.
    lone = len(frogs) == 1 and frogs[0] >= 10
    return _in_row("row", f"{frogs[0]} frogs" if lone else written_sizes(frogs), frogs, target, top)
