"""Tells what is said about a game from its moves: titles, labels, counts and notes.

Only what cannot be a move is a remark. Anything doubtful is left for the readers to refuse.
"""

import re
from collections.abc import Iterator

from frogviz.notation.moves.signs import PLACE, UNKNOWN_WORD, blank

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


def without_notes(signs: str) -> str:
    """A line may end in "(8 moves)" or "# shown solution". A board's own # has no words after."""

    def dropped(note: re.Match[str]) -> str:
        return blank(note[0]) if note[0][0] != "#" or _WORD.search(note[0]) else note[0]

    return _NOTE.sub(dropped, signs)


def remarks(signs: str, *, after_table: bool) -> Iterator[re.Match[str]]:
    """The clauses that are about the game, and no part of it."""
    if not (_WORD.search(signs) or "M" in signs):
        return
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
            or is_label(words)
            or (clause.start() < described and _WORD.search(words))
            or (is_first and _is_title(words))
        ):
            yield clause
        elif words.strip():
            is_first = False
        counted_at = clause.end() if is_count else None


def is_label(clause: str) -> bool:
    if not clause.endswith(":") or _LIKE_MOVES.search(clause):
        return False
    return bool(_WORD.search(clause) or _COUNT.search(clause) or _MOVES_LABEL.fullmatch(clause))


def _is_count(clause: str, *, follows_count: bool) -> bool:
    """Such as "Solved in 8 moves", and what its line goes on to say: "4 jumps and 4 slides"."""
    says_more = follows_count and ("K" in clause or _WORD.search(clause))
    return bool(_COUNT.search(clause) or says_more) and not _LIKE_MOVES.search(clause)


def _is_title(clause: str) -> bool:
    """One unknown word might be a misspelt colour, and two places a jump."""
    if _LIKE_MOVES.search(clause) or not _WORD.match(clause.lstrip(" #*M")):
        return False
    words = len(_WORD.findall(clause)) + clause.count("M")
    return words > 1 and len(re.findall(PLACE, clause)) < 2
