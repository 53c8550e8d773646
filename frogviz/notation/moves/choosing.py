"""Plays the moves in each notation that they fit, and chooses the reading that was meant."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from operator import attrgetter
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.moves.following import Clue, Follower, Unclear
from frogviz.notation.moves.list_numbers import drop_bare_numbers, drop_punctuated_numbers
from frogviz.notation.moves.notations import (
    COLOURS,
    FROM_ZERO,
    JUMPS,
    RUN_CODE,
    SPACED_POSITIONS,
    Notation,
)
from frogviz.notation.moves.tokens import (
    ARROWS,
    PLACES,
    Kind,
    Mismatch,
    Tokens,
    has,
    with_neighbours,
    without,
)
from frogviz.notation.naming import Naming
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle


class Candidate(NamedTuple):
    """The result of reading some moves in one notation, and playing them."""

    notation: Notation
    outcome: Game | Unclear
    clues: list[Clue]
    followed: int
    """How many of the clues were legal."""
    played: int
    """How many moves were legal."""
    is_standard: bool
    """Whether it is jumps with arrows, colours or a run code. If legal, these are never doubted."""

    @property
    def is_legal(self) -> bool:
        return self.followed == len(self.clues)

    @property
    def solves(self) -> bool:
        return isinstance(self.outcome, Game) and self.outcome.status == "solved"

    @property
    def rank(self) -> tuple[bool, float, int]:
        """Higher is likelier: a win, then more of the text read as legal moves, then more moves."""
        # The text counts before the moves, because one digit of a run code is many moves.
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
    notations: Sequence[Notation]
    is_forced: bool = False
    """Whether the user named the notation."""

    def best(self, tokens: Tokens) -> Candidate:
        """The first legal standard reading, or else the one that ranks highest. Refuses a doubt."""
        found = []
        for candidate in self.candidates(tokens):
            if candidate.is_standard and candidate.is_legal:
                return candidate
            found.append(candidate)
        # `RRG G, R GRG` also fits colours, but a pupil who wrote it did not play those.
        found = [each for each in found if each.notation is SPACED_POSITIONS] or found
        best, *rivals = sorted(found, key=attrgetter("rank"), reverse=True)
        rivals = [rival for rival in rivals if rival.notation.group != best.notation.group]
        for rival in rivals:
            # Only the result could say which letter the 2 of `G R 2 G` belongs to.
            if rival.rank == best.rank or (best.notation.is_counted and rival.notation.is_counted):
                _refuse_if_different(best, rival)
        if best.notation.is_counted and not (best.solves or self.is_forced):
            _check_are_counts(best)
        is_only_numbers = len(tokens) > 2 and not without(tokens, Kind.NUMBER)
        is_in_doubt = is_only_numbers or best.notation.group == "places"
        is_in_doubt |= any(rival.clues != best.clues for rival in rivals)
        if is_in_doubt and not best.gets_going and not self.is_forced:
            raise _no_reading_starts(found)
        return best

    def candidates(self, tokens: Tokens) -> Iterator[Candidate]:
        """Play the tokens in each notation that fits.

        If none fits, raise `Mismatch` at the furthest point that any reader reached.
        """
        furthest, fitted = 0, False
        tokens = _drop_hop_words(drop_punctuated_numbers(tokens))
        is_counted = self.is_forced and self.notations[0].name == "counted"
        unnumbered = None if is_counted else drop_bare_numbers(tokens, self.text)
        for version in [unnumbered, tokens] if unnumbered else [tokens]:
            for notation in self.notations:
                try:
                    clues = list(notation.reader(self.puzzle, version))
                except Mismatch as mismatch:
                    furthest = max(furthest, mismatch.at)
                    continue
                if self.is_forced or not _lacks_zero(notation, clues):
                    fitted, is_standard = True, version is tokens and _is_standard(notation, tokens)
                    candidate = self._play(notation, clues, is_standard)
                    yield self._as_usual_solution(candidate) or candidate
            # Before letters or words, 1, 2, 3 are a list's. Before numbers, they may be places.
            if fitted and not has(version, Kind.NUMBER):
                return
        if not fitted:
            raise Mismatch(furthest)

    def _play(self, notation: Notation, clues: list[Clue], is_standard: bool) -> Candidate:
        if sum(clue.times for clue in clues) > limits.MOVES:
            raise BadInput(f"These are too many moves: the limit is {limits.MOVES:,}. Give fewer.")
        jumps = [Move(c.source, c.target) for c in clues if c.source and c.target and not c.team]
        if len(jumps) == len(clues):
            # Whole jumps need no position to say what they mean.
            game = play(self.puzzle, jumps)
            return Candidate(notation, game, clues, len(game.moves), len(game.moves), is_standard)
        follower = Follower(self.puzzle, self.naming)
        outcome: Game | Unclear
        try:
            outcome = play(self.puzzle, follower.steps(clues))
        except Unclear as unclear:
            outcome = unclear
        return Candidate(notation, outcome, clues, follower.followed, follower.played, is_standard)

    def _as_usual_solution(self, candidate: Candidate) -> Candidate | None:
        """Read unclear moves by the usual rules, if they win that way.

        Under house rules a colour can fit several moves, but `12-2-21` still names the usual game.
        """
        if isinstance(candidate.outcome, Game) or self.puzzle.without_house_rules == self.puzzle:
            return None
        usual = self._replace(puzzle=self.puzzle.without_house_rules)
        again = usual._play(candidate.notation, candidate.clues, is_standard=False)
        if isinstance(again.outcome, Game) and again.solves:
            again = again._replace(outcome=play(self.puzzle, again.outcome.moves))
        return again if again.solves else None


def _lacks_zero(notation: Notation, clues: list[Clue]) -> bool:
    """Whether a notation counts from 0, but no 0 was written.

    Such a reading is dropped, or it would pass a game that has every place one too low.
    """
    is_from_zero = notation.name.endswith(FROM_ZERO)
    return is_from_zero and not any(1 in (clue.source, clue.target) for clue in clues)


def _is_standard(notation: Notation, tokens: Tokens) -> bool:
    return has(tokens, Kind.TO, *ARROWS) if notation is JUMPS else notation in (COLOURS, RUN_CODE)


def _drop_hop_words(tokens: Tokens) -> Tokens:
    """Drop "slide" and "jump" beside a team or a place. `1 slide, 2 jumps` names no moves."""
    if not (has(tokens, Kind.HOP) and has(tokens, Kind.TEAM, Kind.TO, Kind.DIRECTION, *ARROWS)):
        return tokens
    movers = Kind.TEAM, *PLACES
    return [
        token
        for before, token, after in with_neighbours(without(tokens, Kind.OPEN))
        if not (token.kind is Kind.HOP and (before.kind in movers or after.kind in movers))
    ]


def _check_are_counts(candidate: Candidate) -> None:
    """Refuse numbers that cannot be counts, since the team does not change: `G1 G2`, `GRRG 4`."""
    if any(one.team is other.team for one, other in pairwise(candidate.clues)):
        raise BadInput(
            "These numbers may name frogs or give a total, and not count each team's moves."
            f" Write jumps, such as 4>3, or add --notation {candidate.notation.name}."
        )


def _no_reading_starts(found: list[Candidate]) -> BadInput:
    if unclear := [each.outcome for each in found if isinstance(each.outcome, Unclear)]:
        return BadInput(str(unclear[0]))
    names = " or ".join(dict.fromkeys(each.notation.group for each in found))
    return BadInput(
        f"This could be {names}, and goes wrong at once. Write jumps, such as 4>3, or"
        " choose with --notation."
    )


def _refuse_if_different(one: Candidate, other: Candidate) -> None:
    if not (isinstance(one.outcome, Game) and isinstance(other.outcome, Game)):
        return
    for number, (a, b) in enumerate(zip_longest(one.outcome.moves, other.outcome.moves), 1):
        if a != b:
            raise BadInput(
                f"These moves can be read as {one.notation.name} or as {other.notation.name},"
                f" which differ from move {number}. Choose with --notation."
            )
