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
from frogviz.classroom.rosters.roster import name_key, quoted
from frogviz.classroom.rosters.spreadsheets import FORMATS as TABLE_FORMATS
from frogviz.classroom.sets.dealing import Sheet
from frogviz.classroom.sets.record import Assignment, ClassSet, answer_table, read_set
from frogviz.classroom.sheets.booklet import FORMATS
from frogviz.errors import BadInput, CannotWrite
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


def would_change(record: Path, why: str) -> CannotWrite:
    """The error for a run that would change sheets that may have been printed."""
    return CannotWrite(
        f"{str(record)!r} records sheets that may have been printed, and {why}. Nothing was"
        " written. Make a second set under another name with -o, or add --force to move this"
        " set and its answers into a folder of their own."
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
    sheets = deal(pupils)
    return NamedSet(sheets, tuple(map(_assignment, sheets)))


def _continue_set(record: Path, pupils: Sequence[Pupil], deal: Deal, style: Style) -> NamedSet:
    try:
        earlier = read_set(record)
    except BadInput:
        raise would_change(record, "it cannot be read") from None
    old = earlier.assignments
    indexes = _indexes_in_record(pupils, old)
    _check_same_class(record, pupils, indexes, old)
    everyone = [Pupil(sheet.name, sheet.difficulty) for sheet in old]
    everyone += [Pupil("")] * sum(index >= len(old) for index in indexes)
    for index, pupil in zip(indexes, pupils, strict=True):
        everyone[index] = pupil
    sheets = deal(everyone)
    assignments = tuple(
        _assignment(sheet)._replace(has_left=at not in indexes) for at, sheet in enumerate(sheets)
    )
    for before, after in zip(old, assignments, strict=False):
        if _as_printed(before) != _as_printed(after):
            raise would_change(record, f"this would give {before.name!r} other tasks")
    has_teams = old[0].tasks[0].puzzle.has_teams
    if has_teams and earlier.naming(style.words).letters != style.words.naming.letters:
        raise would_change(record, "this would give their teams other letters")
    return NamedSet([sheets[index] for index in indexes], assignments, earlier)


def _indexes_in_record(pupils: Sequence[Pupil], old: Sequence[Assignment]) -> list[int]:
    """Each pupil's index among the recorded sheets. New pupils go after them."""
    indexes: dict[int, int] = {}
    free = dict(sorted(enumerate(old), key=lambda pair: pair[1].has_left))
    # Of two pupils with one name, each is matched first by spelling and difficulty.
    for key in (
        lambda who: (who.name, who.difficulty),
        lambda who: (name_key(who.name), who.difficulty),
        lambda who: name_key(who.name),
    ):
        keys = {index: key(sheet) for index, sheet in free.items()}
        for at, pupil in enumerate(pupils):
            wanted = None if at in indexes else key(pupil)
            if (index := next((i for i in free if keys[i] == wanted), None)) is not None:
                indexes[at] = index
                del free[index]
    new = iter(range(len(old), len(old) + len(pupils)))
    return [indexes[at] if at in indexes else next(new) for at in range(len(pupils))]


def _check_same_class(
    record: Path, pupils: Sequence[Pupil], indexes: list[int], old: Sequence[Assignment]
) -> None:
    """Refuse a list in which a name goes as another comes: one pupil might lose their sheet."""
    gone = [sheet.name for at, sheet in enumerate(old) if at not in indexes and not sheet.has_left]
    new = [pupil.name for pupil, index in zip(pupils, indexes, strict=True) if index >= len(old)]
    if gone and new:
        raise would_change(
            record,
            f"the list has {new[0]!r} in place of {gone[0]!r}. If that is one pupil, spell the"
            " name as on the sheet; if not, remove the one and add the other in two runs",
        )


def _assignment(sheet: Sheet) -> Assignment:
    return Assignment(sheet.number, sheet.name, sheet.practice.difficulty, tuple(sheet.exercises))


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
    record = Destination(record_beside(path)), class_set.to_bytes()
    table = Destination(_table_beside(path, table_format)), answer_table(class_set, table_format)
    if not named_set.earlier:
        # Other sheets may still be there, so the record comes last.
        return [*printed, table, record], []
    # The longer record suits the old sheets and the new, so it comes first.
    notes = _changes(named_set.earlier, class_set, words)
    if is_replaceable(*table):
        return [record, table, *printed], notes
    kept = words.say(
        "{file} has been changed, so it was kept. Add a row to it for any new pupil.",
        file=table[0].path.name,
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
    """Sentences that say who has joined the set, and who has left it."""
    before, after = ({sheet.number: sheet.name for sheet in s.present} for s in (earlier, now))
    notes = [words.say("Everybody who had a sheet keeps it.")]
    for number in sorted(before.keys() ^ after.keys()):
        name = quoted(words, [(before | after)[number]])
        if number in after:
            note = words.say("{name} was added, with sheet {number}.", name=name, number=number)
        else:
            note = words.say(
                "{name} is no longer in the list. Sheet {number} can still be marked.",
                name=name,
                number=number,
            )
        notes.append(note)
    return notes
