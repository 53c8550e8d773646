"""A whole game as one figure, or as several where one would be too small to read."""

from itertools import pairwise

from frogviz.figures.kit import Kit
from frogviz.figures.storyboard import storyboard
from frogviz.figures.time_diagram import Layout, TimeDiagram
from frogviz.puzzles.game import Game
from frogviz.scene.model import Drawing


def whole_game(kit: Kit, game: Game, layout: Layout) -> Drawing:
    if game.puzzle.is_row:
        return TimeDiagram(kit, game, layout).drawing()
    return storyboard(kit, game, layout)


def paged(
    kit: Kit, game: Game, layout: Layout, width: float, height: float, most: int
) -> list[Drawing]:
    """The fewest figures that each fit this many places; none if `most` are not enough."""
    layout = layout._replace(aspect=width / height, widest=width)
    # Time diagrams repeat the position where they join. Panels of a board do not.
    overlap = game.puzzle.is_row
    count = len(game.moves) + (not overlap)
    if game.cells > width * height * most:
        return []
    for pages in range(1, min(most, max(1, count)) + 1):
        breaks = [-(-count * page // pages) for page in range(pages + 1)]
        layouts = [layout._replace(span=(a, b - (not overlap))) for a, b in pairwise(breaks)]
        longest = whole_game(kit, game, layouts[0])
        if longest.box.width <= width and longest.box.height <= height:
            return [longest, *(whole_game(kit, game, later) for later in layouts[1:])]
    return []
