"""Reads moves as somebody wrote them. It gives the game, or one line on why it cannot."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.notation.moves.choosing import Candidate, Chooser
from frogviz.notation.moves.lexicon import tokenisations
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


class _MissingMove(Mismatch):
    """The moves can be read, but a remark at this index might be one more."""


def read(
    puzzle: Puzzle, text: str, *, notation: str | None = None, naming: Naming = USUAL
) -> Reading:
    """The game that `text` names, up to its first illegal move."""
    text = unicodedata.normalize("NFC", _moves_in_key(puzzle, _moves_in_json(text)))
    chooser = Chooser(puzzle, text, naming, notations_for(puzzle, notation), notation is not None)
    mismatches = []
    with collector_paused():
        for tokens in tokenisations(puzzle, text, naming):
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
    for statement in restated:
        # "First: G. Second: G" is two moves, and not one game told twice.
        if (notation := _check_restatement(chooser, statement, reading.game)) in notations:
            raise BadInput("This gives the moves more than once. Write them as one list.")
        notations.add(notation)
    return reading


def _no_moves(chooser: Chooser, tokens: Tokens, parts: TextParts) -> Reading:
    """The empty game, for a blank text or `Moves: .`. Other words with no moves are refused."""
    ending = kinds_of(without(tokens, Kind.STOP, Kind.NEWLINE)[-2:])
    word = re.search(r"\w", chooser.text)
    if word and parts.table is None and ending != [Kind.MOVE, Kind.COLON]:
        raise Mismatch(word.start())
    return Reading(Game(chooser.puzzle), chooser.notations[0].name)


def _reading_of(best: Candidate, is_forced: bool) -> Reading:
    if not isinstance(best.outcome, Game):
        raise BadInput(str(best.outcome))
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

    def lengths_of_wins(rest: Tokens) -> set[str]:
        with suppress(Mismatch):
            candidates = chooser.candidates(rest) if rest else ()
            return {str(each.played) for each in candidates if each.solves}
        return set()

    if values[: len(teams)] == teams and lengths_of_wins(content[len(teams) :]):
        end, meaning = content[0], "the start"
    elif values[-len(teams) :] == teams[::-1] and lengths_of_wins(content[: -len(teams)]):
        end, meaning = content[-len(teams)], "the goal"
    elif last.kind is Kind.NUMBER and last.value in lengths_of_wins(content[:-1]):
        end, meaning = last, "the number of moves"
    else:
        return
    fix = f"This may be {meaning}, and not a move. If it is, leave it out."
    raise typed.unexpected(chooser.text, end.start, fix)


def _check_restatement(chooser: Chooser, statement: Tokens, game: Game) -> str:
    """Check that a further statement gives the same game, and return its notation's name."""
    unforced = chooser._replace(notations=notations_for(game.puzzle), is_forced=False)
    for again in unforced.candidates(statement):
        if isinstance(again.outcome, Game) and again.outcome.moves == game.moves:
            return again.notation.name
    raise BadInput("This gives the moves more than once, and they differ. Give one game.")


def _error_for(chooser: Chooser, tokens: Tokens, mismatch: Mismatch) -> BadInput:
    puzzle, text, fix = chooser.puzzle, chooser.text, _advice(chooser)
    content = without(tokens, *SEPARATORS)
    words = only(tokens, Kind.WORD)
    letters = {letter for word in words for letter in word.value}
    if isinstance(mismatch, _MissingMove):
        fix = "If it is a move, write it like the others. If not, leave it out."
    elif len(content) > 1 and content == only(tokens, Kind.HOP, Kind.WORD) and letters <= {*"sjh"}:
        return BadInput(f"Slides and jumps do not say which frog moved. {fix}")
    elif words and not puzzle.board.numbered:
        name = text[words[0].start : words[0].end]
        return BadInput(f"There is no pad called {name[:40]!r}. {fix}")
    elif puzzle.has_teams and _has_other_letters(tokens):
        fix += " If the teams had other letters, give their --colours or --style."
    return typed.unexpected(text, min(mismatch.at, len(text.rstrip()) - 1), fix)


def _has_other_letters(tokens: Tokens) -> bool:
    """Whether a line is made of two letters, as `Y BB YY` and `BB_YY` are."""
    for line in split_after(tokens, Kind.NEWLINE, Kind.HASH, Kind.COLON):
        words = [word.value for word in only(line, Kind.WORD)]
        if len(only(line, Kind.WORD, Kind.TEAM)) > 1 and 0 < len(set("".join(words))) <= 2:
            return True
    return False


def _advice(chooser: Chooser) -> str:
    puzzle, letters = chooser.puzzle, chooser.naming.letters
    if chooser.is_forced:
        return f"Write the moves as {chooser.notations[0].name}, or leave out --notation."
    if not puzzle.board.numbered:
        return f"Write jumps between pads, as in {write_jumps(puzzle.board, [Move(1, 2)])}."
    if not puzzle.is_written_in_letters:
        return "Write jumps as 1>2, 2>4."
    left, right = letters[Team.LEFT], letters[Team.RIGHT]
    return (
        f"Write colours ({right} {left}{left} {right}), a run code (1-2-1) or jumps (4>3, 2>4),"
        " and do not mix them."
    )
