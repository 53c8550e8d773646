"""Every position that can be reached, with the winning paths lit."""

from collections import defaultdict

from frogviz import limits
from frogviz.errors import BadInput, Undecided
from frogviz.figures import frogs, props
from frogviz.figures.framing import with_legend
from frogviz.figures.kit import Kit
from frogviz.figures.lettering import label
from frogviz.figures.stage import Stage
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.graph import Graph, explore, ways_to_win
from frogviz.puzzles.move import Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Royal
from frogviz.puzzles.teams import GREEN, RED
from frogviz.scene.model import Box, Drawing, Item, Path, Point, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line, rounded
from frogviz.wording import counted

_CELL = 0.36


def position_map(kit: Kit, puzzle: Puzzle) -> tuple[Drawing, str]:
    """The map, and what it shows in words."""
    stage = Stage(kit, puzzle)
    try:
        graph = explore(puzzle, puzzle.start, Budget(), most=limits.MAPPED_POSITIONS)
    except Undecided as error:
        raise BadInput(f"{error} Map a smaller puzzle, such as swap 3 or gapped 7.") from None
    ways = ways_to_win(puzzle, graph)
    lines = len(puzzle.start) // stage.columns
    node = Box(0, 0, 0, 0).grown(stage.columns * _CELL / 2 + 0.12, lines * _CELL / 2 + 0.1)
    centres, sideways = _arranged(_layers(graph), node)

    theme = kit.theme
    edges: dict[bool, list[Path]] = {False: [], True: []}
    for position, moves in graph.items():
        for after in moves.values():
            edge = _edge(centres[position], centres[after], node, sideways)
            edges[ways[after] > 0].append(edge)
    lit, unlit = (theme.accent, 0.08), (theme.faint, 0.04)
    items: list[Item] = [Shape(path, None, *unlit) for path in edges[False]]
    items += [Shape(joined(*edges[True]), None, *lit)] if edges[True] else []
    cards = [Symbol("card", [Shape(rounded(node, 0.14), theme.panel, *s)]) for s in (unlit, lit)]
    for position, (x, y) in centres.items():
        items += [Use(cards[ways[position] > 0], x, y), Use(_cells(stage, position), x, y)]
        if not graph[position]:
            mark = props.mark(kit, ways[position] > 0)
            items.append(Use(mark, x + node.right, y + node.bottom, 0.7))

    box = Box.around(centres.values()).grown(node.right + 0.45, node.bottom + 0.45)
    legend = [(props.mark(kit, False), "stuck")] if any(not v for v in ways.values()) else []
    if wins := ways[puzzle.start]:
        sample = Symbol("sample", [Shape(line((0, 0), (0.6, 0)), None, *lit)])
        legend += [(props.mark(kit, True), "solved"), (sample, "winning path")]
    ending = f"{counted(wins, 'way')} to win" if wins else "no way to win"
    words = f"{counted(len(graph), 'position')} can be reached, with {ending}."
    return with_legend(kit, Drawing(items, box), legend), words


def _layers(graph: Graph) -> list[list[Position]]:
    """Positions by the longest game to them, each sorted to lie near those it comes from."""
    parents: dict[Position, list[Position]] = defaultdict(list)
    depth: dict[Position, int] = {}
    layers: dict[int, list[Position]] = defaultdict(list)
    for position in reversed(graph):
        depth[position] = max((depth[parent] + 1 for parent in parents[position]), default=0)
        layers[depth[position]].append(position)
        for after in graph[position].values():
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


def _arranged(layers: list[list[Position]], node: Box) -> tuple[dict[Position, Point], bool]:
    """Layers run down the page, or across it if that is the more compact."""
    widest = max(map(len, layers))
    down = node.width + 0.3, node.height + 0.6
    across = node.width + 1 + widest / 15, node.height + 0.2
    sideways = max(len(layers) * across[0], widest * across[1] * 1.3) < max(
        widest * down[0], len(layers) * down[1] * 1.3
    )
    centres = {}
    for depth, layer in enumerate(layers):
        for index, position in enumerate(layer):
            along = index - (len(layer) - 1) / 2
            x, y = (depth, along) if sideways else (along, depth)
            pitch = across if sideways else down
            centres[position] = x * pitch[0], y * pitch[1]
    return centres, sideways


def _edge(start: Point, end: Point, node: Box, sideways: bool) -> Path:
    dx, dy = (node.right, 0.0) if sideways else (0.0, node.bottom)
    (x0, y0), (x1, y1) = (start[0] + dx, start[1] + dy), (end[0] - dx, end[1] - dy)
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    bends = ((x, y0), (x, y1)) if sideways else ((x0, y), (x1, y))
    return Path("MC", ((x0, y0), *bends, (x1, y1)))


def _cells(stage: Stage, position: Position) -> Symbol:
    kit, theme = stage.kit, stage.kit.theme
    lines = len(position) // stage.columns
    items: list[Item] = []
    for index, cell in enumerate(position):
        down, across = divmod(index, stage.columns)
        x, y = (across - (stage.columns - 1) / 2) * _CELL, (down - (lines - 1) / 2) * _CELL
        if cell in (RED, GREEN):
            skin = theme.red if cell == RED else theme.green
            ink = skin.belly if cell == RED else skin.outline
            disc = Shape(ellipse(x, y, 0.16), skin.body, skin.outline, 0.015)
            items += [disc, label(kit, cell, x, y, 0.21, ink, bold=True)]
        elif isinstance(cell, int) and cell:
            if index + 1 == stage.toad:
                items.append(Shape(ellipse(x, y, 0.18), None, theme.ink, 0.02))
            if isinstance(cell, Royal):
                items.append(Use(frogs.crown(kit), x, y + (0.28 if cell.depth else -0.15), 0.6))
            items.append(label(kit, int(cell), x, y, 0.3 if cell < 10 else 0.24))
        elif stage.has_pad(index + 1):
            items.append(Shape(ellipse(x, y, 0.04), theme.muted))
    return Symbol(f"position {stage.puzzle.write(position)}", items)
