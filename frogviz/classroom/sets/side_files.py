"""The files that go beside the sheets, under names that the user never gave."""

import re
from collections.abc import Sequence
from pathlib import Path

from frogviz.classroom.sets.dealing import Sheet
from frogviz.files import Unnamed
from frogviz.style import Style
from frogviz.writers.signatures import has_signature

# An undated Typst title that ends in ": key", as plain text or as UTF-16.
_KEY_TITLE = re.compile(rb"<</Title(\(.*: key\)|<\w*003A0020006B00650079>)/Creator\(Typst .*\)>>")


def key_beside(sheets: Path, content: bytes) -> Unnamed:
    return Unnamed(sheets.with_stem(f"{sheets.stem}-key"), content, _is_our_key)


def marking_files(
    path: Path, title: str, sheets: Sequence[Sheet], style: Style, table_format: str
) -> list[Unnamed]:
    """The set's record, and the table for its answers. One that is being filled in is kept."""
    from frogviz.classroom.marking.answer_table import answer_table, is_blank
    from frogviz.classroom.sets import record

    recorded = tuple(
        record.Sheet(
            sheet.number,
            sheet.name,
            sheet.practice.difficulty,
            tuple(record.Task(each.puzzle, each.shown) for each in sheet.exercises),
        )
        for sheet in sheets
    )
    class_set = record.ClassSet(title, recorded, style)
    return [
        Unnamed(path.with_name(f"{path.stem}-set.json"), class_set.to_bytes(), _is_our_record),
        Unnamed(
            path.with_name(f"{path.stem}-answers.{table_format}"),
            answer_table(class_set, table_format),
            is_blank if table_format == "csv" else has_signature,
        ),
    ]


def _is_our_record(present: bytes) -> bool:
    return bool(re.match(rb'\{\s*"generator": "frogviz"', present))


def _is_our_key(present: bytes) -> bool:
    """An unmarked key is known by its title and font.

    A viewer that saves notes into a PDF either rewrites its title's entry or adds a second ending.
    """
    untouched = present.count(b"%%EOF") == 1 and b"%frogviz:" not in present
    unmarked = untouched and b"+DejaVuSans" in present and _KEY_TITLE.search(present)
    return bool(unmarked) or has_signature(present)
