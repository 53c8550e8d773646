"""How everything looks and is worded: one value that travels whole."""

import os
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from frogviz.errors import choice
from frogviz.style.themes import THEMES
from frogviz.words.language import Words

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""


@dataclass(frozen=True, kw_only=True)
class Style:
    """The look and the wording. Each field is also a keyword wherever `style=` is taken."""

    theme: str | None = None
    """None leaves the choice to each product."""
    font: str | os.PathLike[str] | None = None
    paper: str = "a4"

    def __post_init__(self) -> None:
        if self.theme is not None:
            object.__setattr__(self, "theme", choice("theme", self.theme, THEMES))
        object.__setattr__(self, "paper", choice("paper", self.paper, PAPERS))

    def or_theme(self, theme: str) -> "Style":
        return self if self.theme else replace(self, theme=theme)

    @cached_property
    def words(self) -> Words:
        return Words()


def styled(style: Style | None = None, **changes: Any) -> Style:
    """A style, with any of its fields that were also given as keywords."""
    given = {name: value for name, value in changes.items() if value is not None}
    return replace(style or Style(), **given)


def take_style(keywords: dict[str, Any]) -> Style:
    """Remove the style and its fields from among other keywords."""
    names = keywords.keys() & {"style", *(field.name for field in fields(Style))}
    return styled(**{name: keywords.pop(name) for name in names})
