"""A table with a row for each pupil: where its headings are, and what each pupil is called."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.spreadsheets import TITLE_ROWS, TableRow, read_tabs
from frogviz.errors import BadInput, translatable
from frogviz.words.language import Words

_LISTED, _QUOTED = 12, 40
_REMARK = re.compile(r" *[(\[]([^()\[\]]{2,})[)\]]|(?: [-–—] |: )(.+)")
_LAST_PART = re.compile(r"(.+)(?:, |\n)(.+)", re.DOTALL)
_TITLE = re.compile(r".*:|# .*|\{.*")
_PICK_NAMES = translatable("Its headings are {listed}. Pick one with {--name-column}.")
_NAMES_FROM = translatable("Names were read from {columns}.")
_NAMES = (headings.NAME, headings.GIVEN_NAME, headings.FAMILY_NAME)
_RECOGNISED = (*_NAMES, headings.ANSWER, headings.SHEET, headings.DIFFICULTY, headings.DETAIL)


class UnclearColumn(BadInput):
    """It is not clear which column or tab is meant."""


class Name(NamedTuple):
    text: str
    remarks: list[str]
    """What was written beside it, which is never printed."""


class Roster:
    """The pupils' rows of a table, and the headings above them.

    `header` is None if no heading speaks of names. `headings` are its cells, made `plain`.
    """

    def __init__(
        self,
        file: str,
        rows: list[TableRow],
        name_headings: Sequence[str] = (),
        is_unicode: bool = True,
    ) -> None:
        self.file = file
        self._name_headings, self._is_unicode = name_headings, is_unicode
        self.header = header = _header(rows, name_headings)
        self.headings = headings.plain_row(header.cells) if header else []
        self.rows, self._left_out = [row for row in rows if row is not header], list[TableRow]()
        self._uses: dict[str, list[int]] = {}
        if header:
            self.leave_out(
                [r for r in self.rows if r.number < header.number or r.filled == header.filled]
            )

    def leave_out(self, rows: list[TableRow]) -> None:
        """Pass over rows that are no pupil's. `notes` lists them."""
        numbers = {row.number for row in rows}
        self.rows = [row for row in self.rows if row.number not in numbers]
        self._left_out = sorted(self._left_out + rows)

    def note_use(self, message: str, *columns: int | None) -> None:
        """Have `notes` say what some columns were read as. The message has the field `columns`."""
        self._uses[message] = [column for column in columns if column is not None]

    def columns_under(self, *patterns: re.Pattern[str]) -> list[int]:
        """The columns whose heading is one of these."""
        return [
            column
            for column, heading in enumerate(self.headings)
            if any(pattern.fullmatch(heading) for pattern in patterns)
        ]

    def values(self, column: int) -> list[str]:
        """A column's cells that are not empty."""
        return [value for row in self.rows if (value := row.cell(column))]

    def spills(self, row: TableRow) -> bool:
        """Whether a row has too many cells, as when commas were typed without quotes."""
        return bool(self.header) and (
            any(row.cells[len(self.headings) :]) or len(row.cells) > self._width
        )

    @cached_property
    def _width(self) -> int:
        return max(len(self.headings), min(len(row.cells) for row in self.rows))

    def column_called(self, heading: str, remedy: str = _PICK_NAMES) -> int:
        """The column with this heading, or else the only one whose heading contains it."""
        columns = _columns_matching(self.headings, heading)
        if len(columns) != 1:
            several = translatable("Several columns of {file!r} can be called {heading!r}.")
            none = translatable("No column of {file!r} can be called {heading!r}.")
            raise self.unclear(several if columns else none, remedy, heading=heading[:40])
        return columns[0]

    def unclear(self, cause: str, remedy: str = _PICK_NAMES, **fields: object) -> UnclearColumn:
        """An error about the `file`, whose remedy gives the headings as `listed`."""
        top = self.header or max(self.rows, key=lambda row: len(row.filled))
        listed = ", ".join(repr(one_line(cell)[:_QUOTED]) for cell in top.filled[:_LISTED])
        return UnclearColumn(cause, remedy, option=None, file=self.file, listed=listed, **fields)

    def bad_row(self, row: TableRow, cause: str, remedy: str, **fields: object) -> BadInput:
        """An error about one `row` of the `file`."""
        return BadInput(cause, remedy, option=None, row=row.number, file=self.file, **fields)

    @cached_property
    def name_columns(self) -> list[int]:
        """The one column of the names, or the columns of the given and the family names."""
        if self._name_headings:
            return list(map(self.column_called, self._name_headings))
        whole, given, family = (
            list(filter(self.values, self.columns_under(pattern))) for pattern in _NAMES
        )
        asked = [at for at, heading in enumerate(self.headings) if _asks_for_name(heading)]
        has_one_family_name = len(family) == 1 or (
            len(family) == 2 and all("apellido" in self.headings[at] for at in family)
        )
        if len(given) == 1 and has_one_family_name:
            return given + family
        # "Nom" is the family name beside "Prénom", and "Nombre" the given one beside "Apellidos".
        if len(whole) == 1 and len(given) + has_one_family_name == 1:
            return given + whole + family * has_one_family_name
        columns = whole or given or family or list(filter(self.values, asked))
        if len(columns := columns or self.columns_under(headings.NAME)) != 1:
            raise self.unclear(
                translatable("It is not clear which column of {file!r} has the pupils' names.")
            )
        return columns

    def name(self, row: TableRow) -> Name:
        """A row's name, with its parts joined but not repeated: "Al" and "Al B" give "Al B"."""
        cells = [read_name(row.cell(column)) for column in self.name_columns]
        parts, remarks = [cell.text for cell in cells], [r for cell in cells for r in cell.remarks]
        whole = max(parts, key=len)
        if " " in whole and all(set(part.split()) <= set(whole.split()) for part in parts):
            return Name(whole, remarks)
        return Name(" ".join(filter(None, parts)), remarks)

    @cached_property
    def sheet_column(self) -> int | None:
        column = min(self.columns_under(headings.SHEET), default=None)
        self.note_use(translatable("Sheet numbers were read from {columns}."), column)
        return column

    def ids(self, row: TableRow) -> dict[str, str]:
        """What a gradebook knows a pupil by, such as an email address, under each heading."""
        return {heading: row.cell(at) for heading, at in self._id_columns.items() if row.cell(at)}

    @cached_property
    def _id_columns(self) -> dict[str, int]:
        columns = [at for at in self.columns_under(headings.ID) if at not in self.name_columns]
        return {one_line(self.header.cell(at)): at for at in columns} if self.header else {}

    def keep_pupils(self) -> None:
        """Leave out every row that is not a pupil's. A column of roles says which are."""
        self.leave_out(list(filter(self._is_label, self.rows)))
        if roles := list(filter(self.values, self.columns_under(headings.ROLE))):
            self.leave_out(self._other_roles(roles[0]))
        self.require_pupils()
        limits.check_size("rows", len(self.rows), limits.TABLE_ROWS, "Give one class at a time.")

    def require_pupils(self) -> None:
        if not self.rows:
            raise BadInput(
                "{file!r} has no pupils in it.", "Give one row to each pupil.", file=self.file
            )

    def _is_label(self, row: TableRow) -> bool:
        """Whether a row is a title, or has a label such as "Total" or "Teacher" for a name."""
        has_name = self.header and self.name(row).text
        name, remarks = self.name(row) if has_name else read_name(row.filled[0])
        is_staff = any(headings.STAFF.fullmatch(headings.plain(text)) for text in (name, *remarks))
        is_label = _TITLE.fullmatch(name) or headings.NOT_A_PUPIL.fullmatch(headings.plain(name))
        return is_staff or bool(is_label)

    def _other_roles(self, column: int) -> list[TableRow]:
        """The rows whose role is not a pupil's. Refuses a role that leaves this in doubt."""
        others = [
            row
            for row in self.rows
            if not headings.PUPIL_ROLE.fullmatch(headings.plain(row.cell(column)))
        ]
        for row in others:
            if others == self.rows or (self.name(row).text and not row.cell(column)):
                raise self.bad_row(
                    row,
                    translatable("Its role does not say whether row {row} of {file!r} is a pupil."),
                    translatable("Write “student” as each pupil's role, or remove that column."),
                )
        return others

    def notes(self, words: Words, names: list[str]) -> Iterator[str]:
        """Sentences that say which columns were read, which rows were not, and what to check."""
        if self.header:
            for message, columns in {_NAMES_FROM: self.name_columns, **self._uses}.items():
                if columns:
                    yield words.say(message, columns=quoted(words, map(self.header.cell, columns)))
        else:
            yield words.say(
                "The table has no headings, so its first pupil is {name}.",
                name=quoted(words, names[:1]),
            )
        for row in self._left_out[:_LISTED]:
            text = quoted(words, [(self.header and self.name(row).text) or row.filled[0]])
            yield words.say("Row {number}, {text}, was left out.", number=row.number, text=text)
        if others := [str(row.number) for row in self._left_out[_LISTED:]]:
            yield words.say("These rows were left out too: {rows}.", rows=", ".join(others))
        accented = [name for name in dict.fromkeys(names) if not name.isascii()]
        if accented and not self._is_unicode:
            yield words.say(
                "The file is not Unicode, so check these names: {names}."
                " If any is wrong, save the file as “CSV UTF-8”.",
                names=", ".join(accented),
            )


