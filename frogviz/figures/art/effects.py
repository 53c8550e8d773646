"""What gives a hop its weight, and a win its sparkle."""

from dataclasses import replace
from itertools import filterfalse

from frogviz.figures.kit import Kit, cached_in_kit
from frogviz.scene.model import Colour, Item, Role, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, path_from_svg

_CROUCH = 1.06, 0.85
"""A crouching frog's width and height, as shares of a sitting frog's."""
RIPPLES = 0.07, 0.16, 0.24
"""How far a ripple has spread from its pad, frame by frame."""
_SPARKLE = "M0 -17 Q2.5 -2.5 14 0 Q2.5 2.5 0 17 Q-2.5 2.5 -14 0 Q-2.5 -2.5 0 -17 Z"


@cached_in_kit
def _squash(kit: Kit, symbol: Symbol) -> Symbol:
    if symbol.role is Role.TAG:
        return symbol
    across, down = _CROUCH

    def pressed(item: Item) -> Item:
        if isinstance(item, Use):
            return crouched(kit, item)._replace(x=item.x * across, y=item.y * down)
        assert isinstance(item, Shape)
        points = tuple((x * across, y * down) for x, y in item.path.points)
        return item._replace(path=item.path._replace(points=points))

    return replace(symbol, name=f"{symbol.name} crouching", items=list(map(pressed, symbol.items)))


def crouched(kit: Kit, frogs: Use) -> Use:
    """A frog or a stack, pressed down on its feet. Its count keeps its shape."""
    return frogs._replace(symbol=_squash(kit, frogs.symbol))


def _is_count(item: Item) -> bool:
    return isinstance(item, Use) and item.symbol.role is Role.TAG


def hides_count(flyer: Use, hosts: Use) -> bool:
    """Whether a stack in the air lies over the count of another."""
    seated = 1, 0, 0, 1, hosts.x, hosts.y
    counts = (item.box.under(seated) for item in hosts.symbol.items if _is_count(item))
    return any(map(flyer.box.overlaps, counts))


@cached_in_kit
def uncounted(kit: Kit, stack: Symbol) -> Symbol:
    return Symbol(f"{stack.name} uncounted", [*filterfalse(_is_count, stack.items)])


@cached_in_kit
def _shifted(kit: Kit, symbol: Symbol, down: float) -> Symbol:
    return Symbol("", [Use(symbol, 0, down)])


def lowered(kit: Kit, use: Use, down: float) -> Use:
    """The same use, drawn lower.

    Its position stays, so that animated SVG does not make it glide.
    """
    return use._replace(symbol=_shifted(kit, use.symbol, down))


@cached_in_kit
def shadow(kit: Kit, colour: Colour) -> Symbol:
    return Symbol("shadow", [Shape(ellipse(0, 0, 0.27, 0.065), colour)])


@cached_in_kit
def ripple(kit: Kit, colour: Colour, pad: Symbol, age: int) -> Symbol:
    """A ripple round a pad, which thins as it spreads."""
    box, spread = pad.box, 1 + 2 * RIPPLES[age] / pad.box.width
    outline = ellipse(
        0, (box.top + box.bottom) / 2, box.width * spread / 2, box.height * spread / 2
    )
    return Symbol("ripple", [Shape(outline, None, colour, 0.045 - 0.013 * age)])


@cached_in_kit
def sparkle(kit: Kit) -> Symbol:
    return Symbol(
        "sparkle", [Shape(path_from_svg(_SPARKLE), kit.theme.gold, kit.theme.jump, 0.018)]
    )
