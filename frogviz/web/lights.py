"""One drawing for light and dark mode. Where day and night differ, the colour is a variable."""

from collections.abc import Iterator
from itertools import zip_longest

from frogviz.figures.kit import Kit
from frogviz.scene.model import INHERIT, Colour, Item, Shape, Symbol, Use
from frogviz.style import Style


def day_and_night_kits(style: Style) -> list[Kit]:
    """The kit for a reader's light mode, and one for dark mode unless the style has a theme."""
    return [Kit.of(style)] if style.theme else [Kit.of(style), Kit.of(style, "dark")]


class Lights:
    """Merges symbols that were drawn by day and by night, and collects the variables they need."""

    def __init__(self) -> None:
        self.colours: dict[str, tuple[Colour, Colour]] = {}
        """The colour of each CSS variable, by day and by night."""
        self._merged: dict[tuple[Symbol | None, Symbol | None], Symbol] = {}

    def merge(self, day: Symbol | None, night: Symbol | None) -> Symbol:
        """Merge a symbol's two versions. What one lacks, such as the moon, is clear there."""
        if (day, night) not in self._merged:
            name = next(symbol.name for symbol in (day, night) if symbol)
            pairs = zip_longest(day.items if day else (), night.items if night else ())
            items = [item for pair in pairs for item in self._merge_items(*pair)]
            fill = self._merge_colours(day.fill if day else None, night.fill if night else None)
            self._merged[day, night] = Symbol(name, items, fill)
        return self._merged[day, night]

    def _merge_items(self, day: Item | None, night: Item | None) -> Iterator[Item]:
        match day, night:
            case Use(), Use() if day[1:] == night[1:]:
                yield day._replace(symbol=self.merge(day.symbol, night.symbol))
            case Shape(), Shape() if (day.path, day.width) == (night.path, night.width):
                fill = self._merge_colours(day.fill, night.fill)
                yield day._replace(fill=fill, stroke=self._merge_colours(day.stroke, night.stroke))
            case Use(), None:
                yield day._replace(symbol=self.merge(day.symbol, None))
            case None, Use():
                yield night._replace(symbol=self.merge(None, night.symbol))
            case Shape(), None:
                yield from self._merge_items(day, _without_paint(day))
            case None, Shape():
                yield from self._merge_items(_without_paint(night), night)
            case _:
                yield from self._merge_items(day, None)
                yield from self._merge_items(None, night)

    def _merge_colours(self, day: Colour | None, night: Colour | None) -> Colour | None:
        if day == night:
            return day
        both = day or "none", night or "none"
        # Named for its colours, so that two games on one page never disagree about it.
        name = "--" + "".join(both).replace("#", "")
        self.colours[name] = both
        return f"var({name})"


def _without_paint(shape: Shape) -> Shape:
    return shape._replace(fill=INHERIT if shape.fill == INHERIT else None, stroke=None)
