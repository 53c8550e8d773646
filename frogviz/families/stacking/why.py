"""Why stacks can or cannot be gathered: a card for each case of a proof, or the zigzag."""

import math
from collections.abc import Sequence
from dataclasses import replace

from frogviz.families.stacking.tree import solution_tree, tree_stage
from frogviz.figures.art import props
from frogviz.figures.diagrams.layout import Layout, best_columns
from frogviz.figures.emphasis import heavy
from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.figures.page.captions import text_size
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Place, Row
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Case, Move
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.stacking.constructions import gather_along
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use, bounds
from frogviz.scene.paths import arrow, ellipse, rounded_box
from frogviz.style.shades import mix

_CARD_LABEL_SCALE, _GUTTER, _FOOT_PITCH = 1.45, 0.25, 0.26
_USUAL_ASPECT = 0.75
"""A page's."""
_FROG_TOP, _PAD_TOP = 0.9, 0.22
"""Where an arrow on a card starts or ends, above a pad with frogs and an empty one."""


def case_cards(
    kit: Kit, puzzle: Stacking, cases: Sequence[Case], aspect: float | None, numbers: bool = True
) -> Drawing:
    """A numbered card for each case, in the grid that best fits a frame of this aspect."""
    bodies = [
        _row_case(kit, Game(puzzle, case.moves), case, numbers)
        if isinstance(puzzle.board, Row)
        else ringed_tree(kit, Game(puzzle, case.moves), case.never_leave, numbers)
        for case in cases
    ]
    box = Box.enclosing(body.box for body in bodies)
    if len(cases) == 1:
        return bodies[0]._replace(box=box.grown(0.3, 0.2))
    size = round(max(0.5, box.width / 24), 2)
    box = box._replace(left=box.left - 0.3 * size, top=box.top - 0.1 * size)
    frame = Symbol("frame", [Shape(rounded_box(box, 0.25), None, kit.theme.faint, 0.035)])
    width, height = box.width + _GUTTER, box.height + _GUTTER
    columns = best_columns(len(cases), width, height, Layout(aspect=aspect or _USUAL_ASPECT))
    cards = []
    for index, body in enumerate(bodies):
        corner = box.left + 0.35 * size, box.top + 0.8 * size
        number = label(kit, index + 1, *corner, size, kit.theme.accent, anchor=LEFT, bold=True)
        line, column = divmod(index, columns)
        card = Symbol("case", [Use(frame), *body.items, number])
        cards.append(Use(card, column * width, line * height))
    lines = math.ceil(len(cases) / columns)
    far = box.right + (columns - 1) * width, box.bottom + (lines - 1) * height
    return Drawing(cards, Box(box.left, box.top, *far).grown(_GUTTER, _GUTTER))


def _row_case(kit: Kit, game: Game, case: Case, numbers: bool) -> Drawing:
    """Low arrows and small piles, so that many rows fit on a page."""
    kit = replace(kit, label_scale=max(kit.label_scale, _CARD_LABEL_SCALE))
    stage, left = stage_for(kit, game.puzzle, numbers=numbers), game.puzzle.pieces(game.position)
    leaving = [moves[-1] for _, moves in case.departures]
    arrows: list[Item] = []
    highest = 1.15
    for move in sorted(game.moves, key=lambda move: -stage.board.distance(*move)):
        x0, x1 = (_foot(pad, move, game.moves) for pad in move)
        y0, y1 = (_FROG_TOP if pad in left else _PAD_TOP for pad in move)
        passes_frogs = any(pad in left for pad in range(min(move), max(move) + 1))
        clearance = 1.1 if move in leaving else 0.72 if passes_frogs else 0.25
        peak = clearance + 0.4 * math.sqrt(abs(x1 - x0))
        # A cubic rises three quarters of the way to its control points.
        lift, lean = (peak - (y0 + y1) / 8) / 0.75, 0.04 * (x1 - x0)
        points = (x0, -y0), (x0 + lean, -lift), (x1 - lean, -lift), (x1, -y1)
        if move in leaving:
            shapes = stage.haloed(arrow(points, kit.theme.jump, 0.09, 0.27))
        else:
            shapes = arrow(points, kit.theme.ink, 0.035, 0.2)
        arrows.append(Use(Symbol("leaving" if move in leaving else "gathering", shapes)))
        highest = max(highest, peak + 0.2)
    rings = [Use(_ring(kit, 0.56, 0.58), pad, -0.36) for pad in case.never_leave]
    stacks = [Use(_small_stack(kit, piece), pad, 0) for pad, piece in left.items()]
    return Drawing([*rings, Use(stage.ground), *arrows, *stacks], stage.box(highest).grown(0.2, 0))


