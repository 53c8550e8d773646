"""A named set's record and answer table, which must go on matching the sheets that were printed.

The record lists the sheets in the order in which they were dealt. Dealing again with new pupils at
the end gives the others the same tasks, which is checked before anything is written.
"""

import re
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from frogviz.classroom.rosters.class_list import Pupil
from frogviz.classroom.rosters.roster import quoted
from frogviz.classroom.rosters.spreadsheets import FORMATS as TABLE_FORMATS
from frogviz.classroom.sets.dealing import Sheet
from frogviz.classroom.sets.numbering import sheet_numbers, would_change
from frogviz.classroom.sets.record import Assignment, ClassSet, answer_table, read_set
from frogviz.classroom.sheets.booklet import FORMATS
from frogviz.errors import BadInput, CannotWrite, translatable
from frogviz.files import Destination, is_replaceable
from frogviz.files.atomic import writing_to
from frogviz.style import Style
from frogviz.words.language import Words

Deal = Callable[[Sequence[Pupil]], list[Sheet]]
FilesToWrite = list[tuple[Destination, bytes]]


class NamedSet(NamedTuple):
    sheets: list[Sheet]
    """The sheets to print: those of the class list, in its order."""
    assignments: tuple[Assignment, ...]
    """The sheets to record, by number. They include those of pupils who have left."""
    earlier: ClassSet | None = None
    """The record that this set continues."""


def record_beside(sheets: Path) -> Path:
    return sheets.with_name(f"{sheets.stem}-set.json")


def _table_beside(sheets: Path, table_format: str) -> Path:
    return sheets.with_name(f"{sheets.stem}-answers.{table_format}")


def mark_command(sheets: Path, table_format: str) -> str:
    """The command that marks the set, from its own folder. Every shell takes double quotes."""
    names = record_beside(sheets).name, _table_beside(sheets, table_format).name
    record, table = (name if re.fullmatch(r"[\w.-]+", name) else f'"{name}"' for name in names)
    return f"frogviz mark --set {record} --answers {table} -o slips.pdf"


def check_no_record(sheets: Path) -> None:
    """Refuse to put other sheets in the place of a named set's."""
    if record_beside(sheets).exists():
        raise would_change(
            record_beside(sheets), translatable("these sheets would take their place")
        )


def deal_named_set(
    record: Path, pupils: Sequence[Pupil], deal: Deal, style: Style, *, force: bool
) -> NamedSet:
    """Deal a set, or continue the recorded one. `force` deals afresh only if that fails."""
    try:
        if record.is_file():
            return _continue_set(record, pupils, deal, style)
    except CannotWrite:
        if not force:
            raise
    return _deal_after((), record, pupils, deal)


def _deal_after(
    old: Sequence[Assignment], record: Path, pupils: Sequence[Pupil], deal: Deal
) -> NamedSet:
    """Deal every sheet up to the last, since each depends on those before it."""
    listed = dict(zip(sheet_numbers(record, pupils, old), pupils, strict=True))
    known = {each.number: Pupil(each.name, each.difficulty, ids=each.ids) for each in old} | listed
    everyone = [known.get(number, Pupil("")) for number in range(1, max(known) + 1)]
    sheets = deal(everyone)
    assignments = tuple(
        Assignment(
            *(sheet.number, sheet.name, sheet.practice.difficulty, tuple(sheet.exercises)),
            has_left=sheet.number not in listed,
            ids=pupil.ids,
        )
        for sheet, pupil in zip(sheets, everyone, strict=True)
    )
    return NamedSet([sheets[number - 1] for number in listed], assignments)


def _continue_set(record: Path, pupils: Sequence[Pupil], deal: Deal, style: Style) -> NamedSet:
    try:
        earlier = read_set(record)
    except BadInput:
        raise would_change(record, translatable("it cannot be read")) from None
    old = earlier.assignments
    now = _deal_after(old, record, pupils, deal)
    for before, after in zip(old, now.assignments, strict=False):
        if before.name and _as_printed(before) != _as_printed(after):
            why = translatable("this would give {name!r} other tasks")
            raise would_change(record, why, name=before.name)
    has_teams = old[0].tasks[0].puzzle.has_teams
    if has_teams and earlier.naming(style.words).letters != style.words.naming.letters:
        raise would_change(record, translatable("this would give their teams other letters"))
    return now._replace(earlier=earlier)


def _as_printed(assignment: Assignment) -> object:
    """The parts of a sheet that must not change once it has been printed."""
    return assignment.number, [(task.puzzle.name, task.shown_moves) for task in assignment.tasks]


def with_marking_files(
    printed: FilesToWrite, named_set: NamedSet, class_set: ClassSet, table_format: str
) -> tuple[FilesToWrite, list[str]]:
    """The sheets and key with their record and table, in an order that is safe to interrupt.

    A table that has been filled in stays as it is, so the notes say which rows it may lack.
    """
    path, words = printed[0][0].path, class_set.style.words
    earlier = named_set.earlier
    # A copy of the folder may lack the hidden signatures, but the record says what was written.
    old_record = earlier.to_bytes() if earlier else None
    old_table = answer_table(earlier, table_format) if earlier else None
    record = Destination(record_beside(path), earlier=old_record), class_set.to_bytes()
    table_file = Destination(_table_beside(path, table_format), earlier=old_table)
    table = table_file, answer_table(class_set, table_format)
    if not earlier:
        # Other sheets may still be there, so the record comes last.
        return [*printed, table, record], []
    # The longer record suits the old sheets and the new, so it comes first.
    notes = _changes(earlier, class_set, words)
    if is_replaceable(*table):
        return [record, table, *printed], notes
    kept = words.say(
        "{file} has been changed, so it was kept. Add a row to it for any new pupil.",
        file=table_file.path.name,
    )
    return [record, *printed], [*notes, kept]


def move_set_aside(sheets: Path, words: Words) -> list[str]:
    """Move any set of this name into a new folder, where it can still be marked, and say so."""
    marking = [record_beside(sheets), *(_table_beside(sheets, kind) for kind in TABLE_FORMATS)]
    if not any(map(Path.is_file, marking)):
        return []
    printed = [
        sheets.with_name(f"{sheets.stem}{part}.{kind}") for part in ("", "-key") for kind in FORMATS
    ]
    folders = (sheets.with_name(f"{sheets.stem}-replaced-{number}") for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    for path in filter(Path.is_file, marking + printed):
        with writing_to(path):
            folder.mkdir(exist_ok=True)
            path.rename(folder / path.name)
    return [words.say("The earlier set and its answers were moved to {folder}.", folder=folder)]


def _changes(earlier: ClassSet, now: ClassSet, words: Words) -> list[str]:
    """Sentences that say who has joined the set, who has left it, and whose name has changed."""
    before, after = ({sheet.number: sheet.name for sheet in s.present} for s in (earlier, now))
    notes = [words.say("Everybody who had a sheet keeps it.")]
    for number, name in sorted((before | after).items()):
        if number not in before:
            note = translatable("{name} was added, with sheet {number}.")
        elif number not in after:
            note = translatable(
                "{name} is no longer in the list. Sheet {number} can still be marked."
            )
        elif name != before[number]:
            note = translatable("Sheet {number} now has the name {name}.")
        else:
            continue
        notes.append(words.say(note, name=quoted(words, [name]), number=number))
    return notes
