"""The teacher's own questions, to and from the file that the commands take."""

import json
from pathlib import Path

from frogviz.figures.options import Options
from frogviz.web.maker.calls.choices import Reply, TeacherChoices, download_file, uploaded
from frogviz.web.maker.calls.refusals import blaming


def question_file(choices: TeacherChoices) -> Path | None:
    """Write the page's questions, if it has any. One that is just begun does not count."""
    tables = []
    for question in json.loads(choices["questions"] or "[]"):
        given = {key: value for key, value in question.items() if value.strip()}
        if "puzzle" not in given:
            given.pop("view", None)
        lines = (f"{key} = {json.dumps(given[key], ensure_ascii=False)}\n" for key in given)
        tables.append("".join(lines))
    while tables and not tables[-1]:
        tables.pop()
    if not tables:
        return None
    path = Path("questions.toml")
    path.write_bytes("\n".join(f"[[question]]\n{table}" for table in tables).encode())
    return path


def save(choices: TeacherChoices) -> Reply:
    path = question_file(choices)
    return {"file": path and download_file(path)}


def read(choices: TeacherChoices) -> Reply:
    """The questions of a `file`, which is refused as the commands would refuse it."""
    from frogviz.classroom.own_questions import own_tasks
    from frogviz.classroom.question_file import read_questions

    path = uploaded(choices["file"])
    with blaming("question-file"):
        own_tasks(path, Options(choices.style))
    tables = (each if isinstance(each, dict) else {"text": each} for each in read_questions(path))
    return {"questions": [{key: str(value) for key, value in each.items()} for each in tables]}
