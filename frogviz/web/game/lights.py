"""One drawing for both lights. Where day and night differ, the colour is a CSS variable."""

from collections.abc import Iterator
from itertools import zip_longest

from frogviz.scene.model import INHERIT, Colour, Item, Shape, Symbol, Use


class Lights:
    def __init__(self) -> None:
        self.colours: dict[str, tuple[Colour, Colour]] = {}
        """Each variable, by day and by night."""
        self._merged: dict[tuple[Symbol | None, Symbol | None], Symbol] = {}

    def merged(self, day: Symbol | None, night: Symbol | None) -> Symbol:
        """What only one light has, such as the moon, has no colour in the other."""
        if (day, night) not in self._merged:
            name = next(symbol.name for symbol in (day, night) if symbol)
            pairs = zip_longest(day.items if day else (), night.items if night else ())
            items = [item for pair in pairs for item in self._items(*pair)]
            fill = self._colour(day.fill if day else None, night.fill if night else None)
            self._merged[day, night] = Symbol(name, items, fill)
        return self._merged[day, night]

    def _items(self, day: Item | None, night: Item | None) -> Iterator[Item]:
        match day, night:
            case Use(), Use() if day[1:] == night[1:]:
                yield day._replace(symbol=self.merged(day.symbol, night.symbol))
            case Shape(), Shape() if (day.path, day.width) == (night.path, night.width):
                fill = self._colour(day.fill, night.fill)
                yield day._replace(fill=fill, stroke=self._colour(day.stroke, night.stroke))
            case Use(), None:
                yield day._replace(symbol=self.merged(day.symbol, None))
            case None, Use():
                yield night._replace(symbol=self.merged(None, night.symbol))
            case Shape(), None:
                yield from self._items(day, _unpainted(day))
            case None, Shape():
                yield from self._items(_unpainted(night), night)
            case _:
                yield from self._items(day, None)
                yield from self._items(None, night)

    def _colour(self, day: Colour | None, night: Colour | None) -> Colour | None:
        if day == night:
            return day
        both = day or "none", night or "none"
        # Named for its colours, so that two games on one page never disagree about it.
        name = "--" + "".join(both).replace("#", "")
        self.colours[name] = both
        return f"var({name})"


def _unpainted(shape: Shape) -> Shape:
    return shape._replace(fill=INHERIT if shape.fill == INHERIT else None, stroke=None)
