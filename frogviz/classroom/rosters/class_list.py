"""Who is in a class, and how hard a sheet each pupil should have."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.roster import (
    Name,
    Roster,
    quoted,
    read_name,
    read_roster,
    sheet_number,
)
from frogviz.classroom.rosters.spreadsheets import TableRow
from frogviz.errors import translatable
from frogviz.files import PathLike
from frogviz.words.language import Words


def _difficulties(easy: str, medium: str, hard: str) -> dict[str, str]:
    """The difficulty that each of these words, which have spaces between, stands for."""
    synonyms = {"easy": easy, "medium": medium, "hard": hard}
    return {word: difficulty for difficulty, words in synonyms.items() for word in words.split()}


_IN_FULL = _difficulties(
    "easy facile facil leicht einfach",
    "medium moyen moyenne medio media mittel",
    "hard difficult difficile dificil schwer schwierig",
)
_WITH_LEVELS = _IN_FULL | _difficulties("junior", "middle", "senior")
_WITH_INITIALS = _WITH_LEVELS | _difficulties("e", "m med", "h")
_WITH_NUMBERS = _WITH_INITIALS | _difficulties("1", "2", "3")
_BULLET = re.compile(r"^(?:[0-9]+[.)]|[*•-])\s+")


class Pupil(NamedTuple):
    """Whom a sheet is for, and how hard it should be. A numbered copy has no name."""

    name: str
    difficulty: str | None = None
    sheet: int | None = None
    """The number of the pupil's sheet, if the list gives it. It counts for more than the name."""
    ids: Mapping[str, str] = {}
    """What a gradebook knows the pupil by, under each heading."""


class ClassList(NamedTuple):
    pupils: list[Pupil]
    notes: list[str]
    """Which columns were used, what was left out, and any names to check."""


def read_class(
    path: PathLike, name_columns: Sequence[str] = (), words: Words | None = None
) -> ClassList:
    """The pupils of a CSV file, a workbook or a plain list, in its order."""
    return _class_in(read_roster(Path(path), name_columns), bool(name_columns), words or Words())


def class_from_rows(rows: Sequence[list[str]], words: Words) -> ClassList:
    """The pupils in a row of headings and the rows under it."""
    numbered = (TableRow(number, cells) for number, cells in enumerate(rows, 1))
    roster = Roster(words.say("Class"), [row for row in numbered if row.filled])
    roster.keep_pupils()
    return _class_in(roster, False, words)


def _class_in(roster: Roster, has_chosen_names: bool, words: Words) -> ClassList:
    difficulty_column = _difficulty_column(roster)
    if hiding := next((row for row in roster.rows if row.hides_rows), None):
        raise roster.bad_row(
            hiding,
            translatable('Row {row} of {file!r} has other rows inside its quotes (").'),
            translatable("Remove the stray quotes."),
        )
    is_plain = len(roster.headings) < 2 and (roster.header or not has_chosen_names)
    names = _plain_names(roster, difficulty_column) if is_plain else _headed_names(roster)
    pupils, notes = [], []
    for row, (name, remarks) in zip(roster.rows, names, strict=True):
        in_remarks = [_WITH_LEVELS.get(headings.plain(remark)) for remark in remarks]
        in_column = _difficulty(roster, row, difficulty_column)
        difficulty = in_column or next(filter(None, in_remarks), None)
        if not all(in_remarks):
            who = quoted(words, [name])
            notes.append(words.say("The remark beside {name} was left out.", name=who))
        if name:
            pupils.append(Pupil(name, difficulty, _sheet(roster, row), roster.ids(row)))
        elif difficulty:
            raise roster.bad_row(
                row,
                translatable("Row {row} of {file!r} has no name."),
                translatable("Add one, or remove it."),
            )
    roster.leave_out([row for row, name in zip(roster.rows, names, strict=True) if not name.text])
    limits.check("The number of pupils", len(pupils), 1, limits.COPIES, "names")
    roster.note_use(translatable("Difficulties were read from {columns}."), difficulty_column)
    return ClassList(pupils, [*roster.notes(words, [pupil.name for pupil in pupils]), *notes])


def _headed_names(roster: Roster) -> list[Name]:
    """Each row's name, in a table whose headings say where the names are."""
    if spilt := next(filter(roster.spills, roster.rows), None):
        raise roster.bad_row(
            spilt,
            translatable("Row {row} of {file!r} has more cells than there are headings."),
            translatable("Put quotes round a name with a comma, or add the missing heading."),
        )
    return list(map(roster.name, roster.rows))


def _plain_names(roster: Roster, difficulty_column: int | None) -> list[Name]:
    """Each row's name, in a list that may be numbered. A row with a second cell is refused."""
    top = list(map(headings.plain, roster.rows[0].filled))
    lines = []
    for row in roster.rows:
        parts = [cell for at, cell in enumerate(row.cells) if at != difficulty_column and cell]
        lines.append([part for part in parts if not part.rstrip(".").isdigit()] or parts)
    has_headings = len(top) > 1 and any(map(headings.DIFFICULTY.fullmatch, top))
    # A second cell might be a note, which must not be printed.
    if has_headings or max(map(len, lines)) > 1:
        raise roster.unclear(
            translatable(
                "No column of {file!r} is headed Name, or some cells have no heading; a first row"
                " such as Name,Notes or Surname,First name would settle it."
            )
        )
    return [read_name(_BULLET.sub("", "".join(parts))) for parts in lines]


def _difficulty_column(roster: Roster) -> int | None:
    """The column that is headed Difficulty, or else one with a difficulty in most of its cells."""
    if difficulties := roster.columns_under(headings.DIFFICULTY):
        return difficulties[0]
    levels = roster.columns_under(headings.LEVEL)
    for column in range(max(len(row.cells) for row in roster.rows)):
        values = list(map(headings.plain, roster.values(column)))
        # A school has its own uses for "Senior" and "M", so they count only under such a heading.
        known = _WITH_INITIALS if column in levels else _IN_FULL if roster.header else _WITH_LEVELS
        if 2 * sum(value in known for value in values) > len(values):
            return column
    return None


def _difficulty(roster: Roster, row: TableRow, column: int | None) -> str | None:
    if not (word := headings.plain(row.cell(column))):
        return None
    if difficulty := _WITH_NUMBERS.get(word):
        return difficulty
    raise roster.bad_row(
        row,
        translatable("Row {row} of {file!r} has the difficulty {given!r}."),
        translatable("Write easy, medium or hard, or leave it empty."),
        given=row.cell(column)[:40],
    )


def _sheet(roster: Roster, row: TableRow) -> int | None:
    if not (cell := row.cell(roster.sheet_column).strip("-")):
        return None
    if (number := sheet_number(cell)) and number <= limits.COPIES:
        return number
    raise roster.bad_row(
        row,
        translatable("Row {row} of {file!r} has the sheet {given!r}."),
        translatable("Write the number that is printed on it, or leave it empty for a new pupil."),
        given=cell[:40],
    )
