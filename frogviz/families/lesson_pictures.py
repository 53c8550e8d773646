"""Pictures that only lessons use."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from frogviz.families.tasks import Picture, Snapshot
from frogviz.figures.kit import Kit, label
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.scene.model import Box, Drawing, Item, Shape, Symbol, Use, bounds
from frogviz.scene.paths import rounded_box
from frogviz.style.themes import THEMES
from frogviz.words.language import Words

_PANEL_GAP = 0.7


def uncoloured(kit: Kit) -> Kit:
    """The same, with every frog left white for a crayon, and without its team's letter."""
    blank = THEMES["print"].plain._replace(name="blank")
    theme = replace(kit.theme, left=blank, right=blank, plain=blank, monochrome=False)
    return replace(kit, theme=theme, cache={})


def comic_strip(kit: Kit, game: Game, columns: int = 2) -> Drawing:
    """Each position in turn, with an arrow for the move that is about to be made."""
    stage = stage_for(kit, game.puzzle, numbers=False)
    positions = list(game.positions())
    headroom = stage.headroom(positions) + stage.arrow_room
    panel = stage.box(headroom)
    across, down = panel.width + _PANEL_GAP, panel.height + 0.1
    lines = -(-len(positions) // columns)
    items: list[Item] = []
    for step, position in enumerate(positions):
        column, line = divmod(step, lines)
        shown = stage.snapshot(position, game.moves[step : step + 1], headroom=headroom)
        items.append(Use(Symbol("panel", shown.items), column * across, line * down))
        if step < len(game.moves):
            items.append(label(kit, step + 1, column * across + 0.15, line * down - 0.3, 0.32))
    right, bottom = panel.right + (columns - 1) * across, panel.bottom + (lines - 1) * down
    return Drawing(items, Box(-0.1, panel.top, right, bottom))


def rings(stage: Stage, position: Position, places: Sequence[Place]) -> list[Item]:
    """An outline round each of these places and its frogs. Neighbours in a line share one."""
    outlines: list[Box] = []
    side = stage.pads()[-1].symbol.box.right
    below = stage.box(0).bottom - stage.seats.bottom - 0.1  # It takes in the pad's number.
    for place in sorted(places):
        (x, y), piece = stage.seat(place), stage.puzzle.piece(position, place)
        pad = Box(x - side, y - 0.2, x + side, y + below)
        frogs = [stage.occupant(place, piece).box] if piece else []
        outlines.append(_around([pad, *frogs]).grown(0.05, 0.08))
    xs, ys = ({stage.seat(place)[axis] for place in places} for axis in (0, 1))
    adjoining = all(stage.board.distance(*pair) == 1 for pair in pairwise(sorted(places)))
    if adjoining and 1 in (len(xs), len(ys)):
        outlines = [_around(outlines)]
    colour = stage.kit.theme.wrong
    return [*stage.haloed([Shape(rounded_box(box, 0.3), None, colour, 0.06) for box in outlines])]


def _around(boxes: Sequence[Box]) -> Box:
    return Box.around(corner for box in boxes for corner in box.corners)


def picture_of(shown: Snapshot, words: Words, *, numbers: bool = False) -> Picture:
    """A position and its arrows, with no spare room above them."""

    def draw(kit: Kit) -> Drawing:
        stage = stage_for(kit, shown.game.puzzle, numbers=numbers)
        items, box = stage.snapshot(shown.game.position, shown.arrows, correct=shown.right)
        return Drawing(items, box._replace(top=bounds(items).top - 0.05))

    return Picture(draw, shown.alt(words))
