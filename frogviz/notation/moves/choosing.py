"""Plays a passage in each form that it fits, and chooses the reading that was meant."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.moves.following import Follower
from frogviz.notation.moves.forms import COLOURS, FROM_ZERO, JUMPS, RUN_CODE, Form
from frogviz.notation.moves.framing import without_line_numbers
from frogviz.notation.moves.passage import Clue, Misfit, Passage, Refusal
from frogviz.notation.naming import Naming
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Fault

_CONVINCING_MOVES = 3
_TOO_MANY = f"These are too many moves: the limit is {limits.MOVES:,}. Give fewer moves."


class Attempt(NamedTuple):
    """A passage played in one form, as far as index `reach`."""

    form: Form
    outcome: Game | Refusal
    reach: int
    played: int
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
    def leaves_board(self) -> bool:
        mistake = self.outcome.mistake if isinstance(self.outcome, Game) else None
        return mistake is not None and mistake.fault is Fault.NO_SUCH_PLACE


def attempts(passage: Passage, forms: Sequence[Form], naming: Naming) -> Iterator[Attempt]:
    """Raises the furthest `Misfit` if the passage is in none of the forms."""
    unnumbered = without_line_numbers(passage.signs)
    versions = [passage]
    if unnumbered and unnumbered.strip():
        versions.append(passage._replace(signs=unnumbered))
    furthest, fitted = 0, False
    for version in versions:
        for form in forms:
            try:
                attempt = _attempt(version, form, naming)
            except Misfit as misfit:
                furthest = max(furthest, misfit.at)
                continue
            if _is_believable(attempt, version, is_forced=form.notation == forms[0].notation):
                fitted = True
                yield attempt._replace(
                    is_standard=version is passage and _is_standard(form, passage)
                )
    if not fitted:
        raise Misfit(furthest)


def choose(passage: Passage, forms: Sequence[Form], naming: Naming) -> tuple[Attempt, bool]:
    """The best attempt, and whether it is the reading that anybody would take for granted."""
    found = []
    for attempt in attempts(passage, forms, naming):
        if attempt.is_legal and attempt.is_standard:
            return attempt, True
        found.append(attempt)
    best = max(found, key=lambda attempt: (attempt.rank, not attempt.leaves_board))
    for rival in found:
        if rival.rank == best.rank and rival.form.family != best.form.family:
            _refuse_if_different(best, rival)
    return best, best.is_standard and best.form is not RUN_CODE


def _attempt(passage: Passage, form: Form, naming: Naming) -> Attempt:
    clues: list[Clue] = []
    refusal = None
    try:
        clues.extend(form.reader(passage))
    except Refusal as late:
        refusal = late
    if sum(clue.times for clue in clues) > limits.MOVES:
        clues, refusal = [], Refusal(clues[0].at, _TOO_MANY)
    follower = Follower(passage.puzzle, naming)
    try:
        game = play(passage.puzzle, follower.steps(clues))
    except Refusal as early:
        return Attempt(form, early, early.at, follower.played)
    if game.mistake:
        return Attempt(form, game, follower.at, follower.played)
    if refusal:
        return Attempt(form, refusal, refusal.at, follower.played)
    return Attempt(form, game, len(passage.signs), follower.played)


def _is_standard(form: Form, passage: Passage) -> bool:
    if form is JUMPS:
        return bool(re.search("[>T]", passage.signs))
    return form in (COLOURS, RUN_CODE)


def _is_believable(attempt: Attempt, passage: Passage, *, is_forced: bool) -> bool:
    if attempt.form.far_fetched and not attempt.is_legal and attempt.played < _CONVINCING_MOVES:
        return False
    if attempt.form.notation.endswith(FROM_ZERO) and not is_forced:
        zero = "0" if passage.is_packed else "(?<![0-9])0"
        return attempt.solves or bool(re.search(zero, passage.signs))
    return True


def _refuse_if_different(one: Attempt, other: Attempt) -> None:
    first, second = one.outcome, other.outcome
    if isinstance(first, Game) and isinstance(second, Game) and first.moves != second.moves:
        raise BadInput(
            f"These moves can be read as {one.form.notation} ({_opening(first, second)}) or as"
            f" {other.form.notation} ({_opening(second, first)}). Choose with --notation."
        )


def _opening(game: Game, rival: Game) -> str:
    """Enough of a game to tell it from its rival."""
    differs = next(at for at, move in enumerate(game.moves) if move != rival.moves[at])
    start = max(0, differs - 3)
    parts = [write_jumps(game.puzzle.board, game.moves[start : start + 4])]
    if start:
        parts.insert(0, "…")
    if start + 4 < len(game.moves):
        parts.append("…")
    return ", ".join(parts)
