"""Tables as CSV and XLSX, in which text stays text."""

import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from frogviz.words.language import Words
from frogviz.writers.tables import csv_text, delimiter_for

FORMATS = ("csv", "xlsx")
Cell = str | int | None
_WIDEST, _LINE_POINTS = 70, 15
_LONGEST_TAB_NAME = 31


class Tab(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    widths: Mapping[int, int] = {}
    """In characters, for the columns that are still to be filled in."""


def spreadsheet(tabs: Mapping[str, Tab], kind: str, words: Words) -> bytes:
    """A CSV file holds only the first tab."""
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
                sheet.set_row(line, _LINE_POINTS * max(map(_lines, row)))
            for column, cells in enumerate(zip(tab.header, *tab.rows, strict=True)):
                sheet.set_column(column, column, tab.widths.get(column) or _width(cells), text)
                for line, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(line, column, cell, number)
                    else:
                        sheet.write_string(line, column, cell or "", text if line else bold)
    return stream.getvalue()


def _lines(cell: Cell) -> int:
    """How many lines a cell wraps to. Not every spreadsheet makes the row taller by itself."""
    return sum(len(line) // _WIDEST + 1 for line in str(cell).split("\n"))


def _width(cells: Sequence[Cell]) -> int:
    return min(_WIDEST, max(len(str(cell or "")) for cell in cells) + 3)
