"""Finds the moves among titles, labels, counts, list numbers and the columns of a table.

Only what cannot be a move is blanked. Anything doubtful is left for the readers to refuse.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from frogviz.notation.moves.passage import ARROW, BETWEEN
from frogviz.notation.moves.positions import position_pattern
from frogviz.notation.moves.signs import PLACE, UNKNOWN_WORD
from frogviz.puzzles.puzzle import Puzzle

_WORD = re.compile(UNKNOWN_WORD)
_CLAUSE = re.compile(r"(?:[^:!?.\n]|\.(?=\S))++[:!?.]?")
_LIKE_MOVES = re.compile(
    r"[RG_<>]|[0-9] *+[-TNESW] *+[0-9]|[0-9],? ++[0-9]++[ ,]++[0-9]|[0-9] *+[NESW]"
)
# In "3 moves across", 3 is a pad. A count stands alone, or has words before it.
_COUNT = re.compile(rf"\A *+(?:[0-9,]++ ++M[ :!.]*+\Z|(?:T|{UNKNOWN_WORD}).*[0-9] ++M(?! *+[0-9]))")
_MOVES_LABEL = re.compile(r" *+M *+:")
_NOTE = re.compile(
    r"(?<!\S)# [^\n0-9#_RG]*+$|(?:[(=,]| -) *+[0-9]++ ++M *+\)?[. ]*+$", re.MULTILINE
)
# Copied from a terminal, a table may come after the line that says how its moves were read.
_TABLE_HEADING = re.compile(rf"\s*+(?:{UNKNOWN_WORD}[^\n]*\. *+\n)?[^\n0-9RG]*+\n")
_LIST_NUMBER = re.compile(
    r"(?<!\S)(?:M *+([0-9]{1,9}) *+[.):]|\(?([0-9]{1,9})(?:\)|[.:](?=[\sRG(])))"
)
_LINE_NUMBER = re.compile(r"^ *+([0-9]{1,9})[.):]?(?= *+\S)", re.MULTILINE)


class Statement(NamedTuple):
    """Signs that give a whole game, and the index at which they start."""

    start: int
    signs: str


def statements(puzzle: Puzzle, signs: str) -> list[Statement]:
    """Our own output gives a game several times over, each after its label."""
    signs = _NOTE.sub(lambda note: _blank(note[0]) if _is_note(note[0]) else note[0], signs)
    columns, rest = _table(puzzle, signs)
    found = [*columns, *_labelled(rest, after_table=bool(columns))]
    bare = (Statement(start, _unlisted(part).replace("M", " ")) for start, part in found)
    return [each for each in bare if not re.fullmatch(BETWEEN, each.signs)]


def without_line_numbers(signs: str) -> str | None:
    """The signs, if each line starts with its own number. Such numbers might be moves, though."""
    numbers = [int(number) for number in _LINE_NUMBER.findall(signs)]
    if len(numbers) < 2 or numbers[0] > 1 or any(b != a + 1 for a, b in pairwise(numbers)):
        return None
    rest = _LINE_NUMBER.sub(lambda found: _blank(found[0]), signs)
    return None if re.fullmatch(BETWEEN, rest) else rest


def _blank(signs: str) -> str:
    return " " * len(signs)


def _is_note(signs: str) -> bool:
    return not signs.startswith("#") or bool(_WORD.search(signs))


def _table(puzzle: Puzzle, signs: str) -> tuple[list[Statement], Statement]:
    """The moves and the positions of a table of step, position and move; and what follows it."""
    heading = _TABLE_HEADING.match(signs)
    start = end = heading.end() if heading else 0
    move = rf"[^\n0-9]*?({PLACE} *+(?:{ARROW}|T) *+{PLACE})"
    row = re.compile(rf"\s*+[0-9]++ ++({position_pattern(puzzle)})(?: {move})? *+$", re.MULTILINE)
    rows = []
    while found := row.match(signs, end):
        rows.append(found)
        end = found.end()
    if not any(found[2] for found in rows) and not (
        heading and len(rows) == 1 and _is_start(rows[0])
    ):
        return [], Statement(0, signs)
    columns = [
        Statement(start, "".join(_only(found, column) for found in rows)) for column in (2, 1)
    ]
    return columns, Statement(end, signs[end:])


def _is_start(row: re.Match[str]) -> bool:
    return row[0].split()[0] == "0"


def _only(row: re.Match[str], column: int) -> str:
    kept = " " * (row.start(column) - row.start()) + row[column] if row[column] else ""
    return kept.ljust(len(row[0]))


def _labelled(text: Statement, *, after_table: bool) -> Iterator[Statement]:
    """Drops remarks, and starts a new statement at each label."""
    start, signs = text
    if not (_WORD.search(signs) or "M" in signs):
        yield text
        return
    since, kept = 0, list(signs)
    for clause in _remarks(signs, after_table=after_table):
        kept[clause.start() : clause.end()] = _blank(clause[0])
        if _is_label(clause[0]):
            yield Statement(start + since, "".join(kept[since : clause.start()]))
            since = clause.end()
    yield Statement(start + since, "".join(kept[since:]))


def _remarks(signs: str, *, after_table: bool) -> Iterator[re.Match[str]]:
    """The clauses that are about the game, and no part of it."""
    clauses = list(_CLAUSE.finditer(signs))
    # Such is all the prose under a table, or before "Moves:".
    labels = (clause.start() for clause in clauses if _MOVES_LABEL.fullmatch(clause[0]))
    described = len(signs) if after_table else next(labels, 0)
    is_first, counted_at = True, None
    for clause in clauses:
        words = clause[0]
        is_count = _is_count(words, follows_count=clause.start() == counted_at)
        if (
            is_count
            or _is_label(words)
            or (clause.start() < described and _WORD.search(words))
            or (is_first and _is_title(words))
        ):
            yield clause
        elif words.strip():
            is_first = False
        counted_at = clause.end() if is_count else None


def _is_label(clause: str) -> bool:
    if not clause.endswith(":") or _LIKE_MOVES.search(clause):
        return False
    return bool(_WORD.search(clause) or _COUNT.search(clause) or _MOVES_LABEL.fullmatch(clause))


def _is_count(clause: str, *, follows_count: bool) -> bool:
    """Such as "Solved in 8 moves", and what its line goes on to say: "4 jumps and 4 slides"."""
    says_more = follows_count and ("K" in clause or _WORD.search(clause))
    return bool(_COUNT.search(clause) or says_more) and not _LIKE_MOVES.search(clause)


def _is_title(clause: str) -> bool:
    """One unknown word might be a misspelt colour, and two numbers a jump."""
    if _LIKE_MOVES.search(clause) or not _WORD.match(clause.lstrip(" #*M")):
        return False
    return (
        len(_WORD.findall(clause)) + clause.count("M") > 1 and len(re.findall("[0-9]+", clause)) < 2
    )


def _unlisted(signs: str) -> str:
    """Without the numbers of a list: `1. 4>3`, `2) 2>4` or `Move 3: 1>2`."""
    marks = list(_LIST_NUMBER.finditer(signs))
    if not marks or signs[: marks[0].start()].strip() or int(marks[0][1] or marks[0][2]) > 1:
        return signs
    if not signs[marks[0].end() : marks[1].start() if marks[1:] else None].strip():
        return signs  # A run code with full stops: "1. 2. 1."
    starts = {found.end() for found in re.finditer(r"^ *+", signs, re.MULTILINE)}
    numbers = [mark for mark in marks if mark.start() in starts]
    if len(numbers) < 2:
        numbers = list(_counting_up(marks))
    items = [signs[one.end() : other.start()] for one, other in pairwise(numbers)]
    items.append(signs[numbers[-1].end() :])
    blanked = (_blank(number[0]) + item for number, item in zip(numbers, items, strict=True))
    return signs[: numbers[0].start()] + "".join(blanked)


def _counting_up(marks: list[re.Match[str]]) -> Iterator[re.Match[str]]:
    """On one line, a list's numbers are told from places only by their order."""
    expected = int(marks[0][1] or marks[0][2])
    for mark, following in zip(marks, [*marks[1:], None], strict=True):
        # In "1. 1 to 2. 2. 2 to 4", the first "2." ends a move.
        ends_move = following and not mark.string[mark.end() : following.start()].strip()
        if int(mark[1] or mark[2]) == expected and (mark is marks[0] or not ends_move):
            yield mark
            expected += 1
