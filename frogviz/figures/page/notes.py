"""The author's notes in the margins of a drawing, each with a line to its move."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from frogviz.figures.kit import Kit, label
from frogviz.figures.page.captions import text_size
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Point, Role, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, line, rounded_box

# In the size of the lettering:
_WIDTH, _LINE, _PADDING, _GAP = 11, 1.35, 0.55, 0.6
_LANES = [step * 0.12 for step in range(-20, 21)]
"""How far above or below its move a note's line may run, to keep clear."""
_SLANT, _CLEAR, _WIDEST_LINE = 0.4, 0.06, 0.07
_COSTS = {Role.LETTERING: 100, Role.TAG: 100, Role.FROG: 60, Role.PAD: 20}
"""Of passing behind each thing, against a cost of 1 for each place of a line's length."""
_DETOUR_COST = 6


class _Leader(NamedTuple):
    """A line from a move, along a level lane, to the left or the right edge of the drawing."""

    spot: Point
    bend: Point
    edge: Point


def add_notes(kit: Kit, drawing: Drawing, spots: Mapping[int, Point]) -> Drawing:
    """Add the kit's notes. `spots` says where each move is drawn, and the start, as 0."""
    notes, box, size = kit.commentary.notes, drawing.box, text_size(drawing.box)
    if not notes:
        return drawing
    corner, leaders = (box.right, box.top + 2 * size), list[tuple[_Leader, Symbol]]()
    for number, text in notes.items():
        spot = spots.get(number, corner)
        taken = [(Box.around(other[1:]).grown(0, 0.1), _COSTS[Role.PAD]) for other, _ in leaders]
        obstacles = [*taken, *_obstacles(_level_with(spot, drawing.items))]
        leaders.append((_clearest(spot, box, obstacles), _card(kit, text, size)))
    lines: list[Item] = []
    cards: list[Use] = []
    floors, weight = {-1: box.top, 1: box.top}, min(size / 14, _WIDEST_LINE)
    for leader, card in sorted(leaders, key=lambda pair: pair[0].edge[1]):
        side = 1 if leader.edge[0] > box.middle else -1
        x = leader.edge[0] + side * size
        y = max(leader.edge[1], floors[side] + _GAP * size + card.box.bottom)
        floors[side] = y + card.box.bottom
        cards.append(Use(card, x + side * card.box.right, y))
        if leader.spot != corner:
            lines += [
                Shape(line(*leader, (x, y)), None, kit.theme.muted, weight),
                Shape(ellipse(*leader.spot, 2.8 * weight), kit.theme.muted),
            ]
    whole = Box.enclosing([box, *(card.box.grown(size, size) for card in cards)])
    return Drawing([*lines, *drawing.items, *cards], whole)


def _card(kit: Kit, text: str, size: float) -> Symbol:
    """A note on its card, round the origin."""
    lines, pitch = kit.lettering.wrapped(text, size, _WIDTH * size), _LINE * size
    half = max(kit.lettering.measure(each, size) for each in lines) / 2
    room = Box(-half, -len(lines) * pitch / 2, half, len(lines) * pitch / 2)
    outline = rounded_box(room.grown(_PADDING * size, _PADDING * size * 0.7), _PADDING * size)
    lettering = (
        label(kit, each, -half, room.top + (index + 0.5) * pitch, size, anchor=LEFT)
        for index, each in enumerate(lines)
    )
    return Symbol("note", [Shape(outline, kit.theme.panel, kit.theme.muted, size / 14), *lettering])


def _level_with(spot: Point, items: Sequence[Item]) -> list[Use]:
    """The uses that a line from this spot could meet. It is quick, for very large diagrams."""
    uses = [item for item in items if isinstance(item, Use)]
    reach = {each: max(-each.box.top, each.box.bottom) for each in {use.symbol for use in uses}}
    return [
        use for use in uses if abs(use.y - spot[1]) < _LANES[-1] + reach[use.symbol] * use.scale
    ]


def _obstacles(items: Iterable[Item]) -> Iterator[tuple[Box, int]]:
    """The room that each frog, pad and number takes, and the cost of passing behind it."""
    inside: dict[Symbol, list[tuple[Box, int]]] = {}
    for use in (item for item in items if isinstance(item, Use)):
        symbol = use.symbol
        if symbol not in inside:
            whole = [(symbol.box, _COSTS[symbol.role])] if symbol.role in _COSTS else []
            inside[symbol] = whole or list(_obstacles(symbol.items))
        yield from ((box.under(use.matrix), cost) for box, cost in inside[symbol])


def _clearest(spot: Point, box: Box, obstacles: list[tuple[Box, int]]) -> _Leader:
    x, y = spot
    leaders = (
        _Leader(spot, (x + side * _SLANT * abs(lane), y + lane), (edge, y + lane))
        for side, edge in ((1, box.right), (-1, box.left))
        for lane in _LANES
        if box.top < y + lane < box.bottom
    )

    def length(leader: _Leader) -> float:
        return abs(leader.edge[0] - x) + _DETOUR_COST * abs(leader.edge[1] - y)

    costs: dict[_Leader, float] = {}
    for leader in sorted(leaders, key=length):
        if length(leader) > min(costs.values(), default=math.inf):
            break
        slant, lane = (Box.around(ends).grown(_CLEAR, _CLEAR) for ends in (leader[:2], leader[1:]))
        passed = (cost for room, cost in obstacles if room.overlaps(lane) or room.overlaps(slant))
        costs[leader] = length(leader) + sum(passed)
    return min(costs, key=costs.__getitem__)
