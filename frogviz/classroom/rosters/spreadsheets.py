"""Reads CSV files, plain lists and workbooks, and writes CSV and XLSX. Text stays text in each."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.words.language import Words
from frogviz.writers.tables import csv_text, delimiter_for, kept_as_text

FORMATS = ("csv", "xlsx")
"""The formats that can be written."""
TITLE_ROWS = 30
"""How far down the headings may be."""
_WORKBOOK_STARTS = b"PK\3\4", b"\xd0\xcf\x11\xe0"
"""How a workbook begins. Its name says little, for registers give text the ending .xls."""
_MOST_CELLS = 1_000_000
"""The most cells, empty or not, in the rectangle that one tab uses."""
_DELIMITERS = "\t;,"
_ENCODINGS = (*typed.ENCODINGS, "mac-roman", "cp1250", "cp1251")
_EXACT_NUMBERS = 10**15
"""A spreadsheet keeps 15 digits."""
_NOT_CONTENT = re.compile(r"\0|^```\w*|\Asep=.", re.MULTILINE)
"""A null, the fence round a table that was copied from a chat, and Excel's hint."""
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_WIDEST, _LINE_POINTS = 70, 15
_LONGEST_TAB_NAME = 31

CellValue = str | int | None


class TableRow(NamedTuple):
    """One row of a table that has been read, with its cells as text."""

    number: int
    """The number that a spreadsheet shows beside it."""
    cells: list[str]
    hides_rows: bool = False
    """Whether a cell seems to hold later rows, as it does between two stray quotes."""

    def cell(self, column: int | None) -> str:
        """A cell's text. It is empty if the row is too short, or there is no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def cells_from(self, column: int) -> str:
        """The cells from this column on, joined again as a list that was typed without quotes."""
        return ", ".join(filter(None, self.cells[column:]))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def read_within_limit(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise BadInput(
            "Cannot read {file!r}. {cause}.",
            "Check the name.",
            file=str(path),
            cause=error.strerror,
        ) from None
    if len(data) > limits.TABLE_BYTES:
        raise BadInput(
            "{file!r} is over the limit of {most} bytes.",
            "Give one class at a time.",
            file=str(path),
            most=limits.TABLE_BYTES,
        )
    return data


def read_tabs(
    path: Path, is_header: Callable[[list[str]], bool]
) -> tuple[dict[str, list[TableRow]], bool]:
    """The filled rows of each tab that has any, and whether the file was Unicode.

    A text file is one tab. `is_header` knows its row of headings, which shows what parts the cells.
    If it was not Unicode, its encoding was guessed and its accents may be wrong.
    """
    data, name = read_within_limit(path), str(path)
    if data.startswith(_WORKBOOK_STARTS):
        tabs = {tab: _filled_rows(rows, name) for tab, rows in _workbook_tabs(data, name)}
        return {tab: rows for tab, rows in tabs.items() if rows}, True
    text, is_unicode = typed.decode(data, repr(name), _ENCODINGS)
    if re.match(r"\s*<[!?a-zA-Z]", text):
        raise _not_a_workbook(name)
    text = _NOT_CONTENT.sub("", text)
    rows = _filled_rows(_text_rows(text, _delimiter(text, is_header), name), name)
    return ({"": rows} if rows else {}), is_unicode


def plain_tables(path: Path) -> dict[str, list[list[str]]]:
    """Each tab's cells, in rows of one length, for a teacher to pick columns from."""
    tables = {}
    for tab, rows in read_tabs(path, lambda _: False)[0].items():
        columns = range(max(len(row.cells) for row in rows))
        tables[tab] = [list(map(row.cell, columns)) for row in rows]
    return tables


def _filled_rows(rows: Iterable[TableRow], name: str) -> list[TableRow]:
    """The rows that are not empty. Reading stops as soon as there are too many."""
    tidy_rows = (row._replace(cells=list(map(_tidy_cell, row.cells))) for row in rows)
    most = limits.TABLE_ROWS + TITLE_ROWS
    kept = list(islice((row for row in tidy_rows if row.filled), most + 1))
    if len(kept) > most:
        raise BadInput(
            "{file!r} is over the limit of {most} rows.",
            "Give one class at a time.",
            file=name,
            most=limits.TABLE_ROWS,
        )
    return kept


def _tidy_cell(cell: str) -> str:
    """A cell's text, less invisible characters, a whole number's `.0` and our own apostrophe."""
    text = re.sub("\r\n?", "\n", _INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).strip())
    if re.fullmatch(r"[0-9]+\.0", text):
        return text.removesuffix(".0")
    is_guarded = text.startswith("'") and text == kept_as_text(text[1:])
    return text[1:] if is_guarded else text


def _delimiter(text: str, is_header: Callable[[list[str]], bool]) -> str:
    """The delimiter that parts the headings, or else the one that parts the most rows."""
    top = re.split("[\r\n]+", text[:20_000].strip())[: 2 * TITLE_ROWS]

    def fit(delimiter: str) -> tuple[bool, int, int]:
        rows = (next(csv.reader([line], delimiter=delimiter)) for line in top)
        parted = [cells for cells in rows if len(cells) > 1]
        return any(map(is_header, parted)), len(parted), -len(set(map(len, parted)))

    return max(_DELIMITERS, key=fit)


