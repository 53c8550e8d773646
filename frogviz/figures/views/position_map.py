"""Every position that can be reached, with the winning paths lit."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from frogviz import limits
from frogviz.errors import BadInput, Undecided
from frogviz.figures.art import frogs, props
from frogviz.figures.emphasis import as_move, quiet
from frogviz.figures.kit import Kit, label
from frogviz.figures.page.captions import add_legend
from frogviz.figures.page.notes import add_notes
from frogviz.notation.writing import write_position
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.reachable import Reachable, explore, moves_from, shortest_ways, ways_to_win
from frogviz.scene.model import Box, Drawing, Item, Path, Point, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line, midway, rounded_box
from frogviz.style.shades import BLACK, WHITE, boldest_on
from frogviz.words.language import Words

_CELL = 0.36
_USUAL_ASPECT = 1.3
_SAMPLE = line((0, 0), (0.6, 0))


def position_map(
    kit: Kit, puzzle: Puzzle, aspect: float | None, game: Game | None
) -> tuple[Drawing, str]:
    """The map, and what it shows in words. All but the path of any `game` is quiet."""
    board, words = puzzle.board, kit.words
    try:
        graph = explore(puzzle, puzzle.start, Budget(), most=limits.MAPPED_POSITIONS)
    except Undecided as error:
        raise BadInput(
            "{why}",
            "Map a smaller puzzle, such as swap 3, gapped 7 or star 4.",
            option="puzzle",
            why=error,
        ) from None
    winning = _winning_paths(puzzle, graph)
    wins = ways_to_win(puzzle, winning).get(puzzle.start, 0)
    shown = _outwards(graph, puzzle.start) if puzzle.can_repeat else graph
    seats = _small_seats(board)
    node = Box.around(seats.values()).grown(_CELL / 2 + 0.12, _CELL / 2 + 0.1)
    centres, sideways = _arrange_layers(_layers(shown, _depths(puzzle, graph)), node, aspect)

    theme = kit.theme
    edges: dict[bool, list[Path]] = {False: [], True: []}
    for position, moves in shown.items():
        for move, after in moves.items():
            edge = _edge(centres[position], centres[after], node, sideways)
            edges[move in winning.get(position, ())].append(edge)
    lit, unlit = (theme.accent, 0.08), (theme.faint, 0.04)
    items: list[Item] = [Shape(path, None, *unlit) for path in edges[False]]
    ways = Shape(joined(*edges[True]), None, *lit)
    ways = quiet(kit, ways) if game else ways
    items += [ways] if edges[True] else []
    joins = [Shape(line(seats[a], seats[b]), None, theme.faint, 0.04) for a, b in board.edges]
    outline = rounded_box(node, 0.14)
    cards = [Symbol("card", [Shape(outline, theme.panel, *s), *joins]) for s in (unlit, lit)]
    visited = list(game.positions()) if game else []
    path, spots = _path(kit, [centres[position] for position in visited], node, sideways)
    items += path
    for position, (x, y) in centres.items():
        uses = [
            Use(cards[position in winning], x, y),
            Use(_cells(kit, puzzle, seats, position), x, y),
        ]
        if not graph[position]:
            mark = props.tick_or_cross(kit, position in winning)
            uses.append(Use(mark, x + node.right, y + node.bottom, 0.7))
        items += [quiet(kit, use) for use in uses] if game and position not in visited else uses

    box = Box.around(centres.values()).grown(node.right + 0.45, node.bottom + 0.45)
    stuck = any(not moves and not puzzle.won(position) for position, moves in graph.items())
    legend = [(props.tick_or_cross(kit, False), words.say("stuck"))] if stuck else []
    if wins:
        sample = Symbol("sample", [ways._replace(path=_SAMPLE)])
        name = words.say("shortest way") if puzzle.can_repeat else words.say("winning path")
        legend += [
            (props.tick_or_cross(kit, True), words.say("solved")),
            (sample, name),
        ]
    if game:
        legend.append((Symbol("sample", [_played(kit, _SAMPLE)]), words.say("moves played")))
    drawing = add_notes(kit, Drawing(items, box), spots)
    return add_legend(kit, drawing, legend), _summary(words, puzzle, len(graph), wins)


def _played(kit: Kit, edge: Path) -> Shape:
    return Shape(edge, None, kit.theme.jump, 0.13)


def _path(
    kit: Kit, centres: list[Point], node: Box, sideways: bool
) -> tuple[list[Item], dict[int, Point]]:
    """A game's way through these positions, and the middle of each move."""
    items: list[Item] = []
    spots = dict(enumerate(centres[:1]))
    for number, ends in enumerate(pairwise(centres), 1):
        # A move may lead back to an earlier layer.
        start, end = sorted(ends, key=lambda centre: centre[not sideways])
        edge = _edge(start, end, node, sideways)
        spots[number] = midway(edge.points)
        items += as_move(kit, number, [_played(kit, edge)], spots[number])
    return items, spots


def _winning_paths(puzzle: Puzzle, graph: Reachable) -> Reachable:
    """The part of the map that is lit. If games can be endless, it is the shortest wins alone."""
    shortest = shortest_ways(puzzle, graph)
    if not puzzle.can_repeat:
        return {
            position: {move: to for move, to in moves.items() if to in shortest}
            for position, moves in graph.items()
            if position in shortest
        }
    on_the_way = moves_from(shortest, puzzle.start) if shortest else {}
    return {position: moves for position, moves in shortest.items() if position in on_the_way}


def _outwards(graph: Reachable, start: Position) -> Reachable:
    """The map with only the moves that lead away from the start, not those that take them back."""
    order = {position: index for index, position in enumerate(moves_from(graph, start))}
    return {
        position: {move: to for move, to in graph[position].items() if order[to] > order[position]}
        for position in reversed(order)
    }


