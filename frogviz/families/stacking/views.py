"""The views that only stacking has: the tree, the schematic and the targets."""

import math

from frogviz.errors import BadInput
from frogviz.families.stacking.artist import StackingArtist
from frogviz.figures.arcs import Arc, Router, arches, bows
from frogviz.figures.art import props
from frogviz.figures.figure import GAME_OPTIONS, Figure, View
from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.figures.options import Options
from frogviz.figures.page.captions import add_legend
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.graph import GraphStage
from frogviz.puzzles.board import Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.starts import gapped, row, stack
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use, bounds
from frogviz.scene.paths import arrow, ellipse
from frogviz.words.language import sentences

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
    return Symbol(f"jump of {frogs}", [disc, number])


def solution_tree(kit: Kit, game: Game, numbers: bool, aspect: float | None) -> Drawing:
    """The last position, with an arc for each jump. A mistake is one more arc, crossed out."""
    pitch = _GRAPH_PITCH if game.puzzle.board.edges else _ROW_PITCH
    stage, theme = GraphStage(kit, game.puzzle, numbers=numbers, pitch=pitch), kit.theme
    wrong = [game.wrong_move] if game.wrong_move else []
    arcs = _arcs(stage, game, [*game.moves, *wrong], aspect)
    tag_scale = max(min(kit.emphasis, 1.2), min(1.5, stage.seats.width / 25))
    curves: list[Item] = []
    tags: list[Item] = []
    for move in sorted(game.moves, key=lambda move: -stage.board.distance(*move)):
        frogs = stage.board.distance(*move)
        width = 0.055 + 0.012 * min(frogs, 8)
        curves += stage.haloed(arrow(arcs[move].curve, theme.jump, width, 0.17 + 1.5 * width))
        tags.append(Use(_tag(kit, frogs), *arcs[move].tag, tag_scale))
    for move in wrong:
        curves += stage.haloed(arrow(arcs[move].curve, theme.wrong, 0.08, 0.3))
        tags.append(Use(props.tick_or_cross(kit, False), *arcs[move].tag, 1.3))
    ground = Symbol("pads", [*stage.edges(faint=True), *stage.pads()])
    above = [*stage.pad_numbers, *stage.occupants(game.position), *tags]
    # A curve's control points lie far outside it.
    boxes = bounds([Use(ground), *above]), *(arc.box for arc in arcs.values())
    box = Box.enclosing(boxes).grown(0.45, 0.4)
    drawing = Drawing([Use(ground), *curves, *above], box)
    meaning = kit.words.say("frogs that jump")
    return add_legend(kit, drawing, [(_sample(kit), meaning)] if game.moves else [])


def _arcs(
    stage: GraphStage, game: Game, moves: list[Move], aspect: float | None
) -> dict[Move, Arc]:
    """An arc for each move. Short ones have the least choice of route, so they go first."""
    board, position = stage.board, game.position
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


def _schematic(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    """The full or gapped row for any n."""
    kit, puzzle = artist.kit, artist.puzzle
    n = puzzle.board.size
    full = puzzle.start == stack(n).start
    if not (
        isinstance(puzzle.board, Row) and (full or (n >= 4 and puzzle.start == gapped(n).start))
    ):
        raise BadInput("The schematic is of a plain stack or gapped row. Try: gapped 12.")
    half = [1, int(full), 1, 1, 1]
    general = row([*half, 0, *half[::-1]])
    dots: tuple[float, ...]
    if plain := StackingArtist(general, kit).in_textbook(Game(general), False):
        body, dots = plain, (0.0, -1.0)
    else:
        stage = stage_for(kit, general, numbers=False)
        pads = [pad for pad in stage.pads() if pad.x != 6]
        body = Drawing([*pads, *stage.occupants(general.start)], stage.box(1.1).grown(0.15, 0))
        dots = (-0.25,)
    items: list[Item] = [*body.items, *(label(kit, "⋯", 6, y, 0.5) for y in dots)]
    for end in 1, 11:
        items += arrow(((6, 1), (end, 1)), kit.theme.ink, 0.025, 0.24)
    items.append(label(kit, "n", 6, 1.5, 0.4))
    alt = kit.words.say("The same row for any length n, with one frog on each pad.")
    return Figure(Drawing(items, body.box._replace(bottom=2)), "", alt)


def _targets(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    """The start, with a tick over each pad that everyone can finish on."""
    works = artist.puzzle.final_pads(Budget(options.time_limit))
    drawing = artist.targets(works, options.numbers, options.aspect)
    caption = artist.wording.final_pads(works)
    if None in works.values():
        return Figure(drawing, caption, caption, "undecided")
    return Figure(drawing, caption, caption, "drawn" if any(works.values()) else "impossible")


def _tree(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    story = options.story_of(subject)
    drawing = solution_tree(artist.kit, story.game, options.numbers is not False, options.aspect)
    wording = artist.wording
    kind = artist.kit.words.say("An arrow from each pad shows where its frogs jump, and how many.")
    description = sentences(kind, wording.description(story))
    return Figure(drawing, wording.caption(story), description, story.status, place_pixels=60)


VIEWS = {
    "tree": View(_tree, GAME_OPTIONS, in_diagram_theme=False),
    "schematic": View(_schematic, frozenset()),
    "targets": View(_targets, frozenset({"numbers", "time_limit"}), in_diagram_theme=False),
}
