"""The record of who has which tasks in a class set, and the table for typing their answers.

Marking reads the record, and never deals again.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from frogviz.classroom.rosters import headings
from frogviz.classroom.rosters.spreadsheets import CellValue, Tab, read_within_limit, spreadsheet
from frogviz.errors import BadInput
from frogviz.families.practice import Exercise
from frogviz.files import PathLike
from frogviz.notation import names
from frogviz.notation.naming import Naming
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.style import Style
from frogviz.words.language import Words

FORMAT = 1
_GENERATOR = "frogviz"
_ANSWER_WIDTH = 36

TypedAnswers = Mapping[int, Sequence[tuple[str, bool | None]]]
"""For each sheet's number, each task's answer and the teacher's own mark, if any."""


class Assignment(NamedTuple):
    """One pupil's sheet, as the record has it. Its tasks' answers are not stored."""

    number: int
    name: str
    difficulty: str
    tasks: tuple[Exercise, ...]
    has_left: bool = False
    """Whether the pupil is no longer in the class list. The sheet can still be marked."""
    ids: Mapping[str, str] = {}
    """What a gradebook knows the pupil by, under each heading."""


@dataclass(frozen=True)
class ClassSet:
    title: str
    assignments: tuple[Assignment, ...]
    style: Style
    teams: Naming | None = None
    """The letters and names that were printed. A later release's style might give others."""
    order: Mapping[str, Any] | None = None
    """The puzzle's name and the keywords that dealt it, so that a late pupil can be added."""

    def naming(self, words: Words) -> Naming:
        """How the pupils wrote their moves, in the language of `words`."""
        teams = self.teams or self.style.words.naming
        return teams._replace(vocabulary=words.naming.vocabulary)

    @property
    def tasks_per_sheet(self) -> int:
        return max(len(sheet.tasks) for sheet in self.assignments)

    @property
    def present(self) -> list[Assignment]:
        """The sheets of the pupils who are still in the class."""
        return [sheet for sheet in self.assignments if not sheet.has_left]

    def to_bytes(self) -> bytes:
        record = {
            "generator": _GENERATOR,
            "format": FORMAT,
            "title": self.title,
            "style": _stored_style(self.style),
            "teams": _stored_teams(self.naming(self.style.words)),
            **({"order": self.order} if self.order else {}),
            "sheets": list(map(_stored_assignment, self.assignments)),
        }
        return f"{json.dumps(record, ensure_ascii=False, indent=1)}\n".encode()


def read_set(path: PathLike) -> ClassSet:
    data = read_within_limit(Path(path))
    try:
        record = json.loads(data)
        if record["generator"] == _GENERATOR and record["format"] == FORMAT:
            return _read_class_set(record)
        is_newer = record["generator"] == _GENERATOR and record["format"] > FORMAT
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_newer = False
    if is_newer:
        raise BadInput(
            "{file!r} was written by a later frogviz.", "Upgrade to mark it.", file=str(path)
        )
    raise BadInput(
        "{file!r} is not the record of a class set, or is damaged.",
        "Give the -set.json file that was written with the sheets.",
        file=str(path),
    )


def _read_class_set(record: dict[str, Any]) -> ClassSet:
    puzzle_named = cache(names.puzzle)  # Tasks come round again in a large class.
    sheets = tuple(
        Assignment(
            int(sheet["number"]),
            str(sheet["name"]),
            str(sheet["difficulty"]),
            tuple(_read_task(puzzle_named(task["puzzle"]), task) for task in sheet["tasks"]),
            bool(sheet.get("has_left")),
            {heading: str(value) for heading, value in sheet.get("ids", {}).items()},
        )
        for sheet in record["sheets"]
    )
    if not sheets or not all(sheet.tasks for sheet in sheets):
        raise ValueError("no tasks")
    style, teams = Style(**record["style"]), _read_teams(record["teams"])
    order = dict(record.get("order", {})) or None
    return ClassSet(str(record["title"]), sheets, style, teams, order)


def _stored_assignment(assignment: Assignment) -> dict[str, Any]:
    stored = assignment._asdict() | {"tasks": list(map(_stored_task, assignment.tasks))}
    return {key: value for key, value in stored.items() if value or key == "name"}


def _stored_task(task: Exercise) -> dict[str, Any]:
    if task.shown_moves:
        return {"kind": "mistake", "puzzle": task.puzzle.name, "moves": task.shown_moves}
    return {"kind": "solve", "puzzle": task.puzzle.name}


def _read_task(puzzle: Puzzle, stored: dict[str, Any]) -> Exercise:
    if stored["kind"] == "solve":
        return Exercise(puzzle)
    game = play(puzzle, (Move(*move) for move in stored["moves"]))
    if game.mistake or not game.moves:
        raise ValueError("not a game")
    return Exercise(puzzle, shown_moves=game.moves)


def _stored_style(style: Style) -> dict[str, Any]:
    """The style without the user's own files, which may have moved when the set is marked."""
    lang = "en" if Path(style.lang) in style.files else style.lang
    stored = {"lang": lang, "theme": style.theme, "paper": style.paper, "school": style.school}
    teams = {"left": _without_empty(vars(style.left)), "right": _without_empty(vars(style.right))}
    return _without_empty(stored | teams)


def _without_empty(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value}


def _stored_teams(naming: Naming) -> dict[str, Any]:
    return {
        team.name.lower(): {"letter": naming.letters[team], "name": naming.names[team]}
        for team in Team
    }


def _read_teams(stored: dict[str, Any]) -> Naming:
    letters = {team: str(stored[team.name.lower()]["letter"]) for team in Team}
    return Naming(letters, {team: str(stored[team.name.lower()]["name"]) for team in Team})


def answer_table(
    class_set: ClassSet, kind: str = "csv", filled: TypedAnswers | None = None
) -> bytes:
    """A table with a row for each sheet, and cells for each answer and the teacher's own mark."""
    words, count = class_set.style.words, class_set.tasks_per_sheet
    header = _answer_headings(words, count)
    # Marking finds the columns by their headings, and knows none in a teacher's own language.
    known = {0: headings.NAME, 1: headings.SHEET, -1: headings.OVERRIDE}
    if not all(pattern.fullmatch(headings.plain(header[at])) for at, pattern in known.items()):
        header = _answer_headings(Words(), count)
    rows: list[list[CellValue]] = []
    for sheet in class_set.present:
        texts, overrides = zip(*(filled or {}).get(sheet.number, [("", None)] * count), strict=True)
        marks = [None if override is None else int(override) for override in overrides]
        rows.append([sheet.name, sheet.number, *texts, *marks])
    widths = dict.fromkeys(range(2, 2 + count), _ANSWER_WIDTH)
    return spreadsheet({words.say("Answers"): Tab(header, rows, widths)}, kind, words)


def _answer_headings(words: Words, count: int) -> list[str]:
    say, numbers = words.say, range(1, count + 1)
    tasks = [say("Task {number}", number=number) for number in numbers]
    overrides = [say("Override {number}", number=number) for number in numbers]
    return [say("Name"), say("Sheet"), *tasks, *overrides]
