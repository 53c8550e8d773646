"""Pictures of two frog puzzles: stacking and swap.

>>> import frogviz
>>> frogviz.puzzle("swap 2").solve()
<Game of swap 2: Solved in 8 moves.>
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from frogviz.version import __version__

if TYPE_CHECKING:
    from frogviz.classroom.slides import slides
    from frogviz.classroom.worksheet import worksheet
    from frogviz.errors import BadInput, CannotWrite, FrogvizError, Undecided
    from frogviz.pictures import Animation, Diagram, animation, diagram, steps
    from frogviz.puzzles.game import Game
    from frogviz.puzzles.move import Move
    from frogviz.puzzles.notation import puzzle
    from frogviz.puzzles.puzzle import Puzzle
    from frogviz.puzzles.review import review
    from frogviz.puzzles.stacking import gapped, row, stack
    from frogviz.puzzles.swapping import fore_and_aft, grid, swap
    from frogviz.web.embed import embed
    from frogviz.web.gallery import gallery

# Each name is imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "errors": ("BadInput", "CannotWrite", "FrogvizError", "Undecided"),
    "pictures": ("Animation", "Diagram", "animation", "diagram", "steps"),
    "web.embed": ("embed",),
    "web.gallery": ("gallery",),
    "classroom.slides": ("slides",),
    "classroom.worksheet": ("worksheet",),
    "puzzles.game": ("Game",),
    "puzzles.move": ("Move",),
    "puzzles.notation": ("puzzle",),
    "puzzles.puzzle": ("Puzzle",),
    "puzzles.review": ("review",),
    "puzzles.stacking": ("gapped", "row", "stack"),
    "puzzles.swapping": ("fore_and_aft", "grid", "swap"),
}
__all__ = [
    "Animation", "BadInput", "CannotWrite", "Diagram", "FrogvizError", "Game", "Move", "Puzzle",
    "Undecided", "__version__", "animation", "diagram", "embed", "fore_and_aft", "gallery",
    "gapped", "grid", "puzzle", "review", "row", "slides", "stack", "steps", "swap", "worksheet",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"frogviz.{module}"), name)
    raise AttributeError(f"module 'frogviz' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
