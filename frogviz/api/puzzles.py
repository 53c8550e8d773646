"""Puzzles and games as Python users hold them: they read text, speak, and show in Jupyter."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, Unpack

from frogviz.api.facts import as_known, move_as_known
from frogviz.api.keywords import StyleKeywords
from frogviz.arguments import checked
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.notation import names
from frogviz.puzzles import game as games
from frogviz.puzzles import puzzle as core
from frogviz.puzzles import review as reviews
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.stacking import starts as stacking
from frogviz.puzzles.story import Subject
from frogviz.puzzles.swapping import starts as swapping
from frogviz.style import Style, resolve_style
from frogviz.words.wording import Wording

Arguments = ParamSpec("Arguments")


class Mistake(NamedTuple):
    """An illegal move, and why. `move` is None if no frog could have been meant."""

    move: Move | None
    reason: str


class Review(NamedTuple):
    """Where an attempt went wrong. `advice` says it in a sentence."""

    winnable: bool | None
    lost_at: int | None
    better: Move | None
    advice: str


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A start position and the rules for leaving it."""

    rules: core.Puzzle

    @property
    def name(self) -> str:
        """The puzzle in the notation that `frogviz.puzzle` reads."""
        return self.rules.name

    @property
    def slug(self) -> str:
        """Its name for files and pages."""
        return self.rules.slug

    @property
    def start(self) -> Position:
        return family_of(self.rules).public_position(self.rules.start)

    @checked
    def solve(
        self,
        *,
        shortest: bool = False,
        time_limit: float | None = None,
        **style: Unpack[StyleKeywords],
    ) -> "Game | None":
        """A solution, or None if there is proved to be none. Raises `Undecided` at the limit.

        shortest: Prove that no solution is shorter.
        time_limit: Give up after this many seconds.
        """
        solution = games.solve(self.rules, Budget(time_limit), shortest=shortest)
        return Game(solution, resolve_style(**style)) if solution else None

    @checked
    def solutions(
        self,
        *,
        shortest: bool = False,
        time_limit: float | None = None,
        **style: Unpack[StyleKeywords],
    ) -> Iterator["Game"]:
        """Every solution, as it is found; for stacking, one for each tree.

        It raises `Undecided` at a bound, or in place of a 10,001st solution.

        shortest: Give only those with the fewest moves, as is always done under both-ways.
        time_limit: Give up after searching for this many seconds.
        """
        chosen, budget = resolve_style(**style), Budget(time_limit)
        return (
            Game(game, chosen) for game in games.solutions(self.rules, budget, shortest=shortest)
        )

    @checked
    def play(
        self,
        moves: str | Iterable[Sequence[Hashable]] = (),
        *,
        notation: str | None = None,
        **style: Unpack[StyleKeywords],
    ) -> "Game":
        """Play text, (from, to) pairs or a list of positions, up to the first illegal move.

        notation: Read the moves only in this way, such as "jumps" or "colours".
        """
        from frogviz.notation.moves.reading import read

        chosen = resolve_style(**style)
        reading = read(self.rules, moves, notation=notation, naming=chosen.words.naming)
        return Game(reading.game, chosen, reading.notation)

    @checked
    def count(self, *, shortest: bool = False, time_limit: float | None = None) -> core.Count:
        """Count the solutions. Raises `Undecided` at the time or memory bound.

        shortest: Count only those with the fewest moves, as is always done under both-ways.
        time_limit: Give up after this many seconds.
        """
        return self.rules.count(Budget(time_limit), shortest=shortest)

    def _repr_svg_(self) -> str | None:
        return _notebook_svg(self.rules, "start", Style())

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"frogviz.puzzle({self.name!r})"


