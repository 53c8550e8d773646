"""What a user may ask of a picture."""

import os
import pathlib
from dataclasses import dataclass, fields

from frogviz import limits
from frogviz.errors import BadInput, choice
from frogviz.figures.kit import Kit
from frogviz.figures.lettering import label
from frogviz.figures.story import Story, story
from frogviz.figures.themes import THEMES
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.fonts import Font
from frogviz.wording import clean_title

Subject = Puzzle | Game | Story
_ALWAYS = {"theme", "title", "width", "font"}


@dataclass(frozen=True)
class Options:
    """None always means that the user did not say."""

    theme: str | None = None
    title: str | None = None
    width: int | None = None
    font: str | os.PathLike[str] | None = None
    numbers: bool | None = None
    transparent: bool | None = None
    time: str | None = None
    columns: int | None = None
    upto: int | None = None
    shortest: bool | None = None
    time_limit: float | None = None

    def __post_init__(self) -> None:
        if self.width is not None:
            limits.check("The width, in pixels,", self.width, 32, limits.SIDE_PIXELS)
        if self.columns is not None:
            limits.check("The number of columns", self.columns, 1, 100)

    def only(self, taken: set[str], where: str) -> None:
        """Refuse an option that would be ignored."""
        for option in fields(self):
            if getattr(self, option.name) is not None and option.name not in _ALWAYS | taken:
                flag = option.name.replace("_", "-")
                raise BadInput(f"--{flag} does not apply to {where}. Leave it out.")

    def kit(self, default_theme: str) -> Kit:
        theme = THEMES[choice("theme", default_theme if self.theme is None else self.theme, THEMES)]
        kit = Kit(theme, None if self.font is None else Font(pathlib.Path(self.font)))
        label(kit, clean_title(self.title or ""), 0, 0, 1)  # Fails now, not after a long search.
        return kit

    def story(self, subject: Subject) -> Story:
        told = story(subject, shortest=bool(self.shortest), time_limit=self.time_limit)
        if self.upto is None or told.status == "undecided":
            return told
        stopped = story(told.game.upto(self.upto))
        if told.status == "impossible":
            return Story(stopped.game, told.status, f"No solution. {stopped.summary}")
        return stopped


def puzzle_of(subject: Subject) -> Puzzle:
    if isinstance(subject, Story):
        return subject.game.puzzle
    return subject.puzzle if isinstance(subject, Game) else subject


def check_drawable(puzzle: Puzzle) -> None:
    limits.check_size("places", len(puzzle.start), limits.DRAWN_PLACES, "Draw a smaller puzzle.")
