"""What gives a hop its weight, and a win its sparkle."""

from frogviz.figures.kit import Kit, once
from frogviz.scene.model import Colour, Item, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, traced

CROUCH = 1.06, 0.85
"""A crouching frog's width and height, as shares of a sitting frog's."""
RIPPLES = 0.54, 0.63, 0.71
"""The half width of the ring round a pad, frame by frame."""
_SPARKLE = "M0 -17 Q2.5 -2.5 14 0 Q2.5 2.5 0 17 Q-2.5 2.5 -14 0 Q-2.5 -2.5 0 -17 Z"


@once
def squashed(kit: Kit, symbol: Symbol) -> Symbol:
    across, down = CROUCH

    def pressed(item: Item) -> Item:
        if isinstance(item, Use):
            inner = squashed(kit, item.symbol)
            return item._replace(symbol=inner, x=item.x * across, y=item.y * down)
        points = tuple((x * across, y * down) for x, y in item.path.points)
        return item._replace(path=item.path._replace(points=points))

    return Symbol(f"{symbol.name} crouching", [pressed(item) for item in symbol.items])


@once
def _shifted(kit: Kit, symbol: Symbol, down: float) -> Symbol:
    return Symbol("", [Use(symbol, 0, down)])


def lowered(kit: Kit, use: Use, down: float) -> Use:
    """Drawn lower, but placed as before, so that keyframe formats do not make it glide."""
    return use._replace(symbol=_shifted(kit, use.symbol, down))


@once
def shadow(kit: Kit, colour: Colour) -> Symbol:
    return Symbol("shadow", [Shape(ellipse(0, 0, 0.27, 0.065), colour)])


@once
def ring(kit: Kit, colour: Colour, age: int) -> Symbol:
    """A ripple, which thins as it spreads."""
    half, width = RIPPLES[age], 0.045 - 0.013 * age
    return Symbol("ripple", [Shape(ellipse(0, 0, half, half / 3), None, colour, width)])


@once
def sparkle(kit: Kit) -> Symbol:
    return Symbol("sparkle", [Shape(traced(_SPARKLE), kit.theme.gold, kit.theme.jump, 0.018)])
