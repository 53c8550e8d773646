"""Marking a class set: the grid, each answer's verdict, and the files to hand back and keep."""

import json
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from frogviz.api.facts import Facts
from frogviz.classroom.marking.marks import SetMarker, mark
from frogviz.classroom.sets.record import ClassSet, answer_table
from frogviz.families import family_of
from frogviz.families.practice import Exercise
from frogviz.style import Style
from frogviz.style.teams import TeamStyle
from frogviz.web.maker.calls.choices import Reply, TeacherChoices, download, download_file, uploaded
from frogviz.web.maker.calls.classes import read_record
from frogviz.web.maker.calls.refusals import blaming
from frogviz.words.language import Words, sentences

_VERDICT_FIELDS = ("correct", "result", "feedback", "reason", "understood")


def _marking_style(choices: TeacherChoices) -> Style:
    """The site's style without its teams, since a set is marked with the teams in its record."""
    return replace(choices.style, left=TeamStyle(), right=TeamStyle())


def _class_set(choices: TeacherChoices) -> ClassSet:
    return read_record(choices["record"], choices["rows"])


@lru_cache(maxsize=1)
def _marker_of(fields: str) -> SetMarker:
    choices = TeacherChoices(json.loads(fields))
    return SetMarker(_class_set(choices), style=_marking_style(choices))


def _marker(choices: TeacherChoices) -> SetMarker:
    """The record's marker. It is kept from one call to the next, for it remembers its searches."""
    fields = {"record": choices["record"], "rows": choices["rows"], "site": choices["site"] or {}}
    return _marker_of(json.dumps(fields))


def scripts(choices: TeacherChoices) -> Reply:
    """Each sheet that was printed for a pupil, with what its tasks are called."""
    class_set = _class_set(choices)
    on_the_sheets = class_set.naming(choices.style.words)
    words = Words(choices.style.language, on_the_sheets.letters, on_the_sheets.names)

    def heading(task: Exercise) -> str:
        if task.shown_moves:
            return words.say("Find the mistake")
        return family_of(task.puzzle).wording(words).heading()

    return {
        "scripts": [
            {"sheet": sheet.number, "name": sheet.name, "tasks": list(map(heading, sheet.tasks))}
            for sheet in class_set.assignments
            if sheet.name
        ]
    }


def verdict(choices: TeacherChoices) -> Reply:
    """Mark one answer, which is a sheet, a task, its text and the teacher's own mark."""
    sheet, task, text, override = choices["answer"]
    facts = _marker(choices).verdict(sheet, task, text, override)
    return {name: facts[name] for name in _VERDICT_FIELDS}


def read_answers(choices: TeacherChoices) -> Reply:
    """A table's answers by sheet. A row that the grid would mark otherwise is left out."""
    record, marker = Path("set.json"), _marker(choices)
    record.write_bytes(_class_set(choices).to_bytes())
    with blaming("table"):
        marks = mark(answers=uploaded(choices["table"]), set=record, style=_marking_style(choices))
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
    name = choices.file_name(f"{choices['stem'] or 'class'}-{file}")
    if file != "answers.csv":
        two_sided = bool(choices["two_sided"]) and file == "slips.pdf"
        saved = marker.marks(answers).save(name, two_sided=two_sided)
        return {"files": {file: download_file(saved)}}
    class_set = _class_set(choices)
    sheets = (each._replace(has_left=each.number not in answers) for each in class_set.assignments)
    table = answer_table(replace(class_set, assignments=tuple(sheets)), "csv", answers)
    return {"files": {file: download(name, table)}}
