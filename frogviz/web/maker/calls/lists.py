"""Reading a list of pupils, and adding it to a class's rows.

A row has a `name`, a `difficulty`, `ids` and `hasLeft`. Its place is its sheet's number.
"""

from contextlib import suppress
from math import inf
from typing import Any

from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.class_list import ClassList, Pupil, class_from_rows, read_class
from frogviz.classroom.rosters.roster import UnclearColumn, name_key, quoted
from frogviz.classroom.rosters.spreadsheets import plain_tables
from frogviz.errors import BadInput
from frogviz.web.maker.calls.choices import Reply, TeacherChoices, uploaded
from frogviz.web.maker.calls.refusals import blaming
from frogviz.words.language import Words

Row = dict[str, Any]
StoredClass = dict[str, Any]

_HEADINGS = headings.NAME, headings.GIVEN_NAME, headings.FAMILY_NAME, headings.DETAIL


def read(choices: TeacherChoices) -> Reply:
    """The pupils of a `list` or, where that is unclear, its `tabs` for the teacher to pick from."""
    path, words = uploaded(choices["list"]), choices.style.words
    with blaming("list"):
        try:
            return _listed(read_class(path, words=words), choices)
        except UnclearColumn:
            return {"tabs": [_tab(*tab, words) for tab in plain_tables(path).items()]}


def read_picked(choices: TeacherChoices) -> Reply:
    """The pupils in the `rows` that the teacher picked."""
    rows = choices["rows"] or []
    with blaming("table-picker"):
        with suppress(UnclearColumn):
            if any(rows):
                pupils, notes = class_from_rows(rows, choices.style.words)
                # The teacher knows which columns were read, but not that a ticked row was not.
                has_all = len(pupils) == len(rows) - 1
                return _listed(ClassList(pupils, [] if has_all else notes), choices)
        raise BadInput("Choose one column of names, or one for each part of them.")


def _tab(name: str, rows: list[list[str]], words: Words) -> Reply:
    try:
        is_clear = bool(class_from_rows(rows, words))
    except BadInput:
        is_clear = False
    top = headings.plain_row(rows[0])
    has_headings = any(heading.fullmatch(cell) for heading in _HEADINGS for cell in top)
    return {"name": name, "rows": rows, "isClear": is_clear, "hasHeadings": has_headings}


def _listed(class_list: ClassList, choices: TeacherChoices) -> Reply:
    alike = most_alike(class_list.pupils, choices["classes"] or [])
    pupils = [pupil._asdict() for pupil in class_list.pupils]
    return {"pupils": pupils, "notes": class_list.notes, "alike": alike and alike["id"]}


def most_alike(pupils: list[Pupil], classes: list[StoredClass]) -> StoredClass | None:
    """The class that has the most of these pupils, if it has over half of them."""
    listed = {name_key(pupil.name) for pupil in pupils}

    def in_common(stored: StoredClass) -> int:
        return len(listed & {name_key(row["name"]) for row in stored["pupils"]})

    best = max(classes, key=in_common, default=None)
    return best if best and 2 * in_common(best) > len(listed) else None


def add(choices: TeacherChoices) -> Reply:
    """The class's `rows`, with the `listed` pupils whom it lacks. Nobody is moved or removed."""
    old, listed = choices["rows"] or [], [Pupil(**each) for each in choices["listed"]]
    rows, absent = with_pupils(old, listed)
    notes = _changes(old, rows, absent, choices.style.words) if old else []
    return {"rows": rows, "notes": notes}


def with_pupils(old: list[Row], listed: list[Pupil]) -> tuple[list[Row], list[Row]]:
    """The rows with the list's pupils in them, and those of the rows that the list lacks."""
    rows = [dict(row) for row in old]
    free = {at: row["name"] for at, row in enumerate(rows) if not row["hasLeft"]}
    places: dict[int, int] = {}
    for key in str, name_key:
        for line, pupil in enumerate(listed):
            same = (at for at, name in free.items() if key(name) == key(pupil.name))
            if line not in places and (at := next(same, None)) is not None:
                places[line] = at
                del free[at]
    # Newcomers whom the list gives a number come first, so that no other takes it.
    for line, pupil in sorted(enumerate(listed), key=lambda each: each[1].sheet or inf):
        if line not in places:
            rows += [new_row("", has_left=True) for _ in range(len(rows) + 1, pupil.sheet or 0)]
            places[line] = len(rows)
            rows.append(new_row(pupil.name))
        row = rows[places[line]]
        row["difficulty"] = pupil.difficulty or row["difficulty"]
        row["ids"] = {**row["ids"], **pupil.ids}
    return rows, [rows[at] for at in free]


def new_row(name: str, *, has_left: bool = False) -> Row:
    """A row. One with no name holds a number that is nobody's."""
    return {"name": name, "difficulty": "", "ids": {}, "hasLeft": has_left}


def _changes(old: list[Row], rows: list[Row], unlisted: list[Row], words: Words) -> list[str]:
    notes = [words.say("Everybody who had a sheet keeps it.")]
    for number, row in enumerate(rows[len(old) :], len(old) + 1):
        if row["name"]:
            name = quoted(words, [row["name"]])
            added = words.say("{name} was added, with sheet {number}.", name=name, number=number)
            notes.append(added)
    # A short list is of newcomers, and says nothing of the rest.
    if unlisted and 2 * len(unlisted) < len(old):
        names = quoted(words, [row["name"] for row in unlisted])
        notes.append(words.say("Not in this list, but still in the class: {names}.", names=names))
    return notes
