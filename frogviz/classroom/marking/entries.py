"""Pupils' answers as a table gives them, each with the task that it is for."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.roster import Roster, name_key, split_remarks
from frogviz.classroom.rosters.rows import Row
from frogviz.classroom.sets.record import Assignment, ClassSet
from frogviz.errors import BadInput, translatable
from frogviz.families.practice import Exercise
from frogviz.words.language import Words

_OPTION = "--answer-column"
_ANSWERS_FROM = translatable("Answers were read from {columns}.")
_SHEETS_FROM = translatable("Sheet numbers were read from {columns}.")
_OVERRIDES_FROM = translatable("Your own marks were read from {columns}.")
_SPILT = translatable(
    "This row has more cells than there are headings. Put quotes round answers with commas."
)
_HIDES_ROWS = translatable(
    "Row {number} seems to have other pupils' rows inside its quotes. Remove the stray quotes."
)
_NO_NUMBER = translatable("This set has no sheet “{number}”. Correct the number.")
_NO_NAME = translatable(
    "No sheet of this set has this name. Give the sheet's number in a Sheet column."
)
_SHARED_NAME = translatable(
    "Several sheets of this set have this name. Give the sheet's number in a Sheet column."
)
_OTHER_NAME = translatable(
    "Sheet {number} was printed for {name}. Correct the number, or give the name on the sheet."
)


class Unmarkable(Exception):
    """Why an answer cannot be marked: a gettext message and its fields."""

    def __init__(self, message: str, **fields: object) -> None:
        self._message, self._fields = message, fields

    def said(self, words: Words) -> str:
        return words.say(self._message, **self._fields)


class Answer(NamedTuple):
    task: Exercise | None
    """None if it is not known which sheet the pupil had."""
    text: str
    override: bool | None = None
    """The teacher's own mark."""
    problem: Unmarkable | None = None
    """What is wrong with its row. Its text may then be somebody else's."""


class Entry(NamedTuple):
    name: str
    row: int
    sheet: int | None
    answers: list[Answer]


class Entries(NamedTuple):
    entries: list[Entry]
    notes: list[str]
    """Which columns were used, and which rows were left out."""


def for_one_task(
    roster: Roster,
    task: Exercise,
    picked: Sequence[str],
    is_answer: Callable[[str], bool],
    words: Words,
) -> Entries:
    """`is_answer` tells answers from the other things that a form asks, if no heading does."""
    if not roster.header and not picked and is_answer(_from_column(roster.rows[0], 1)):
        return _with_notes(roster, [_unheaded(row, task) for row in roster.rows], {}, words)
    answers = [roster.column_called(heading, _OPTION) for heading in picked]
    columns = _Columns(roster, answers or [_answer_column(roster, is_answer)])
    tasks = [task] * len(columns.answers)
    entries = [
        Entry(_name(roster, row), row.number, None, columns.read(row, tasks)) for row in roster.rows
    ]
    return _with_notes(roster, entries, columns.used, words)


def for_set(roster: Roster, class_set: ClassSet, picked: Sequence[str], words: Words) -> Entries:
    count = class_set.tasks_per_sheet
    answers = [roster.column_called(heading, _OPTION) for heading in picked]
    if len(answers := answers or _task_columns(roster, count)) != count:
        raise roster.unclear(
            f"Each sheet has {count} tasks, and it is not clear which columns of {roster.file}"
            " answer them",
            f"{_OPTION} for each task, in order",
        )
    columns, sheets = _Columns(roster, answers), _SheetFinder(class_set)
    numbered = roster.columns_under(headings.SHEET)[:1]
    entries = []
    for row in roster.rows:
        name = _name(roster, row)
        try:
            sheet = sheets.find(name, row.cell(numbered[0]) if numbered else "")
        except Unmarkable as problem:
            unplaced = columns.read(row, [None] * count, problem)
            entries.append(Entry(name, row.number, None, unplaced))
        else:
            read = columns.read(row, sheet.tasks)
            entries.append(Entry(name or sheet.name, row.number, sheet.number, read))
    return _with_notes(roster, entries, {_SHEETS_FROM: numbered, **columns.used}, words)


def _with_notes(
    roster: Roster, entries: list[Entry], used: dict[str, list[int]], words: Words
) -> Entries:
    """A row with no name and no answer, such as a second line of headings, is nobody's."""
    kept = [entry for entry in entries if entry.name or any(each.text for each in entry.answers)]
    if not kept:
        raise BadInput(f"{roster.file} has no pupils in it. Give one row to each pupil.")
    numbers = {entry.row for entry in kept}
    roster.leave_out([row for row in roster.rows if row.number not in numbers])
    return Entries(kept, list(roster.notes(words, used, [entry.name for entry in kept])))


def _name(roster: Roster, row: Row) -> str:
    """Nothing, if stray quotes may have put other pupils' rows into it."""
    is_spoilt = row.hides_rows and any("\n" in row.cell(at) for at in roster.name_columns)
    return "" if is_spoilt else roster.name(row).text


