"""Marking a class set: the grid, each answer's verdict, and the files to hand back and keep."""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from frogviz.api.facts import Facts
from frogviz.classroom.marking.marks import SetMarker, mark
from frogviz.classroom.sets.record import ClassSet, read_set
from frogviz.families import family_of
from frogviz.style import Style
from frogviz.style.teams import TeamStyle
from frogviz.web.maker.calls.choices import Reply, TeacherChoices, blaming, download, download_file
from frogviz.words.language import Words, sentences

_VERDICT_FIELDS = ("correct", "result", "feedback", "reason", "understood")


def _marking_style(choices: TeacherChoices) -> Style:
    """The site's style without its teams, since a set is marked with the teams in its record."""
    return replace(choices.style, left=TeamStyle(), right=TeamStyle())


def _read_record(choices: TeacherChoices) -> ClassSet:
    with blaming("record"):
        return read_set(choices.upload("record"))


@lru_cache(maxsize=1)
def _marker_of(fields: str) -> SetMarker:
    choices = TeacherChoices(json.loads(fields))
    return SetMarker(_read_record(choices), style=_marking_style(choices))


def _marker(choices: TeacherChoices) -> SetMarker:
    """The record's marker. It is kept from one call to the next, for it remembers its searches."""
    return _marker_of(json.dumps({"record": choices["record"], "site": choices["site"] or {}}))


def pupil_rows(choices: TeacherChoices) -> Reply:
    """A row for each pupil. Its `key` is the same in any record that gives them the same tasks."""
    class_set = _read_record(choices)
    on_the_sheets = class_set.naming(choices.style.words)
    words = Words(choices.style.language, on_the_sheets.letters, on_the_sheets.names)
    rows = []
    for sheet in class_set.present:
        own_tasks = [(task.puzzle.name, task.shown_moves) for task in sheet.tasks]
        identity = sheet.number, sheet.name, own_tasks
        tasks = [
            words.say("Find the mistake")
            if task.shown_moves
            else family_of(task.puzzle).wording(words).heading()
            for task in sheet.tasks
        ]
        key = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
        rows.append({"key": key, "sheet": sheet.number, "name": sheet.name, "tasks": tasks})
    return {"title": class_set.title, "rows": rows}


def verdict(choices: TeacherChoices) -> Reply:
    """Mark one answer, which is a sheet, a task, its text and the teacher's own mark."""
    sheet, task, text, override = choices["answer"]
    facts = _marker(choices).verdict(sheet, task, text, override)
    return {name: facts[name] for name in _VERDICT_FIELDS}


def read_answers(choices: TeacherChoices) -> Reply:
    """A table's answers by sheet. A row that the grid would mark otherwise is left out."""
    record, marker = choices.upload("record"), _marker(choices)
    with blaming("table"):
        marks = mark(answers=choices.upload("table"), set=record, style=_marking_style(choices))
    rows = [row for row in marks.pupils if set(_typed_answers(row)) != {("", None)}]
    sheets = Counter(row["sheet"] for row in rows)
    answers, notes = {}, marks.notes
    for row in rows:
        doubt = _doubt(row, marker)
        if not doubt and sheets[row["sheet"]] > 1:
            doubt = choices.style.words.say("Another row is for the same sheet.")
        if doubt:
            left_out = choices.style.words.say("{name} was left out.", name=row["name"])
            notes.append(sentences(left_out, doubt))
        else:
            answers[str(row["sheet"])] = _typed_answers(row)
    return {"answers": answers, "notes": notes}


def _typed_answers(row: Facts) -> list[tuple[str, bool | None]]:
    """Each answer's text, and the teacher's own mark."""
    return [(a["answer"], a["correct"] if a["overridden"] else None) for a in row["answers"]]


def _doubt(row: Facts, marker: SetMarker) -> str | None:
    """Why the table's row was not marked as its texts alone would be, if it was not."""
    sheet, answers = row["sheet"], zip(row["answers"], _typed_answers(row), strict=True)
    for task, (in_table, typed) in enumerate(answers, 1):
        if sheet is None or marker.verdict(sheet, task, *typed)["status"] != in_table["status"]:
            return str(in_table["reason"] or in_table["feedback"])
    return None


def report(choices: TeacherChoices) -> Reply:
    """The one `file` that is asked for: slips.pdf, marks.xlsx, marks.csv or answers.csv."""
    answers = {int(sheet): list(map(tuple, typed)) for sheet, typed in choices["answers"].items()}
    marker, file = _marker(choices), choices["file"]
    name = f"{Path(choices['record']['name']).stem.removesuffix('-set')}-{file}"
    if file == "answers.csv":
        return {"files": {file: download(name, marker.answer_table(answers, "csv"))}}
    return {"files": {file: download_file(marker.marks(answers).save(name))}}
