"""Plays a statement in each notation that it fits, and chooses the reading that was meant."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.moves import forms as f
from frogviz.notation.moves import tokens as t
from frogviz.notation.moves.following import Clue, Follower, Unclear
from frogviz.notation.moves.list_numbers import without_bare_numbers, without_marked_numbers
from frogviz.notation.moves.tokens import Kind, Misfit, Tokens, has
from frogviz.notation.naming import Naming
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle


class Attempt(NamedTuple):
    """A statement, played in one form."""

    form: f.Form
    outcome: Game | Unclear
    clues: list[Clue]
    followed: int
    """How many of the clues were legal."""
    played: int
    is_standard: bool
    """Jumps with arrows, colours and the run code mean what they say whenever that is legal."""

    @property
    def is_legal(self) -> bool:
        return self.followed == len(self.clues)

    @property
    def solves(self) -> bool:
        return isinstance(self.outcome, Game) and self.outcome.status == "solved"

    @property
    def rank(self) -> tuple[bool, float, int]:
        # Getting further through the text counts first: one digit of a run code is many moves.
        reach = float("inf") if self.is_legal else self.clues[self.followed].at
        return self.solves, reach, self.played

    @property
    def gets_going(self) -> bool:
        """Whether it gets past the first thing written. The 1 of `15` is not enough."""
        return self.is_legal or self.followed > 1 or self.rank[1] > self.clues[0].at


class Chooser(NamedTuple):
    puzzle: Puzzle
    text: str
    naming: Naming
    forms: Sequence[f.Form]
    is_forced: bool = False
    """Whether the user named the notation."""

    def best(self, tokens: Tokens) -> Attempt:
        """A standard form if it is legal; or else whichever wins, or plays furthest."""
        found = []
        for attempt in self.attempts(tokens):
            if attempt.is_standard and attempt.is_legal:
                return attempt
            found.append(attempt)
        # `RRG G, R GRG` also fits colours, but a pupil who wrote it did not play those.
        found = [attempt for attempt in found if attempt.form is f.SPACED_POSITIONS] or found
        best, *rivals = sorted(found, key=lambda attempt: attempt.rank, reverse=True)
        rivals = [rival for rival in rivals if rival.form.family != best.form.family]
        for rival in rivals:
            # Nothing but its result would say whose the 2 of `G R 2 G` is.
            are_counted = {best.form.family, rival.form.family} == {"counted", "counted-after"}
            if rival.rank == best.rank or are_counted:
                _refuse_if_different(best, rival)
        if best.form.family.startswith("counted") and not (best.solves or self.is_forced):
            _check_are_counts(best)
        is_only_numbers = len(tokens) > 2 and not t.without(tokens, Kind.NUMBER)
        is_in_doubt = is_only_numbers or best.form.family == "places"
        is_in_doubt |= any(rival.clues != best.clues for rival in rivals)
        if is_in_doubt and not best.gets_going and not self.is_forced:
            raise _no_reading_starts(found)
        return best

    def attempts(self, tokens: Tokens) -> Iterator[Attempt]:
        """One for each form that fits. If there is none, `Misfit` has the furthest that any got."""
        furthest, fitted = 0, False
        tokens = _without_hops(without_marked_numbers(tokens))
        is_counted = self.is_forced and self.forms[0].notation == "counted"
        unnumbered = None if is_counted else without_bare_numbers(tokens, self.text)
        for version in [unnumbered, tokens] if unnumbered else [tokens]:
            for form in self.forms:
                try:
                    clues = list(form.reader(self.puzzle, version))
                except Misfit as misfit:
                    furthest = max(furthest, misfit.at)
                    continue
                if self.is_forced or not _lacks_zero(form, clues):
                    fitted, is_standard = True, version is tokens and _is_standard(form, tokens)
                    attempt = self._played(form, clues, is_standard)
                    yield self._as_usual_solution(attempt) or attempt
            # Before letters or words, 1, 2, 3 are a list's. Before numbers, they may be places.
            if fitted and not has(version, Kind.NUMBER):
                return
        if not fitted:
            raise Misfit(furthest)

    def _played(self, form: f.Form, clues: list[Clue], is_standard: bool) -> Attempt:
        if sum(clue.times for clue in clues) > limits.MOVES:
            raise BadInput(f"These are too many moves: the limit is {limits.MOVES:,}. Give fewer.")
        jumps = [Move(c.source, c.target) for c in clues if c.source and c.target and not c.team]
        if len(jumps) == len(clues):
            # Whole jumps need no position to say what they mean.
            game = play(self.puzzle, jumps)
            return Attempt(form, game, clues, len(game.moves), len(game.moves), is_standard)
        follower = Follower(self.puzzle, self.naming)
        outcome: Game | Unclear
        try:
            outcome = play(self.puzzle, follower.steps(clues))
        except Unclear as unclear:
            outcome = unclear
        return Attempt(form, outcome, clues, follower.followed, follower.played, is_standard)

    def _as_usual_solution(self, attempt: Attempt) -> Attempt | None:
        """House rules let a colour fit several moves, but `12-2-21` still names the usual game."""
        if isinstance(attempt.outcome, Game) or self.puzzle.without_house_rules == self.puzzle:
            return None
        usual = self._replace(puzzle=self.puzzle.without_house_rules)
        again = usual._played(attempt.form, attempt.clues, is_standard=False)
        if isinstance(again.outcome, Game) and again.solves:
            again = again._replace(outcome=play(self.puzzle, again.outcome.moves))
        return again if again.solves else None


def _lacks_zero(form: f.Form, clues: list[Clue]) -> bool:
    """Places count from 0 only if one is 0, or a game that is one place out would be right."""
    is_from_zero = form.notation.endswith(f.FROM_ZERO)
    return is_from_zero and not any(1 in (clue.source, clue.target) for clue in clues)


def _is_standard(form: f.Form, tokens: Tokens) -> bool:
    return has(tokens, Kind.TO, *t.ARROWS) if form is f.JUMPS else form in (f.COLOURS, f.RUN_CODE)


def _without_hops(tokens: Tokens) -> Tokens:
    """Drop "slide" and "jump" beside a team or a place. `1 slide, 2 jumps` names no moves."""
    if not (has(tokens, Kind.HOP) and has(tokens, Kind.TEAM, Kind.TO, Kind.WAY, *t.ARROWS)):
        return tokens
    movers = Kind.TEAM, *t.PLACES
    return [
        token
        for before, token, after in t.with_neighbours(t.without(tokens, Kind.OPEN))
        if not (token.kind is Kind.HOP and (before.kind in movers or after.kind in movers))
    ]


def _check_are_counts(attempt: Attempt) -> None:
    """Counted runs change team each time. `G1 G2` and `GRRG 4` do not."""
    if any(one.team is other.team for one, other in pairwise(attempt.clues)):
        raise BadInput(
            "These numbers may name frogs or give a total, and not count each team's moves."
            f" Write jumps, such as 4>3, or add --notation {attempt.form.notation}."
        )


def _no_reading_starts(found: list[Attempt]) -> BadInput:
    if unclear := [each.outcome for each in found if isinstance(each.outcome, Unclear)]:
        return BadInput(str(unclear[0]))
    names = " or ".join(dict.fromkeys(each.form.family for each in found))
    return BadInput(
        f"This could be {names}, and goes wrong at once. Write jumps, such as 4>3, or"
        " choose with --notation."
    )


def _refuse_if_different(one: Attempt, other: Attempt) -> None:
    if not (isinstance(one.outcome, Game) and isinstance(other.outcome, Game)):
        return
    for number, (a, b) in enumerate(zip_longest(one.outcome.moves, other.outcome.moves), 1):
        if a != b:
            raise BadInput(
                f"These moves can be read as {one.form.notation} or as {other.form.notation},"
                f" which differ from move {number}. Choose with --notation."
            )
