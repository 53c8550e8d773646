"""Reads moves as somebody wrote them. It gives the game, or one line on why it cannot."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from frogviz.errors import BadInput, translatable
from frogviz.notation import typed
from frogviz.notation.moves.choosing import Candidate, Chooser
from frogviz.notation.moves.lexicon import tokenisations
from frogviz.notation.moves.listed import choose_listed
from frogviz.notation.moves.notations import RUN_CODE, notations_for
from frogviz.notation.moves.remarks import TextParts, split_remarks
from frogviz.notation.moves.tokens import (
    SEPARATORS,
    Kind,
    Mismatch,
    Tokens,
    kinds_of,
    only,
    split_after,
    without,
)
from frogviz.notation.naming import USUAL, Naming
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.board import Row
from frogviz.puzzles.budget import collector_paused
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

_KEY_LINE = re.compile(r"(?:[^\W\d]++ ++[0-9]++\W++)?[0-9]++\. ([^.:→]++[:→][^.]++\.)")
_LONE_MOVES = {
    "places": Kind.NUMBER,
    "run-code": Kind.NUMBER,
    "colours": Kind.TEAM,
    "counted": Kind.TEAM,
    "directions": Kind.DIRECTION,
}
"""The kind of token that could be a whole move, in each group of notations that has one."""


class Reading(NamedTuple):
    game: Game
    notation: str
    is_plain: bool = True
    """False if the text left room for doubt. The user must then be told how it was read."""
    comments: tuple[str, ...] = ()
    """Each `# comment` as it was typed. The game adds one to moves that it helped with."""


class _MissingMove(Mismatch):
    """The moves can be read, but a remark at this index might be one more."""


def read(
    puzzle: Puzzle,
    moves: str | Iterable[object],
    *,
    notation: str | None = None,
    naming: Naming = USUAL,
) -> Reading:
    """The game in a text, or in a list of pairs or positions, up to its first illegal move."""
    chooser = Chooser(puzzle, "", naming, notations_for(puzzle, notation), notation is not None)
    try:
        if not isinstance(moves, str):
            return _reading_of(choose_listed(chooser, list(moves)), chooser.is_forced)
        text = unicodedata.normalize("NFC", _moves_in_key(puzzle, _moves_in_json(moves)))
        return _read_text(chooser._replace(text=text))
    except BadInput as error:
        error.option = "moves"
        raise


def _read_text(chooser: Chooser) -> Reading:
    mismatches = []
    with collector_paused():
        for tokens in tokenisations(chooser.puzzle, chooser.text, chooser.naming):
            try:
                return _read_tokens(chooser, tokens)
            except Mismatch as mismatch:
                mismatches.append((mismatch, tokens))
    worst, tokens = max(
        mismatches, key=lambda each: (isinstance(each[0], _MissingMove), each[0].at)
    )
    raise _error_for(chooser, tokens, worst)


def _moves_in_json(text: str) -> str:
    """The `moves` of what `--json` prints. Any other text is returned as it is."""
    if text.lstrip("\ufeff \r\n").startswith("{"):
        with suppress(ValueError, KeyError, RecursionError):
            return json.dumps(json.loads(text.lstrip("\ufeff"))["moves"], ensure_ascii=False)
    return text


def _moves_in_key(puzzle: Puzzle, text: str) -> str:
    """The moves in a line from a teacher's key, without its task's number and puzzle's name."""
    moves, bracket, name = text.rstrip().rpartition("[")
    if bracket and name.split() == f"{puzzle.name}]".split():
        text = moves
    line = _KEY_LINE.fullmatch(text.strip())
    return line[1].rjust(line.end(1)) if line else text


