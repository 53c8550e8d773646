"""The rows of a CSV file, a plain list or a workbook, as text."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation import typed
from frogviz.writers.tables import kept_as_text

TITLE_ROWS = 30
"""How far down the headings may be."""
_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_MOST_CELLS = 1_000_000
"""In the rectangle that one tab uses, empty or not."""
_DELIMITERS = "\t;,"
_ENCODINGS = (*typed.ENCODINGS, "mac-roman", "cp1250", "cp1251")
_EXACT_NUMBERS = 10**15
"""A spreadsheet keeps 15 digits."""
_NOT_CONTENT = re.compile(r"\0|^```\w*|\Asep=.", re.MULTILINE)
"""A null, the fence round a table that was copied from a chat, and Excel's hint."""
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]
    hides_rows: bool = False
    """Whether a cell seems to hold later rows, as it does between two stray quotes."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Contents(NamedTuple):
    tabs: dict[str, list[Row]]
    """The rows that are not empty, in each tab that has any. A text file is one tab."""
    is_unicode: bool = True
    """If not, its encoding was guessed, and its accents may be wrong."""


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


def read_contents(path: Path, is_header: Callable[[list[str]], bool]) -> Contents:
    """`is_header` knows the row of headings, which shows how a text file parts its cells."""
    data, name = read_bytes(path), repr(str(path))
    if path.suffix.lower() in _WORKBOOKS:
        tabs = {tab: _kept(rows, name) for tab, rows in _workbook(data, name)}
        return Contents({tab: rows for tab, rows in tabs.items() if rows})
    text, is_unicode = typed.decode(data, name, _ENCODINGS)
    text = _NOT_CONTENT.sub("", text)
    rows = _kept(_delimited(text, _delimiter(text, is_header), name), name)
    return Contents({"": rows} if rows else {}, is_unicode)


def _kept(rows: Iterable[Row], name: str) -> list[Row]:
    """The rows that are not empty. Reading stops as soon as there are too many."""
    tidied = (row._replace(cells=list(map(_tidied, row.cells))) for row in rows)
    most = limits.TABLE_ROWS + TITLE_ROWS
    kept = list(islice((row for row in tidied if row.filled), most + 1))
    if len(kept) > most:
        raise BadInput(
            f"{name} is over the limit of {limits.TABLE_ROWS:,} rows. Give one class at a time."
        )
    return kept


def _tidied(cell: str) -> str:
    text = re.sub("\r\n?", "\n", _INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).strip())
    if re.fullmatch(r"[0-9]+\.0", text):
        return text.removesuffix(".0")
    is_guarded = text.startswith("'") and text == kept_as_text(text[1:])
    return text[1:] if is_guarded else text


def _delimiter(text: str, is_header: Callable[[list[str]], bool]) -> str:
    """The one that parts the headings; or else the one that parts the most rows."""
    top = re.split("[\r\n]+", text[:20_000].strip())[: 2 * TITLE_ROWS]

    def fit(delimiter: str) -> tuple[bool, int, int]:
        rows = (next(csv.reader([line], delimiter=delimiter)) for line in top)
        parted = [cells for cells in rows if len(cells) > 1]
        return any(map(is_header, parted)), len(parted), -len(set(map(len, parted)))

    return max(_DELIMITERS, key=fit)


def _delimited(text: str, delimiter: str, name: str) -> Iterator[Row]:
    text = re.sub(f'" +(?=[{delimiter}\r\n]|\\Z)', '"', text)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield Row(number, cells, reader.line_num > line and _hides_rows(cells, delimiter))
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(
            f'Line {line} of {name} opens a quote (") that does not close at the end of a cell.'
            " Close it or remove it, or save the table from a spreadsheet."
        ) from None


def _hides_rows(cells: list[str], delimiter: str) -> bool:
    """Whether a later line of a cell has a word, and the cells of a row, or of its first part."""
    return any(
        len(re.findall(f"{delimiter}(?! )", line)) in {column, len(cells) - 1} - {0}
        and any(len(word) > 1 and word.istitle() for word in re.findall(r"\w+", line))
        for column, cell in enumerate(cells)
        for line in cell.splitlines()[1:]
    )


def _workbook(data: bytes, name: str) -> Iterator[tuple[str, Iterator[Row]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if _unpacked_size(data) > limits.TABLE_BYTES:
            raise BadInput(
                f"{name} holds over {limits.TABLE_BYTES:,} bytes of cells, which is the limit."
                " Give one class at a time."
            )
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(tab.name, load_merged_cells=False)
                if cells.end and (cells.end[0] + 1) * (cells.end[1] + 1) > _MOST_CELLS:
                    raise BadInput(
                        f"The tab {tab.name!r} of {name} reaches row {cells.end[0] + 1:,} and"
                        f" column {cells.end[1] + 1:,}, which is over the limit of"
                        f" {_MOST_CELLS:,} cells. Copy one class into a new workbook."
                    )
                yield tab.name, _rows(cells.to_python(skip_empty_area=False, preserve_errors=True))
    except (CalamineError, zipfile.BadZipFile):
        raise BadInput(
            f"{name} is not a workbook that can be read. Copy the class into a new one, and save"
            " it with no password."
        ) from None


def _unpacked_size(data: bytes) -> int:
    """A workbook is compressed, so a small file may hold a million rows."""
    if not data.startswith(b"PK"):
        return len(data)
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    return sum(part.file_size for part in parts if part.filename.endswith((".xml", ".bin")))


def _rows(lines: Iterable[Sequence[object]]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.count("") < len(line):
            yield Row(number, list(map(_as_text, line)))


def _as_text(value: object) -> str:
    """As a spreadsheet would save it in a CSV file. An error is its text, such as #NAME?."""
    if isinstance(value, int | float) and abs(value) >= _EXACT_NUMBERS:
        return f"{value:.5E}"
    return str(value)
