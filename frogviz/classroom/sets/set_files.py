"""A named set's record and answer table, which must go on matching the sheets that were printed.

The record lists the sheets in the order in which they were dealt. Dealing again with new pupils at
the end gives the others the same tasks, which is checked before anything is written.
"""

import re
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from frogviz.classroom.rosters.roster import name_key, quoted
from frogviz.classroom.rosters.spreadsheets import FORMATS as TABLE_FORMATS
from frogviz.classroom.sets.answer_table import answer_table
from frogviz.classroom.sets.dealing import Pupil, Sheet
from frogviz.classroom.sets.record import Assignment, ClassSet, read_set
from frogviz.classroom.sheets.booklet import FORMATS
from frogviz.errors import BadInput, CannotWrite
from frogviz.families.practice import Exercise
from frogviz.files import Destination, is_replaceable
from frogviz.files.atomic import writing_to
from frogviz.style import Style
from frogviz.words.language import Words

Deal = Callable[[Sequence[Pupil]], list[Sheet]]
Files = list[tuple[Destination, bytes]]


class NamedSet(NamedTuple):
    sheets: list[Sheet]
    """To print: those of the class list, in its order."""
    assignments: tuple[Assignment, ...]
    """To record: those of pupils who have left too, by number."""
    earlier: ClassSet | None = None
    """The record that this set continues."""


def record_beside(sheets: Path) -> Path:
    return sheets.with_name(f"{sheets.stem}-set.json")


def _table_beside(sheets: Path, table_format: str) -> Path:
    return sheets.with_name(f"{sheets.stem}-answers.{table_format}")


def mark_command(sheets: Path, table_format: str) -> str:
    """What marks the set, from its own folder. Every shell understands double quotes."""
    names = record_beside(sheets).name, _table_beside(sheets, table_format).name
    record, table = (name if re.fullmatch(r"[\w.-]+", name) else f'"{name}"' for name in names)
    return f"frogviz mark --set {record} --answers {table} -o slips.pdf"


def would_change(record: Path, why: str) -> CannotWrite:
    return CannotWrite(
        f"{str(record)!r} records sheets that may have been printed, and {why}. Nothing was"
        " written. Make a second set under another name with -o, or add --force to move this"
        " set and its answers into a folder of their own."
    )


def deal_named_set(
    record: Path, pupils: Sequence[Pupil], deal: Deal, style: Style, *, force: bool
) -> NamedSet:
    """Continue the recorded set. Only if that cannot be done does `force` deal a new one."""
    try:
        if record.is_file():
            return _continued(record, pupils, deal, style)
    except CannotWrite:
        if not force:
            raise
    sheets = deal(pupils)
    return NamedSet(sheets, tuple(map(_assignment, sheets)))


def _continued(record: Path, pupils: Sequence[Pupil], deal: Deal, style: Style) -> NamedSet:
    try:
        earlier = read_set(record)
    except BadInput:
        raise would_change(record, "it cannot be read") from None
    old = earlier.assignments
    places = _places_in_record(pupils, old)
    _check_same_class(record, pupils, places, old)
    everyone = [Pupil(each.name, each.difficulty) for each in old]
    everyone += [Pupil("")] * sum(place >= len(old) for place in places)
    for place, pupil in zip(places, pupils, strict=True):
        everyone[place] = pupil
    sheets = deal(everyone)
    assignments = tuple(
        _assignment(sheet)._replace(has_left=at not in places) for at, sheet in enumerate(sheets)
    )
    for before, after in zip(old, assignments, strict=False):
        if _printed(before) != _printed(after):
            raise would_change(record, f"this would give {before.name!r} other tasks")
    has_teams = old[0].tasks[0].puzzle.has_teams
    if has_teams and earlier.naming(style.words).letters != style.words.naming.letters:
        raise would_change(record, "this would give their teams other letters")
    return NamedSet([sheets[place] for place in places], assignments, earlier)


