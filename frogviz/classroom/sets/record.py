"""The record of a class set: all that marking needs, kept so that no release deals it afresh."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from frogviz.classroom.marking.rows import read_bytes
from frogviz.errors import BadInput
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


class Task(NamedTuple):
    """To solve a puzzle, or say that it is impossible; or to find the mistake in `shown`."""

    puzzle: Puzzle
    shown: tuple[Move, ...] = ()


class Sheet(NamedTuple):
    number: int
    name: str
    difficulty: str
    tasks: tuple[Task, ...]


@dataclass(frozen=True)
class ClassSet:
    title: str
    sheets: tuple[Sheet, ...]
    style: Style
    teams: Naming | None = None
    """The letters and names that the sheets had, should the style now give others."""

    def naming(self, words: Words) -> Naming:
        """How the pupils wrote their moves, in the language of `words`."""
        teams = self.teams or self.style.words.naming
        return teams._replace(vocabulary=words.naming.vocabulary)

    @property
    def tasks_per_sheet(self) -> int:
        return max(len(sheet.tasks) for sheet in self.sheets)

    def to_bytes(self) -> bytes:
        record = {
            "generator": _GENERATOR,
            "format": FORMAT,
            "title": self.title,
            "style": _stored_style(self.style),
            "teams": _stored_teams(self.naming(self.style.words)),
            "sheets": [
                sheet._asdict() | {"tasks": list(map(_stored_task, sheet.tasks))}
                for sheet in self.sheets
            ],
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
        Sheet(
            int(sheet["number"]),
            str(sheet["name"]),
            str(sheet["difficulty"]),
            tuple(map(_task, sheet["tasks"])),
        )
        for sheet in record["sheets"]
    )
    if not sheets or not all(sheet.tasks for sheet in sheets):
        raise ValueError("no tasks")
    return ClassSet(
        str(record["title"]), sheets, Style(**record["style"]), _naming(record["teams"])
    )


def _stored_task(task: Task) -> dict[str, Any]:
    if task.shown:
        return {"kind": "mistake", "puzzle": task.puzzle.name, "moves": task.shown}
    return {"kind": "solve", "puzzle": task.puzzle.name}


def _task(stored: dict[str, Any]) -> Task:
    puzzle = names.puzzle(stored["puzzle"])
    if stored["kind"] == "solve":
        return Task(puzzle)
    shown = play(puzzle, (Move(*move) for move in stored["moves"]))
    if shown.mistake or not shown.moves:
        raise ValueError("not a game")
    return Task(puzzle, shown.moves)


def _stored_style(style: Style) -> dict[str, Any]:
    """All but the user's own files, which may have moved by the time the set is marked."""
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
