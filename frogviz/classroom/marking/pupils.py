"""Finds each pupil's name, sheet and answers in a table, and has the answers marked."""

import re
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from frogviz.classroom.marking.judging import Answer, Judge, Mark, Outcome
from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.roster import Roster, name_key, read_name, sheet_number
from frogviz.classroom.rosters.spreadsheets import TableRow
from frogviz.classroom.sets.record import Assignment, ClassSet
from frogviz.errors import BadInput, translatable
from frogviz.families.practice import Exercise
from frogviz.words.language import Words

_PICK = translatable("Its headings are {listed}. Pick one with {--answer-column}.")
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


class MarkedPupil(NamedTuple):
    """One row of the table, with a mark for each of its answers."""

    name: str
    row: int
    sheet: int | None
    marks: list[Mark]
    ids: Mapping[str, str] = {}
    """What a gradebook knows the pupil by, under each heading."""

    def label(self, words: Words) -> str:
        """The pupil's name, or the row's number if it has no name."""
        return self.name or words.say("Row {number}", number=self.row)

    @property
    def total(self) -> int | None:
        """How many answers are correct. A pupil who gave none, as when absent, has no total."""
        if all(mark.outcome is Outcome.BLANK and mark.correct is None for mark in self.marks):
            return None
        return sum(mark.correct is True for mark in self.marks)

    @property
    def unmarked(self) -> int:
        """How many of the answers wait for the teacher to mark them."""
        attempts = (mark for mark in self.marks if mark.outcome is not Outcome.BLANK)
        return sum(mark.correct is None for mark in attempts)


def mark_one_task(
    roster: Roster, task: Exercise, answer_headings: Sequence[str], judge: Judge
) -> list[MarkedPupil]:
    """Mark a table in which everybody tried the same task."""
    columns = [roster.column_called(heading, _PICK) for heading in answer_headings]
    pupils = []
    if not roster.header and judge.is_answer(task, roster.rows[0].cells_from(1)):
        # With no headings, each row is a name and then moves.
        for row in roster.rows:
            mark = judge.mark(task, Answer(row.cells_from(1), problem=_row_problem(row)))
            pupils.append(MarkedPupil(read_name(row.cell(0)).text, row.number, None, [mark]))
    else:
        for row, answers in _read_answers(roster, columns or [_answer_column(roster, task, judge)]):
            marks = [judge.mark(task, answer) for answer in answers]
            pupils.append(MarkedPupil(_name(roster, row), row.number, None, marks, roster.ids(row)))
    return _without_empty_rows(roster, pupils)


def mark_class_set(
    roster: Roster, class_set: ClassSet, answer_headings: Sequence[str], judge: Judge
) -> list[MarkedPupil]:
    """Mark a table in which each row answers the tasks of one sheet of a class set."""
    count = class_set.tasks_per_sheet
    columns = [roster.column_called(heading, _PICK) for heading in answer_headings]
    if len(columns := columns or _task_columns(roster, count)) != count:
        raise roster.unclear(
            translatable(
                "Each sheet has {count} tasks, and it is not clear which columns of {file!r} answer"
                " them."
            ),
            translatable(
                "Its headings are {listed}. Pick one with {--answer-column} for each task,"
                " in order."
            ),
            count=count,
        )
    sheet_column = roster.sheet_column
    sheets, pupils = _SheetFinder(class_set), []
    for row, answers in _read_answers(roster, columns):
        name, ids = _name(roster, row), roster.ids(row)
        try:
            sheet = sheets.find(name, row.cell(sheet_column))
        except BadInput as no_sheet:
            answers = [answer._replace(problem=answer.problem or no_sheet) for answer in answers]
            marks = [judge.mark(None, answer) for answer in answers]
            pupils.append(MarkedPupil(name, row.number, None, marks, ids))
        else:
            marks = list(map(judge.mark, sheet.tasks, answers))
            ids = {**sheet.ids, **ids}
            pupils.append(MarkedPupil(name or sheet.name, row.number, sheet.number, marks, ids))
    return _without_empty_rows(roster, pupils)


def _without_empty_rows(roster: Roster, pupils: list[MarkedPupil]) -> list[MarkedPupil]:
    """Leave out the rows with no name and no answer, such as a second line of headings."""
    kept = [pupil for pupil in pupils if pupil.name or any(m.answer.text for m in pupil.marks)]
    numbers = {pupil.row for pupil in kept}
    roster.leave_out([row for row in roster.rows if row.number not in numbers])
    roster.require_pupils()
    return kept


def _name(roster: Roster, row: TableRow) -> str:
    """The row's name. It is empty if stray quotes may have put other pupils' rows into it."""
    is_spoilt = row.hides_rows and any("\n" in row.cell(at) for at in roster.name_columns)
    return "" if is_spoilt else roster.name(row).text


def _row_problem(row: TableRow, has_slipped: bool = False) -> BadInput | None:
    """Why a row's cells cannot be trusted to be the pupil's own answers, if they cannot."""
    if row.hides_rows:
        return BadInput(_HIDES_ROWS, number=row.number)
    return BadInput(_SPILT) if has_slipped else None


