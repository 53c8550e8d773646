"""A view turns a puzzle or a game into a figure."""

from collections.abc import Callable
from typing import NamedTuple

from frogviz.figures.art.scenery import Pond
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Drawing

PLAYED = frozenset({"numbers", "upto", "shortest", "time_limit"})
"""The options of a view that shows a game."""


class Figure(NamedTuple):
    drawing: Drawing
    caption: str
    description: str
    status: str = "drawn"
    place: float = 72
    """The usual size of a place, in pixels."""
    pond: Pond | None = None
    """Where scenery goes, in a theme that has it."""


class View(NamedTuple):
    draw: Callable[[Kit, Subject, Options], Figure]
    options: frozenset[str]
    in_diagram_theme: bool = True
    """Whether its usual theme is the family's theme for diagrams. Otherwise it is `pond`."""
