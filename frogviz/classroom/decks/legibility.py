"""Makes the lettering in a picture large enough to read from the back of a room."""

from collections.abc import Iterable
from functools import lru_cache

from frogviz.classroom.decks.slide import LEAST_SIZE
from frogviz.scene.model import Item, Symbol, Use

_MOST_GROWTH = 2.0
"""Lettering that had to grow by more than this would run into its neighbours."""
_LABELS = "text ", "badge ", "jump of ", "name"
"""How the names of symbols begin that are lettering, or lettering on a tag."""


def legible(items: Iterable[Item], scale: float) -> list[Item]:
    """These items, for showing at `scale` inches a unit.

    Each label grows about its middle to the least size. One that cannot grow so far is left out.
    """
    grown = (_grown(item, scale) if isinstance(item, Use) else item for item in items)
    return [item for item in grown if item]


def _grown(use: Use, scale: float) -> Use | None:
    symbol, size = use.symbol, _smallest_lettering(use.symbol)
    growth = LEAST_SIZE / (72 * size * scale * use.scale) if size else 0
    if growth <= 1:
        return use
    if symbol.name.startswith(_LABELS):
        return use._replace(scale=use.scale * growth) if growth <= _MOST_GROWTH else None
    return use._replace(symbol=_rebuilt(symbol, scale * use.scale))


@lru_cache(maxsize=256)
def _rebuilt(symbol: Symbol, scale: float) -> Symbol:
    """Remembered, so that a file stores a symbol once however many slides show it."""
    return Symbol(symbol.name, legible(symbol.items, scale), symbol.fill)


@lru_cache(maxsize=1024)
def _smallest_lettering(symbol: Symbol) -> float:
    """In the symbol's own units, or 0 if it has none. The letter on a frog is part of the frog."""
    uses = [item for item in symbol.items if isinstance(item, Use)]
    if symbol.name.startswith("frog"):
        return 0
    if symbol.name.startswith("text "):
        return min((glyph.scale for glyph in uses), default=0)
    return min(
        filter(None, (_smallest_lettering(use.symbol) * use.scale for use in uses)), default=0
    )