def read_roster(path: Path, name_headings: Sequence[str] = ()) -> Roster:
    """Read a text file, or the one tab of a workbook that lists pupils."""
    tabs, is_unicode = read_tabs(path, lambda cells: _header_score(cells, name_headings) > 0)
    file = str(path)
    rosters = {tab: Roster(file, rows, name_headings, is_unicode) for tab, rows in tabs.items()}
    rosters = {tab: roster for tab, roster in rosters.items() if roster.header} or rosters
    if len(rosters) > 1:
        raise UnclearColumn(
            "{file!r} has several tabs of pupils: {tabs}.",
            "Save the one that you want as a file of its own.",
            file=file,
            tabs=", ".join(map(repr, rosters)),
        )
    roster = next(iter(rosters.values()), None) or Roster(file, [])
    roster.keep_pupils()
    return roster


def one_line(text: str) -> str:
    """A text with its control characters and runs of blanks made single spaces."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def quoted(words: Words, texts: Iterable[str]) -> str:
    """The texts as a list of short quotations: “A”, “B” and “C”."""
    return words.list_of(words.say("“{text}”", text=one_line(text)[:_QUOTED]) for text in texts)


def read_name(cell: str) -> Name:
    """Read a name and any remarks beside it, as in `Pupil A (easy)` and `Pupil A - easy`.

    Lower case after a comma, or on a second line, is a remark too.
    """
    asides: list[str] = []
    while (last := _LAST_PART.fullmatch(cell)) and last[2].islower() and not last[1].islower():
        cell, asides = last[1], [last[2], *asides]
    name = one_line(cell)
    remarks = [match[1] or match[2] for match in _REMARK.finditer(name)]
    return Name(_REMARK.sub("", name).strip() or name, remarks + asides)


def name_key(name: str) -> frozenset[str]:
    """A key that is the same for one name in any case or order, whatever its accents or remarks."""
    return frozenset(headings.plain(read_name(name).text).split() or [name])


def sheet_number(cell: str) -> int | None:
    """The number in a cell such as `7`, `07` or `Sheet 7`."""
    digits = re.fullmatch(r"\D*([0-9]{1,9})(?:[.,]0+)?\W*", cell)
    return int(digits[1]) if digits else None


def _asks_for_name(heading: str) -> bool:
    asks = headings.ASKS_FOR_NAME.fullmatch(heading)
    return bool(asks) and not headings.SOMEBODY_ELSE.fullmatch(heading)


def _columns_matching(plain_headings: Sequence[str], heading: str) -> list[int]:
    """The columns that have exactly this heading, or else those whose headings contain it."""
    wanted = headings.plain(heading)
    exact = [column for column, each in enumerate(plain_headings) if each == wanted]
    return exact or [at for at, each in enumerate(plain_headings) if wanted and wanted in each]


def _header_score(cells: list[str], name_headings: Sequence[str]) -> int:
    """How surely a row has the heading of the names, from 0 to 4."""
    labels = headings.plain_row(cells)
    if name_headings and (columns := _columns_matching(labels, name_headings[0])):
        return 4 if labels[columns[0]] == headings.plain(name_headings[0]) else 3
    if any(pattern.fullmatch(label) for pattern in _NAMES for label in labels):
        return 2
    return int(any(map(_asks_for_name, labels)))


def _header(rows: list[TableRow], name_headings: Sequence[str]) -> TableRow | None:
    """The row of headings, if there is one.

    A title can look like a heading too, so it is the surest row with the most known headings.
    """

    def rank(row: TableRow) -> tuple[bool, int, int]:
        labels = headings.plain_row(row.filled)
        known = sum(bool(pattern.fullmatch(text)) for pattern in _RECOGNISED for text in labels)
        return len(labels) > 1, _header_score(row.cells, name_headings), known

    top = rows[:TITLE_ROWS]
    scores = [_header_score(row.cells, name_headings) for row in top]
    # Among placeholders such as "Name 1" and "Name 2", none is the heading.
    if len(top) > 1 and set(scores) == {1}:
        return None
    return max(compress(top, scores), key=rank, default=None)
