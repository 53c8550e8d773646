"""Plays the moves in each notation that they fit, and chooses the reading that was meant.

Readings are never scored against each other. Where two that fit the text equally disagree, or
where one might be a win and another would be marked wrong, the text is refused.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile, zip_longest
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.moves.following import Ambiguous, Clue, Follower, Unclear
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
    may_win: bool
    """Whether it wins, or fits several games of which one may."""
    is_standard: bool
    """Whether it is just what frogviz writes: jumps with arrows, colours or a run code."""
    is_far_fetched: bool
    """Whether it is never taken, though it can leave a text in doubt."""

    @property
    def is_legal(self) -> bool:
        return self.followed == len(self.clues)

    @property
    def is_legal_game(self) -> bool:
        return self.is_legal and isinstance(self.outcome, Game)

    @property
    def solves(self) -> bool:
        return self.may_win and isinstance(self.outcome, Game)

    @property
    def gets_going(self) -> bool:
        """Whether it gets past the first thing written. The 1 of `15` is not enough."""
        return self.is_legal or self.followed > 1 or self.clues[self.followed].at > self.clues[0].at


_FITS: tuple[Callable[[Candidate], bool], ...] = (
    lambda each: each.is_standard and each.is_legal,
    lambda each: each.is_legal,
    lambda each: each.followed > 1,
    lambda each: each.gets_going,
)
"""What shows that a text which does not win is in a notation. The first that any meets counts."""


class Chooser(NamedTuple):
    puzzle: Puzzle
    text: str
    naming: Naming
    notations: Sequence[Notation]
    is_forced: bool = False
    """Whether the user named the notation."""

    def best(self, tokens: Tokens) -> Candidate:
        """The reading that was meant. Refuses a doubt."""
        found = []
        for candidate in self.candidates(tokens):
            if candidate.notation is JUMPS and candidate.is_standard and candidate.solves:
                return candidate
            found.append(candidate)
        # `RRG G, R GRG` also fits colours, but is not to be blamed for their illegal moves.
        if any(each.notation is SPACED_POSITIONS for each in found):
            found = [
                each._replace(is_standard=False)
                for each in found
                if each.is_legal or each.notation is SPACED_POSITIONS
            ]
        best = self.choose(found)
        if best.notation.is_counted and not (best.solves or self.is_forced):
            _check_are_counts(best)
        is_only_numbers = len(tokens) > 2 and not without(tokens, Kind.NUMBER)
        is_vague = is_only_numbers or best.notation.group == "places"
        if is_vague and not (best.gets_going or self.is_forced):
            raise _no_reading_starts(found)
        return best

    def choose(self, found: list[Candidate]) -> Candidate:
        """The one reading that all the evidence allows."""
        fair = [each for each in found if not each.is_far_fetched]
        # Only the result could say which letter the 2 of `G R 2 G` belongs to.
        counted = [each for each in fair if each.notation.is_counted]
        if wins := [each for each in fair if each.solves]:
            rivals = [each for each in found if each.is_legal_game and not each.solves]
            return _agreed([wins[0], *rivals, *(counted if wins[0] in counted else [])])
        fitting = next(filter(None, (list(filter(fits, fair)) for fits in _FITS)), [])
        if hopes := [each for each in found if each.may_win]:
            raise _disagreement(hopes[0], (fitting or fair)[0])
        if fitting:
            return _agreed(fitting + (counted if fitting[0] in counted else []))
        if any(each.clues != fair[0].clues for each in _of_other_groups(fair)):
            raise _no_reading_starts(fair)
        return fair[0]

    def candidates(self, tokens: Tokens) -> Iterator[Candidate]:
        """Play the tokens in each notation that fits.

        If none fits, raise `Mismatch` at the furthest point that any reader reached.
        """
        furthest, fitted, is_a_list = 0, False, False
        tokens = _drop_hop_words(drop_punctuated_numbers(tokens))
        is_counted = self.is_forced and self.notations[0].name == "counted"
        unnumbered = None if is_counted else drop_bare_numbers(tokens, self.text)
        for version in [unnumbered, tokens] if unnumbered else [tokens]:
            # With no numbers, counted runs would only play the colours again.
            may_be_counted = self.is_forced or has(version, Kind.NUMBER)
            for notation in (n for n in self.notations if may_be_counted or not n.is_counted):
                try:
                    candidate = self.play(notation, list(notation.reader(self.puzzle, version)))
                except Mismatch as mismatch:
                    furthest = max(furthest, mismatch.at)
                    continue
                fitted |= not candidate.is_far_fetched
                has_form = notation is not JUMPS or has(tokens, Kind.TO, *ARROWS)
                yield candidate._replace(
                    is_standard=candidate.is_standard and version is tokens and has_form,
                    is_far_fetched=candidate.is_far_fetched or is_a_list,
                )
            # Before letters or words, 1, 2, 3 are a list's. Before numbers, they may be places.
            is_a_list = fitted and not has(version, Kind.NUMBER)
        if not fitted:
            raise Mismatch(furthest)

    def play(self, notation: Notation, clues: list[Clue]) -> Candidate:
        if sum(clue.times for clue in clues) > limits.MOVES:
            raise BadInput(
                "These are too many moves: the limit is {most}.", "Give fewer.", most=limits.MOVES
            )
        outcome, followed = self._follow(self.puzzle, clues)
        may_win = isinstance(outcome, Game) and outcome.status == "solved"
        is_standard = isinstance(outcome, Game) and notation in (JUMPS, COLOURS, RUN_CODE)
        if isinstance(outcome, Ambiguous) and (usual := self._usual_solution(clues)):
            outcome, followed, may_win = usual, len(clues), True
        elif isinstance(outcome, Ambiguous):
            followed, may_win = Follower(self.puzzle, self.naming).guess(clues)
        elif notation is SPACED_POSITIONS and isinstance(outcome, Game) and outcome.mistake:
            outcome = Unclear("Spaces do not show where each gap is.", "Write _ for a gap.")
        is_far_fetched = _lacks_zero(notation, clues) and not self.is_forced
        return Candidate(notation, outcome, clues, followed, may_win, is_standard, is_far_fetched)

    def _follow(self, puzzle: Puzzle, clues: list[Clue]) -> tuple[Game | Unclear, int]:
        """The game that the clues give, and how many of them are legal."""
        jumps = [Move(c.source, c.target) for c in clues if c.source and c.target and not c.team]
        if len(jumps) == len(clues):
            # Whole jumps need no position to say what they mean.
            game = play(puzzle, jumps)
            return game, len(game.moves)
        follower = Follower(puzzle, self.naming)
        try:
            return play(puzzle, follower.steps(clues)), follower.followed
        except Unclear as unclear:
            return unclear, follower.followed

    def _usual_solution(self, clues: list[Clue]) -> Game | None:
        """The win that the clues name by the usual rules, if they do.

        Under house rules a colour can fit several moves, but `12-2-21` still names the usual game.
        """
        usual, _ = self._follow(self.puzzle.without_house_rules, clues)
        if isinstance(usual, Game) and usual.status == "solved":
            game = play(self.puzzle, usual.moves)
            return game if game.status == "solved" else None
        return None


def _lacks_zero(notation: Notation, clues: list[Clue]) -> bool:
    """Whether a notation counts from 0, but no 0 was written.

    To take such a reading would pass a game that has every place one too low.
    """
    is_from_zero = notation.name.endswith(FROM_ZERO)
    return is_from_zero and not any(1 in (clue.source, clue.target) for clue in clues)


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
            "These numbers may name frogs or give a total, and not count each team's moves.",
            "Write jumps, such as 4>3, or give {name} as {--notation}.",
            name=candidate.notation.name,
        )


def _of_other_groups(found: list[Candidate]) -> list[Candidate]:
    return [each for each in found if each.notation.group != found[0].notation.group]


def _agreed(found: list[Candidate]) -> Candidate:
    """The first reading, if the others give the same game or, like its mirror image, go as far."""
    first = found[0]
    for other in found[1:]:
        is_variant = other.notation is not first.notation and other not in _of_other_groups(found)
        if other.outcome != first.outcome and not (is_variant and other.followed == first.followed):
            raise _disagreement(first, other)
    return first


def _disagreement(one: Candidate, other: Candidate) -> BadInput:
    if not isinstance(one.outcome, Game):
        return one.outcome
    if not isinstance(other.outcome, Game):
        return other.outcome
    pairs = zip_longest(one.outcome.moves, other.outcome.moves)
    return BadInput(
        "These moves can be read as {one} or as {other}, which differ from move {move}.",
        "Choose with {--notation}.",
        one=one.notation.name,
        other=other.notation.name,
        move=len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))) + 1,
    )


def _no_reading_starts(found: list[Candidate]) -> BadInput:
    fair = [each for each in found if not each.is_far_fetched]
    if unclear := [each.outcome for each in fair if isinstance(each.outcome, Unclear)]:
        return unclear[0]
    return BadInput(
        "Read as {notations}, this goes wrong at once.",
        "Write jumps, such as 4>3, or choose with {--notation}.",
        notations=" / ".join(dict.fromkeys(each.notation.group for each in fair)),
    )
