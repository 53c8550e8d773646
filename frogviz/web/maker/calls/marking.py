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
from frogviz.web.maker.calls.request import Reply, Request, blaming, download, written
from frogviz.words.language import Words, sentences

_SHOWN = ("correct", "result", "feedback", "reason", "understood")


def _style(request: Request) -> Style:
    """The teams are the record's, whatever the site's are."""
    return replace(request.style, left=TeamStyle(), right=TeamStyle())


def _class_set(request: Request) -> ClassSet:
    with blaming("record"):
        return read_set(request.upload("record"))


@lru_cache(maxsize=1)
def _marker_of(fields: str) -> SetMarker:
    request = Request(json.loads(fields))
    return SetMarker(_class_set(request), style=_style(request))


def _marker(request: Request) -> SetMarker:
    """The same one from one answer to the next, for it remembers its searches."""
    return _marker_of(json.dumps({"record": request["record"], "site": request["site"] or {}}))


def grid(request: Request) -> Reply:
    """A row for each pupil. Its `key` is the same in any record that gives them the same tasks."""
    class_set = _class_set(request)
    on_the_sheets = class_set.naming(request.style.words)
    words = Words(request.style.language, on_the_sheets.letters, on_the_sheets.names)
    rows = []
    for sheet in class_set.present:
        identity = (
            sheet.number,
            sheet.name,
            [(task.puzzle.name, task.shown) for task in sheet.tasks],
        )
        tasks = [
            words.say("Find the mistake")
            if task.shown
            else family_of(task.puzzle).wording(words).heading()
            for task in sheet.tasks
        ]
        key = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
        rows.append({"key": key, "sheet": sheet.number, "name": sheet.name, "tasks": tasks})
    return {"title": class_set.title, "rows": rows}


def verdict(request: Request) -> Reply:
    sheet, task, text, override = request["answer"]
    found = _marker(request).verdict(sheet, task, text, override)
    return {name: found[name] for name in _SHOWN}


def read_answers(request: Request) -> Reply:
    """A table's answers by sheet. A row that the grid cannot hold truly is named and left out."""
    record, marker = request.upload("record"), _marker(request)
    with blaming("table"):
        marks = mark(answers=request.upload("table"), set=record, style=_style(request))
    rows = [row for row in marks.pupils if set(_typed(row)) != {("", None)}]
    sheets = Counter(row["sheet"] for row in rows)
    answers, notes = {}, marks.notes
    for row in rows:
        doubt = _doubt(row, marker)
        if not doubt and sheets[row["sheet"]] > 1:
            doubt = request.style.words.say("Another row is for the same sheet.")
        if doubt:
            left_out = request.style.words.say("{name} was left out.", name=row["name"])
            notes.append(sentences(left_out, doubt))
        else:
            answers[str(row["sheet"])] = _typed(row)
    return {"answers": answers, "notes": notes}


def _typed(row: Facts) -> list[tuple[str, bool | None]]:
    """Each answer's text, and the teacher's own mark."""
    return [(a["answer"], a["correct"] if a["overridden"] else None) for a in row["answers"]]


def _doubt(row: Facts, marker: SetMarker) -> str | None:
    """Why the table's row was not marked as its texts alone would be, if it was not."""
    for task, (found, typed) in enumerate(zip(row["answers"], _typed(row), strict=True), 1):
        sheet = row["sheet"]
        if sheet is None or marker.verdict(sheet, task, *typed)["status"] != found["status"]:
            return str(found["reason"] or found["feedback"])
    return None


def report(request: Request) -> Reply:
    """The one `file` that is asked for: slips.pdf, marks.xlsx, marks.csv or answers.csv."""
    answers = {
        int(sheet): [(text, override) for text, override in given]
        for sheet, given in request["answers"].items()
    }
    marker, file = _marker(request), request["file"]
    name = f"{Path(request['record']['name']).stem.removesuffix('-set')}-{file}"
    if file == "answers.csv":
        return {"files": {file: download(name, marker.answer_table(answers, "csv"))}}
    return {"files": {file: written(marker.marks(answers).save(name))}}
