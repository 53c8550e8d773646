"""What one figure is drawn with: a theme, a font, and the symbols made so far."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from frogviz.figures.themes import CLASSIC, Theme
from frogviz.scene.fonts import Font

Parameters = ParamSpec("Parameters")
Made = TypeVar("Made")


@dataclass(frozen=True)
class Kit:
    theme: Theme
    font: Font | None = None
    emphasis: float = 1.0
    """How much to enlarge numbers and counts, for paper and projectors."""
    made: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    @property
    def is_classic(self) -> bool:
        return self.theme is CLASSIC


def once(
    make: Callable[Concatenate[Kit, Parameters], Made],
) -> Callable[Concatenate[Kit, Parameters], Made]:
    """Make a symbol once for each kit, so that writers define and rasterise it once."""

    @wraps(make)
    def remembered(kit: Kit, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Made:
        key = (make, args, *kwargs.items())
        if key not in kit.made:
            kit.made[key] = make(kit, *args, **kwargs)
        made: Made = kit.made[key]
        return made

    return remembered
