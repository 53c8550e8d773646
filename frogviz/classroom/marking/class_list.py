"""Who is in a class, and how hard a sheet each pupil should have."""

import re
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.classroom.marking import headings
from frogviz.classroom.marking.rows import Row
from frogviz.classroom.marking.table import Table, one_line, read_table
from frogviz.errors import BadInput
from frogviz.files import PathLike

_DIFFICULTIES = {
    "easy": "easy facile facil leicht einfach",
    "medium": "medium moyen moyenne medio media mittel",
    "hard": "hard difficult difficile dificil schwer schwierig",
}
_IN_FULL = {word: level for level, words in _DIFFICULTIES.items() for word in words.split()}
_IN_SHORT = {
    word: level
    for level, words in zip(_DIFFICULTIES, ("e junior", "m med middle", "h senior"), strict=True)
    for word in words.split()
}
"""These mean a difficulty only under a heading that suggests one."""
_NUMBERED = dict(zip("123", _DIFFICULTIES, strict=True))
_KNOWN = _IN_FULL | _IN_SHORT | _NUMBERED
_REMARK = re.compile(r"(?P<name>.+?)(?: [-–—] |: | ?\()(?P<remark>\w+)\)?")
_LIST_MARK = re.compile(r"^(?:[0-9]+[.)]|[*•-]) +")


class Pupil(NamedTuple):
    name: str
    difficulty: str | None = None


def read_class(path: PathLike, *, name_column: str | None = None) -> list[Pupil]:
    """The pupils of a CSV file, a workbook or a plain list, in its order."""
    table = read_table(Path(path), name_column)
    graded = _difficulty_column(table)
    if table.header or name_column is not None:
        named = list(zip(table.rows, map(table.name_reader(), table.rows), strict=True))
    else:
        named = _plain_list(table, graded)
    pupils = []
    for row, name in named:
        if name:
            pupils.append(_pupil(name, _difficulty(table, row, graded)))
        elif _difficulty(table, row, graded):
            raise BadInput(f"Row {row.number} of {str(path)!r} has no name. Add one, or remove it.")
    limits.check("The number of pupils", len(pupils), 1, limits.COPIES)
    return pupils


def _pupil(name: str, difficulty: str | None) -> Pupil:
    """A difficulty after a name, as in "Pupil A (easy)", must not be printed with it."""
    found = _REMARK.fullmatch(name)
    if found and (remarked := _IN_FULL.get(headings.plain(found["remark"]))):
        return Pupil(found["name"], difficulty or remarked)
    return Pupil(name, difficulty)


def _plain_list(table: Table, graded: int | None) -> list[tuple[Row, str]]:
    """A name to a line, perhaps numbered, and perhaps with a comma in it."""
    top = list(map(headings.plain, table.rows[0].filled))
    is_headed = len(top) > 1 and any(map(headings.DIFFICULTY.fullmatch, top))
    named = []
    for row in table.rows:
        parts = [cell for at, cell in enumerate(row.cells) if at != graded and cell]
        parts = [part for part in parts if not part.rstrip(".").isdigit()] or parts
        if is_headed or len(parts) > 2 or (len(parts) == 2 and re.search("[0-9@]", parts[1])):
            raise table.lacks("No column of {file} is headed Name", "--name-column")
        name = _LIST_MARK.sub("", one_line(", ".join(parts)))
        is_title = name.endswith(":") or name.startswith("# ")
        if not is_title:
            named.append((row, name))
    return named


def _difficulty_column(table: Table) -> int | None:
    """The one that is headed so, or else one with a difficulty in most of its cells."""
    if headed := table.headed(headings.DIFFICULTY):
        return headed[0]
    for column in range(max(len(row.cells) for row in table.rows)):
        values = list(map(headings.plain, table.values(column)))
        words = _IN_FULL | _IN_SHORT if column in table.headed(headings.LEVEL) else _IN_FULL
        if 2 * sum(value in words for value in values) > len(values):
            return column
    return None


def _difficulty(table: Table, row: Row, column: int | None) -> str | None:
    if column is None or not (word := headings.plain(row.cell(column))):
        return None
    if level := _KNOWN.get(word):
        return level
    raise BadInput(
        f"Row {row.number} of {str(table.path)!r} has the difficulty {row.cell(column)[:40]!r}."
        " Write easy, medium or hard, or leave it empty."
    )
