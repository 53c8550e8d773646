"""From moves as somebody wrote them to the game that they meant, or to one line on why not."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.notation.moves import tokens as t
from frogviz.notation.moves.choosing import Attempt, Chooser
from frogviz.notation.moves.forms import RUN_CODE, forms_of
from frogviz.notation.moves.lexicon import tokenisations
from frogviz.notation.moves.remarks import Layout, lay_out
from frogviz.notation.moves.tokens import Kind, Misfit, Tokens, kinds_of, only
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
    "directions": Kind.WAY,
}
"""The kind of token that could be a whole move, in each family of notations that has one."""


class Reading(NamedTuple):
    game: Game
    notation: str
    is_plain: bool = True
    """If not, the text's form left room for doubt, so the reading must go with the verdict."""


class _MissingMove(Misfit):
    """The moves can be read, but a remark at this index might be one more."""


def read(
    puzzle: Puzzle, text: str, *, notation: str | None = None, naming: Naming = USUAL
) -> Reading:
    """The game that `text` names, up to its first illegal move."""
    text = unicodedata.normalize("NFC", _moves_in_key(puzzle, _moves_in_json(text)))
    chooser = Chooser(puzzle, text, naming, forms_of(puzzle, notation), notation is not None)
    misfits = []
    with collector_paused():
        for tokens in tokenisations(puzzle, text, naming):
            try:
                return _reading(chooser, tokens)
            except Misfit as misfit:
                misfits.append((misfit, tokens))
    worst, tokens = max(misfits, key=lambda each: (isinstance(each[0], _MissingMove), each[0].at))
    raise _unreadable(chooser, tokens, worst)


def _moves_in_json(text: str) -> str:
    """What `--json` prints holds the game under `moves`."""
    if text.lstrip("\ufeff \r\n").startswith("{"):
        with suppress(ValueError, KeyError, RecursionError):
            return json.dumps(json.loads(text.lstrip("\ufeff"))["moves"], ensure_ascii=False)
    return text


def _moves_in_key(puzzle: Puzzle, text: str) -> str:
    """A key's line has the task's number before its moves, and may end in the puzzle's name."""
    moves, bracket, name = text.rstrip().rpartition("[")
    if bracket and name.split() == f"{puzzle.name}]".split():
        text = moves
    line = _KEY_LINE.fullmatch(text.strip())
    return line[1].rjust(line.end(1)) if line else text


def _reading(chooser: Chooser, tokens: Tokens) -> Reading:
    layout = lay_out(tokens)
    restated, notations = layout.statements, set()
    if layout.table == [] or (layout.table is None and not restated):
        reading = _no_moves(chooser, tokens, layout)
    else:
        best = chooser.best(layout.table or restated[0])
        reading = _from_attempt(best, chooser.is_forced)
        if not layout.table:
            restated, notations = restated[1:], {reading.notation}
        if not best.solves:
            _check_no_move_is_lost(reading.game, best.form.family, layout)
    for statement in restated:
        # "First: G. Second: G" is two moves, and not one game told twice.
        if (notation := _restates(chooser, statement, reading.game)) in notations:
            raise BadInput("This gives the moves more than once. Write them as one list.")
        notations.add(notation)
    return reading


def _no_moves(chooser: Chooser, tokens: Tokens, layout: Layout) -> Reading:
    """Words with no moves in them are not an empty game, unless they say so: `Moves: .`"""
    ending = kinds_of(t.without(tokens, Kind.STOP, Kind.NEWLINE)[-2:])
    word = re.search(r"\w", chooser.text)
    if word and layout.table is None and ending != [Kind.MOVE, Kind.COLON]:
        raise Misfit(word.start())
    return Reading(Game(chooser.puzzle), chooser.forms[0].notation)


def _from_attempt(best: Attempt, is_forced: bool) -> Reading:
    if not isinstance(best.outcome, Game):
        raise BadInput(str(best.outcome))
    # Numbers that do not win as a run code may well have been meant as something else.
    is_plain = best.is_standard and (best.form is not RUN_CODE or best.solves)
    return Reading(best.outcome, best.form.notation, is_plain or is_forced)


def _check_no_move_is_lost(game: Game, family: str, layout: Layout) -> None:
    """The 4 of `Start with 4` may be a move where moves are numbers, unless it is their count."""
    for token in layout.asides:
        if token.kind is _LONE_MOVES.get(family) and token.value != str(len(game.moves)):
            raise _MissingMove(token.start)
    if layout.prose:
        raise _MissingMove(layout.prose[0].start)


def _restates(chooser: Chooser, statement: Tokens, game: Game) -> str:
    """The notation in which a statement gives the same game again."""
    for again in chooser._replace(forms=forms_of(game.puzzle), is_forced=False).attempts(statement):
        if isinstance(again.outcome, Game) and again.outcome.moves == game.moves:
            return again.form.notation
    raise BadInput("This gives the moves more than once, and they differ. Give one game.")


def _unreadable(chooser: Chooser, tokens: Tokens, misfit: Misfit) -> BadInput:
    puzzle, text, fix = chooser.puzzle, chooser.text, _fix(chooser)
    content = t.without(tokens, *t.SEPARATORS)
    words = only(tokens, Kind.WORD)
    letters = {letter for word in words for letter in word.value}
    if isinstance(misfit, _MissingMove):
        fix = "If it is a move, write it like the others. If not, leave it out."
    elif len(content) > 1 and content == only(tokens, Kind.HOP, Kind.WORD) and letters <= {*"sjh"}:
        return BadInput(f"Slides and jumps do not say which frog moved. {fix}")
    elif words and not puzzle.board.numbered:
        name = text[words[0].start : words[0].end]
        return BadInput(f"There is no pad called {name[:40]!r}. {fix}")
    elif puzzle.has_teams and _has_other_letters(tokens):
        fix += " If the teams had other letters, give their --colours or --style."
    return typed.unexpected(text, min(misfit.at, len(text.rstrip()) - 1), fix)


def _has_other_letters(tokens: Tokens) -> bool:
    """Whether a line is made of two letters, as `Y BB YY` and `BB_YY` are."""
    for line in t.split_after(tokens, Kind.NEWLINE, Kind.HASH, Kind.COLON):
        words = [word.value for word in only(line, Kind.WORD)]
        if len(only(line, Kind.WORD, Kind.TEAM)) > 1 and 0 < len(set("".join(words))) <= 2:
            return True
    return False


def _fix(chooser: Chooser) -> str:
    puzzle, letters = chooser.puzzle, chooser.naming.letters
    if chooser.is_forced:
        return f"Write the moves as {chooser.forms[0].notation}, or leave out --notation."
    if not puzzle.board.numbered:
        return f"Write jumps between pads, as in {write_jumps(puzzle.board, [Move(1, 2)])}."
    if not puzzle.by_team:
        return "Write jumps as 1>2, 2>4."
    left, right = letters[Team.LEFT], letters[Team.RIGHT]
    return (
        f"Write colours ({right} {left}{left} {right}), a run code (1-2-1) or jumps (4>3, 2>4),"
        " and do not mix them."
    )
