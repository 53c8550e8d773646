"""A stacking game in one picture: the pads where they sit, and an arc for each jump."""

import math

from frogviz.figures.arcs import Arc, Router, arches, bows
from frogviz.figures.art import props
from frogviz.figures.emphasis import as_move
from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.figures.page.captions import add_legend
from frogviz.figures.page.notes import add_notes
from frogviz.figures.stages.graph import GraphStage
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Role, Shape, Symbol, Use, bounds
from frogviz.scene.paths import arrow, ellipse

_TAG_RADIUS = 0.25
_ARCH_SHARE = 0.5
"""The share of a canvas's height that the arches on each side of a row may take."""
# Room for a labelled arc between neighbours.
_ROW_PITCH, _GRAPH_PITCH = 1.5, 2.6


@cached_in_kit
def _tag(kit: Kit, frogs: int) -> Symbol:
    half = max(_TAG_RADIUS, kit.lettering.measure(str(frogs), 0.32, bold=True) / 2 + 0.09)
    disc = Shape(ellipse(0, 0, half, _TAG_RADIUS), kit.theme.jump)
    number = label(kit, frogs, 0, 0, 0.32, kit.theme.background, bold=True)
    return Symbol(f"jump of {frogs}", [disc, number], role=Role.TAG)


def tree_stage(kit: Kit, puzzle: Puzzle, numbers: bool) -> GraphStage:
    pitch = _GRAPH_PITCH if puzzle.board.edges else _ROW_PITCH
    return GraphStage(kit, puzzle, numbers=numbers, pitch=pitch)


def solution_tree(kit: Kit, game: Game, numbers: bool, aspect: float | None) -> Drawing:
    """The last position, with an arc for each jump. A mistake is one more arc, crossed out."""
    stage, theme = tree_stage(kit, game.puzzle, numbers), kit.theme
    wrong = [game.wrong_move] if game.wrong_move else []
    arcs = _arcs(kit, game, aspect)
    tag_scale = max(min(kit.label_scale, 1.2), min(1.5, stage.seats.width / 25))
    curves: list[Item] = []
    tags: list[Item] = []
    lit = kit.commentary.highlight.moves if kit.commentary.highlight else ()
    # Short arcs lie over long ones, and lit ones over all.
    numbered = sorted(
        enumerate(game.moves, 1), key=lambda each: (each[0] in lit, -stage.board.distance(*each[1]))
    )
    for number, move in numbered:
        frogs, arc = stage.board.distance(*move), arcs[move]
        width = 0.055 + 0.012 * min(frogs, 8)
        shapes = stage.haloed(arrow(arc.curve, theme.jump, width, 0.17 + 1.5 * width))
        drawn: list[Item] = [*shapes, Use(_tag(kit, frogs), *arc.tag, tag_scale)]
        *curve, top = as_move(kit, number, drawn, arc.tag)
        curves += curve
        tags.append(top)
    for move in wrong:
        curves += stage.haloed(arrow(arcs[move].curve, theme.wrong, 0.08, 0.3))
        tags.append(Use(props.tick_or_cross(kit, False), *arcs[move].tag, 1.3))
    ground = Symbol("pads", [*stage.edges(faint=True), *stage.pads()])
    above = [*stage.pad_numbers, *stage.occupants(game.position, len(game.moves)), *tags]
    # A curve's control points lie far outside it.
    boxes = bounds([Use(ground), *above]), *(arc.box for arc in arcs.values())
    drawing = Drawing([Use(ground), *curves, *above], Box.enclosing(boxes).grown(0.45, 0.4))
    drawing = add_notes(kit, drawing, {number: arcs[move].tag for number, move in numbered})
    meaning = kit.words.say("frogs that jump")
    return add_legend(kit, drawing, [(_sample(kit), meaning)] if game.moves else [])


@cached_in_kit
def _arcs(kit: Kit, game: Game, aspect: float | None) -> dict[Move, Arc]:
    """An arc for each move. Short ones have the least choice of route, so they go first."""
    stage, board, position = tree_stage(kit, game.puzzle, False), game.puzzle.board, game.position
    moves = [*game.moves, *filter(None, [game.wrong_move])]
    longest = max((math.dist(*map(stage.seat, move)) for move in moves), default=0)
    room = _ARCH_SHARE * stage.seats.width / aspect if aspect else 0
    shapes = bows if board.edges else arches(longest, room)
    router = Router((stage.room(position, pad) for pad in board.pads), shapes)
    return {
        move: router.arc(
            stage.seat(move.source), stage.seat(move.target), stage.hiding(position, move)
        )
        for move in sorted(moves, key=lambda move: board.distance(*move))
    }


def _sample(kit: Kit) -> Symbol:
    shaft = arrow(((-0.5, 0), (0.65, 0)), kit.theme.jump, 0.06, 0.24)
    return Symbol("sample", [*shaft, Use(_tag(kit, 1), scale=0.85)])
