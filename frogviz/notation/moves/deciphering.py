"""Tries each spelling of a text, and each form, until one gives a game."""

import json
import re
import unicodedata
from contextlib import suppress

from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.notation.moves.attempts import Attempts
from frogviz.notation.moves.choosing import choose
from frogviz.notation.moves.forms import RUN_CODE, Form, forms_of
from frogviz.notation.moves.framing import doubtful_opening, numbers_in_remarks, statements
from frogviz.notation.moves.passage import BETWEEN, Misfit, Passage, Refusal
from frogviz.notation.moves.result import Reading
from frogviz.notation.moves.signs import PLACE, UNKNOWN_WORD, own_labels, ways_to_spell
from frogviz.notation.naming import Naming
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

_ONLY_KINDS = re.compile(rf"{BETWEEN}(?:[sjhKS]++{BETWEEN})++")
_HALF_A_JUMP = re.compile(rf"{PLACE}\s*+-*+>?\s*+")
_LINK = " *+(?:T|[-=<>]++) *+"
_UNKNOWN_PAD = re.compile(rf"{PLACE}?{_LINK}({UNKNOWN_WORD})|({UNKNOWN_WORD}){_LINK}{PLACE}")
_KEY_LINE = re.compile(r"((?:[^\W\d]++ ++[0-9]++\s++)?[0-9]++\. )?([^][]+\.)\s++\[([^][]++)\]")
_IN_LONE_NUMBERS = "places", "run-code"


class _MissingMove(Misfit):
    """The moves can be read, but a remark at this index might be one more."""


def decipher(puzzle: Puzzle, text: str, notation: str | None, naming: Naming) -> Reading:
    forms = forms_of(puzzle, notation)
    text = unicodedata.normalize("NFC", _moves_in_key(puzzle, _moves_in_json(text)))
    teams = naming if puzzle.has_teams else None
    labels = own_labels(puzzle.board)
    misfits = []
    for signs in ways_to_spell(text, labels, teams, naming.vocabulary):
        try:
            reading = _read_signs(text, Passage(puzzle, signs, labels), forms, naming)
        except Misfit as misfit:
            misfits.append((misfit, signs))
        else:
            return reading._replace(is_plain=True) if notation else reading
    for failure, _ in misfits:
        if isinstance(failure, _MissingMove):
            fix = "If it is a move, write it like the others. If not, leave it out."
            raise typed.unexpected(text, failure.at, fix)
    furthest, signs = max(misfits, key=lambda each: each[0].at)
    passage = Passage(puzzle, signs, labels)
    raise _unreadable(text, passage, furthest.at, _fix(puzzle, naming, notation))


def _moves_in_json(text: str) -> str:
    """What `--json` prints holds the game under `moves`."""
    if text.lstrip("\ufeff \r\n").startswith("{"):
        with suppress(ValueError, KeyError, RecursionError):
            return json.dumps(json.loads(text.lstrip("\ufeff"))["moves"], ensure_ascii=False)
    return text


def _moves_in_key(puzzle: Puzzle, text: str) -> str:
    """A key's line has the task's number before its moves, and the puzzle's name after them."""
    line = _KEY_LINE.fullmatch(text.strip()) if text.rstrip().endswith("]") else None
    if not line or line[3].split() != puzzle.name.split():
        return text
    return line[2].rjust(line.end(2))


def _read_signs(text: str, whole: Passage, forms: list[Form], naming: Naming) -> Reading:
    reading, notations = None, set()
    found = statements(whole.puzzle, whole.signs)
    for start, signs, in_table in found:
        passage = whole._replace(signs=signs)
        try:
            if reading is None:
                reading = _chosen(passage, forms, naming)
                notation = reading.notation
            else:
                notation = _restated(reading.game, passage, naming)
        except Misfit as misfit:
            raise Misfit(start + misfit.at) from None
        # "First: G. Second: G" is two moves, and not one game told twice.
        if notation in notations:
            raise BadInput("This gives the moves more than once. Write them as one list.")
        if not in_table:
            notations.add(notation)
    if reading:
        if reading.game.status != "solved":
            _check_no_move_is_lost(reading, whole.signs, is_table=found[0].in_table)
        return reading
    # Words with no moves in them are not an empty game, unless they say so: "Moves: ."
    if (word := re.search(r"\w", text)) and not re.search(r"M *+:[\s.]*+\Z", whole.signs):
        raise Misfit(word.start())
    return Reading(Game(whole.puzzle), forms[0].notation)


def _chosen(passage: Passage, forms: list[Form], naming: Naming) -> Reading:
    best = choose(Attempts(passage, forms, naming))
    if isinstance(best.outcome, Refusal):
        raise BadInput(best.outcome.message)
    # Numbers that fail as a run code may well have been meant as something else.
    is_plain = best.is_standard and (best.is_legal or best.form is not RUN_CODE)
    return Reading(best.outcome, best.form.notation, is_plain)


def _check_no_move_is_lost(reading: Reading, signs: str, *, is_table: bool) -> None:
    """What a game lacks may be in a remark: in unknown words, or a number where those are moves."""
    if reading.notation.startswith(_IN_LONE_NUMBERS):
        for number in numbers_in_remarks(signs):
            if number[0] != str(len(reading.game.moves)):
                raise _MissingMove(number.start())
    if not is_table and (word := doubtful_opening(signs)):
        raise _MissingMove(word.start())


def _restated(game: Game, passage: Passage, naming: Naming) -> str:
    """The notation in which a passage gives the same game again."""
    attempts = Attempts(passage, forms_of(game.puzzle), naming)
    for again in attempts:
        is_same = isinstance(again.outcome, Game) and again.outcome.moves == game.moves
        if is_same and attempts.fits(again):
            return again.form.notation
    choose(attempts)
    raise BadInput("This gives the moves more than once, and they differ. Give one game.")


def _unreadable(text: str, passage: Passage, at: int, fix: str) -> BadInput:
    signs = passage.signs
    if _ONLY_KINDS.fullmatch(signs):
        return BadInput(f"Slides and jumps do not say which frog moved. {fix}")
    if ">" in signs[:at] and _HALF_A_JUMP.fullmatch(signs, at):
        return BadInput(f"The last jump, {text[at:].strip()[:20]!r}, has no end. {fix}")
    if pad := _UNKNOWN_PAD.match(signs, at):
        at, end = pad.span(1 if pad[1] else 2)
        if passage.labels:
            return BadInput(f"There is no pad called {text[at:end][:40]!r}. {fix}")
    return typed.unexpected(text, at, fix)


def _fix(puzzle: Puzzle, naming: Naming, notation: str | None) -> str:
    if notation:
        return f"Write the moves as {notation}, or leave out --notation."
    if not puzzle.board.numbered:
        return f"Write jumps between pads, as in {write_jumps(puzzle.board, [Move(1, 2)])}."
    if not puzzle.has_teams:
        return "Write jumps as 1>2, 2>4."
    left, right = naming.letters[Team.LEFT], naming.letters[Team.RIGHT]
    return (
        f"Write colours ({right} {left}{left} {right}), a run code (1-2-1) or jumps (4>3, 2>4),"
        " and do not mix them."
    )
