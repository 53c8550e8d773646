"""Marking a class set: the grid, each answer's verdict, and the files to hand back and keep."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from frogviz.classroom.marking.marks import SetMarker, mark
from frogviz.classroom.sets.record import ClassSet, read_set
from frogviz.families import family_of
from frogviz.web.maker.calls.request import Reply, Request, blaming, download, written

_SHOWN = ("correct", "result", "feedback", "reason", "understood")


def _class_set(request: Request) -> ClassSet:
    with blaming("record"):
        return read_set(request.upload("record"))


@lru_cache(maxsize=1)
def _marker_of(fields: str) -> SetMarker:
    request = Request(json.loads(fields))
    return SetMarker(_class_set(request), style=request.style)


def _marker(request: Request) -> SetMarker:
    """The same one from one answer to the next, for it remembers its searches."""
    return _marker_of(json.dumps({"record": request["record"], "site": request["site"] or {}}))


def grid(request: Request) -> Reply:
    """A row for each pupil. Its `key` is the same in any record that gives them the same tasks."""
    class_set, words = _class_set(request), request.style.words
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
    record = request.upload("record")
    with blaming("table"):
        marks = mark(answers=request.upload("table"), set=record, style=request.style)
    answers, notes = {}, list(marks.notes)
    for pupil in marks.pupils:
        given = pupil["answers"]
        if pupil["sheet"] is None:
            notes.append(f"{pupil['name']}: {given[0]['reason']}")
        else:
            answers[str(pupil["sheet"])] = [
                [each["answer"], each["correct"] if each["overridden"] else None] for each in given
            ]
    return {"answers": answers, "notes": notes}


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
