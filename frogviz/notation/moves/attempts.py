"""Plays a passage in each form, and finds the forms that it really is in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.moves.following import Follower
from frogviz.notation.moves.forms import COLOURS, FROM_ZERO, JUMPS, RUN_CODE, Form
from frogviz.notation.moves.numbering import without_line_numbers
from frogviz.notation.moves.passage import Clue, Misfit, Passage, Refusal
from frogviz.notation.naming import Naming
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Fault

_CONVINCING_MOVES = 3
_HYPHENATED_PAIRS = re.compile(r"\s*+(?:[0-9]++ *+- *+[0-9]++[\s,;.]*+){2,}+")
"""Wrong jumps, written so, are not to be taken for a run code that is wrong a little later."""


class Attempt(NamedTuple):
    """A passage played in one form, as far as index `reach`."""

    form: Form
    outcome: Game | Refusal
    reach: int
    played: int
    unread: Iterator[Clue]
    is_standard: bool = False
    """Jumps with arrows, colours and the run code mean what they say whenever that is legal."""

    @property
    def is_legal(self) -> bool:
        return isinstance(self.outcome, Game) and not self.outcome.mistake

    @property
    def solves(self) -> bool:
        return isinstance(self.outcome, Game) and self.outcome.status == "solved"

    @property
    def rank(self) -> tuple[bool, int, int]:
        # Getting further through the text counts first: one digit of a run code is many moves.
        return self.solves, self.reach, self.played

    @property
    def stays_on_board(self) -> bool:
        mistake = self.outcome.mistake if isinstance(self.outcome, Game) else None
        return mistake is None or mistake.fault is not Fault.NO_SUCH_PLACE


class Attempts:
    """Each form is read only as far as it plays, until `fits` is asked about the rest."""

    def __init__(self, passage: Passage, forms: Sequence[Form], naming: Naming) -> None:
        self._passage, self._forms, self._naming = passage, forms, naming
        self.furthest_misfit = 0

    def __iter__(self) -> Iterator[Attempt]:
        for attempt in self._played(self._passage):
            yield attempt._replace(is_standard=self._is_standard(attempt.form))
        if unnumbered := without_line_numbers(self._passage.signs):
            yield from self._played(self._passage._replace(signs=unnumbered))

    def fits(self, attempt: Attempt) -> bool:
        """Whether the text after the attempt's mistake is in its form too."""
        try:
            with suppress(Refusal):
                for _ in attempt.unread:
                    pass
        except Misfit as misfit:
            self._note(misfit)
            return False
        return True

    def _note(self, misfit: Misfit) -> None:
        self.furthest_misfit = max(self.furthest_misfit, misfit.at)

    def _played(self, passage: Passage) -> Iterator[Attempt]:
        for form in self._forms:
            try:
                attempt = self._attempt(passage, form)
            except Misfit as misfit:
                self._note(misfit)
            else:
                if self._is_believable(attempt):
                    yield attempt

    def _attempt(self, passage: Passage, form: Form) -> Attempt:
        follower = Follower(passage.puzzle, self._naming)
        clues = _within_limit(form.reader(passage))
        try:
            game = play(passage.puzzle, follower.steps(clues))
        except Refusal as refusal:
            return Attempt(form, refusal, refusal.at, follower.played, clues)
        reach = follower.at if game.mistake else len(passage.signs)
        return Attempt(form, game, reach, follower.played, clues)

    def _is_standard(self, form: Form) -> bool:
        if form is JUMPS:
            return bool(re.search("[>T]", self._passage.signs))
        return form in (COLOURS, RUN_CODE)

    def _is_believable(self, attempt: Attempt) -> bool:
        form = attempt.form
        if form.far_fetched and not attempt.is_legal and attempt.played < _CONVINCING_MOVES:
            return False
        is_forced = form.notation == self._forms[0].notation
        if form.family == RUN_CODE.family and not attempt.is_legal and not is_forced:
            return not _HYPHENATED_PAIRS.fullmatch(self._passage.signs)
        if form.notation.endswith(FROM_ZERO) and not is_forced:
            zero = "0" if self._passage.is_packed else "(?<![0-9])0"
            return attempt.solves or bool(re.search(zero, self._passage.signs))
        return True


def _within_limit(clues: Iterable[Clue]) -> Iterator[Clue]:
    moves = 0
    for clue in clues:
        moves += clue.times
        if moves > limits.MOVES:
            raise BadInput(f"These are too many moves: the limit is {limits.MOVES:,}. Give fewer.")
        yield clue
