"""Drawings on titled cards, all at one scale, in a grid or in rows of any number."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frogviz.figures.art import props
from frogviz.figures.diagrams.layout import Layout, extent
from frogviz.figures.kit import Kit, label
from frogviz.figures.page.canvas import grow_to_aspect
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box
from frogviz.style.shades import mix

_USUAL_ASPECT, _MOST_STRETCH = 1.15, 1.25
_GRID_ALLOWANCE = 1.3
"""How much larger a grid may be than uneven rows, and still be preferred."""
# In the size of a title:
_PADDING, _GUTTER, _LINE, _MARK_ROOM, _VERDICT_SIZE, _NARROWEST = 0.6, 0.55, 1.35, 1.25, 0.9, 11


class Card(NamedTuple):
    drawing: Drawing
    title: str
    verdict: str
    solvable: bool | None
    """None gets neither a tick nor a cross."""


class _MeasuredCard(NamedTuple):
    card: Card
    heading: Drawing
    width: float
    height: float


_CardRow = Sequence[_MeasuredCard]


def wall_of(kit: Kit, cards: Sequence[Card], layout: Layout) -> Drawing:
    """Lay the cards out in rows. The layout's `columns`, if given, is the cards in each row."""
    # Titles are sized for the whole wall, so that they can be read wherever it fits.
    area = sum((card.drawing.box.width + 2) * (card.drawing.box.height + 2) for card in cards)
    size = math.sqrt(area) / max(38, 10.5 * math.sqrt(len(cards)))
    size = round(max(0.36, min(size, layout.widest / 26)), 2)
    gutter = _GUTTER * size
    rows = _arrange_in_rows([_measure_card(kit, card, size) for card in cards], gutter, layout)
    tight = _box(rows, gutter)
    whole = _stretch(tight, layout.aspect)
    taller = (whole.height - tight.height) / len(rows)
    items: list[Item] = []
    y, spare = 0.0, math.inf
    for row in rows:
        alone = _box([row], gutter)
        # A last row with room for another card grows like the one above, so columns line up.
        is_short = row is rows[-1] and tight.width - alone.width > min(c.width for c in rows[0])
        spare = min(spare if is_short else math.inf, (whole.width - alone.width) / len(row))
        x = 0.0
        for each in row:
            box = Box(x, y, x + each.width + spare, y + alone.height + taller)
            items.append(_draw_card(kit, each, box, size))
            x = box.right + gutter
        y += alone.height + taller + gutter
    return Drawing(items, whole.grown(gutter, gutter))


def _stretch(box: Box, aspect: float | None) -> Box:
    """Grow the wall's box towards a canvas's aspect, but only by a little."""
    frame = grow_to_aspect(box, aspect) if aspect else box
    most = box.width * _MOST_STRETCH, box.height * _MOST_STRETCH
    return Box(0, 0, min(frame.width, most[0]), min(frame.height, most[1]))


def _heading(kit: Kit, card: Card, size: float) -> Drawing:
    """The title, and under it the verdict, from the origin downwards."""
    theme, lettering = kit.theme, kit.lettering
    room, small = max(card.drawing.box.width, _NARROWEST * size), _VERDICT_SIZE * size
    items: list[Item] = []
    y = size / 2
    for text in lettering.wrapped(card.title, size, room, bold=True):
        items.append(label(kit, text, 0, y, size, anchor=LEFT, bold=True))
        y += _LINE * size
    if kit.captions or not card.solvable:
        x = 0.0
        if card.solvable is not None:
            items.append(Use(props.tick_or_cross(kit, card.solvable), size / 2, y, size * 2.4))
            x = _MARK_ROOM * size
        colour = theme.wrong if card.solvable is False else theme.muted
        for text in lettering.wrapped(card.verdict, small, room - x):
            items.append(label(kit, text, x, y, small, colour, anchor=LEFT))
            y += _LINE * size
    return Drawing(items, Box(0, 0, max(item.box.right for item in items), y - 0.6 * size))


def _measure_card(kit: Kit, card: Card, size: float) -> _MeasuredCard:
    heading, body, padding = _heading(kit, card, size), card.drawing.box, _PADDING * size
    width = max(body.width + padding, heading.box.width + 2 * padding)
    return _MeasuredCard(card, heading, width, heading.box.height + body.height + 1.5 * padding)


def _arrange_in_rows(cards: _CardRow, gutter: float, layout: Layout) -> list[_CardRow]:
    """A grid, unless the cards differ so much in size that uneven rows show them far larger."""
    if layout.columns:
        return _grid(cards, layout.columns)
    least, most = max(card.width for card in cards), _box([cards], gutter).width + gutter
    most = max(least, min(most, layout.widest))
    widths = (least * (most / least) ** (step / 80) for step in range(81))
    aspect = layout.aspect or _USUAL_ASPECT
    # A grid counts as even only if its last row is more than half full.
    counts = (n for n in range(1, len(cards) + 1) if -len(cards) % n < n / 2)
    grids = (_grid(cards, columns) for columns in counts)
    ways = [(rows, 1.0) for rows in grids if _box(rows, gutter).width <= most]
    ways += [(_uneven_rows(cards, gutter, width), _GRID_ALLOWANCE) for width in widths]
    return min(ways, key=lambda way: way[1] * extent(_box(way[0], gutter), aspect))[0]


def _grid(cards: _CardRow, columns: int) -> list[_CardRow]:
    """Rows of equal length, with each card as wide as the widest in its column."""
    widths = [max(card.width for card in cards[at::columns]) for at in range(len(cards))[:columns]]
    even = [card._replace(width=widths[at % columns]) for at, card in enumerate(cards)]
    return [even[at : at + columns] for at in range(0, len(even), columns)]


def _uneven_rows(cards: _CardRow, gutter: float, width: float) -> list[_CardRow]:
    """Rows that each take as many cards as fit in the width."""
    rows: list[list[_MeasuredCard]] = []
    used = math.inf
    for card in cards:
        used += gutter + card.width
        if used > width:
            rows.append([])
            used = card.width
        rows[-1].append(card)
    return [*rows]


def _box(rows: Sequence[_CardRow], gutter: float) -> Box:
    width = max(sum(card.width + gutter for card in row) for row in rows)
    height = sum(max(card.height for card in row) + gutter for row in rows)
    return Box(0, 0, width - gutter, height - gutter)


def _draw_card(kit: Kit, measured: _MeasuredCard, box: Box, size: float) -> Use:
    """Draw a card. Its drawing stands on its bottom edge, so that the pads in a row line up."""
    card, theme, padding = measured.card, kit.theme, _PADDING * size
    body = card.drawing.box
    tint = mix(theme.panel, theme.wrong, 0.06) if card.solvable is False else None
    items: list[Item] = [
        Shape(rounded_box(box, padding), tint, theme.faint, size / 16),
        Use(Symbol("heading", measured.heading.items), box.left + padding, box.top + padding),
        Use(
            Symbol("panel", card.drawing.items),
            box.middle - body.middle,
            box.bottom - padding / 2 - body.bottom,
        ),
    ]
    return Use(Symbol("card", items))
