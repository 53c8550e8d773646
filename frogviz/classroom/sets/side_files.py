"""The files that go beside the sheets, under names that the user never gave."""

import re
from collections.abc import Sequence
from pathlib import Path

from frogviz.classroom.sets.dealing import Sheet
from frogviz.files import Destination
from frogviz.style import Style


def key_beside(sheets: Path, content: bytes) -> tuple[Destination, bytes]:
    return Destination(sheets.with_stem(f"{sheets.stem}-key")), content


def marking_files(
    path: Path, title: str, sheets: Sequence[Sheet], style: Style, table_format: str
) -> list[tuple[Destination, bytes]]:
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
    record_file = Destination(path.with_name(f"{path.stem}-set.json"), False, _is_our_record)
    table = path.with_name(f"{path.stem}-answers.{table_format}")
    table_file = Destination(table, False, is_blank if table_format == "csv" else None)
    return [
        (record_file, class_set.to_bytes()),
        (table_file, answer_table(class_set, table_format)),
    ]


def _is_our_record(present: bytes) -> bool:
    return bool(re.match(rb'\{\s*"generator": "frogviz"', present))