def _read_tokens(chooser: Chooser, tokens: Tokens) -> Reading:
    parts = split_remarks(tokens)
    restated, notations = parts.statements, set()
    if parts.table == [] or (parts.table is None and not restated):
        reading = _no_moves(chooser, tokens, parts)
    else:
        best = chooser.best(parts.table or restated[0])
        reading = _reading_of(best, chooser.is_forced)
        if not parts.table:
            restated, notations = restated[1:], {reading.notation}
        if not best.solves:
            _check_no_move_is_lost(reading.game, best.notation.group, parts)
        if not (best.solves or (best.is_standard and best.is_legal)):
            _check_is_not_a_labelled_win(chooser, parts.table or parts.statements[0])
        if not best.solves and best.notation.group == "colours" and chooser.text.split()[1:]:
            _check_are_not_positions(chooser.puzzle, [clue.team for clue in best.clues])
    for statement in restated:
        # "First: G. Second: G" is two moves, and not one game told twice.
        if (notation := _check_restatement(chooser, statement, reading.game)) in notations:
            raise BadInput("This gives the moves more than once.", "Write them as one list.")
        notations.add(notation)
    comments = (chooser.text[each[0].start :].splitlines()[0].strip() for each in parts.comments)
    return reading._replace(comments=tuple(dict.fromkeys(comments)))


def _no_moves(chooser: Chooser, tokens: Tokens, parts: TextParts) -> Reading:
    """The empty game, for a blank text or `Moves: .`. Other words with no moves are refused."""
    ending = kinds_of(without(tokens, Kind.STOP, Kind.NEWLINE)[-2:])
    word = re.search(r"\w", chooser.text)
    if word and parts.table is None and ending != [Kind.MOVE, Kind.COLON]:
        raise Mismatch(word.start())
    return Reading(Game(chooser.puzzle), chooser.notations[0].name)


def _reading_of(best: Candidate, is_forced: bool) -> Reading:
    if not isinstance(best.outcome, Game):
        raise best.outcome
    # Numbers that do not win as a run code may well have been meant as something else.
    is_plain = best.is_standard and (best.notation is not RUN_CODE or best.solves)
    return Reading(best.outcome, best.notation.name, is_plain or is_forced)


def _check_no_move_is_lost(game: Game, group: str, parts: TextParts) -> None:
    """Refuse a text whose remarks may hold a move, such as the 4 of `Start with 4`."""
    for token in parts.asides:
        if token.kind is _LONE_MOVES.get(group) and token.value != str(len(game.moves)):
            raise _MissingMove(token.start)
    if parts.prose:
        raise _MissingMove(parts.prose[0].start)


def _check_is_not_a_labelled_win(chooser: Chooser, tokens: Tokens) -> None:
    """Refuse a solution that has its start before it, or its goal or its total after it.

    Read as moves, the ends of `RRGG G RR GG RR G` and `4 2 1 3 5 4 2 3 - 8` would lose the game.
    """
    puzzle, content = chooser.puzzle, without(tokens, *SEPARATORS)
    teams = [piece.team for piece in puzzle.pieces(puzzle.start).values()]
    values, last = [token.value for token in content], content[-1]
    goal = _goal_order(puzzle)

    def lengths_of_wins(rest: Tokens) -> set[str]:
        with suppress(Mismatch):
            candidates = chooser.candidates(rest) if rest else ()
            wins = (each.clues for each in candidates if each.may_win)
            return {str(sum(clue.times for clue in clues)) for clues in wins}
        return set()

    if values[: len(teams)] == teams and lengths_of_wins(content[len(teams) :]):
        end, meaning = content[0], translatable("the start")
    elif values[-len(teams) :] == goal and lengths_of_wins(content[: -len(teams)]):
        end, meaning = content[-len(teams)], translatable("the goal")
    elif last.kind is Kind.NUMBER and last.value in lengths_of_wins(content[:-1]):
        end, meaning = last, translatable("the number of moves")
    else:
        return
    remedy = translatable("This may be {meaning}, and not a move. If it is, leave it out.")
    raise typed.unexpected(chooser.text, end.start, remedy, meaning=meaning)


