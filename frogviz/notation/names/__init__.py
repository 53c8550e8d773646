"""Puzzles as text: `gapped 12`, `stack 9 without 2 5 target 4`, `RRR_GGG first red`."""

import re

from frogviz import limits
from frogviz.errors import BadInput, unknown
from frogviz.notation import typed
from frogviz.notation.names import stacking, swapping
from frogviz.notation.names.phrase import CLAUSES, FIX, Phrase, known_as
from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.puzzle import Puzzle

_FORMS = stacking.FORMS | swapping.FORMS
_FIRST_WORD = re.compile(r"[\s,-]*(fore[\s,-]*(?:and|&)[\s,-]*aft|[a-z]*)")
_RANGE = re.compile(r"(?<![0-9])([0-9]+)\s*(?:\.\.\.?|…)\s*([0-9]+)")


def puzzle(text: str, naming: Naming = USUAL) -> Puzzle:
    """The puzzle that `text` names, in the command line's notation."""
    plain = typed.plain(text)
    if span := _range_in(plain):
        raise BadInput(f"{span[0][:30]} is a range, and one puzzle is wanted. Give one number.")
    found = _FIRST_WORD.match(plain)
    assert found
    word = "fore-and-aft" if re.fullmatch("(?s)fore.+aft", found[1]) else found[1]
    if word in _FORMS:
        form, start = _FORMS[word], found.end()
    elif swapping.is_position(plain):
        word, form, start = "a written position", swapping.WRITTEN, 0
    else:
        raise _not_a_puzzle(text, plain, word, found.end())
    return form.read(Phrase(text, plain, start, word, form, naming))


def puzzles(text: str, naming: Naming = USUAL) -> list[Puzzle]:
    """One puzzle, or each of a range such as `gapped 4..20`."""
    span = _range_in(typed.plain(text))
    if not span:
        return [puzzle(text, naming)]
    low, high = map(typed.number, span.groups())
    if low > high:
        raise BadInput(f"The range {low}..{high} runs backwards. Write it as {high}..{low}.")
    limits.check_size("puzzles", high - low + 1, limits.RANGE, "Give a shorter range.")
    before, after = text[: span.start()], text[span.end() :]
    # Grids have odd sides only.
    stride = 2 if "grid" in before.lower() else 1
    return [puzzle(f"{before}{n}{after}", naming) for n in range(low, high + 1, stride)]


def _range_in(plain: str) -> re.Match[str] | None:
    # In a position, dots are empty pads.
    return _RANGE.search(plain.partition("from")[0])


def _not_a_puzzle(text: str, plain: str, word: str, index: int) -> BadInput:
    if known_as(word) in CLAUSES:
        return BadInput(f"{word!r} goes after a puzzle. Try: {CLAUSES[known_as(word)]}.")
    if word:
        return unknown("puzzle", word, _FORMS)
    if index < len(plain):
        return typed.unexpected(text, index, FIX)
    return BadInput(f"No puzzle was given. {FIX}")
