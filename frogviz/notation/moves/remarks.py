"""Tells what is said about a game from its moves: titles, labels, counts and notes.

Only what cannot be a move is a remark. Anything doubtful is left for the readers to refuse.
"""

import re
from collections.abc import Iterator

from frogviz.notation.moves.signs import PLACE, UNKNOWN_WORD

_WORD = re.compile(UNKNOWN_WORD)
_PLACE = re.compile(PLACE)
_CLAUSE = re.compile(r"(?:[^:!?.\n]|\.(?=\S))++[:!?.]?")
_MOVE = re.compile(rf"[RGX_<>]|{PLACE} *+[-TNESW] *+{PLACE}")
_MOVE_OR_WAY = re.compile(rf"{_MOVE.pattern}|[NESW]")
_NUMBER = "[0-9][0-9,]{0,8}+"
_NO_PLACES = rf"(?:(?!{PLACE}).)*+"
# In "3 moves across", 3 is a pad. A count stands alone, or has words before it.
_COUNT = re.compile(
    rf" *+(?:(?=T|{UNKNOWN_WORD})|(?={_NUMBER} ++M[ :!.]*+\Z))"
    rf"{_NO_PLACES}(?P<count>{_NUMBER}) ++M{_NO_PLACES}"
)
_KINDS_COUNTED = re.compile(rf"({_NUMBER}) ++[KM]")
_TITLE = re.compile(rf"[ #*(M]*+(?:{UNKNOWN_WORD}{_NO_PLACES}(?:[0-9]++{_NO_PLACES})?)")
_SURE_TITLE = re.compile(r"[M0-9][ !?.)*]*+\Z")
_NUMBERED_MOVE = re.compile("M ++[0-9]")
_MOVES_LABEL = re.compile(r" *+M *+:")
_ALT_TEXT = re.compile(rf"\s*+{UNKNOWN_WORD}[^:\n]*+:(?P<prose>[^\n]+\.) ++(?=M *+:[^:]*\.\s*+\Z)")
_NOTE = re.compile(
    r"(?<!\S)# [^\n0-9#_RGXNESW<>\U000f0000-\U0010ffff]*+$|(?:[(=,]| -) *+[0-9]++ ++M *+\)?[. ]*+$",
    re.MULTILINE,
)


def notes(signs: str) -> Iterator[re.Match[str]]:
    """A line may end in "(8 moves)" or "# shown solution". A board's own # has no words after."""
    return (note for note in _NOTE.finditer(signs) if has_words(note[0]))


def has_words(signs: str) -> bool:
    return "M" in signs or bool(_WORD.search(signs))


def remarks(signs: str, *, after_table: bool) -> Iterator[re.Match[str]]:
    """The clauses that are about the game, and no part of it."""
    reported = {clause.start() for clause in _report(signs, after_table=after_table)}
    is_first = not after_table
    count, line_goes_on_at = None, 0
    for clause in _CLAUSE.finditer(signs):
        words = clause[0]
        if clause.start() != line_goes_on_at or not _explains(words, count):
            count = _count(words)
        line_goes_on_at = clause.end()
        is_title = is_first and _is_title(words)
        if count is not None or is_title or is_label(words) or clause.start() in reported:
            yield clause
        elif words.strip():
            is_first = False


def doubtful_titles(signs: str) -> Iterator[re.Match[str]]:
    """Opening words that may tell a move, unlike "Task 2", "My answer" or a label."""
    for clause in _CLAUSE.finditer(signs):
        words = clause[0]
        if is_label(words) or _count(words) is not None or not words.strip():
            continue
        if not _is_title(words) or _ALT_TEXT.match(signs):
            return
        if not _SURE_TITLE.search(words) and (word := _WORD.search(signs, *clause.span())):
            yield word


def _report(signs: str, *, after_table: bool) -> Iterator[re.Match[str]]:
    """Our own sentences: under a table, or in alt text from the heading to "Moves:"."""
    prose_start, prose_end = 0, len(signs)
    if not after_table:
        alt_text = _ALT_TEXT.match(signs)
        prose_start, prose_end = alt_text.span("prose") if alt_text else (0, 0)
        yield from _CLAUSE.finditer(signs, 0, prose_start)
    # They name teams and jumps only to say what was wrong with a numbered move.
    discusses_a_move = goes_on = False
    for clause in _CLAUSE.finditer(signs, prose_start, prose_end):
        words = clause[0]
        is_prose = (goes_on or bool(_WORD.search(words))) and words.endswith((".", ":"))
        goes_on = is_prose and words.endswith(":")
        if is_prose:
            discusses_a_move = discusses_a_move or bool(_NUMBERED_MOVE.search(words))
            if discusses_a_move or not _MOVE.search(words):
                yield clause


def is_label(clause: str) -> bool:
    if not clause.endswith(":"):
        return False
    return _is_words(clause) or _count(clause) is not None or bool(_MOVES_LABEL.fullmatch(clause))


def _is_words(clause: str) -> bool:
    """Words and at most one number, as in "Task 2"."""
    return bool(_TITLE.fullmatch(clause)) and not _MOVE_OR_WAY.search(clause)


def _is_title(clause: str) -> bool:
    """One unknown word might be a misspelt colour."""
    return _is_words(clause) and len(_WORD.findall(clause)) + clause.count("M") > 1


def _count(clause: str) -> int | None:
    """The number in "Solved in 8 moves"."""
    found = _COUNT.fullmatch(clause)
    return _value(found["count"]) if found and not _MOVE_OR_WAY.search(clause) else None


def _explains(clause: str, count: int | None) -> bool:
    """What the line of a count goes on to say: "no frog can move", or "4 jumps and 4 slides"."""
    rest = _KINDS_COUNTED.sub("", clause)
    if count is None or _MOVE_OR_WAY.search(rest) or _PLACE.search(rest):
        return False
    if kinds := _KINDS_COUNTED.findall(clause):
        return sum(map(_value, kinds)) == count
    return len(_WORD.findall(clause)) > 1


def _value(number: str) -> int:
    return int(number.replace(",", ""))
