"""What figures are drawn with: a style, its theme and lettering, and the symbols made so far."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from frogviz.figures.commentary import Commentary
from frogviz.scene.fonts import Font
from frogviz.scene.lettering import CENTRE, Lettering
from frogviz.scene.model import Colour, Use
from frogviz.style import Style
from frogviz.style.themes import Theme
from frogviz.words.language import Words

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Kit:
    style: Style
    theme: Theme
    lettering: Lettering
    label_scale: float = 1.0
    """How much to enlarge numbers and counts, for paper and projectors."""
    captions: bool = True
    """Whether figures have their legends and counters."""
    commentary: Commentary = field(default_factory=Commentary)
    """What is to be said about the game that is drawn."""
    cache: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    @staticmethod
    def of(style: Style, usual_theme: str = "pond") -> "Kit":
        """The kit for a style.

        It is shared between figures, unless the style's files may change.
        """
        return (_new_kit if style.files else _shared_kit)(style.or_theme(usual_theme))

    @cached_property
    def words(self) -> Words:
        return self.style.words


def _new_kit(style: Style) -> Kit:
    assert style.theme
    theme = style.coloured(style.theme)
    font = None if style.font is None else Font(Path(style.font))
    return Kit(style, theme, Lettering(font, textbook=theme.textbook))


_shared_kit = lru_cache(maxsize=8)(_new_kit)


def cached_in_kit(
    make: Callable[Concatenate[Kit, Parameters], Result],
) -> Callable[Concatenate[Kit, Parameters], Result]:
    """Make a symbol once for each kit, so that writers define and rasterise it once."""

    @wraps(make)
    def remembered(kit: Kit, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        key = (make, kit.label_scale, args, *kwargs.items())
        if key not in kit.cache:
            kit.cache[key] = make(kit, *args, **kwargs)
        result: Result = kit.cache[key]
        return result

    return remembered


def label(
    kit: Kit,
    text: object,
    x: float,
    y: float,
    size: float,
    colour: Colour | None = None,
    *,
    anchor: float = CENTRE,
    bold: bool = False,
) -> Use:
    """One line of text, with the middle of its numerals at `y`."""
    return Use(kit.lettering.line(str(text), size, colour or kit.theme.ink, anchor, bold), x, y)
