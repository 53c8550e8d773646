"""The pieces of a play mat, to be cut out. One unit here is one place."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product

from frogviz.figures.art import frogs, props
from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Path, Point, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line, polygon
from frogviz.style.themes import FrogKind

MAT_SCALE, _PAD, _COUNTER = 33.0, 30.0, 25.0
"""In millimetres: one place, and the widths of a pad and a counter."""
CUT = 0.008
"""The width of a line to cut along."""
_TAB, _SPINE = 0.25, 0.2
_JOINED_PITCH = 1.18
"""How far apart a graph's pads are, which leaves room to see the line between them."""
_COUNTER_PITCH, _MOST_IN_A_TRAY = 0.775, 6

CutOut = Sequence[Drawing]
"""One piece to cut out: the shapes in which it can be printed, from the best."""


def board_pieces(
    kit: Kit, puzzle: Puzzle, name: str, room: Box, *, set_up: bool
) -> Iterator[Drawing]:
    """A board, cut into as few pieces as fit the room. With `set_up`, it says who starts where."""
    seats = _seats(puzzle.board)
    whole = Box.around(seats.values()).grown(0.5, 0.5)
    if puzzle.board.edges:
        whole = whole.grown(0.04, 0.04)
    pads = {at: _place(kit, puzzle, at, seat, set_up) for at, seat in seats.items()}
    edges = [(seats[one], seats[other]) for one, other in puzzle.board.edges]
    across = _cuts(whole.left, whole.width, room.width - _SPINE)
    down = _cuts(whole.top, whole.height, room.height)
    tiles = [
        Box(left, top, right, bottom) for (top, bottom), (left, right) in product(down, across)
    ]
    for tile in tiles:
        items = [
            use for at, uses in pads.items() if tile.overlaps(_around(seats[at])) for use in uses
        ]
        if items:
            stems = [
                line(*edge) for edge in edges if tile.overlaps(Box.around(edge).grown(0.1, 0.1))
            ]
            under = [Shape(joined(*stems), None, kit.theme.pad_edge, 0.05)] if stems else []
            yield _cut_out(kit, [*under, *items], tile, whole, name if tile == tiles[0] else "")


def _seats(board: Board) -> dict[Place, Point]:
    """Where the pads go, scaled so that the nearest two just clear each other."""
    seats = {place: board.seat(place) for place in board.places}
    nearest = min((math.dist(*two) for two in combinations(seats.values(), 2)), default=1)
    scale = (_JOINED_PITCH if board.edges else 1) / nearest
    return {place: (round(x * scale, 6), round(y * scale, 6)) for place, (x, y) in seats.items()}


def _cuts(start: float, length: float, most: float) -> list[tuple[float, float]]:
    """Nearly equal stretches of whole places, so that no cut goes through a row's pads."""
    length = round(length, 3)
    if length <= most:
        return [(start, start + length)]
    count = math.ceil(length / math.floor(most - _TAB))
    step = math.ceil(length / count)
    return [
        (start + at, start + min(at + step, length)) for at in range(0, math.ceil(length), step)
    ]


def _around(seat: Point) -> Box:
    return Box.around([seat]).grown(_PAD / MAT_SCALE / 2, _PAD / MAT_SCALE / 2)


def _cut_out(kit: Kit, items: list[Item], tile: Box, whole: Box, name: str) -> Drawing:
    """One piece, with a tab wherever the board goes on, and its name along the left."""
    theme = kit.theme
    right_tab = _TAB if tile.right < whole.right - 0.01 else 0
    lower_tab = _TAB if tile.bottom < whole.bottom - 0.01 else 0
    outer = Box(
        tile.left - (_SPINE if name else 0),
        tile.top,
        tile.right + right_tab,
        tile.bottom + lower_tab,
    )
    edging: list[Item] = [Shape(_outline(outer), None, theme.faint, CUT)]
    middle, glue = (tile.top + tile.bottom) / 2, kit.words.say("glue")
    if right_tab:
        tab = Shape(_outline(outer._replace(left=tile.right)), theme.background, theme.faint, CUT)
        edging += [tab, _upright(kit, glue, tile.right + _TAB / 2, middle, tile.height)]
    if lower_tab:
        tab = Shape(_outline(outer._replace(top=tile.bottom)), theme.background, theme.faint, CUT)
        edging += [tab, label(kit, glue, tile.middle, tile.bottom + _TAB / 2, 0.1, theme.muted)]
    if name:
        edging.append(_upright(kit, name, tile.left - _SPINE * 0.45, middle, tile.height))
    return Drawing([*items, *edging], outer)