def _summary(words: Words, puzzle: Puzzle, positions: int, wins: int) -> str:
    if not wins:
        return words.plural(
            "{count} position can be reached, with no way to win.",
            "{count} positions can be reached, with no way to win.",
            positions,
        )
    if puzzle.can_repeat:
        return words.plural(
            "{positions} positions can be reached, with {count} shortest way to win.",
            "{positions} positions can be reached, with {count} shortest ways to win.",
            wins,
            positions=words.number(positions),
        )
    return words.plural(
        "{positions} positions can be reached, with {count} way to win.",
        "{positions} positions can be reached, with {count} ways to win.",
        wins,
        positions=words.number(positions),
    )


def _depths(puzzle: Puzzle, graph: Reachable) -> dict[Position, int]:
    """The length of the longest game to each position, or the shortest if games can be endless."""
    if puzzle.can_repeat:
        return moves_from(graph, puzzle.start)
    depth = dict.fromkeys(reversed(graph), 0)
    for position in reversed(graph):
        for after in graph[position].values():
            depth[after] = max(depth[after], depth[position] + 1)
    return depth


def _layers(graph: Reachable, depth: dict[Position, int]) -> list[list[Position]]:
    """The positions at each depth, sorted to lie near those that they come from."""
    parents: dict[Position, list[Position]] = defaultdict(list)
    layers: dict[int, list[Position]] = defaultdict(list)
    for position in reversed(graph):
        layers[depth[position]].append(position)
        for after in graph[position].values():
            if depth[after] > depth[position]:
                parents[after].append(position)
    offset: dict[Position, float] = {}
    for layer in layers.values():
        layer.sort(
            key=lambda position: (
                sum(map(offset.__getitem__, parents[position])) / max(1, len(parents[position]))
            )
        )
        offset |= {position: index - len(layer) / 2 for index, position in enumerate(layer)}
    return list(layers.values())


def _arrange_layers(
    layers: list[list[Position]], node: Box, shape: float | None
) -> tuple[dict[Position, Point], bool]:
    """Each position's centre, and whether the layers run across the page and not down it."""
    widest, aspect = max(map(len, layers)), shape or _USUAL_ASPECT
    down = node.width + 0.3, node.height + max(0.6, widest * node.width / 22)
    across = node.width + 1 + widest / 15, node.height + 0.2
    sideways = max(len(layers) * across[0], widest * across[1] * aspect) < max(
        widest * down[0], len(layers) * down[1] * aspect
    )
    pitch = across if sideways else down
    columns, lines = (len(layers), widest) if sideways else (widest, len(layers))
    if shape:
        pitch = max(pitch[0], min(2.5 * pitch[0], lines * pitch[1] * aspect / columns)), pitch[1]
    centres = {}
    for depth, layer in enumerate(layers):
        for index, position in enumerate(layer):
            along = index - (len(layer) - 1) / 2
            x, y = (depth, along) if sideways else (along, depth)
            centres[position] = x * pitch[0], y * pitch[1]
    return centres, sideways


def _edge(start: Point, end: Point, node: Box, sideways: bool) -> Path:
    dx, dy = (node.right, 0.0) if sideways else (0.0, node.bottom)
    if start[not sideways] == end[not sideways]:
        # Within one layer, the edge bows out on the side towards the next.
        ends = [(x + dx, y + dy) for x, y in (start, end)]
        bows = ((x + 0.5 * sideways, y + 0.5 * (not sideways)) for x, y in ends)
        return Path("MC", (ends[0], *bows, ends[1]))
    (x0, y0), (x1, y1) = (start[0] + dx, start[1] + dy), (end[0] - dx, end[1] - dy)
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    bends = ((x, y0), (x, y1)) if sideways else ((x0, y), (x1, y))
    return Path("MC", ((x0, y0), *bends, (x1, y1)))


def _small_seats(board: Board) -> dict[Place, Point]:
    """The board in miniature, around the origin."""
    seats = {place: board.seat(place) for place in board.places}
    pitch = 1.6 * _CELL if board.edges else _CELL
    box, scale = Box.around(seats.values()), pitch / board.pitch
    x0, y0 = box.middle, (box.top + box.bottom) / 2
    return {place: ((x - x0) * scale, (y - y0) * scale) for place, (x, y) in seats.items()}


def _cells(kit: Kit, puzzle: Puzzle, seats: dict[Place, Point], position: Position) -> Symbol:
    items: list[Item] = []
    for place, (x, y) in seats.items():
        if piece := puzzle.piece(position, place):
            if puzzle.board.edges:
                items.append(Shape(ellipse(x, y, 0.18), kit.theme.panel))
            items += _token(kit, piece, x, y)
        elif puzzle.board.has_pad(place):
            items.append(Shape(ellipse(x, y, 0.04), kit.theme.muted))
    return Symbol(f"position {write_position(puzzle, position)}", items)


def _token(kit: Kit, piece: Piece, x: float, y: float) -> Iterator[Item]:
    if piece.team:
        skin = kit.theme.skin(piece.team)
        ink = boldest_on(skin.body, WHITE, BLACK)
        yield Shape(ellipse(x, y, 0.16), skin.body, kit.theme.rim(piece.team), 0.015)
        yield label(kit, kit.words.letter(piece.team), x, y, 0.21, ink, bold=True)
        return
    if piece.toad:
        yield Shape(ellipse(x, y, 0.18), None, kit.theme.ink, 0.02)
    if piece.queen is not None:
        yield Use(frogs.crown(kit), x, y + (0.28 if piece.queen else -0.15), 0.6)
    yield label(kit, piece.size, x, y, 0.3 if piece.size < 10 else 0.24)