def _foot(pad: Place, move: Move, moves: Sequence[Move]) -> float:
    """Where an arrow meets a pad. Those that share the pad stand side by side, and nest."""
    # Leftwards come first, the shortest outermost; then rightwards, the longest innermost.
    sharing = sorted(
        (each for each in moves if pad in each),
        key=lambda each: (sum(each) > 2 * pad, -sum(each), each.source == pad),
    )
    return pad + _FOOT_PITCH * (sharing.index(move) - (len(sharing) - 1) / 2)


@cached_in_kit
def _small_stack(kit: Kit, piece: Piece) -> Symbol:
    kinds = props.kinds_in(piece, 2)
    items = [Use(props.pile(kit, kinds, False, False), scale=0.8 if len(kinds) == 1 else 0.66)]
    if piece.size > 1:
        items.append(Use(props.badge(kit, piece.size), 0.24, -0.15, 1.3))
    return Symbol(f"stack {piece.size}", items)


@cached_in_kit
def _ring(kit: Kit, across: float, down: float) -> Symbol:
    tint = mix(kit.theme.background, kit.theme.wrong, 0.14)
    return Symbol("ring", [Shape(ellipse(0, 0, across, down), tint, kit.theme.wrong, 0.075)])


def ringed_tree(kit: Kit, game: Game, pads: Sequence[Place], numbers: bool) -> Drawing:
    """A game's tree, with rings round some pads."""
    tree = solution_tree(replace(kit, captions=False), game, numbers, None)
    seats = map(tree_stage(kit, game.puzzle, numbers).seat, pads)
    rings = [Use(_ring(kit, 0.92, 0.98), x, y - 0.3) for x, y in seats]
    return Drawing(
        [*rings, *tree.items], Box.enclosing([tree.box, bounds(rings).grown(0.15, 0.15)])
    )


def with_argument(kit: Kit, drawing: Drawing, argument: str, afterwards: str = "") -> Drawing:
    """Put an argument above a drawing, and anything more below, in type that leaves it room."""
    box = drawing.box.grown(max(0.0, 9 - drawing.box.width) / 2, 0)
    size = round(max(0.36, 0.62 * text_size(box)), 2)
    above, below = (
        kit.lettering.wrapped(text, size, box.width - 2 * size) for text in (argument, afterwards)
    )
    pitch = 1.4 * size
    top, items = box.top - (len(above) + 0.6) * pitch, list(drawing.items)
    for lines, y in (above, top + 0.9 * pitch), (below, box.bottom + 0.4 * pitch):
        items += [
            label(kit, text, box.middle, y + at * pitch, size) for at, text in enumerate(lines)
        ]
    bottom = box.bottom + (len(below) + 0.3) * pitch if below else box.bottom
    return Drawing(items, box._replace(top=top, bottom=bottom))


def zigzag(puzzle: Stacking) -> Game | None:
    """For a full row that may end on an end: the game in which each jump is one longer."""
    pads = puzzle.board.places
    is_full = isinstance(puzzle.board, Row) and set(puzzle.sizes) == {1}
    if not is_full or puzzle.top or puzzle.target not in (None, pads[0], pads[-1]):
        return None
    path = pads if puzzle.target == pads[0] else pads[::-1]
    return Game(puzzle, tuple(gather_along(puzzle.board, path)))


def induction(kit: Kit, game: Game, aspect: float | None, numbers: bool = True) -> Drawing:
    """A `zigzag` before its last jump, with the row that is one shorter picked out inside it."""
    *inner, last = game.moves
    stage, theme = tree_stage(kit, game.puzzle, numbers), kit.theme
    tree = solution_tree(replace(kit, captions=False), game.upto(len(inner)), numbers, aspect)
    (start, _), (end, _) = map(stage.seat, last)
    way, size = math.copysign(1, end - start), round(1.1 * text_size(tree.box), 2)
    left, right = sorted((start - 0.85 * way, end - 0.75 * way))
    panel = Box(left, tree.box.top, right, tree.box.bottom + 1.3 * size)
    ground = Shape(rounded_box(panel, 0.4), mix(theme.background, theme.accent, 0.14))
    peak = min(panel.top, -1.8) - 0.7 * size
    lift = (peak + 0.3) / 0.75
    curve = (start, -1.4), (start, lift), (end, lift), (end, -1.0)
    frogs, words = len(game.moves), kit.words
    name = words.say("Row of {length}", length=frogs)
    length = words.plural(
        "{count} frog jumps {count} place", "{count} frogs jump {count} places", frogs
    )
    labels = [
        label(kit, name, panel.middle, panel.bottom - 0.9 * size, size, theme.accent, bold=True),
        label(kit, length, (start + end) / 2, peak - size, size, theme.jump, bold=True),
    ]
    jump = Symbol("last jump", arrow(curve, theme.jump, 0.22 * size, 0.85 * size))
    items = [Use(Symbol("smaller row", [ground])), *tree.items, heavy(kit, Use(jump)), *labels]
    return Drawing(items, Box.enclosing([tree.box, panel, bounds(labels)]).grown(0.3, 0.3))