def _check_are_not_positions(puzzle: Puzzle, teams: list[Team | None]) -> None:
    """Refuse colours that may be positions which lead to the goal, written with no gaps."""
    goal = _goal_order(puzzle)
    rows = [teams[at : at + len(goal)] for at in range(0, len(teams), len(goal))]
    if rows[1:] and rows[-1] == goal and all(Counter(row) == Counter(goal) for row in rows):
        raise BadInput("Spaces do not show where each gap is.", "Write _ for a gap.")


def _goal_order(puzzle: Puzzle) -> list[Team | None]:
    """The teams of the frogs, as they stand at the goal."""
    teams = [piece.team for piece in puzzle.pieces(puzzle.start).values()]
    is_row = isinstance(puzzle.board, Row)
    return sorted(teams, key=lambda team: team is Team.LEFT) if is_row else teams[::-1]


def _check_restatement(chooser: Chooser, statement: Tokens, game: Game) -> str:
    """Check that a further statement gives the same game, and return its notation's name."""
    unforced = chooser._replace(notations=notations_for(game.puzzle), is_forced=False)
    for again in unforced.candidates(statement):
        is_same = isinstance(again.outcome, Game) and again.outcome.moves == game.moves
        if is_same and not again.is_far_fetched:
            return again.notation.name
    raise BadInput("This gives the moves more than once, and they differ.", "Give one game.")


def _error_for(chooser: Chooser, tokens: Tokens, mismatch: Mismatch) -> BadInput:
    puzzle, text, (remedy, fields) = chooser.puzzle, chooser.text, _advice(chooser)
    content = without(tokens, *SEPARATORS)
    words = only(tokens, Kind.WORD)
    letters = {letter for word in words for letter in word.value}
    if isinstance(mismatch, _MissingMove):
        remedy = translatable("If it is a move, write it like the others. If not, leave it out.")
    elif len(content) > 1 and content == only(tokens, Kind.HOP, Kind.WORD) and letters <= {*"sjh"}:
        return BadInput("Slides and jumps do not say which frog moved.", remedy, **fields)
    elif words and not puzzle.board.numbered:
        name = text[words[0].start : words[0].end][:40]
        return BadInput("There is no pad called {name!r}.", remedy, name=name, **fields)
    elif puzzle.has_teams and _has_other_letters(tokens):
        fields["advice"] = remedy
        remedy = translatable(
            "{advice} If the teams had other letters, give their {--colours} or {--style}."
        )
    return typed.unexpected(text, min(mismatch.at, len(text.rstrip()) - 1), remedy, **fields)


def _has_other_letters(tokens: Tokens) -> bool:
    """Whether a line is made of two letters, as `Y BB YY` and `BB_YY` are."""
    for line in split_after(tokens, Kind.NEWLINE, Kind.HASH, Kind.COLON):
        words = [word.value for word in only(line, Kind.WORD)]
        if len(only(line, Kind.WORD, Kind.TEAM)) > 1 and 0 < len(set("".join(words))) <= 2:
            return True
    return False


def _advice(chooser: Chooser) -> tuple[str, dict[str, Any]]:
    """A message on how to write the moves, and its fields."""
    puzzle, letters = chooser.puzzle, chooser.naming.letters
    if chooser.is_forced:
        advice = translatable("Write the moves as {notation}, or leave out {--notation}.")
        return advice, {"notation": chooser.notations[0].name}
    if not puzzle.board.numbered:
        advice = translatable("Write jumps between pads, as in {jump}.")
        return advice, {"jump": write_jumps(puzzle.board, [Move(1, 2)])}
    if not puzzle.is_written_in_letters:
        return translatable("Write jumps as 1>2, 2>4."), {}
    advice = translatable(
        "Write colours ({right} {left}{left} {right}), a run code (1-2-1) or jumps (4>3, 2>4),"
        " and do not mix them."
    )
    return advice, {"left": letters[Team.LEFT], "right": letters[Team.RIGHT]}
