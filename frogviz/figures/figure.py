"""The `Figure` that a view makes from a puzzle or a game, and what a view is."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from frogviz.figures.animation.growth import Growth
from frogviz.figures.art.scenery import Pond
from frogviz.figures.artist import Artist
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Drawing
from frogviz.words.language import Words
from frogviz.words.wording import Wording

GAME_OPTIONS = frozenset({"numbers", "upto", "shortest", "time_limit"})
"""The options of a view that shows a game."""


class Figure(NamedTuple):
    """A drawing and its words, before it has a title and a size."""

    drawing: Drawing
    caption: str
    description: str
    status: str = "drawn"
    place_pixels: float = 72
    """The usual size of a place."""
    pond: Pond | None = None
    """Where scenery goes, in a theme that has it."""
    heading: str = ""
    """Goes above the figure in bold, under the user's title if there is one."""
    answered: Sequence[Puzzle] = ()
    """The puzzles whose answers it gives away."""


class View(NamedTuple):
    draw: Callable[[Any, Subject, Options], Figure]
    """Makes the figure. Its first argument is the `Artist` of the subject's own family."""
    options: frozenset[str]
    in_diagram_theme: bool = True
    """Whether its usual theme is the family's theme for diagrams. Otherwise it is `pond`."""
    grow: Callable[[Any, Game], Growth] | None = None
    """The same figure, growing with each move, if it can be animated."""


class DrawnFamily(Protocol):
    """What views need of a `Family`. Callers look the family up, and pass it down."""

    @property
    def puzzle(self) -> Puzzle: ...

    @property
    def diagram_theme(self) -> str: ...

    @property
    def main_view(self) -> str: ...

    def views(self) -> dict[str, View]: ...

    def artist(self, kit: Kit) -> Artist[Any]: ...

    def wording(self, words: Words) -> Wording[Any]: ...

    def facts(self, game: Game) -> dict[str, Any]: ...
