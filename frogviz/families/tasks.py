"""What a lesson asks and shows, as data. Sheets, keys and decks each set it in their own way."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from frogviz.figures.kit import Kit
from frogviz.notation.writing import write_position
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Drawing
from frogviz.words.language import Words

NO_BREAK = "\N{NO-BREAK SPACE}"

# What a question shows.


class Start(NamedTuple):
    """A puzzle's start position, perhaps together with its goal."""

    puzzle: Puzzle
    with_goal: bool = False


class Choices(NamedTuple):
    """Several small puzzles, lettered (a), (b) and so on."""

    puzzles: Sequence[Puzzle]
    to_colour: bool = False
    arrows: Sequence[Sequence[Move]] = ()
    """For each puzzle, the moves that are drawn with the question."""
    moves: Sequence[Sequence[Move]] = ()
    """For each puzzle, the moves that are drawn with the answer."""
    notes: Sequence[str] = ()
    """For each puzzle, a caption that says what its picture may be too small to show."""
    ticks: Sequence[bool] = ()
    """For each puzzle, whether the answer is yes."""


class Pattern(NamedTuple):
    """A table whose first column is given, and whose others pupils fill in."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    shares: Sequence[float] = ()
    """Each column's share of the width."""

    @property
    def blanked(self) -> list[list[str]]:
        """The rows as pupils get them. A dash stays, since nothing goes in its cell."""
        return [
            [first, *("–" if cell == "–" else "" for cell in rest)] for first, *rest in self.rows
        ]


class Picture(NamedTuple):
    draw: Callable[[Kit], Drawing]
    alt: str


class Snapshot(NamedTuple):
    """The position at the end of a game, with arrows, and with rings round some places."""

    game: Game
    arrows: Sequence[Move] = ()
    right: bool | None = None
    """Whether the arrows are ticked or crossed. None leaves them unmarked."""
    ringed: Sequence[Place] = ()

    def alt(self, words: Words) -> str:
        """Alt text for the position and its first arrow."""
        puzzle = self.game.puzzle
        position = write_position(puzzle, self.game.position, words.naming)
        if not self.arrows:
            return words.say("Position {position}.", position=position)
        source, target = map(puzzle.board.label, self.arrows[0])
        return words.say(
            "Position {position}, with an arrow from place {source} to {target}.",
            position=position,
            source=source,
            target=target,
        )


Exhibit = Start | Choices | Pattern | Picture

# Where the answer is written. With `Choices`, each choice has its own ticks and blanks.


class Ticks(NamedTuple):
    """A tick box for each label."""

    labels: Sequence[str]


class Blanks(NamedTuple):
    """A short blank for each label, to hold a number."""

    labels: Sequence[str]


class Lines(NamedTuple):
    """Ruled lines, for a formula, a reason or a proof."""

    rows: int = 2


class MoveBoxes(NamedTuple):
    """A box for each move, and a few to spare."""

    boxes: int
    wide: bool
    """Whether a box holds a jump, such as 3→4. If not, it holds a team's letter."""


class Circles(NamedTuple):
    """Numbered circles, to colour one for each move. A few are spare."""

    circles: int


class PositionTable(NamedTuple):
    """A table with a column for each place of the puzzle shown, and a row for each move."""

    rows: int


Space = Ticks | Blanks | Lines | MoveBoxes | Circles | PositionTable


class Task(NamedTuple):
    title: str
    """A few words that name it on a slide."""
    question: str
    answer: str
    shows: Exhibit | None = None
    spaces: Sequence[Space] = ()
    """Empty if the answer goes on the picture, or in the table."""
    on_paper: str = ""
    """What to do with a pencil, which a slide leaves out."""
    points: Sequence[str] = ()
    """The answer for each of its choices."""
    worked: Picture | None = None
    """A picture of the answer, for the key and the slide."""
    on_slide: Picture | Snapshot | None = None
    """A picture of the answer for the slide alone. It takes the place of `worked` there."""
    game: Game | None = None
    """A game that answers it, which a deck plays out."""
    played: Sequence[Puzzle] = ()
    """What pupils set out with counters, and so need pads for."""
    number: int = 0
    """The same on the sheet, in the key and on the slides. `Lesson.sections` sets it."""

    @property
    def to_check(self) -> list[tuple[str, Puzzle]]:
        """The puzzles that pupils see and play, each with its question, such as `3` or `5b`."""
        match self.shows:
            case Start(puzzle) if puzzle in self.played:
                return [(str(self.number), puzzle)]
            case Choices(puzzles) if self.played:
                numbered = zip(ascii_lowercase, puzzles, strict=False)
                return [(f"{self.number}{letter}", puzzle) for letter, puzzle in numbered]
        return []


class Section(NamedTuple):
    """One page of the sheets."""

    part: str
    """What `--parts` calls it."""
    title: str
    tasks: Sequence[Task]


class Rule(NamedTuple):
    text: str
    picture: Picture


class Hint(NamedTuple):
    """Some help with the challenge, and the position that shows it."""

    text: str
    shows: Snapshot


class Activity(NamedTuple):
    minutes: int
    title: str
    questions: str
    """Their numbers, such as 4–6."""


class Plan(NamedTuple):
    activities: Sequence[Activity]
    advice: str
    """What to leave out in a lesson of 45 minutes. Empty if it all fits."""


def unbroken(text: str) -> str:
    """With each formula and run code kept on one line, and each arrow with its word."""
    text = re.sub(r"(?<=\d)-(?=\d)", "\N{NON-BREAKING HYPHEN}", text)
    return re.sub(" (?=[×·+−=←→↑↓])|(?<=[×·+−=]) ", NO_BREAK, text)


def lettered(items: Sequence[str]) -> list[str]:
    return [f"({at}) {item}".strip() for at, item in zip(ascii_lowercase, items, strict=False)]


def cells(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in rows]


def difference_table(names: tuple[str, str], terms: dict[int, int], words: Words) -> Pattern:
    """Each n with its term, under these two `names`, and then the first and second differences."""
    first = [after - before for before, after in pairwise(terms.values())]
    second = [after - before for before, after in pairwise(first)]
    columns = terms, terms.values(), ["–", *first], ["–", "–", *second]
    header = *names, words.say("First difference"), words.say("Second difference")
    return Pattern(header, cells(zip(*columns, strict=True)))