def _places_in_record(pupils: Sequence[Pupil], old: Sequence[Assignment]) -> list[int]:
    """Each pupil's index among the recorded sheets. New pupils go after them."""
    places: dict[int, int] = {}
    free = dict(sorted(enumerate(old), key=lambda each: each[1].has_left))
    # Of two pupils with one name, each is matched first by spelling and difficulty.
    for key in (
        lambda each: (each.name, each.difficulty),
        lambda each: (name_key(each.name), each.difficulty),
        lambda each: name_key(each.name),
    ):
        keys = {place: key(each) for place, each in free.items()}
        for at, pupil in enumerate(pupils):
            wanted = None if at in places else key(pupil)
            if (place := next((p for p in free if keys[p] == wanted), None)) is not None:
                places[at] = place
                del free[place]
    new = iter(range(len(old), len(old) + len(pupils)))
    return [places[at] if at in places else next(new) for at in range(len(pupils))]


def _check_same_class(
    record: Path, pupils: Sequence[Pupil], places: list[int], old: Sequence[Assignment]
) -> None:
    """A name that goes as another comes may be one pupil, whose printed sheet would be lost."""
    gone = [each.name for at, each in enumerate(old) if at not in places and not each.has_left]
    new = [pupil.name for pupil, place in zip(pupils, places, strict=True) if place >= len(old)]
    if gone and new:
        raise would_change(
            record,
            f"the list has {new[0]!r} in place of {gone[0]!r}. If that is one pupil, spell the"
            " name as on the sheet; if not, remove the one and add the other in two runs",
        )


def _assignment(sheet: Sheet) -> Assignment:
    tasks = tuple(Exercise(each.puzzle, shown=each.shown) for each in sheet.exercises)
    return Assignment(sheet.number, sheet.name, sheet.practice.difficulty, tasks)


def _printed(assignment: Assignment) -> object:
    return assignment.number, [(task.puzzle.name, task.shown) for task in assignment.tasks]


def with_marking_files(
    printed: Files, named: NamedSet, class_set: ClassSet, table_format: str
) -> tuple[Files, list[str]]:
    """The sheets and key with their record and table, in an order that is safe to interrupt.

    A table that has been filled in stays as it is, so the notes say which rows it may lack.
    """
    path, words = printed[0][0].path, class_set.style.words
    record = Destination(record_beside(path)), class_set.to_bytes()
    table = Destination(_table_beside(path, table_format)), answer_table(class_set, table_format)
    if not named.earlier:
        # Other sheets may still be there, so the record comes last.
        return [*printed, table, record], []
    # The longer record suits the old sheets and the new, so it comes first.
    notes = _changes(named.earlier, class_set, words)
    if is_replaceable(*table):
        return [record, table, *printed], notes
    return [record, *printed], [*notes, _table_kept(table[0].path, words)]


def move_set_aside(sheets: Path, words: Words) -> list[str]:
    """Move any set of this name into a new folder, where it can still be marked, and say so."""
    marking = [record_beside(sheets), *(_table_beside(sheets, kind) for kind in TABLE_FORMATS)]
    if not any(map(Path.is_file, marking)):
        return []
    printed = [
        sheets.with_name(f"{sheets.stem}{part}.{kind}") for part in ("", "-key") for kind in FORMATS
    ]
    folders = (sheets.with_name(f"{sheets.stem}-replaced-{number}") for number in count(1))
    folder = next(each for each in folders if not each.exists())
    for path in filter(Path.is_file, marking + printed):
        with writing_to(path):
            folder.mkdir(exist_ok=True)
            path.rename(folder / path.name)
    said = words.say("The earlier set and its answers were moved to {folder}.", folder=str(folder))
    return [said]


def _changes(earlier: ClassSet, now: ClassSet, words: Words) -> list[str]:
    before, after = ({each.number: each.name for each in s.present} for s in (earlier, now))
    notes = [words.say("Everybody who had a sheet keeps it.")]
    for number in sorted(before.keys() ^ after.keys()):
        name = quoted(words, [(before | after)[number]])
        if number in after:
            said = words.say("{name} was added, with sheet {number}.", name=name, number=number)
        else:
            said = words.say(
                "{name} is no longer in the list. Sheet {number} can still be marked.",
                name=name,
                number=number,
            )
        notes.append(said)
    return notes


def _table_kept(path: Path, words: Words) -> str:
    return words.say(
        "{file} has been changed, so it was kept. Add a row to it for any new pupil.",
        file=path.name,
    )
