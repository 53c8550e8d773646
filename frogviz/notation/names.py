"""Puzzles as text: `gapped 12`, `stack 9 without 2 5 target 4`, `RRR_GGG first red`."""

import re

from frogviz import limits
from frogviz.errors import BadInput, unknown
from frogviz.notation import typed
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import rows as stacking
from frogviz.puzzles.swapping import starts as swapping

_EXAMPLES = {
    "stack": "stack 7",
    "gapped": "gapped 12",
    "row": "row 1011101",
    "swap": "swap 3, or swap 3 5",
    "grid": "grid 5",
    "fore-and-aft": "fore-and-aft",
    "without": "stack 9 without 2 5",
    "target": "stack 7 target 3",
    "top": "stack 7 top 2",
    "first": "swap 3 first red",
}
_FAMILIES = ("stack", "gapped", "row", "swap", "grid", "fore-and-aft")
_CLAUSES = {
    "stack": ("without", "target", "top"),
    "gapped": ("target", "top"),
    "row": ("target", "top"),
}
_FIX = "Name a puzzle, such as swap 3, gapped 12, row 1011101 or RRR_GGG."

_WORD = re.compile(r"fore[\s,-]*(?:and|&)[\s,-]*aft|[a-z]+")

Words = dict[str, str]
"""Each word of the notation, and the text that follows it."""


def puzzle(text: str) -> Puzzle:
    """The puzzle that `text` names, in the command line's notation."""
    plain = typed.plain(text)
    if "_" in plain or re.fullmatch(r"[rg#/\s,-]*[rg][#/\s,-]*", plain[:200]):
        return _written(text, plain)
    words = _words(text, plain, 0)
    if not words:
        raise BadInput(f"No puzzle was given. {_FIX}")
    family = next(iter(words))
    if family not in _FAMILIES:
        raise unknown("puzzle", family, _FAMILIES)
    _check_clauses(list(words)[1:], family)
    if family in _CLAUSES:
        return _stacking(family, words)
    first = _first(words)
    if family == "swap":
        return swapping.swap(*_numbers(words, family, 1, 2), first=first)
    if family == "grid":
        return swapping.grid(*_numbers(words, family, 1, 1), first=first)
    _numbers(words, family, 0, 0)
    return swapping.fore_and_aft(first=first)


def _words(text: str, plain: str, start: int) -> Words:
    if stray := re.compile(r"[^a-z0-9\s,&-]|(?<!fore)(?<!fore.)&").search(plain, start):
        raise typed.unexpected(text, stray.start(), _FIX)
    if " " not in plain.strip():
        plain = re.sub(r"(?<=\w)-", " ", plain)  # A slug names its puzzle too.
    found = list(_WORD.finditer(plain, start))
    if stray := re.compile("[0-9]").search(plain, start, found[0].start() if found else len(plain)):
        raise typed.unexpected(text, stray.start(), _FIX)
    words: Words = {}
    for index, word in enumerate(found):
        name = "fore-and-aft" if re.fullmatch("(?s)fore.+aft", word[0]) else word[0]
        if name in words:
            raise BadInput(f"The word {name!r} is given twice. Give it once.")
        end = found[index + 1].start() if index + 1 < len(found) else len(plain)
        words[name] = plain[word.end() : end]
    return words


def _check_clauses(clauses: list[str], family: str) -> None:
    allowed = _CLAUSES.get(family, ("first",))
    for index, clause in enumerate(clauses):
        if clause in allowed or clauses[index - 1 : index] == ["first"]:
            continue
        if clause in _EXAMPLES:
            raise BadInput(f"{clause!r} does not go with {family}. Try: {_EXAMPLES[clause]}.")
        raise unknown(f"word after {family},", clause, allowed)


def _numbers(words: Words, word: str, fewest: int, most: int) -> list[int]:
    after = words[word]
    if span := re.search(r"(?<![0-9])[0-9]{1,15}\s*-\s*[0-9]{1,15}", after):
        raise BadInput(
            f"{span[0]!r} could be a range or two numbers. List each number, with spaces."
        )
    numbers = re.findall(r"(?:(?<=[\s,])-)?[0-9]+", after)
    if not fewest <= len(numbers) <= most:
        amount = "needs a number" if len(numbers) < fewest else "has too many numbers"
        raise BadInput(f"{word!r} {amount}. Write it as: {_EXAMPLES.get(word, 'first red')}.")
    return [typed.number(digits) for digits in numbers]


def _first(words: Words) -> str | None:
    if "first" not in words:
        return None
    names = list(words)
    colour = names[names.index("first") + 1 :]
    if not colour:
        raise BadInput("'first' needs a colour. Write first red or first green.")
    for word in "first", colour[0]:
        _numbers(words, word, 0, 0)
    return {"r": "red", "g": "green"}.get(colour[0], colour[0])


def _stacking(family: str, words: Words) -> Puzzle:
    target, top = (_numbers(words, w, 1, 1)[0] if w in words else None for w in ("target", "top"))
    if family == "row":
        return stacking.row(_heights(words), target=target, top=top)
    (n,) = _numbers(words, family, 1, 1)
    if family == "gapped":
        return stacking.gapped(n, target=target, top=top)
    without = _numbers(words, "without", 1, limits.FROGS) if "without" in words else []
    return stacking.stack(n, without=without, target=target, top=top)


def _heights(words: Words) -> list[int]:
    """`1011` has a digit for each place; `10,1,1` a number."""
    groups = re.findall("[0-9]+", words["row"])
    # A comma that only leads to the next word says nothing about the row.
    commas = "," in (words["row"] if len(words) == 1 else words["row"].rstrip(", "))
    if len(groups) == 1 and not (commas and len(groups[0]) <= 2):
        sign = re.search(r"\s-[0-9]", words["row"])
        return [-1] if sign else [int(digit) for digit in groups[0]]
    if any(len(group) > 1 and (group[0] == "0" or not commas) for group in groups):
        raise BadInput(
            "It is not clear where each place ends. Write a digit for each place with no spaces"
            " (row 1011), or a comma after each place (row 10,1,1)."
        )
    return _numbers(words, "row", 1, limits.FROGS)


def _written(text: str, plain: str) -> Puzzle:
    start = len(prefix[0]) if (prefix := re.match(r"[\s,-]*swap", plain)) else 0
    end = plain.find("first") if "first" in plain else len(plain)
    if stray := re.compile(r"[^rg_#/\s,-]").search(plain, start, end):
        fix = "Write a position with R, G and one _, as in RRR_GGG or RRG/R_G/RGG."
        raise typed.unexpected(text, stray.start(), fix)
    words = _words(text, plain, end)
    _check_clauses(list(words), "a written position")
    cells = re.sub(r"[\s,-]", "", plain[start:end]).upper()
    return swapping.written(cells, first=_first(words))
