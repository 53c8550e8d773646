"""Figures of one moment: a position, the bare pads, the general row, and the final pads."""

import math

from frogviz.errors import BadInput
from frogviz.figures import props
from frogviz.figures.framing import with_legend
from frogviz.figures.kit import Kit
from frogviz.figures.lettering import label
from frogviz.figures.stage import Stage
from frogviz.figures.time_styles import Numerals
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Place, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking, row
from frogviz.scene.model import Box, Drawing, Item, Use
from frogviz.scene.paths import arrow


def _stage(kit: Kit, puzzle: Puzzle, numbers: bool | None) -> Stage:
    classic_figure = kit.is_classic and isinstance(puzzle, Stacking)
    return Stage(kit, puzzle, numbers=not classic_figure if numbers is None else numbers)


def _classic(stage: Stage, position: Position) -> Drawing:
    style = Numerals(stage, -1)
    items = [*style.base(), *style.occupants(position, style.y(1))]
    box = Box(0.25, -1.6 if any(position) else -0.6, len(position) + 0.75, style.footroom)
    return with_legend(stage.kit, Drawing(items, box), style.legend() if any(position) else [])


def last_position(kit: Kit, game: Game, numbers: bool | None) -> Drawing:
    stage = _stage(kit, game.puzzle, numbers)
    wrong = game.mistake.move if game.mistake else None
    if stage.can_show(wrong):
        drawing = stage.snapshot(game.position, [wrong], right=False)
    elif kit.is_classic and isinstance(game.puzzle, Stacking):
        return _classic(stage, game.position)
    else:
        drawing = stage.snapshot(game.position)
    return drawing._replace(box=drawing.box.grown(0.15, 0.15))


def folded(stage: Stage, position: Position, per_line: int) -> Drawing:
    """A position, with a row that is too long for one line carried on below."""
    if not stage.is_row or len(position) <= per_line:
        return stage.snapshot(position)
    box = stage.box(stage.headroom([position]))
    lines = math.ceil(len(position) / per_line)
    per_line = math.ceil(len(position) / lines)
    items = []
    for use in *stage.ground.items, *stage.occupants(position):
        assert isinstance(use, Use)
        line = (round(use.x) - 1) // per_line
        items.append(use.moved(-line * per_line, line * box.height))
    return Drawing(items, box._replace(right=per_line + 0.6, bottom=box.top + lines * box.height))


def bare_pads(kit: Kit, puzzle: Puzzle, numbers: bool | None) -> Drawing:
    stage = _stage(kit, puzzle, numbers)
    if kit.is_classic and isinstance(puzzle, Stacking):
        return _classic(stage, [0] * len(puzzle.start))
    return Drawing([Use(stage.ground)], stage.box(0.3).grown(0.15, 0.15))


def schematic(kit: Kit, puzzle: Puzzle) -> Drawing:
    """The full or gapped row for any n."""
    plain = isinstance(puzzle, Stacking) and not (puzzle.target or puzzle.top)
    if not (isinstance(puzzle, Stacking) and plain and (puzzle.is_full or puzzle.is_gapped)):
        raise BadInput("The schematic is of a plain stack or gapped row. Try: gapped 12.")
    half = [1, int(puzzle.is_full), 1, 1, 1]
    general = row([*half, 0, *half[::-1]])
    dots: tuple[float, ...]
    if kit.is_classic:
        body, dots = last_position(kit, Game(general), False), (0.0, -1.0)
    else:
        stage = Stage(kit, general, numbers=False)
        pads = [pad for pad in stage.pads() if pad.x != 6]
        body = Drawing([*pads, *stage.occupants(general.start)], stage.box(1.1).grown(0.15, 0))
        dots = (-0.25,)
    items: list[Item] = [*body.items, *(label(kit, "⋯", 6, y, 0.5) for y in dots)]
    for end in 1, 11:
        items += arrow(((6, 1), (end, 1)), kit.theme.ink, 0.025, 0.24)
    items.append(label(kit, "n", 6, 1.5, 0.4))
    return Drawing(items, body.box._replace(bottom=2))


def final_pads(
    kit: Kit, puzzle: Stacking, works: dict[Place, bool | None], numbers: bool | None
) -> Drawing:
    """The start, with a tick over each pad that everyone can finish on."""
    stage = Stage(kit, puzzle, numbers=numbers is not False)
    start = stage.snapshot(puzzle.start)
    y = start.box.top - 0.35
    marks = [
        label(kit, "?", pad, y, 0.5, bold=True)
        if verdict is None
        else Use(props.mark(kit, verdict), pad, y, 1.5 if verdict else 0.8)
        for pad, verdict in works.items()
    ]
    return Drawing([*start.items, *marks], start.box._replace(top=y - 0.4).grown(0.15, 0.1))
