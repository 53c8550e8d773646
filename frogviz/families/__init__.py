"""What differs between the kinds of puzzle. Only this folder and the rules know the kinds."""

from typing import Any

from frogviz.families.family import Family
from frogviz.families.stacking.family import StackingFamily
from frogviz.families.swapping.family import SwapFamily
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.puzzles.swapping.rules import Swap

FAMILIES: dict[type[Puzzle], type[Family[Any]]] = {Stacking: StackingFamily, Swap: SwapFamily}


def family_of(subject: Subject) -> Family[Any]:
    """The family of a puzzle, or of the puzzle that a game is played on."""
    puzzle = puzzle_of(subject)
    return FAMILIES[type(puzzle)](puzzle)
