"""The record of a class set: who has which tasks. Marking reads it, and never deals again."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from frogviz.classroom.rosters.rows import read_bytes
from frogviz.errors import BadInput
from frogviz.families.practice import Exercise
from frogviz.files import PathLike
from frogviz.notation import names
from frogviz.notation.naming import Naming
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.style import Style
from frogviz.words.language import Words

FORMAT = 1
_GENERATOR = "frogviz"


class Assignment(NamedTuple):
    """One pupil's sheet, as the record keeps it: its tasks, without their answers."""

    number: int
    name: str
    difficulty: str
    tasks: tuple[Exercise, ...]
    has_left: bool = False
    """Whether the pupil is no longer in the class list. The sheet can still be marked."""


@dataclass(frozen=True)
class ClassSet:
    title: str
    assignments: tuple[Assignment, ...]
    style: Style
    teams: Naming | None = None
    """The letters and names that were printed. A later release's style might give others."""

    def naming(self, words: Words) -> Naming:
        """How the pupils wrote their moves, in the language of `words`."""
        teams = self.teams or self.style.words.naming
        return teams._replace(vocabulary=words.naming.vocabulary)

    @property
    def tasks_per_sheet(self) -> int:
        return max(len(each.tasks) for each in self.assignments)

    @property
    def present(self) -> list[Assignment]:
        """The sheets of the pupils who are still in the class."""
        return [each for each in self.assignments if not each.has_left]

    def to_bytes(self) -> bytes:
        record = {
            "generator": _GENERATOR,
            "format": FORMAT,
            "title": self.title,
            "style": _stored_style(self.style),
            "teams": _stored_teams(self.naming(self.style.words)),
            "sheets": list(map(_stored_assignment, self.assignments)),
        }
        return f"{json.dumps(record, ensure_ascii=False, indent=1)}\n".encode()


def read_set(path: PathLike) -> ClassSet:
    data = read_bytes(Path(path))
    try:
        record = json.loads(data)
        if record["generator"] == _GENERATOR and record["format"] == FORMAT:
            return _class_set(record)
        is_newer = record["generator"] == _GENERATOR and record["format"] > FORMAT
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_newer = False
    if is_newer:
        raise BadInput(f"{str(path)!r} was written by a later frogviz. Upgrade to mark it.")
    raise BadInput(
        f"{str(path)!r} is not the record of a class set, or is damaged."
        " Give the -set.json file that worksheet --names wrote."
    )


def _class_set(record: dict[str, Any]) -> ClassSet:
    sheets = tuple(
        Assignment(
            int(sheet["number"]),
            str(sheet["name"]),
            str(sheet["difficulty"]),
            tuple(map(_task, sheet["tasks"])),
            bool(sheet.get("has_left")),
        )
        for sheet in record["sheets"]
    )
    if not sheets or not all(sheet.tasks for sheet in sheets):
        raise ValueError("no tasks")
    return ClassSet(
        str(record["title"]), sheets, Style(**record["style"]), _naming(record["teams"])
    )


def _stored_assignment(assignment: Assignment) -> dict[str, Any]:
    stored = assignment._asdict() | {"tasks": list(map(_stored_task, assignment.tasks))}
    return {key: value for key, value in stored.items() if value is not False}


def _stored_task(task: Exercise) -> dict[str, Any]:
    if task.shown:
        return {"kind": "mistake", "puzzle": task.puzzle.name, "moves": task.shown}
    return {"kind": "solve", "puzzle": task.puzzle.name}


def _task(stored: dict[str, Any]) -> Exercise:
    puzzle = names.puzzle(stored["puzzle"])
    if stored["kind"] == "solve":
        return Exercise(puzzle)
    shown = play(puzzle, (Move(*move) for move in stored["moves"]))
    if shown.mistake or not shown.moves:
        raise ValueError("not a game")
    return Exercise(puzzle, shown=shown.moves)


def _stored_style(style: Style) -> dict[str, Any]:
    """The style without the user's own files, which may have moved when the set is marked."""
    lang = "en" if Path(style.lang) in style.files else style.lang
    stored = {"lang": lang, "theme": style.theme, "paper": style.paper, "school": style.school}
    teams = {"left": _given(vars(style.left)), "right": _given(vars(style.right))}
    return _given(stored | teams)


def _given(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value}


def _stored_teams(naming: Naming) -> dict[str, Any]:
    return {
        team.name.lower(): {"letter": naming.letters[team], "name": naming.names[team]}
        for team in Team
    }


def _naming(stored: dict[str, Any]) -> Naming:
    teams = {team: stored[team.name.lower()] for team in Team}
    letters = {team: str(each["letter"]) for team, each in teams.items()}
    return Naming(letters, {team: str(each["name"]) for team, each in teams.items()})
