"""A table as Markdown, HTML or CSV. Whatever a cell holds stays text in each."""

import csv
import html
import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]|~$#]")
_TEMPLATE_SIGNS = {ord("{"): "&#123;", ord("}"): "&#125;"}
_WIDEST_PADDING = 72
_FORMULA = re.compile(r"\s*[-=+@]")
_CONVERTED = re.compile(r"[0-9]+(?:[-/.,: ][0-9]+)+|0[0-9]+|[0-9]{12,}")
"""What a spreadsheet would turn into a date or another number."""


class Identifier(str):
    """Text that another program will look up, such as a pupil's ID. 007 must stay 007."""


class Cell(NamedTuple):
    shown: str
    data: str | None = None
    """What a spreadsheet gets, if that differs."""


class Column(NamedTuple):
    heading: str
    cells: Sequence[Cell]
    numeric: bool = False


class Table(NamedTuple):
    """Columns of text, with a title and notes. The first column names the rows."""

    columns: Sequence[Column]
    title: str = ""
    notes: Sequence[str] = ()
    lang: str = "en"
    delimiter: str = ","

    @property
    def headings(self) -> list[str]:
        return [column.heading for column in self.columns]

    @property
    def rows(self) -> list[list[str]]:
        return [[cell.shown for cell in row] for row in _across(self)]


def _across(table: Table) -> list[tuple[Cell, ...]]:
    return list(zip(*(column.cells for column in table.columns), strict=True))


def _in_html(text: str) -> str:
    """Escape text for HTML.

    Braces are escaped too, or a site generator would take them for tags.
    """
    return html.escape(text, quote=False).translate(_TEMPLATE_SIGNS)


def _in_markdown(text: str) -> str:
    return _in_html(_MARKDOWN_SIGNS.sub(r"\\\g<0>", text))


def as_markdown(table: Table) -> str:
    """A Markdown table, lined up so that it reads in a terminal too."""
    columns = []
    for heading, cells, numeric in table.columns:
        texts = [_in_markdown(text) for text in (heading, *(cell.shown for cell in cells))]
        width = min(_WIDEST_PADDING, max(3, *map(len, texts)))
        head, *body = (text.rjust(width) if numeric else text.ljust(width) for text in texts)
        columns.append([head, "-" * (width - 1) + (":" if numeric else "-"), *body])
    lines = "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))
    title = [f"**{_in_markdown(table.title.strip())}**"] if table.title else []
    return "\n\n".join([*title, lines, *map(_in_markdown, table.notes)]) + "\n"


def as_html(table: Table) -> str:
    """A fragment with no look of its own, in ASCII, so that it suits any page."""

    def line(texts: Sequence[str], scope: str) -> str:
        cells = []
        for index, (text, column) in enumerate(zip(texts, table.columns, strict=True)):
            align = f'style="text-align:{"end" if column.numeric else "start"}"'
            if scope == "col" or index == 0:
                cells.append(f'<th scope="{scope}" {align}>{_in_html(text)}</th>')
            else:
                cells.append(f"<td {align}>{_in_html(text)}</td>")
        return f"<tr>{''.join(cells)}</tr>"

    lines = [
        # On a phone, it scrolls by itself and not with the page.
        '<div style="overflow-x:auto" tabindex="0">',
        f'<table class="frogviz" lang="{html.escape(table.lang)}">',
        *([f"<caption>{_in_html(table.title)}</caption>"] if table.title else []),
        f"<thead>{line(table.headings, 'col')}</thead>",
        "<tbody>",
        *(line(row, "row") for row in table.rows),
        "</tbody>",
        "</table>",
        "</div>",
        *(f"<p>{_in_html(note)}</p>" for note in table.notes),
    ]
    return "\n".join([*lines, ""]).encode("ascii", "xmlcharrefreplace").decode()


def as_csv(table: Table) -> str:
    def stored(cell: Cell, column: Column) -> str | int:
        text = cell.shown if cell.data is None else cell.data
        return int(text) if column.numeric and text.isdecimal() else text

    rows = [list(map(stored, row, table.columns)) for row in _across(table)]
    return csv_text([table.headings, *rows], table.delimiter)


class _Locale(Protocol):
    number: Callable[[float], str]


def delimiter_for(locale: _Locale) -> str:
    """A CSV file's delimiter.

    Where the comma is the decimal mark, spreadsheets expect semicolons.
    """
    return ";" if "," in locale.number(0.5) else ","


def csv_text(rows: Iterable[Sequence[str | int | None]], delimiter: str) -> str:
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(
        [kept_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    text = stream.getvalue()
    # Without a byte-order mark, Excel misreads accents.
    return text if text.isascii() else f"\ufeff{text}"


def kept_as_text(text: str) -> str:
    """The text, with an apostrophe in front if a spreadsheet would change it: `'12-2-21`."""
    is_converted = _CONVERTED.fullmatch(text) and not isinstance(text, Identifier)
    return f"'{text}" if is_converted or _FORMULA.match(text) else text


TABLES: dict[str, Callable[[Table], str]] = {"md": as_markdown, "csv": as_csv, "html": as_html}