@dataclass(frozen=True, repr=False)
class Game:
    """Legal moves from a puzzle's start, perhaps followed by one mistake."""

    record: games.Game
    style: Style = field(compare=False)
    notation: str | None = field(default=None, compare=False)
    """How its moves were read, if they were given and not found."""

    @property
    def _wording(self) -> Wording[Any]:
        return family_of(self.record.puzzle).wording(self.style.words)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.record.puzzle)

    @property
    def moves(self) -> tuple[Move, ...]:
        return as_known(self.record.puzzle.board, self.record.moves)

    @property
    def next_moves(self) -> tuple[Move, ...]:
        """The legal moves from where it stands."""
        puzzle = self.record.puzzle
        return as_known(puzzle.board, tuple(sorted(puzzle.moves(self.record.position))))

    @property
    def written(self) -> str:
        """The legal moves, as text that `Puzzle.play` reads."""
        return self._wording.moves(self.record.moves)

    @property
    def position(self) -> Position:
        """The position that the legal moves lead to."""
        return family_of(self.record.puzzle).public_position(self.record.position)

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each move."""
        return map(family_of(self.record.puzzle).public_position, self.record.positions())

    @property
    def status(self) -> games.Status:
        return self.record.status

    @property
    def verdict(self) -> str:
        """The status, as a sentence for a pupil."""
        won = reviews.review(self.record) if self.status == "solved" else None
        return self._wording.verdict(self.record, won)

    @property
    def mistake(self) -> Mistake | None:
        mistake = self.record.mistake
        if not mistake:
            return None
        move = move_as_known(self.record.puzzle.board, mistake.move)
        return Mistake(move, self._wording.reason(mistake))

    @property
    def shortest(self) -> bool:
        """True only for a solution that is proved to have the fewest moves."""
        return self.record.shortest

    @checked
    def upto(self, moves: int) -> "Game":
        """The same game, stopped after this many moves."""
        return replace(self, record=self.record.upto(moves))

    def _repr_svg_(self) -> str | None:
        return _notebook_svg(self.record, family_of(self.record.puzzle).main_view, self.style)

    def __repr__(self) -> str:
        return f"<Game of {self.puzzle}: {self.verdict}>"


@checked
def review(game: Game, *, time_limit: float | None = None) -> Review:
    """Find the first move that lost a game, and what would have worked there."""
    found = reviews.review(game.record, Budget(time_limit))
    advice = game._wording.advice(game.record, found)
    better = move_as_known(game.record.puzzle.board, found.better)
    return Review(found.winnable, found.lost_at, better, advice)


@checked
def puzzle(text: str, **style: Unpack[StyleKeywords]) -> Puzzle:
    """The puzzle that `text` names, in the command line's notation."""
    return Puzzle(names.puzzle(text, resolve_style(**style).words.naming))


def public_constructor(make: Callable[Arguments, core.Puzzle]) -> Callable[Arguments, Puzzle]:
    """Wrap a constructor from `puzzles/`, so that it checks its arguments and gives a `Puzzle`."""

    @wraps(make)
    def construct(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Puzzle:
        return Puzzle(make(*args, **kwargs))

    signature = inspect.signature(make).replace(return_annotation=Puzzle)
    vars(construct)["__signature__"] = signature
    return checked(construct)


stack = public_constructor(stacking.stack)
gapped = public_constructor(stacking.gapped)
row = public_constructor(stacking.row)
star = public_constructor(stacking.star)
ring = public_constructor(stacking.ring)
lattice = public_constructor(stacking.lattice)
graph = public_constructor(stacking.graph)
swap = public_constructor(swapping.swap)
grid = public_constructor(swapping.grid)
fore_and_aft = public_constructor(swapping.fore_and_aft)

Drawable = Puzzle | Game | str | Subject
"""A game is shown as it was played. A puzzle, or its name, is solved first."""


def resolve_subject(subject: Drawable, style: Style) -> Subject:
    if isinstance(subject, str):
        return names.puzzle(subject, style.words.naming)
    if isinstance(subject, Puzzle):
        return subject.rules
    if isinstance(subject, Game):
        return subject.record
    if not isinstance(subject, Subject):
        raise BadInput(
            "Cannot draw {given}.",
            "Pass a game, or the puzzle itself if it has no solution.",
            given=f"{subject!r:.40}",
        )
    return subject


def _notebook_svg(subject: Subject, view: str, style: Style) -> str | None:
    """The picture that Jupyter shows, or None if it is too large to draw."""
    from frogviz.figures.options import Options
    from frogviz.figures.views.stills import draw_still
    from frogviz.writers.svg import as_text

    try:
        return as_text(draw_still(family_of(subject), subject, view, Options(style))[0])
    except BadInput:
        return None
