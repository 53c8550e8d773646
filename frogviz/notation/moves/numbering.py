"""Tells the numbers of a list from the numbers of places."""

import re
from collections.abc import Iterator
from itertools import pairwise

from frogviz.notation.moves.passage import BETWEEN
from frogviz.notation.moves.signs import UNKNOWN_WORD, without

_LIST_NUMBER = re.compile(
    r"(?<!\S)(?:M *+([0-9]{1,9}) *+[.):]|\(?([0-9]{1,9})(?:\)|[.:](?=[\sRG(])))"
)
_LINE_NUMBER = re.compile(r"^ *+([0-9]{1,9})[.):]?(?= *+\S)", re.MULTILINE)
_ORDINAL = re.compile(
    rf"(?<![^\s,;.])([0-9]{{1,9}})(?:(?:[.)]|{UNKNOWN_WORD}) *+M *+[:=]?|{UNKNOWN_WORD} *+[:.)])"
)


def without_ordinals(signs: str) -> str:
    """Without `1st move:`, `2e :` or `3. Zug`, if they count up from 1."""
    marks = list(_ORDINAL.finditer(signs))
    counts_up = all(int(mark[1]) == number for number, mark in enumerate(marks, 1))
    # One alone may end a sentence: "… on pad 1. Moves:"
    is_list = len(marks) > 1 or _ORDINAL.match(signs)
    return without(signs, marks) if counts_up and is_list else signs


def without_line_numbers(signs: str) -> str | None:
    """The signs, if each line starts with its own number. Such numbers might be moves, though."""
    numbers = [int(number) for number in _LINE_NUMBER.findall(signs)]
    if len(numbers) < 2 or numbers[0] > 1 or any(b != a + 1 for a, b in pairwise(numbers)):
        return None
    rest = without(signs, _LINE_NUMBER.finditer(signs))
    return None if re.fullmatch(BETWEEN, rest) else rest


def without_list_numbers(signs: str) -> str:
    """Without the numbers of a list: `1. 4>3`, `2) 2>4` or `Move 3: 1>2`."""
    first = _LIST_NUMBER.match(signs, len(signs) - len(signs.lstrip()))
    if not first or int(first[1] or first[2]) > 1:
        return signs
    marks = list(_LIST_NUMBER.finditer(signs))
    if not signs[marks[0].end() : marks[1].start() if marks[1:] else None].strip():
        return signs  # A run code with full stops: "1. 2. 1."
    starts = {found.end() for found in re.finditer(r"^ *+", signs, re.MULTILINE)}
    numbers = [mark for mark in marks if mark.start() in starts]
    if len(numbers) < 2:
        numbers = list(_counting_up(marks))
    return without(signs, numbers)


def _counting_up(marks: list[re.Match[str]]) -> Iterator[re.Match[str]]:
    """On one line, a list's numbers are told from places only by their order."""
    expected = int(marks[0][1] or marks[0][2])
    for mark, following in zip(marks, [*marks[1:], None], strict=True):
        # In "1. 1 to 2. 2. 2 to 4", the first "2." ends a move.
        ends_move = following and not mark.string[mark.end() : following.start()].strip()
        if int(mark[1] or mark[2]) == expected and (mark is marks[0] or not ends_move):
            yield mark
            expected += 1
