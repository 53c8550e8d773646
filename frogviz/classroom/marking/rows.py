"""The rows of a CSV file, a plain list or a workbook, as text."""

import csv
import io
import re
import unicodedata
from datetime import date, time, timedelta
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.typed import decoded
from frogviz.writers.tables import never_a_formula

_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_EXACT_NUMBERS = 10**15
"""A spreadsheet keeps 15 digits."""
_SNIFFED_CHARACTERS = 20_000
_NOT_CONTENT = re.compile(r"\0|^```\w*", re.MULTILINE)
"""A null, and the fence round a table that was copied from a chat."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {str(path)!r}. {error.strerror}. Check the name.") from None
    if len(data) > limits.TABLE_BYTES:
        raise BadInput(
            f"{str(path)!r} is over the limit of {limits.TABLE_BYTES:,} bytes. Give one class."
        )
    return data


def read_tabs(data: bytes, path: Path) -> dict[str, list[Row]]:
    """The rows that are not empty, in each tab that has any. A text file is one tab."""
    is_workbook = path.suffix.lower() in _WORKBOOKS
    tabs = _workbook(data, path) if is_workbook else {"": _delimited(data, path)}
    numbered = {name: _numbered(lines) for name, lines in tabs.items()}
    return {name: rows for name, rows in numbered.items() if rows}


def _numbered(lines: list[list[str]]) -> list[Row]:
    rows = (Row(number, list(map(_tidied, cells))) for number, cells in enumerate(lines, 1))
    return [row for row in rows if row.filled]


def _tidied(cell: str) -> str:
    visible = re.sub("[\ufeff\u200b\u2060]", "", unicodedata.normalize("NFC", cell)).strip()
    text = re.sub("\r\n?", "\n", visible)
    is_guarded = text.startswith("'") and text == never_a_formula(text[1:])
    return text[1:] if is_guarded else text


def _delimited(data: bytes, path: Path) -> list[list[str]]:
    from clevercsv import Sniffer

    text = _NOT_CONTENT.sub("", decoded(data, repr(str(path))))
    dialect = Sniffer().sniff(text[:_SNIFFED_CHARACTERS], delimiters=",;\t")
    # Only its delimiter is wanted: it takes the / of G/RR/G for an escape.
    delimiter = (dialect and dialect.delimiter) or ","
    try:
        lines = io.StringIO(text, newline="")
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise BadInput(f"Cannot read {str(path)!r}: {error}. Save it again as CSV.") from None


def _workbook(data: bytes, path: Path) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            book.get_sheet_by_name(tab.name, load_merged_cells=False)
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
        ]
        tabs = {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
    except CalamineError:
        raise BadInput(
            f"{str(path)!r} is not a workbook that can be read. Save it again, with no password."
        ) from None
    return {name: [list(map(_as_text, line)) for line in lines] for name, lines in tabs.items()}


def _as_text(value: str | float | date | time | timedelta) -> str:
    """As a spreadsheet would save it in a CSV file."""
    if isinstance(value, int | float) and abs(value) >= _EXACT_NUMBERS:
        return f"{value:.5E}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
