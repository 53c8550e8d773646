"""What a lesson asks and shows, as data. Sheets, keys and decks each set it in their own way."""

from collections.abc import Sequence
from typing import NamedTuple

from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle


class Start(NamedTuple):
    """A puzzle's start position."""

    puzzle: Puzzle


class Choices(NamedTuple):
    """Several small puzzles, lettered (a), (b) and so on."""

    puzzles: Sequence[Puzzle]


class Pattern(NamedTuple):
    """A table whose first column is given, and whose others pupils fill in."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    shares: Sequence[float] = ()
    """Of the width, for each column."""


Exhibit = Start | Choices | Pattern


class Task(NamedTuple):
    question: str
    answer: str
    shows: Exhibit | None = None
    on_paper: str = ""
    """What to do with a pencil, which a slide leaves out."""
    points: Sequence[str] = ()
    """The answer for each lettered thing that is shown."""
    worked: Game | None = None
    """A game to draw with the answer."""
    needs_lines: bool = True
    """False where the answer goes on what is shown."""


class Section(NamedTuple):
    title: str
    tasks: Sequence[Task]
