"""Finds the moves in a text, which may give one game several times over, as our output does."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from frogviz.notation.moves.numbering import without_list_numbers, without_ordinals
from frogviz.notation.moves.passage import ARROW, BETWEEN
from frogviz.notation.moves.positions import position_pattern
from frogviz.notation.moves.remarks import doubtful_titles, has_words, is_label, notes, remarks
from frogviz.notation.moves.signs import PLACE, UNKNOWN_WORD, without
from frogviz.puzzles.puzzle import Puzzle

# Copied from a terminal, a table may come after our notes, such as how its moves were read.
_TABLE_HEADING = re.compile(rf"(?:\s*+{UNKNOWN_WORD}[^\n]*\. *+\n){{0,2}}\s*+[^\n0-9RG]*+\n")


class Statement(NamedTuple):
    """Signs that give a whole game, and the index at which they start."""

    start: int
    signs: str
    in_table: bool = False


def statements(puzzle: Puzzle, signs: str) -> list[Statement]:
    """Each holds nothing but moves: the rest is blanked, so that indices stay the same."""
    worded = has_words(signs)
    if worded:
        signs = _without_asides(signs)
    columns, rest = _table(puzzle, signs)
    found = [*columns, *(_labelled(rest, after_table=bool(columns)) if worded else [rest])]
    bare = (
        each._replace(signs=_without_move_words(without_list_numbers(each.signs))) for each in found
    )
    return [each for each in bare if not re.fullmatch(BETWEEN, each.signs)]


def _without_asides(signs: str) -> str:
    return without(without_ordinals(signs), notes(signs))


def _without_move_words(signs: str) -> str:
    """The 2 of "Move 2" may number a line, so it starts one."""
    return re.sub("M(?= *+[0-9])", "\n", signs).replace("M", " ")


def numbers_in_remarks(signs: str) -> Iterator[re.Match[str]]:
    """Such as the 2 of "Task 2", which is written just as the 4 of "Start with 4" is."""
    if has_words(signs):
        signs = without_ordinals(signs)
        for remark in *notes(signs), *remarks(signs, after_table=False):
            yield from re.compile("[0-9]+").finditer(signs, *remark.span())


def doubtful_opening(signs: str) -> re.Match[str] | None:
    """An unknown word that was passed over as a title, but may be the start of a move."""
    return next(doubtful_titles(_without_asides(signs)), None) if has_words(signs) else None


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
    is_only_the_start = heading and len(rows) == 1 and rows[0][0].split()[0] == "0"
    if not (is_only_the_start or any(found[2] for found in rows)):
        return [], Statement(0, signs)
    columns = [
        Statement(start, "".join(_only(found, column) for found in rows), in_table=True)
        for column in (2, 1)
    ]
    return columns, Statement(end, signs[end:])


def _only(row: re.Match[str], column: int) -> str:
    kept = " " * (row.start(column) - row.start()) + row[column] if row[column] else ""
    return kept.ljust(len(row[0]))


def _labelled(text: Statement, *, after_table: bool) -> Iterator[Statement]:
    """Drops remarks, and starts a new statement at each label."""
    start, signs, _ = text
    found = list(remarks(signs, after_table=after_table))
    bare = without(signs, found)
    starts = [remark.end() for remark in found if is_label(remark[0])]
    for since, until in pairwise([0, *starts, len(signs)]):
        yield Statement(start + since, bare[since:until])
