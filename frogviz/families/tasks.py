"""What a lesson asks and shows, as data. Sheets, keys and decks each set it in their own way."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase
from typing import Literal, NamedTuple

from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.stage import Stage
from frogviz.notation.writing import write_position
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Shape, bounds
from frogviz.scene.paths import rounded_box
from frogviz.style.themes import THEMES
from frogviz.words.language import Words

NO_BREAK = "\N{NO-BREAK SPACE}"

# What a question shows.


class Start(NamedTuple):
    """A puzzle's start position, perhaps together with its goal."""

    puzzle: Puzzle
    with_goal: bool = False


class ChoiceItem(NamedTuple):
    """One of several small puzzles about which the same question is asked."""

    puzzle: Puzzle
    answer: str
    arrows: Sequence[Move] = ()
    """The moves that are drawn with the question."""
    on_slide: "Snapshot | None" = None
    """A picture of the answer, for the slide."""
    note: str = ""
    """A caption that says what the picture may be too small to show."""


class Choices(NamedTuple):
    """Several small puzzles, lettered (a), (b) and so on."""

    items: Sequence[ChoiceItem]
    to_colour: bool = False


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


class Illustration(NamedTuple):
    """A picture that is drawn when a sheet or a deck supplies its own kit."""

    draw: Callable[[Kit], Drawing]
    alt: str


class Snapshot(NamedTuple):
    """The position at the end of a game, with arrows, and with rings round some places."""

    game: Game
    arrows: Sequence[Move] = ()
    correct: bool | None = None
    """Whether the arrows are ticked or crossed. None leaves them plain."""
    ringed: Sequence[Place] = ()

    def alt(self, words: Words) -> str:
        return position_alt(words, self.game.puzzle, self.game.position, self.arrows)

    def illustration(self, words: Words, *, numbers: bool = False) -> Illustration:
        """A picture of the position and its arrows, with no spare room above them."""

        def draw(kit: Kit) -> Drawing:
            stage = stage_for(kit, self.game.puzzle, numbers=numbers)
            items, box = stage.snapshot(self.game.position, self.arrows, correct=self.correct)
            if self.ringed:
                items = [*items, *rings(stage, self.game.position, self.ringed)]
                box = Box.enclosing([box, bounds(items)])
            return Drawing(items, box._replace(top=bounds(items).top - 0.05))

        return Illustration(draw, self.alt(words))


Exhibit = Start | Choices | Pattern | Illustration | Snapshot

# Where the answer is written. With `Choices`, each choice has its own `Blanks`.


class Blanks(NamedTuple):
    """Labelled blanks for short answers, side by side: boxes for numbers, tick boxes, or lines."""

    labels: Sequence[str]
    shape: Literal["box", "tick", "line"] = "box"
    entries: Sequence[str] = ()
    """What is written on each line already."""
    shares: Sequence[float] = ()
    """Each line's share of the width. Boxes and ticks take only the width that they need."""


class Lines(NamedTuple):
    """Ruled lines, for a formula, a reason or a proof."""

    rows: int = 2


class MoveBoxes(NamedTuple):
    """A box for each move, and a few to spare."""

    boxes: int
    wide: bool
    """Whether a box holds a jump, such as 3→4. If not, it holds a team's letter."""
    label: str = ""


class Circles(NamedTuple):
    """Numbered circles, to colour one for each move. A few are spare."""

    circles: int


Space = Blanks | Lines | MoveBoxes | Circles


class Hint(NamedTuple):
    """Some help with a question, and perhaps a position that shows it."""

    text: str
    shows: Snapshot | None = None


