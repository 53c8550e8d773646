"""How stacking is drawn. The textbook theme uses numerals in place of frogs."""

import math

from frogviz.families.stacking.painters import Numerals, Piles
from frogviz.families.stacking.wording import StackingWording
from frogviz.figures.art import props
from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Painter
from frogviz.figures.kit import label
from frogviz.figures.page.captions import add_legend
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Place, Row
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.stacking.rows import stack
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.scene.model import Box, Drawing, Use

_TEXTBOOK_PLACE = 50.0


class StackingArtist(Artist[Stacking]):
    @property
    def _is_textbook(self) -> bool:
        """The Mathematica figure is of a row."""
        return self.kit.theme.textbook and isinstance(self.puzzle.board, Row)

    @property
    def wording(self) -> StackingWording:
        return StackingWording(self.puzzle, self.kit.words)

    def painter(self, layout: Layout) -> Painter | None:
        if not isinstance(self.puzzle.board, Row):
            return None
        numerals = self.kit.theme.textbook or layout.bare
        stage = self.stage(not numerals if layout.numbers is None else layout.numbers)
        return (Numerals if numerals else Piles)(stage, layout.way)

    def place_pixels(self, whole_game: Drawing, game: Game) -> float:
        if self._is_textbook and game.moves:
            # The Mathematica width takes in the axis too.
            return _TEXTBOOK_PLACE * (1 - 1.1 / whole_game.box.width)
        return _TEXTBOOK_PLACE

    @property
    def largest_place(self) -> float:
        return _TEXTBOOK_PLACE if self._is_textbook else math.inf

    def in_textbook(self, game: Game | None, numbers: bool | None) -> Drawing | None:
        if not self._is_textbook:
            return None
        if game and game.wrong_move:
            drawing = self.stage(bool(numbers)).snapshot(
                game.position, [game.wrong_move], correct=False
            )
            return drawing._replace(box=drawing.box.grown(0.15, 0.15))
        return self._in_numerals(game.position if game else (), numbers)

    def goal(self, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        puzzle = self.puzzle
        queen = 0 if puzzle.top else None
        everyone = Piece(sum(puzzle.sizes), toad=bool(puzzle.target), queen=queen)
        if puzzle.target:
            finish = [everyone if at == puzzle.target else None for at in puzzle.board.places]
            return self._alone(finish, numbers, aspect)
        # One pad of no board, so that nothing hints at where to finish.
        return stage_for(self.kit, stack(1), numbers=False).snapshot([everyone])

    def tree(self, game: Game, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        """The whole game, as an arc from each pad to where its frogs jumped."""
        from frogviz.families.stacking.tree import solution_tree

        return solution_tree(self.kit, game, numbers is not False, aspect)

    def targets(
        self,
        works: dict[Place, bool | None],
        numbers: bool | None = None,
        aspect: float | None = None,
    ) -> Drawing:
        """The start, with a tick, a cross or a question mark by each frog."""
        kit, position = self.kit, self.puzzle.start
        stage = self.stage(numbers).fitted(aspect, [position])
        start = stage.snapshot(position)
        ticks = []
        for pad, verdict in works.items():
            (x, y), height = stage.seat(pad), stage.stature(position[pad - 1])
            # Above a frog on a graph there may be an edge.
            spot = (x - 0.6, y - 0.72) if stage.board.edges else (x, y - height - 0.42)
            if verdict is None:
                ticks.append(label(kit, "?", *spot, 0.5, bold=True))
            else:
                ticks.append(Use(props.tick_or_cross(kit, verdict), *spot, 1.5 if verdict else 0.8))
        box = start.box._replace(top=min(start.box.top, *(mark.y - 0.4 for mark in ticks)))
        return Drawing([*start.items, *ticks], box.grown(0.15, 0.1))

    def _in_numerals(self, position: Position, numbers: bool | None) -> Drawing:
        painter = Numerals(self.stage(bool(numbers)), -1)
        items = [*painter.base(), *painter.occupants(position, painter.y(1))]
        box = Box(0.25, -1.6 if position else -0.6, self.puzzle.board.size + 0.75, painter.footroom)
        return add_legend(self.kit, Drawing(items, box), painter.legend() if position else [])
