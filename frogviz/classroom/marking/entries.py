"""Pupils' answers as a table gives them, each with the task that it is for."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from frogviz.classroom.marking import headings
from frogviz.classroom.marking.problems import Unmarkable
from frogviz.classroom.marking.rows import Row
from frogviz.classroom.marking.table import Table, one_line
from frogviz.classroom.sets.record import ClassSet, Sheet, Task
from frogviz.errors import translatable

_OPTION = "--answer-column"
_SPILT = translatable(
    "This row has more cells than there are headings. Put quotes round answers with commas."
)
_NO_NUMBER = translatable("This set has no sheet “{number}”. Correct the number.")
_NO_NAME = translatable(
    "No sheet of this set has this name. Give the sheet's number in a Sheet column."
)
_SHARED_NAME = translatable(
    "Several sheets of this set have this name. Give the sheet's number in a Sheet column."
)


class Answer(NamedTuple):
    task: Task | None
    """None if it is not known which sheet the pupil had."""
    text: str
    problem: Unmarkable | None = None
    """Why it cannot be marked, whatever it says."""


class Entry(NamedTuple):
    name: str
    row: int
    sheet: int | None
    answers: list[Answer]


def for_one_task(
    table: Table, task: Task, picked: Sequence[str], is_game: Callable[[str], bool]
) -> list[Entry]:
    """`is_game` tells moves from the other things that a form may ask."""
    if not table.header and not picked and (entries := _unheaded(table, task, is_game)):
        return entries
    name_of = table.name_reader()
    columns = [table.picked(heading, _OPTION) for heading in picked]
    columns = columns or [_answer_column(table, is_game)]
    return [
        Entry(name_of(row), row.number, None, [_answer(table, row, at, task) for at in columns])
        for row in table.rows
    ]


def for_set(table: Table, class_set: ClassSet, picked: Sequence[str]) -> list[Entry]:
    name_of = table.name_reader()
    numbered = table.headed(headings.SHEET)[:1]
    columns = [table.picked(heading, _OPTION) for heading in picked]
    columns = columns or _task_columns(table, class_set.tasks_per_sheet, numbered)
    if len(columns) != class_set.tasks_per_sheet:
        raise table.lacks(
            f"Each sheet has {class_set.tasks_per_sheet} tasks, and it is not clear which columns"
            " of {file} answer them",
            f"{_OPTION} for each task, in order",
        )
    sheets = _Sheets(class_set)
    entries = []
    for row in table.rows:
        name = name_of(row)
        try:
            sheet = sheets.find(name, row.cell(numbered[0]) if numbered else "")
        except Unmarkable as problem:
            answers = [Answer(None, table.text(row, column), problem) for column in columns]
            entries.append(Entry(name, row.number, None, answers))
        else:
            pairs = zip(columns, sheet.tasks, strict=False)
            answers = [_answer(table, row, *pair, is_alone=False) for pair in pairs]
            entries.append(Entry(name or sheet.name, row.number, sheet.number, answers))
    return entries


class _Sheets:
    def __init__(self, class_set: ClassSet) -> None:
        self._by_number = {str(sheet.number): sheet for sheet in class_set.sheets}
        self._by_name: dict[str, list[Sheet]] = {}
        for sheet in class_set.sheets:
            self._by_name.setdefault(_comparable(sheet.name), []).append(sheet)

    def find(self, name: str, number: str) -> Sheet:
        """The number counts first, for pupils swap sheets."""
        if number:
            digits = re.fullmatch(r"\D*0*([0-9]+)(?:[.,]0+)?\W*", number)
            if not digits or digits[1] not in self._by_number:
                raise Unmarkable(_NO_NUMBER, number=number[:20])
            return self._by_number[digits[1]]
        alike = self._by_name.get(_comparable(name), [])
        named = [sheet for sheet in alike if sheet.name.casefold() == name.casefold()] or alike
        if len(named) != 1:
            raise Unmarkable(_SHARED_NAME if named else _NO_NAME)
        return named[0]


def _comparable(name: str) -> str:
    """The same in any case or order, and with or without accents."""
    return " ".join(sorted(headings.plain(name).split())) or name


def _answer(table: Table, row: Row, column: int, task: Task, *, is_alone: bool = True) -> Answer:
    is_whole = not table.spills(row) or (is_alone and column == len(table.headings) - 1)
    return Answer(task, table.text(row, column), None if is_whole else Unmarkable(_SPILT))


def _unheaded(table: Table, task: Task, is_game: Callable[[str], bool]) -> list[Entry]:
    """A name and then moves on every line, from the first."""
    texts = [", ".join(filter(None, row.cells[1:])) for row in table.rows]
    if not is_game(texts[0]):
        return []
    return [
        Entry(one_line(row.cell(0)), row.number, None, [Answer(task, text)])
        for row, text in zip(table.rows, texts, strict=True)
    ]


def _free_columns(table: Table) -> list[int]:
    known = headings.BOOKKEEPING, headings.SHEET, headings.DIFFICULTY, headings.LEVEL, headings.NAME
    taken = {*table.name_columns(), *(at for pattern in known for at in table.headed(pattern))}
    return [column for column in range(len(table.headings)) if column not in taken]


def _answer_column(table: Table, is_game: Callable[[str], bool]) -> int:
    """The only one that is left, or that holds games, or else that is headed as answers."""
    free = _free_columns(table)
    if len(free) == 1:
        return free[0]
    games = [at for at in free if any(is_game(table.text(row, at)) for row in table.rows)]
    headed = [column for column in table.headed(headings.ANSWER) if column in (games or free)]
    for columns in games, headed:
        if len(columns) == 1:
            return columns[0]
    raise table.lacks("It is not clear which column of {file} has the answers", _OPTION)


def _task_columns(table: Table, tasks: int, numbered: list[int]) -> list[int]:
    """Those whose headings count from 1, or else all that are left."""
    free = [column for column in _free_columns(table) if column not in numbered]
    numbers = {at: re.findall("[0-9]+", table.headings[at])[:1] for at in free}
    found = [[at for at in free if numbers[at] == [str(task)]] for task in range(1, tasks + 1)]
    if all(len(columns) == 1 for columns in found):
        return [columns[0] for columns in found]
    return [] if any(found) else free
