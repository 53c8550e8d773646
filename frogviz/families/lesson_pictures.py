"""Pictures that only lessons use."""

from dataclasses import replace

from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.kit import Kit, label
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.scene.model import Box, Drawing, Item, Symbol, Use
from frogviz.style.themes import THEMES
from frogviz.words.wording import Rules

_PANEL_GAP = 0.7


def uncoloured(kit: Kit) -> Kit:
    """The same, with every frog left white for a crayon."""
    blank = THEMES["print"].plain._replace(name="blank")
    return replace(kit, theme=replace(kit.theme, left=blank, right=blank, plain=blank), cache={})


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


def in_brief(artist: Artist[Rules], game: Game) -> Drawing:
    """A short game, to stand under a question or its answer."""
    tall = artist.has_time_diagram
    return artist.whole_game(game, Layout(down=True, numbers=True, columns=1 if tall else 7))
