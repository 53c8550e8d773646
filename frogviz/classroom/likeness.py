"""Finds the drawings that look alike, so that each is made and stored only once."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from weakref import WeakValueDictionary

from frogviz.scene.model import Item, Symbol, Use

_BY_CONTENT: WeakValueDictionary[Hashable, Symbol] = WeakValueDictionary()


def likeness(items: Iterable[Item]) -> tuple[Item, ...]:
    """The same picture, in items that are equal to those of any other that is drawn just so."""
    return tuple(
        Use(_first_like(item.symbol), *item[1:]) if isinstance(item, Use) else item
        for item in items
    )


@lru_cache(maxsize=4096)
def _first_like(symbol: Symbol) -> Symbol:
    items = likeness(symbol.items)
    return _BY_CONTENT.setdefault((items, symbol.fill), Symbol(symbol.name, items, symbol.fill))
