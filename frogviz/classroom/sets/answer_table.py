"""The table in which a teacher enters a class set's answers."""

from collections.abc import Mapping, Sequence

from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.spreadsheets import Cell, Tab, spreadsheet
from frogviz.classroom.sets.record import ClassSet
from frogviz.words.language import Words

Typed = Mapping[int, Sequence[tuple[str, bool | None]]]
"""For each sheet's number, each task's answer and the teacher's own mark, if any."""
_ANSWER_WIDTH = 36


def answer_table(class_set: ClassSet, kind: str = "csv", filled: Typed | None = None) -> bytes:
    """A row for each sheet, with cells for each task's answer and for the teacher's own mark."""
    words, count = class_set.style.words, class_set.tasks_per_sheet
    header = _header(words, count)
    # Marking finds the columns by their headings, and knows none in a teacher's own language.
    known = {0: headings.NAME, 1: headings.SHEET, -1: headings.OVERRIDE}
    if not all(pattern.fullmatch(headings.plain(header[at])) for at, pattern in known.items()):
        header = _header(Words(), count)
    rows: list[list[Cell]] = []
    for sheet in class_set.present:
        texts, overrides = zip(*(filled or {}).get(sheet.number, [("", None)] * count), strict=True)
        marks = [None if override is None else int(override) for override in overrides]
        rows.append([sheet.name, sheet.number, *texts, *marks])
    widths = dict.fromkeys(range(2, 2 + count), _ANSWER_WIDTH)
    return spreadsheet({words.say("Answers"): Tab(header, rows, widths)}, kind, words)


def _header(words: Words, count: int) -> list[str]:
    say, numbers = words.say, range(1, count + 1)
    tasks = [say("Task {number}", number=number) for number in numbers]
    overrides = [say("Override {number}", number=number) for number in numbers]
    return [say("Name"), say("Sheet"), *tasks, *overrides]
