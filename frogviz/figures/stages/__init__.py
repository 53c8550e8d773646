"""A puzzle on its pads. Each shape of board has a stage."""

from frogviz.figures.kit import Kit
from frogviz.figures.stages.graph import GraphStage
from frogviz.figures.stages.grid import GridStage
from frogviz.figures.stages.row import RowStage
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Board, Grid, Row
from frogviz.puzzles.puzzle import Puzzle

_STAGES: dict[type[Board], type[Stage]] = {Row: RowStage, Grid: GridStage}
"""Any other board is drawn from its seats and edges alone."""


def stage_for(kit: Kit, puzzle: Puzzle, *, numbers: bool = True) -> Stage:
    stage = _STAGES.get(type(puzzle.board), GraphStage)
    return stage(kit, puzzle, numbers=numbers)