def _text_rows(text: str, delimiter: str, name: str) -> Iterator[TableRow]:
    text = re.sub(f'" +(?=[{delimiter}\r\n]|\\Z)', '"', text)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells):
                spans_lines = reader.line_num > line
                yield TableRow(number, cells, spans_lines and _hides_rows(cells, delimiter))
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(
            'Line {line} of {file!r} opens a quote (") that does not close at the end of a cell.',
            "Close it or remove it, or save the table from a spreadsheet.",
            line=line,
            file=name,
        ) from None


def _hides_rows(cells: list[str], delimiter: str) -> bool:
    """Whether a later line of some cell looks like a row: it has a name, and enough delimiters."""
    return any(
        len(re.findall(f"{delimiter}(?! )", line)) in {column, len(cells) - 1} - {0}
        and any(len(word) > 1 and word.istitle() for word in re.findall(r"\w+", line))
        for column, cell in enumerate(cells)
        for line in cell.splitlines()[1:]
    )


def _workbook_tabs(data: bytes, name: str) -> Iterator[tuple[str, Iterator[TableRow]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if _unpacked_size(data) > limits.TABLE_BYTES:
            raise BadInput(
                "{file!r} holds over {most} bytes of cells, which is the limit.",
                "Give one class at a time.",
                file=name,
                most=limits.TABLE_BYTES,
            )
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(tab.name, load_merged_cells=False)
                if cells.end and (cells.end[0] + 1) * (cells.end[1] + 1) > _MOST_CELLS:
                    raise BadInput(
                        "The tab {tab!r} of {file!r} reaches row {row} and column {column}, which"
                        " is over the limit of {most} cells.",
                        "Copy one class into a new workbook.",
                        tab=tab.name,
                        file=name,
                        row=cells.end[0] + 1,
                        column=cells.end[1] + 1,
                        most=_MOST_CELLS,
                    )
                yield (
                    tab.name,
                    _workbook_rows(cells.to_python(skip_empty_area=False, preserve_errors=True)),
                )
    except (CalamineError, zipfile.BadZipFile):
        raise _not_a_workbook(name) from None


def _not_a_workbook(name: str) -> BadInput:
    return BadInput(
        "{file!r} is not a workbook that can be read.",
        "Copy the class into a new one, and save it with no password.",
        file=name,
    )


def _unpacked_size(data: bytes) -> int:
    """The bytes of a workbook's cells. It is compressed, so a small file may hold a great many."""
    if not data.startswith(b"PK"):
        return len(data)
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    return sum(part.file_size for part in parts if part.filename.endswith((".xml", ".bin")))


def _workbook_rows(lines: Iterable[Sequence[object]]) -> Iterator[TableRow]:
    for number, line in enumerate(lines, 1):
        if line.count("") < len(line):
            yield TableRow(number, list(map(_as_text, line)))


def _as_text(value: object) -> str:
    """A workbook's value as it would be saved in a CSV file. An error is text, such as #NAME?."""
    if isinstance(value, int | float) and abs(value) >= _EXACT_NUMBERS:
        return f"{value:.5E}"
    return str(value)


class Tab(NamedTuple):
    """One table to write."""

    header: Sequence[str]
    rows: Sequence[Sequence[CellValue]]
    widths: Mapping[int, int] = {}
    """The widths, in characters, of the columns that are still to be filled in."""


def spreadsheet(tabs: Mapping[str, Tab], kind: str, words: Words) -> bytes:
    """The tabs as the bytes of a CSV or XLSX file. A CSV file holds only the first tab."""
    if kind == "xlsx":
        return _xlsx(tabs)
    first = next(iter(tabs.values()))
    text = csv_text([first.header, *first.rows], delimiter_for(words))
    # With a byte-order mark even if it has no accents yet, so that Excel saves those typed in.
    return text.removeprefix("\ufeff").encode("utf-8-sig")


def _xlsx(tabs: Mapping[str, Tab]) -> bytes:
    from xlsxwriter import Workbook

    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # The same bytes on every run.
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        number = book.add_format({"align": "left", "valign": "top"})
        bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#e8eee8"})
        for name, tab in tabs.items():
            sheet = book.add_worksheet(re.sub(r"[][:*?/\\']", " ", name)[:_LONGEST_TAB_NAME])
            sheet.freeze_panes(1, 1)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            for line, row in enumerate(tab.rows, 1):
                sheet.set_row(line, _LINE_POINTS * max(map(_line_count, row)))
            for column, cells in enumerate(zip(tab.header, *tab.rows, strict=True)):
                sheet.set_column(column, column, tab.widths.get(column) or _width(cells), text)
                for line, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(line, column, cell, number)
                    else:
                        sheet.write_string(line, column, cell or "", text if line else bold)
    return stream.getvalue()


def _line_count(cell: CellValue) -> int:
    """How many lines a cell wraps to. Not every spreadsheet makes the row taller by itself."""
    return sum(len(line) // _WIDEST + 1 for line in str(cell).split("\n"))


def _width(cells: Sequence[CellValue]) -> int:
    return min(_WIDEST, max(len(str(cell or "")) for cell in cells) + 3)
