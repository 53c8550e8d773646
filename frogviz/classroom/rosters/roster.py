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
_NAMES_FROM = translatable("Names were read from {columns}.")
_NAMES = (headings.NAME, headings.GIVEN_NAME, headings.FAMILY_NAME)
_RECOGNISED = (*_NAMES, headings.ANSWER, headings.SHEET, headings.DIFFICULTY, headings.DETAIL)


class UnclearColumn(BadInput):
    """The headings do not say which column is meant. `headings` are those to choose from."""

    headings: Sequence[str] = ()


class Name(NamedTuple):
    text: str
    remarks: list[str]
    """What was written beside it, which is never printed."""


class Roster:
    """The pupils' rows of a table, and the headings above them.

    `header` is None if no heading speaks of names. `headings` are its cells, made `plain`.
    """

    def __init__(
        self, path: Path, rows: list[TableRow], name_headings: Sequence[str], is_unicode: bool
    ) -> None:
        self.file = repr(str(path))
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

    def column_called(self, heading: str, option: str) -> int:
        """The column with this heading, or else the only one whose heading contains it."""
        columns = _columns_matching(self.headings, heading)
        if len(columns) != 1:
            how_many = "Several columns" if columns else "No column"
            raise self.unclear(f"{how_many} of {self.file} can be called {heading[:40]!r}", option)
        return columns[0]

    def unclear(self, problem: str, option: str) -> UnclearColumn:
        """The error that lists the headings, and the option that picks one."""
        top = self.header or max(self.rows, key=lambda row: len(row.filled))
        listed = ", ".join(repr(one_line(cell)[:_QUOTED]) for cell in top.filled[:_LISTED])
        error = UnclearColumn(f"{problem}. Its headings are {listed}. Pick one with {option}.")
        error.headings = top.filled
        return error

    @cached_property
    def name_columns(self) -> list[int]:
        """The one column of the names, or the columns of the given and the family names."""
        if self._name_headings:
            return [self.column_called(name, "--name-column") for name in self._name_headings]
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
            problem = f"It is not clear which column of {self.file} has the pupils' names"
            raise self.unclear(problem, "--name-column")
        return columns

    def name(self, row: TableRow) -> Name:
        """A row's name, with its parts joined but not repeated: "Al" and "Al B" give "Al B"."""
        cells = [read_name(row.cell(column)) for column in self.name_columns]
        parts, remarks = [cell.text for cell in cells], [r for cell in cells for r in cell.remarks]
        whole = max(parts, key=len)
        if " " in whole and all(set(part.split()) <= set(whole.split()) for part in parts):
            return Name(whole, remarks)
        return Name(" ".join(filter(None, parts)), remarks)

    def is_pupil(self, row: TableRow) -> bool:
        """Whether a row is a pupil's, and not a title, a label such as "Total", or a teacher's."""
        has_name = self.header and self.name(row).text
        name, remarks = self.name(row) if has_name else read_name(row.filled[0])
        roles = map(headings.plain, [name, *remarks, *map(row.cell, self._role_columns)])
        is_title = name.endswith(":") or name.startswith("# ")
        is_label = headings.NOT_A_PUPIL.fullmatch(headings.plain(name))
        return not (is_title or is_label or any(map(headings.STAFF.fullmatch, roles)))

    @cached_property
    def _role_columns(self) -> list[int]:
        return self.columns_under(headings.ROLE)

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
            text = quoted(words, row.filled[:1])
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
    rosters = {tab: Roster(path, rows, name_headings, is_unicode) for tab, rows in tabs.items()}
    rosters = {tab: roster for tab, roster in rosters.items() if roster.header} or rosters
    if len(rosters) > 1:
        raise BadInput(
            f"{str(path)!r} has several tabs of pupils: {', '.join(map(repr, rosters))}."
            " Save the one that you want as a file of its own."
        )
    roster = next(iter(rosters.values()), None)
    if roster:
        roster.leave_out([row for row in roster.rows if not roster.is_pupil(row)])
    if not roster or not roster.rows:
        raise BadInput(f"{str(path)!r} has no pupils in it. Give one row to each pupil.")
    limits.check_size("rows", len(roster.rows), limits.TABLE_ROWS, "Give one class at a time.")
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