def _outline(box: Box) -> Path:
    left, top, right, bottom = box
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def _size_to_fit(kit: Kit, text: str, size: float, width: float, *, bold: bool = False) -> float:
    return min(size, width / kit.lettering.measure(text, 1, bold=bold))


def _upright(kit: Kit, text: str, x: float, y: float, length: float) -> Use:
    size = _size_to_fit(kit, text, 0.1, length - 0.08)
    return label(kit, text, x, y, size, kit.theme.muted)._replace(angle=-90)


def _place(kit: Kit, puzzle: Puzzle, place: Place, seat: Point, set_up: bool) -> list[Use]:
    (x, y), board = seat, puzzle.board
    name = board.label(place)
    size = _size_to_fit(kit, name, 0.15, 0.55, bold=True)
    number = label(kit, name, x, y + 0.28, size, bold=True)
    if set_up and not board.has_pad(place):
        return [Use(props.open_water(kit), x, y), number]
    uses = [Use(_round_pad(kit), x, y), number]
    if set_up and (who := _starter(kit, puzzle.piece(puzzle.start, place))):
        uses.append(label(kit, who, x, y, _size_to_fit(kit, who, 0.12, 0.8)))
    return uses


def _starter(kit: Kit, piece: Piece | None) -> str:
    """Say who starts on a pad, so that the mat can be set up without the sheet."""
    words = kit.words
    if not piece:
        return ""
    if piece.team:
        return f"{words.team(piece.team)} ({words.letter(piece.team)})"
    if piece.queen is None and not piece.toad:
        return words.plural("{count} frog", "{count} frogs", piece.size)
    special = words.say("toad") if piece.queen is None else words.say("queen")
    return f"{special} + {piece.size - 1}" if piece.size > 1 else special


@cached_in_kit
def _round_pad(kit: Kit) -> Symbol:
    radius, theme = _PAD / MAT_SCALE / 2, kit.theme
    notch = line((-0.07, -radius + 0.006), (0, -0.2), (0.07, -radius + 0.006))
    disc = Shape(ellipse(0, 0, radius), theme.pad, theme.pad_edge, 0.018)
    return Symbol("mat pad", [disc, Shape(notch, theme.background, theme.pad_edge, 0.018)])


def loose_pads(kit: Kit, puzzle: Puzzle) -> list[CutOut]:
    """A puzzle's numbered pads, each to be cut out by itself."""
    pads = [Symbol("pad", _place(kit, puzzle, at, (0, 0), False)) for at in puzzle.board.places]
    return _trays(kit, pads, 1)


def counters(kit: Kit, kinds: Sequence[FrogKind]) -> list[CutOut]:
    """A frog to cut out for each of `kinds`. Each team has its own tray."""
    right = [_counter(kit, kind) for kind in kinds if kind is Team.RIGHT]
    others = [_counter(kit, kind) for kind in kinds if kind is not Team.RIGHT]
    return [*_trays(kit, others, _COUNTER_PITCH), *_trays(kit, right, _COUNTER_PITCH)]


@cached_in_kit
def _counter(kit: Kit, kind: FrogKind) -> Symbol:
    rim = Shape(ellipse(0, 0, _COUNTER / MAT_SCALE / 2), None, kit.theme.faint, CUT)
    frog = Use(frogs.frog(kit, kind, False), 0, 0.24, 0.6, kind is Team.RIGHT)
    return Symbol("counter", [rim, frog])


def _trays(kit: Kit, discs: Sequence[Symbol], pitch: float) -> list[CutOut]:
    """Discs in framed blocks, each of which can be one line deep or several."""
    count = math.ceil(len(discs) / _MOST_IN_A_TRAY)
    ends = [math.ceil(len(discs) * tray / count) for tray in range(1, count + 1)]
    groups = (discs[start:end] for start, end in pairwise([0, *ends]))
    return [[_tray(kit, group, pitch, lines) for lines in (1, 2, 3)] for group in groups]


def _tray(kit: Kit, discs: Sequence[Symbol], pitch: float, lines: int) -> Drawing:
    across = math.ceil(len(discs) / lines)
    uses = [Use(disc, at % across * pitch, at // across * pitch) for at, disc in enumerate(discs)]
    box = Box.around([(use.x, use.y) for use in uses]).grown(pitch / 2, pitch / 2)
    return Drawing([*uses, Shape(_outline(box), None, kit.theme.faint, CUT)], box)
