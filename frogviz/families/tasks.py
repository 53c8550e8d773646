"""What a lesson asks and shows, as data. Sheets, keys and decks each set it in their own way."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from frogviz.figures.kit import Kit
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Drawing


class Start(NamedTuple):
    """A puzzle's start position."""

    puzzle: Puzzle


class Choices(NamedTuple):
    """Several small puzzles, lettered (a), (b) and so on."""

    puzzles: Sequence[Puzzle]
    to_colour: bool = False
    moves: Sequence[Sequence[Move]] = ()
    """For each, the moves that answer the question."""
    notes: Sequence[str] = ()
    """For each, what its picture may be too small to show."""


def lettered(items: Sequence[str]) -> list[str]:
    return [f"({at}) {item}".strip() for at, item in zip(ascii_lowercase, items, strict=False)]


class Pattern(NamedTuple):
    """A table whose first columns are given, and whose others pupils fill in."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    shares: Sequence[float] = ()
    """Of the width, for each column."""
    given: int = 1

    @property
    def blanked(self) -> list[list[str]]:
        """The rows as pupils get them."""
        return [[*row[: self.given], *[""] * (len(row) - self.given)] for row in self.rows]


class Picture(NamedTuple):
    draw: Callable[[Kit], Drawing]
    alt: str


Exhibit = Start | Choices | Pattern | Picture


class Task(NamedTuple):
    question: str
    answer: str
    shows: Exhibit | None = None
    on_paper: str = ""
    """What to do with a pencil, which a slide leaves out."""
    points: Sequence[str] = ()
    """The answer for each of its choices."""
    worked: Picture | None = None
    """To go with the answer."""
    worked_in_key: bool = True
    """False where the words are enough, and the picture would cost the key a page."""
    blanks: Sequence[str] = ()
    """What to count: the label of each blank, or of the one under each choice."""
    needs_lines: bool = True
    """False where the answer goes in a blank, or on what is shown."""
    played: Sequence[Puzzle] = ()
    """What pupils set out with counters, and so need pads for."""
    paper_only: bool = False


class Section(NamedTuple):
    part: str
    """What `--parts` calls it."""
    title: str
    tasks: Sequence[Task]


def cells(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in rows]


def differences(values: Sequence[int]) -> list[int]:
    return [after - before for before, after in pairwise(values)]