def _read_answers(roster: Roster, columns: list[int]) -> list[tuple[TableRow, list[Answer]]]:
    """Every row, with its answer in each of these columns and the teacher's mark for that."""
    overrides = _override_columns(roster, len(columns))
    roster.note_use(translatable("Answers were read from {columns}."), *columns)
    roster.note_use(translatable("Your own marks were read from {columns}."), *overrides.values())

    def read(row: TableRow, task: int, column: int) -> Answer:
        spills = roster.spills(row)
        # Cells beyond the last heading can only be the rest of the last column.
        runs_on = spills and columns == [len(roster.headings) - 1]
        has_slipped = spills and not runs_on
        return Answer(
            row.cells_from(column) if runs_on else row.cell(column),
            None if has_slipped else _read_override(roster, row, overrides.get(task)),
            _row_problem(row, has_slipped),
        )

    return [(row, [read(row, *pair) for pair in enumerate(columns, 1)]) for row in roster.rows]


def _override_columns(roster: Roster, tasks: int) -> dict[int, int]:
    """The column of the teacher's own marks for each task that has any. Tasks count from 1."""
    columns: dict[int, int] = {}
    for column in filter(roster.values, roster.columns_under(headings.OVERRIDE)):
        numbers = re.findall("[0-9]+", roster.headings[column])
        task = int(numbers[0]) if numbers else int(tasks == 1)
        if not 1 <= task <= tasks or task in columns:
            raise BadInput(
                "It is not clear which task the overrides of {file!r} are for.",
                "Give each task one column, from Override 1 to Override {last}.",
                file=roster.file,
                last=tasks,
            )
        columns[task] = column
    return columns


def _read_override(roster: Roster, row: TableRow, column: int | None) -> bool | None:
    if not (typed := row.cell(column).rstrip("-")):
        return None
    if not re.fullmatch("[01]([.,]0+)?", typed):
        raise roster.bad_row(
            row,
            translatable("Row {row} of {file!r} has the override {given!r}."),
            translatable("Write 1 or 0, or leave it empty."),
            given=typed[:40],
        )
    return typed.startswith("1")


class _SheetFinder:
    def __init__(self, class_set: ClassSet) -> None:
        self._by_number = {sheet.number: sheet for sheet in class_set.assignments}
        self._by_name: dict[frozenset[str], list[Assignment]] = {}
        for sheet in filter(attrgetter("name"), class_set.assignments):
            self._by_name.setdefault(name_key(sheet.name), []).append(sheet)

    def find(self, name: str, number: str) -> Assignment:
        """The sheet that a row's number and name agree on. Either may be missing."""
        alike = self._by_name.get(name_key(name), [])
        namesakes = [sheet for sheet in alike if sheet.name.casefold() == name.casefold()] or alike
        if not number:
            if len(namesakes) != 1:
                raise BadInput(_SHARED_NAME if namesakes else _NO_NAME)
            return namesakes[0]
        if not (sheet := self._by_number.get(sheet_number(number) or 0)):
            raise BadInput(_NO_NUMBER, number=number[:20])
        typed, printed = name_key(name), name_key(sheet.name)
        # A first name alone agrees with the whole name, unless it is another pupil's whole name.
        agrees = sheet in namesakes if namesakes else typed < printed or printed < typed
        if name and not agrees:
            raise BadInput(_OTHER_NAME, number=sheet.number, name=sheet.name)
        return sheet


def _free_columns(roster: Roster) -> list[int]:
    """The columns whose headings do not say that they hold something other than answers."""
    taken = roster.name_columns + roster.columns_under(
        *(
            headings.NAME,
            headings.ID,
            headings.ROLE,
            headings.DETAIL,
            headings.BOOKKEEPING,
            headings.SHEET,
        ),
        *(headings.DIFFICULTY, headings.LEVEL, headings.OVERRIDE, headings.NOT_THE_ANSWER),
    )
    return [column for column in range(len(roster.headings)) if column not in taken]


def _answer_column(roster: Roster, task: Exercise, judge: Judge) -> int:
    """The column that is headed as answers, or else the only free one that could hold them."""
    columns = roster.columns_under(headings.ANSWER)
    if not columns and len(columns := _free_columns(roster)) > 1:
        columns = [at for at in columns if any(judge.is_answer(task, v) for v in roster.values(at))]
    if len(columns) != 1:
        cause = translatable("It is not clear which column of {file!r} has the answers.")
        raise roster.unclear(cause, _PICK)
    return columns[0]


def _task_columns(roster: Roster, tasks: int) -> list[int]:
    """The columns of a set's answers, in the order of any numbers in their headings.

    They are those headed as answers, or else the free ones. There are none if only some of the
    tasks' numbers are found, or one is found twice.
    """
    answers = roster.columns_under(headings.ANSWER)
    free = answers if len(answers) == tasks else _free_columns(roster)
    numbers = {at: re.findall("[0-9]+", roster.headings[at])[:1] for at in free}
    by_task = [[at for at in free if numbers[at] == [str(task)]] for task in range(1, tasks + 1)]
    if all(len(columns) == 1 for columns in by_task):
        return [columns[0] for columns in by_task]
    return [] if any(by_task) else free
