"""Tables as CSV and XLSX, in which text stays text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from frogviz.words.language import Words
from frogviz.writers.tables import never_a_formula

FORMATS = ("csv", "xlsx")
Cell = str | int | None
_WIDEST, _LINE_POINTS = 70, 15
_LONGEST_TAB_NAME = 31


class Tab(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    least_width: int = 8


def spreadsheet(tabs: Mapping[str, Tab], kind: str, words: Words) -> bytes:
    """A CSV file holds only the first tab."""
    return _xlsx(tabs) if kind == "xlsx" else _csv(next(iter(tabs.values())), words)


def _csv(tab: Tab, words: Words) -> bytes:
    # Where the comma is the decimal mark, spreadsheets expect semicolons between cells.
    delimiter = ";" if "," in words.number(0.5) else ","
    stream = io.StringIO()
    rows = (map(_harmless, row) for row in (tab.header, *tab.rows))
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    # Without the byte-order mark, Excel garbles accents.
    return stream.getvalue().encode("utf-8-sig")


def _harmless(cell: Cell) -> Cell:
    return never_a_formula(cell) if isinstance(cell, str) else cell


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
                sheet.set_column(column, column, _width(cells, tab.least_width), text)
                for line, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(line, column, cell, number)
                    else:
                        sheet.write_string(line, column, cell or "", text if line else bold)
    return stream.getvalue()


def _lines(cell: Cell) -> int:
    """Not every spreadsheet makes a row taller for text that wraps."""
    return sum(len(line) // _WIDEST + 1 for line in str(cell).split("\n"))


def _width(cells: Sequence[Cell], least: int) -> int:
    """A column with nothing in it yet is `least` wide."""
    longest = max(len(str(cell or "")) for cell in cells) + 3
    return min(_WIDEST, longest if any(cells[1:]) else max(longest, least))
