"""A table of pupils: where its headings are, and which columns hold their names."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from frogviz import limits
from frogviz.classroom.marking import headings
from frogviz.classroom.marking.rows import Row, read_bytes, read_tabs
from frogviz.errors import BadInput

_TITLE_ROWS = 30
_HEADINGS_LISTED = 12


class Table:
    """The rows under the headings. With no heading that names pupils, `header` is None."""

    def __init__(self, path: Path, rows: list[Row], name_column: str | None) -> None:
        self.path, self._name_column = path, name_column
        self.header = _header(rows, name_column)
        self._top = self.header or max(rows, key=lambda row: len(row.filled))
        if self.header:
            below = rows[rows.index(self.header) + 1 :]
            rows = [row for row in below if row.filled != self.header.filled]
        self.rows = rows
        self.headings = list(map(headings.plain, self.header.cells)) if self.header else []

    def headed(self, pattern: re.Pattern[str]) -> list[int]:
        return [column for column, said in enumerate(self.headings) if pattern.fullmatch(said)]

    def values(self, column: int) -> list[str]:
        return [value for row in self.rows if (value := row.cell(column))]

    def spills(self, row: Row) -> bool:
        """Whether it runs past the headings, as when commas were typed without quotes."""
        return bool(self.header) and any(row.cells[len(self.headings) :])

    def text(self, row: Row, column: int) -> str:
        """A cell; the last one takes back what it spilt."""
        if column == len(self.headings) - 1:
            return ", ".join(filter(None, row.cells[column:]))
        return row.cell(column)

    def picked(self, heading: str, option: str) -> int:
        """The column with this heading, or else the only one whose heading contains it."""
        columns = _matching(self.headings, heading)
        if len(columns) != 1:
            how_many = "Several columns" if columns else "No column"
            raise self.lacks(f"{how_many} of {{file}} can be called {heading[:40]!r}", option)
        return columns[0]

    def lacks(self, problem: str, option: str) -> BadInput:
        """The error that lists the headings, and the option that picks one."""
        listed = [repr(one_line(cell)[:40]) for cell in self._top.filled[:_HEADINGS_LISTED]]
        problem = problem.replace("{file}", repr(str(self.path)))
        return BadInput(f"{problem}. Its headings are {', '.join(listed)}. Pick one with {option}.")

    def name_columns(self) -> list[int]:
        """One column, or those of the given and the family name."""
        if self._name_column is not None:
            return [self.picked(self._name_column, "--name-column")]
        whole, given, family, asked = (
            [column for column in self.headed(pattern) if self.values(column)]
            for pattern in _NAME_HEADINGS
        )
        given = [column for column in given if column not in whole]
        family = [column for column in family if column not in whole + given]
        if len(given) == len(family) == 1:
            return given + family
        # "Nom" is the family name beside "Prénom", and "Nombre" the given one beside "Apellidos".
        if len(whole) == len(given + family) == 1 and " " not in self.headings[whole[0]]:
            return given + whole + family
        columns = whole or given or family or asked or self.headed(headings.NAME)
        if len(columns) != 1:
            raise self.lacks(
                "It is not clear which column of {file} has the names", "--name-column"
            )
        return columns

    def name_reader(self) -> Callable[[Row], str]:
        columns = self.name_columns()
        return lambda row: one_line(" ".join(self.text(row, column) for column in columns))


_NAME_HEADINGS = headings.NAME, headings.GIVEN_NAME, headings.FAMILY_NAME, headings.ASKS_FOR_NAME


def read_table(path: Path, name_column: str | None = None) -> Table:
    """From a workbook, the one tab that lists pupils."""
    tabs = read_tabs(read_bytes(path), path)
    tables = {name: Table(path, rows, name_column) for name, rows in tabs.items()}
    tables = {name: table for name, table in tables.items() if table.header} or tables
    if len(tables) > 1:
        raise BadInput(
            f"{str(path)!r} has several tabs of pupils: {', '.join(map(repr, tables))}."
            " Save the one that you want as a file of its own."
        )
    table = next(iter(tables.values()), None)
    if not table or not table.rows:
        raise BadInput(f"{str(path)!r} has no pupils in it. Give one row to each pupil.")
    limits.check_size("rows", len(table.rows), limits.TABLE_ROWS, "Give one class at a time.")
    return table


def one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def _matching(said: Sequence[str], heading: str) -> list[int]:
    wanted = headings.plain(heading)
    exact = [column for column, each in enumerate(said) if each == wanted]
    return exact or [column for column, each in enumerate(said) if wanted and wanted in each]


def _header(rows: list[Row], name_column: str | None) -> Row | None:
    """A title can look like a heading too, so the surest and widest row is taken."""

    def sureness(row: Row) -> int:
        said = list(map(headings.plain, row.cells))
        if name_column is not None and (columns := _matching(said, name_column)):
            return 4 if said[columns[0]] == headings.plain(name_column) else 3
        *sure, asked = (any(map(pattern.fullmatch, said)) for pattern in _NAME_HEADINGS)
        return 2 if any(sure) else int(asked)

    candidates = [row for row in rows[:_TITLE_ROWS] if sureness(row)]
    # Among placeholders such as "Name 1" and "Name 2", none is the heading.
    if len(candidates) == len(rows[:_TITLE_ROWS]) > 1 and max(map(sureness, candidates)) == 1:
        return None
    return max(candidates, key=lambda row: (len(row.filled) > 1, sureness(row)), default=None)
