"""The table in which a teacher enters a class set's answers."""

from pathlib import Path

from frogviz.classroom.marking import headings
from frogviz.classroom.marking.rows import read_tabs
from frogviz.classroom.marking.spreadsheets import Tab, spreadsheet
from frogviz.classroom.sets.record import ClassSet
from frogviz.errors import BadInput
from frogviz.words.language import Words

_ANSWER_WIDTH = 36


def answer_table(class_set: ClassSet, kind: str = "csv") -> bytes:
    """A row for each sheet, with an empty cell for each task."""
    say = _recognised(class_set.style.words).say
    tasks = range(1, class_set.tasks_per_sheet + 1)
    header = [say("Name"), say("Sheet"), *(say("Task {number}", number=task) for task in tasks)]
    rows = [[sheet.name, sheet.number, *(None for _ in tasks)] for sheet in class_set.sheets]
    return spreadsheet(
        {say("Answers"): Tab(header, rows, _ANSWER_WIDTH)}, kind, class_set.style.words
    )


def _recognised(words: Words) -> Words:
    """English, if marking would not know these words for its columns, as in an own catalogue."""
    name, sheet = headings.plain(words.say("Name")), headings.plain(words.say("Sheet"))
    return words if headings.NAME.fullmatch(name) and headings.SHEET.fullmatch(sheet) else Words()


def is_blank(present: bytes) -> bool:
    """Whether a CSV file is an answer table with nothing filled in, and so safe to replace."""
    try:
        header, *rows = read_tabs(present, Path("answers.csv"))[""]
    except (BadInput, KeyError):
        return False
    tasks = [heading.rpartition(" ")[2] for heading in header.cells[2:]]
    is_ours = bool(tasks) and tasks == [str(task) for task in range(1, len(tasks) + 1)]
    return is_ours and all(row.filled[1:] == [str(at)] for at, row in enumerate(rows, 1))
