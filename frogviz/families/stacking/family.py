"""The stacking family."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any

from frogviz.families.family import Family
from frogviz.families.stacking.wording import StackingWording
from frogviz.puzzles.game import Game
from frogviz.puzzles.graphs.boards import Graph
from frogviz.puzzles.move import Position
from frogviz.puzzles.stacking.rules import Stacking, sizes_of
from frogviz.words.language import Words

if TYPE_CHECKING:
    from frogviz.families.examples import Example
    from frogviz.families.lesson import Lesson
    from frogviz.families.play import Play
    from frogviz.figures.artist import Artist
    from frogviz.figures.figure import View
    from frogviz.figures.kit import Kit


class StackingFamily(Family[Stacking]):
    @property
    def _on_graph(self) -> bool:
        return isinstance(self.puzzle.board, Graph)

    @property
    def diagram_theme(self) -> str:
        return "pond" if self._on_graph else "classic"

    @property
    def main_view(self) -> str:
        return "tree" if self._on_graph else "diagram"

    def public_position(self, position: Position) -> Position:
        return sizes_of(position)

    def listed_positions(self, game: Game) -> list[Any]:
        sizes = list(self.puzzle.sizes)
        listed = [sizes.copy()]
        for move, position in zip(game.moves, islice(game.positions(), 1, None), strict=True):
            # Only two places change, which matters in a long row.
            sizes[move.source - 1], sizes[move.target - 1] = 0, position[move.target - 1].size
            listed.append(sizes.copy())
        return listed

    @staticmethod
    def views() -> dict[str, View]:
        from frogviz.families.stacking.views import VIEWS

        return VIEWS

    def rule_examples(self) -> list[Example]:
        from frogviz.families.examples import example

        if self._on_graph:
            square = "lattice 2x2 from 2011"
            return [example(square, *move) for move in ((3, 4), (1, 4), (1, 3))]
        return [example("row 2011", *move) for move in ((4, 3), (1, 3), (1, 4))]

    def wording(self, words: Words) -> StackingWording:
        return StackingWording(self.puzzle, words)

    def artist(self, kit: Kit) -> Artist[Stacking]:
        from frogviz.families.stacking.artist import StackingArtist

        return StackingArtist(self.puzzle, kit)

    def play(self, words: Words) -> Play[Stacking]:
        from frogviz.families.stacking.play import StackingPlay

        return StackingPlay(self.wording(words))

    def lesson(self, words: Words, level: str | None = None) -> Lesson[Stacking]:
        from frogviz.families.stacking.lesson import StackingLesson

        return StackingLesson(self.puzzle, words, level)
