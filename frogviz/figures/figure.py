"""The `Figure` that a view makes from a puzzle or a game, and what a view is."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from frogviz.figures.animation.growth import Growth
from frogviz.figures.art.scenery import Pond
from frogviz.figures.artist import Artist
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Drawing, Point
from frogviz.words.language import Words
from frogviz.words.wording import Wording

GAME_OPTIONS = frozenset(
    {"moves", "numbers", "upto", "highlight", "notes", "shortest", "time_limit"}
)
"""The options of a view that shows a game. With "moves", its subject may be a `Game`."""
MOTION_OPTIONS = GAME_OPTIONS | {"speed", "duration", "pause", "loop"}


class Landmarks(NamedTuple):
    """Where a figure puts the pads of a game."""

    game: Game
    seat: Callable[[Place, int], Point]
    """Of a pad, after so many moves."""

    @staticmethod
    def fixed(game: Game, seat: Callable[[Place], Point]) -> "Landmarks":
        """For a figure that draws each pad just once."""
        return Landmarks(game, lambda place, after: seat(place))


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
    landmarks: Landmarks | None = None
    note: str = ""
    """The author's words, which go above the caption."""


class View(NamedTuple):
    """A still figure that users ask for by name."""

    draw: Callable[[Any, Subject, Options], Figure]
    """Makes the figure. Its first argument is the `Artist` of the subject's own family."""
    own_options: frozenset[str]
    label: str
    """Its name in a menu. This is a message."""
    help: str
    """What it shows, for --help."""
    in_diagram_theme: bool = True
    """Whether its usual theme is the family's theme for diagrams. Otherwise it is `pond`."""

    @property
    def options(self) -> frozenset[str]:
        """What it takes, besides the options that every picture has."""
        return self.own_options | {"transparent"}


class MovingView(NamedTuple):
    """A view in which the game unfolds: an animation, or a still for each step."""

    options: frozenset[str]
    label: str
    help: str
    grow: Callable[[Any, Game], Growth] | None = None
    """Makes the figure that grows with each move."""


class DrawnFamily(Protocol):
    """What views need of a `Family`. Callers look the family up, and pass it down."""

    @property
    def puzzle(self) -> Puzzle: ...

    @property
    def diagram_theme(self) -> str: ...

    @property
    def main_view(self) -> str: ...

    def views(self) -> dict[str, View]: ...

    def moving_views(self) -> dict[str, MovingView]: ...

    def artist(self, kit: Kit) -> Artist[Any]: ...

    def wording(self, words: Words) -> Wording[Any]: ...

    def facts(self, game: Game) -> dict[str, Any]: ...