class _Columns:
    """The column of each task's answers, and of the teacher's own marks for it."""

    def __init__(self, roster: Roster, answers: list[int]) -> None:
        self._roster, self.answers = roster, answers
        self._overrides: dict[int, int] = {}
        for column in filter(roster.values, roster.columns_under(headings.OVERRIDE)):
            numbers = re.findall("[0-9]+", roster.headings[column])
            task = int(numbers[0]) if numbers else int(len(answers) == 1)
            if not 1 <= task <= len(answers) or task in self._overrides:
                raise BadInput(
                    f"It is not clear which task the overrides of {roster.file} are for. Give each"
                    f" task one column, from Override 1 to Override {len(answers)}."
                )
            self._overrides[task] = column
        self.used = {_ANSWERS_FROM: answers, _OVERRIDES_FROM: list(self._overrides.values())}

    def read(
        self, row: Row, tasks: Sequence[Exercise | None], problem: Unmarkable | None = None
    ) -> list[Answer]:
        roster, spills = self._roster, self._roster.spills(row)
        # Cells beyond the last heading can only be the rest of the last column.
        runs_on = spills and self.answers == [len(roster.headings) - 1]
        if row.hides_rows:
            problem = Unmarkable(_HIDES_ROWS, number=row.number)
        elif spills and not runs_on:
            problem = Unmarkable(_SPILT)
        return [
            Answer(
                task,
                _from_column(row, column) if runs_on else row.cell(column),
                None if spills and not runs_on else self._override(row, number),
                problem,
            )
            for number, (column, task) in enumerate(zip(self.answers, tasks, strict=False), 1)
        ]

    def _override(self, row: Row, task: int) -> bool | None:
        if task not in self._overrides or not (
            typed := row.cell(self._overrides[task]).rstrip("-")
        ):
            return None
        if not re.fullmatch("[01]([.,]0+)?", typed):
            raise BadInput(
                f"Row {row.number} of {self._roster.file} has the override {typed[:40]!r}."
                " Write 1 or 0, or leave it empty."
            )
        return typed.startswith("1")


class _SheetFinder:
    def __init__(self, class_set: ClassSet) -> None:
        self._by_number = {str(sheet.number): sheet for sheet in class_set.assignments}
        self._by_name: dict[frozenset[str], list[Assignment]] = {}
        for sheet in class_set.assignments:
            self._by_name.setdefault(name_key(sheet.name), []).append(sheet)

    def find(self, name: str, number: str) -> Assignment:
        """The sheet that a row's number and name agree on. Either may be missing."""
        alike = self._by_name.get(name_key(name), [])
        named = [sheet for sheet in alike if sheet.name.casefold() == name.casefold()] or alike
        if not number:
            if len(named) != 1:
                raise Unmarkable(_SHARED_NAME if named else _NO_NAME)
            return named[0]
        digits = re.fullmatch(r"\D*0*([0-9]+)(?:[.,]0+)?\W*", number)
        if not digits or not (sheet := self._by_number.get(digits[1])):
            raise Unmarkable(_NO_NUMBER, number=number[:20])
        typed, printed = name_key(name), name_key(sheet.name)
        # A first name alone agrees with the whole name, unless it is another pupil's whole name.
        agrees = sheet in named if named else typed < printed or printed < typed
        if name and not agrees:
            raise Unmarkable(_OTHER_NAME, number=sheet.number, name=sheet.name)
        return sheet


def _from_column(row: Row, column: int) -> str:
    return ", ".join(filter(None, row.cells[column:]))


def _unheaded(row: Row, task: Exercise) -> Entry:
    """A name, and then moves."""
    problem = Unmarkable(_HIDES_ROWS, number=row.number) if row.hides_rows else None
    answer = Answer(task, _from_column(row, 1), problem=problem)
    return Entry(split_remarks(row.cell(0)).text, row.number, None, [answer])


def _free_columns(roster: Roster) -> list[int]:
    """The columns whose headings do not say that they hold something else."""
    taken = roster.name_columns + roster.columns_under(
        *(headings.NAME, headings.DETAIL, headings.BOOKKEEPING, headings.SHEET),
        *(headings.DIFFICULTY, headings.LEVEL, headings.OVERRIDE, headings.NOT_THE_ANSWER),
    )
    return [column for column in range(len(roster.headings)) if column not in taken]


def _answer_column(roster: Roster, is_answer: Callable[[str], bool]) -> int:
    """The one that is headed as answers; or else the only one that is left, or that has any."""
    columns = roster.columns_under(headings.ANSWER)
    if not columns and len(columns := _free_columns(roster)) > 1:
        columns = [column for column in columns if any(map(is_answer, roster.values(column)))]
    if len(columns) != 1:
        problem = f"It is not clear which column of {roster.file} has the answers"
        raise roster.unclear(problem, _OPTION)
    return columns[0]


def _task_columns(roster: Roster, tasks: int) -> list[int]:
    """Of those headed as answers, or else of all that are left: in the order of their numbers."""
    answers = roster.columns_under(headings.ANSWER)
    free = answers if len(answers) == tasks else _free_columns(roster)
    numbers = {at: re.findall("[0-9]+", roster.headings[at])[:1] for at in free}
    found = [[at for at in free if numbers[at] == [str(task)]] for task in range(1, tasks + 1)]
    if all(len(columns) == 1 for columns in found):
        return [columns[0] for columns in found]
    return [] if any(found) else free
