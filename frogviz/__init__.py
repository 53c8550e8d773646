"""Pictures of two frog puzzles: stacking and swap.

>>> import frogviz
>>> frogviz.puzzle("swap 2").solve()
<Game of swap 2: Solved in 8 moves.>
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from frogviz.version import __version__

if TYPE_CHECKING:
    from frogviz.api.comparing import Comparison, compare
    from frogviz.api.pictures import Animation, Diagram, animation, diagram, steps
    from frogviz.api.puzzles import (
        Game,
        Puzzle,
        fore_and_aft,
        gapped,
        graph,
        grid,
        lattice,
        puzzle,
        review,
        ring,
        row,
        stack,
        star,
        swap,
    )
    from frogviz.classroom.decks.deck import slides
    from frogviz.classroom.marking.marks import Marks, mark
    from frogviz.classroom.worksheet import worksheet
    from frogviz.errors import BadInput, CannotWrite, FrogvizError, Undecided
    from frogviz.puzzles.move import Move
    from frogviz.style import Style
    from frogviz.web.embeds.embed import embed
    from frogviz.web.gallery.build import gallery

# Each name is imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "api.comparing": "Comparison compare",
    "api.pictures": "Animation Diagram animation diagram steps",
    "api.puzzles": "Game Puzzle fore_and_aft gapped graph grid lattice puzzle review ring "
    "row stack star swap",
    "classroom.decks.deck": "slides",
    "classroom.marking.marks": "Marks mark",
    "classroom.worksheet": "worksheet",
    "errors": "BadInput CannotWrite FrogvizError Undecided",
    "puzzles.move": "Move",
    "style": "Style",
    "web.embeds.embed": "embed",
    "web.gallery.build": "gallery",
}
__all__ = [
    "Animation", "BadInput", "CannotWrite", "Comparison", "Diagram", "FrogvizError", "Game",
    "Marks", "Move", "Puzzle", "Style", "Undecided", "__version__", "animation", "compare",
    "diagram", "embed", "fore_and_aft", "gallery", "gapped", "graph", "grid", "lattice", "mark",
    "puzzle", "review", "ring", "row", "slides", "stack", "star", "steps", "swap", "worksheet",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"frogviz.{module}"), name)
    raise AttributeError(f"module 'frogviz' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
