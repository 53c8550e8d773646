"""The calls that make a lesson's sheets and slides, read a class's list, and make its set."""

from base64 import b64decode
from pathlib import Path

from frogviz.classroom import check_handout
from frogviz.classroom.rosters.class_list import Pupil, read_class
from frogviz.classroom.rosters.roster import UnclearColumn
from frogviz.classroom.rosters.spreadsheets import Tab, spreadsheet
from frogviz.errors import CannotWrite
from frogviz.files import Destination, write_all
from frogviz.style import Style
from frogviz.web.maker.calls.choices import (
    Keywords,
    Reply,
    TeacherChoices,
    blaming,
    download,
    download_file,
)
from frogviz.web.maker.calls.refusals import Refused

_LIST = "class.csv"


def _sheet_keywords(choices: TeacherChoices) -> Keywords:
    with blaming("puzzle"):
        check_handout(choices.puzzle)
    paper = None if choices["paper"] == Style.paper else choices["paper"]
    return {**_slide_keywords(choices), "paper": paper, "theme": choices["ink"]}


def _slide_keywords(choices: TeacherChoices) -> Keywords:
    return {"level": choices["level"], "title": choices.text("title")}


def sheets(choices: TeacherChoices) -> Reply:
    from frogviz.classroom.worksheet import worksheet

    keywords = _sheet_keywords(choices)
    with blaming("puzzle"):
        lesson = worksheet(choices.puzzle, "./", style=choices.style, **keywords)
    pages, key = lesson.files
    deck = f"{_deck_stem(choices)}.pptx"
    return {
        "files": {"sheets": download_file(pages), "key": download_file(key)},
        "commands": {
            "docx": choices.command("worksheet", keywords, f"{pages.stem}.docx"),
            "pptx": choices.command("slides", _slide_keywords(choices), deck),
        },
        "needs": choices.style_files(),
    }


def slide_show(choices: TeacherChoices) -> Reply:
    from frogviz.classroom.decks.deck import slides

    path, keywords = Path(f"{_deck_stem(choices)}.pdf"), _slide_keywords(choices)
    with blaming("puzzle"):
        slides(choices.puzzle, path, style=choices.style, **keywords)
    return {"files": {"slides": download_file(path)}}


def _deck_stem(choices: TeacherChoices) -> str:
    return "-".join(filter(None, (choices.puzzle.slug, choices["level"], "slides")))


def pupils(choices: TeacherChoices) -> Reply:
    """The list as it was read or, if the names' column is unclear, the headings to choose from."""
    path, words = choices.upload("list"), choices.style.words
    with blaming(choices["field"]):
        try:
            class_list = read_class(path, choices["name_columns"] or (), words)
        except UnclearColumn as unclear:
            if choices["field"] == "names":
                raise
            return {"headings": list(unclear.headings), "why": ""}
    listed = [{"name": pupil.name, "difficulty": pupil.difficulty} for pupil in class_list.pupils]
    return {"pupils": listed, "notes": class_list.notes}


def class_set(choices: TeacherChoices) -> Reply:
    """Make a class's sheets, key, record and table of answers.

    If the set has been downloaded before, its record is put back, so its pupils keep their tasks.
    """
    from frogviz.classroom.worksheet import named_set

    keywords = {**_sheet_keywords(choices), "seed": choices.number("seed")}
    parts = choices.puzzle.slug, choices["level"], "class", keywords["seed"]
    stem = "-".join(str(part) for part in parts if part is not None)
    record = Path(f"{stem}-set.json")
    if printed := (choices["printed"] or {}).get(record.name):
        write_all([(Destination(record), b64decode(printed["base64"]))])
    listed = [Pupil(each["name"], each.get("difficulty") or None) for each in choices["pupils"]]
    try:
        new_set = named_set(choices.puzzle, f"{stem}.pdf", listed, style=choices.style, **keywords)
    except CannotWrite as error:
        raise Refused(error, "printed") from error
    files = dict(
        zip(("sheets", "key", "record", "table"), map(download_file, new_set.files), strict=True)
    )
    command = choices.command("worksheet", {"names": _LIST, **keywords}, f"{stem}.docx")
    rows = [(pupil.name, pupil.difficulty) for pupil in listed]
    table = spreadsheet({"": Tab(["Name", "Difficulty"], rows)}, "csv", choices.style.words)
    return {
        "files": files,
        "notes": new_set.caption.splitlines(),
        "commands": {"docx": command},
        "needs": [download(_LIST, table), files["record"], *choices.style_files()],
    }
