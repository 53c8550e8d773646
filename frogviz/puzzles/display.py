"""Lets Jupyter show puzzles and games, without this layer knowing how to draw."""

from collections.abc import Callable
from typing import Any, ClassVar


class Displayed:
    draw: ClassVar[Callable[[Any], str | None]]
    """Gives SVG. The package sets it on import."""

    def _repr_svg_(self) -> str | None:
        return Displayed.draw(self)
