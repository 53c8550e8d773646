"""How swap is drawn."""

from frogviz.families.swapping.painters import Teams
from frogviz.families.swapping.wording import SwapWording
from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Painter
from frogviz.puzzles.game import Game
from frogviz.puzzles.swapping.rules import Swap
from frogviz.scene.model import Drawing


class SwapArtist(Artist[Swap]):
    @property
    def wording(self) -> SwapWording:
        return SwapWording(self.puzzle, self.kit.words)

    def painter(self, layout: Layout) -> Painter | None:
        if not self.puzzle.is_row:
            return None
        numbers = not layout.bare if layout.numbers is None else layout.numbers
        return Teams(self.stage(numbers), layout.way)

    def goal(self, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        return self._alone(self.puzzle.goal, numbers, aspect)

    def place_pixels(self, whole_game: Drawing, game: Game) -> float:
        return 50.0 if whole_game.box.width <= 24 else 32.0
