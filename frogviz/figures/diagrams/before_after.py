"""Two named drawings, with an arrow from the first to the second."""

from frogviz.figures.diagrams.layout import extent
from frogviz.figures.kit import Kit, label
from frogviz.scene.model import Box, Drawing, Item, Point, Symbol, Use
from frogviz.scene.paths import arrow

_NAME_SIZE, _ARROW_ROOM, _MARGIN = 0.36, 1.1, 0.25
_USUAL_ASPECT = 1.9


def before_and_after(kit: Kit, start: Drawing, goal: Drawing, aspect: float | None) -> Drawing:
    """Put the start and the goal side by side, or one over the other if that shows them larger."""
    size = (
        _NAME_SIZE * max(1.0, start.box.width / 9, start.box.height / 4) ** 0.75 * kit.label_scale
    )
    names = kit.words.say("Start"), kit.words.say("Goal")
    beside, below = (way(kit, (start, goal), names, size) for way in (_beside, _below))
    aspect = aspect or _USUAL_ASPECT
    # A lone stack under a row seems to point at its middle pad, so it needs a good reason.
    reluctance = 1.5 if goal.box.width < start.box.width else 1
    if extent(below.box, aspect) * reluctance < extent(beside.box, aspect):
        return below
    return beside


def _beside(
    kit: Kit, pair: tuple[Drawing, Drawing], names: tuple[str, str], size: float
) -> Drawing:
    room, (start, goal) = _ARROW_ROOM * size / _NAME_SIZE, (part.box for part in pair)
    level = (start.top + start.bottom) / 2
    # A tall stack stands level with the pads, and a short one in the middle.
    drop = 0 if goal.height > start.height else level - (goal.top + goal.bottom) / 2
    top, bottom = min(start.top, goal.top + drop), max(start.bottom, goal.bottom + drop)
    items: list[Item] = []
    x = 0.0
    for part, name, down in zip(pair, names, (0, drop), strict=True):
        width = max(part.box.width, kit.lettering.measure(name, size, bold=True))
        items += [
            _put_at(part, name, x + width / 2, part.box.top + down),
            label(kit, name, x + width / 2, bottom + size * 0.8, size, bold=True),
        ]
        x += width + room
        if part is pair[0]:
            items += _arrow(kit, (x - room * 0.9, level), (x - room * 0.1, level), size)
    return Drawing(items, Box(0, top, x - room, bottom + size * 1.4).grown(_MARGIN, _MARGIN))


def _below(kit: Kit, pair: tuple[Drawing, Drawing], names: tuple[str, str], size: float) -> Drawing:
    room = _ARROW_ROOM * size / _NAME_SIZE
    items: list[Item] = []
    y = 0.0
    for part, name in zip(pair, names, strict=True):
        items += [
            label(kit, name, 0, y + size * 0.6, size, bold=True),
            _put_at(part, name, 0, y + size * 1.4),
        ]
        y += size * 1.4 + part.box.height + room
        if part is pair[0]:
            items += _arrow(kit, (0, y - room * 0.85), (0, y - room * 0.2), size)
    widths = (kit.lettering.measure(name, size, bold=True) for name in names)
    half = max(*widths, *(part.box.width for part in pair)) / 2
    return Drawing(items, Box(-half, 0, half, y - room).grown(_MARGIN, _MARGIN))


def _put_at(part: Drawing, name: str, middle: float, top: float) -> Use:
    return Use(Symbol(name, part.items), middle - part.box.middle, top - part.box.top)


def _arrow(kit: Kit, start: Point, end: Point, size: float) -> list[Item]:
    return [*arrow((start, end), kit.theme.muted, size / 6, size * 0.7)]