class Task(NamedTuple):
    """One numbered question, with its answer."""

    title: str
    """A few words that name it on a slide."""
    question: str
    answer: str
    """It may be empty if each choice has its own, or a table is the answer."""
    shows: Exhibit | None = None
    spaces: Sequence[Space] = ()
    """Empty if the answer goes on the picture, or in the table."""
    on_paper: str = ""
    """What to do with a pencil, which a slide leaves out."""
    worked: Illustration | None = None
    """A picture of the answer, for the key and the slide."""
    on_slide: Illustration | Snapshot | None = None
    """A picture of the answer for the slide alone. It replaces `worked` there."""
    game: Game | None = None
    """A game that answers it, which a deck plays out."""
    played: Sequence[Puzzle] = ()
    """What pupils set out with counters, and so need pads for."""
    number: int = 0
    """The same on the sheet, in the key and on the slides. `Lesson.sections` sets it."""
    hints: Sequence[Hint] = ()
    """The gentlest first."""
    short: str = ""
    """The answer in a few characters, for a key that is one grid."""

    @property
    def has_answer(self) -> bool:
        """False for a teacher's own question that was given none."""
        return bool(self.answer) or isinstance(self.shows, Choices | Pattern)

    @property
    def choices(self) -> Sequence[ChoiceItem]:
        return self.shows.items if isinstance(self.shows, Choices) else ()

    @property
    def to_check(self) -> list[tuple[str, Puzzle]]:
        """The puzzles that pupils see and play, each with its question, such as `3` or `5b`."""
        if not self.played:
            return []
        if isinstance(self.shows, Start):
            return [(str(self.number), self.shows.puzzle)]
        letters = zip(ascii_lowercase, self.choices, strict=False)
        return [(f"{self.number}{letter}", choice.puzzle) for letter, choice in letters]


class Section(NamedTuple):
    """One page of the sheets."""

    part: str
    """What `--parts` calls it."""
    title: str
    tasks: Sequence[Task]
    shares_page: bool = False
    """Whether it goes on the page of the section before it, if it fits there."""


class Rule(NamedTuple):
    """A rule of the puzzle, with a picture of it."""

    text: str
    picture: Illustration


class Activity(NamedTuple):
    """One part of the lesson's hour."""

    minutes: int
    title: str
    questions: str
    """Their numbers, such as 4–6."""


class Plan(NamedTuple):
    activities: Sequence[Activity]
    advice: str
    """What to leave out in a lesson of 60 minutes, or of 45. Empty if it all fits."""


def rings(stage: Stage, position: Position, places: Sequence[Place]) -> list[Item]:
    """An outline round each of these places and its frogs. Neighbours in a line share one."""
    outlines: list[Box] = []
    side = stage.pads()[-1].symbol.box.right
    below = stage.box(0).bottom - stage.seats.bottom - 0.1  # It takes in the pad's number.
    for place in sorted(places):
        (x, y), piece = stage.seat(place), stage.puzzle.piece(position, place)
        pad = Box(x - side, y - 0.2, x + side, y + below)
        frogs = [stage.occupant(place, piece).box] if piece else []
        outlines.append(Box.enclosing([pad, *frogs]).grown(0.05, 0.08))
    xs, ys = ({stage.seat(place)[axis] for place in places} for axis in (0, 1))
    adjoining = all(stage.board.distance(*pair) == 1 for pair in pairwise(sorted(places)))
    if adjoining and 1 in (len(xs), len(ys)):
        outlines = [Box.enclosing(outlines)]
    colour = stage.kit.theme.wrong
    return [*stage.haloed([Shape(rounded_box(box, 0.3), None, colour, 0.06) for box in outlines])]


def position_alt(words: Words, puzzle: Puzzle, position: Position, arrows: Sequence[Move]) -> str:
    """Alt text for a position and its first arrow."""
    written = write_position(puzzle, position, words.naming)
    if not arrows:
        return words.say("Position {position}.", position=written)
    source, target = map(puzzle.board.label, arrows[0])
    return words.say(
        "Position {position}, with an arrow from place {source} to {target}.",
        position=written,
        source=source,
        target=target,
    )


def unbroken(text: str) -> str:
    """Keep each formula and run code on one line, and each arrow with its word."""
    text = re.sub(r"(?<=\d)-(?=\d)", "\N{NON-BREAKING HYPHEN}", text)
    return re.sub(" (?=[×·+−=←→↑↓])|(?<=[×·+−=]) ", NO_BREAK, text)


def numbered(tasks: Iterable[Task], first: int = 1) -> list[Task]:
    return [task._replace(number=number) for number, task in enumerate(tasks, first)]


def lettered(items: Iterable[str]) -> list[str]:
    """Put (a), (b) and so on before the items."""
    return [f"({at}) {item}".strip() for at, item in zip(ascii_lowercase, items, strict=False)]


def as_rows(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    """Write each value of a table as text."""
    return [[str(cell) for cell in row] for row in rows]


def uncoloured(kit: Kit) -> Kit:
    """A kit whose frogs are left white for a crayon, and have no team's letter."""
    blank = THEMES["print"].plain._replace(name="blank")
    theme = replace(kit.theme, left=blank, right=blank, plain=blank, monochrome=False)
    return replace(kit, theme=theme, cache={})
