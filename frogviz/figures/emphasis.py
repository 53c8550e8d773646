"""How a highlight looks: what is lit keeps its colours and gains weight, and the rest is pale.

A view passes its moves, frogs and pads through `as_move`, `as_frogs` and `as_pad`, which leave
them as they are unless the kit has something to say about them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from frogviz.figures.art import props
from frogviz.figures.kit import Kit
from frogviz.puzzles.board import Place
from frogviz.scene.model import INHERIT, Colour, Image, Item, Point, Role, Shape, Symbol, Use
from frogviz.style.shades import mix, readable_on

Drawn = TypeVar("Drawn", Use, Shape, Item)

_PALENESS = 0.64
_CONTRAST = 6
"""Of quiet lettering with the background. It may lie on water or on a pad, which leave less."""
_THICKER, _RIM, _BOLDER, _LARGER = 0.04, 0.07, 0.06, 1.2
"""What a stroke gains; a frog, pad or tag; and a letter, in ems and in size."""


def as_move(kit: Kit, number: int, items: Sequence[Drawn], spot: Point) -> list[Drawn | Use]:
    """The arrow of a move, counted from 1. The losing move gets a cross at `spot`."""
    highlight = kit.commentary.highlight
    if number == kit.commentary.losing_move:
        ground, wrong = kit.theme.background, kit.theme.wrong
        marked: list[Drawn | Use] = [_tinted(item, ground, wrong, 1) for item in items]
        marked.append(Use(props.tick_or_cross(kit, False), *spot))
        return marked
    return [weighed(kit, item, bool(highlight and number in highlight.moves)) for item in items]


def as_frogs(kit: Kit, time: int | None, seated: Iterable[tuple[Place, Use]]) -> list[Use]:
    """Whoever is on these places after `time` moves. With no time, they belong to no game."""
    highlight = kit.commentary.highlight
    if time is None or not highlight:
        return [use for _, use in seated]
    seats = highlight.seats
    return [heavy(kit, use) if (time, at) in seats else quiet(kit, use) for at, use in seated]


def as_pad(kit: Kit, place: Place, use: Use) -> Use:
    """A pad, or its number."""
    highlight = kit.commentary.highlight
    return weighed(kit, use, place in highlight.pads) if highlight else use


def weighed(kit: Kit, item: Drawn, is_lit: bool) -> Drawn:
    """Heavy or quiet, if anything is highlighted."""
    if not kit.commentary.highlight:
        return item
    return heavy(kit, item) if is_lit else quiet(kit, item)


def quiet(kit: Kit, item: Drawn) -> Drawn:
    """The same item, pale. Its lettering can still be read."""
    return _tinted(item, kit.theme.background, kit.theme.background, _PALENESS)


def heavy(kit: Kit, item: Drawn) -> Drawn:
    """The same item, with thicker strokes, bolder lettering, and a rim round each frog and pad."""
    return _heavy(item, kit.theme.ink)


def _tinted(item: Drawn, ground: Colour, tint: Colour, share: float) -> Drawn:
    if isinstance(item, Use):
        symbol, x, y, scale, flip, angle = item
        return Use(_tinted_symbol(symbol, ground, tint, share), x, y, scale, flip, angle)
    if isinstance(item, Image):
        return item
    fill, stroke = (
        mix(colour, tint, share) if colour and colour not in (ground, INHERIT) else colour
        for colour in (item.fill, item.stroke)
    )
    return item._replace(fill=fill, stroke=stroke)


@lru_cache(maxsize=4096)
def _tinted_symbol(symbol: Symbol, ground: Colour, tint: Colour, share: float) -> Symbol:
    if symbol.fill:
        # Lettering in the ground's colour is on a dark disc, which is now of a middle shade.
        least = _CONTRAST * (2 if symbol.fill == ground else 1)
        return replace(symbol, fill=readable_on(ground, mix(symbol.fill, tint, share), least))
    return replace(symbol, items=[_tinted(item, ground, tint, share) for item in symbol.items])


def _heavy(item: Drawn, ink: Colour) -> Drawn:
    if isinstance(item, Use):
        scale = item.scale * (_LARGER if item.symbol.role is Role.LETTERING else 1)
        return item._replace(symbol=_heavy_symbol(item.symbol, ink), scale=scale)
    if isinstance(item, Image):
        return item
    if item.fill == INHERIT:
        return item._replace(stroke=ink, width=_BOLDER)
    return item._replace(width=item.width + _THICKER)


@lru_cache(maxsize=1024)
def _heavy_symbol(symbol: Symbol, ink: Colour) -> Symbol:
    if symbol.role in (Role.FROG, Role.PAD, Role.TAG):
        shapes = (item for item in symbol.items if isinstance(item, Shape))
        rim = (Shape(shape.path, None, ink, shape.width + _RIM) for shape in shapes)
        return replace(symbol, items=[*rim, *symbol.items])
    return replace(symbol, items=[_heavy(item, symbol.fill or ink) for item in symbol.items])
