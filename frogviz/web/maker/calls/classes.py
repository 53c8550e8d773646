"""A class's list, and its set of sheets."""

from base64 import b64decode
from pathlib import Path

from frogviz.classroom.rosters.class_list import read_class
from frogviz.classroom.rosters.roster import UnclearColumn
from frogviz.classroom.rosters.spreadsheets import Tab, spreadsheet
from frogviz.classroom.sets.dealing import Pupil
from frogviz.errors import BadInput, CannotWrite
from frogviz.files import Destination, write_all
from frogviz.web.maker.calls.choices import (
    Refused,
    Reply,
    TeacherChoices,
    blaming,
    download,
    download_file,
)
from frogviz.web.maker.calls.lessons import sheet_keywords

_LIST = "class.csv"


def pupils(choices: TeacherChoices) -> Reply:
    """The list as it was read or, if the names' column is unclear, the headings to choose from."""
    path, words = choices.upload("list"), choices.style.words
    with blaming(choices["field"]):
        try:
            class_list = read_class(path, choices["name_columns"] or (), words)
        except UnclearColumn as unclear:
            why = str(unclear).partition(" Its headings are")[0]
            if choices["field"] == "names":
                # Pasted text seldom has headings, and its first row is easily put right.
                raise BadInput(why) from unclear
            return {"headings": list(unclear.headings), "why": why}
    return {"pupils": [pupil._asdict() for pupil in class_list.pupils], "notes": class_list.notes}


def class_set(choices: TeacherChoices) -> Reply:
    """Make a class's sheets, key, record and table of answers.

    If the set has been downloaded before, its record is put back, so its pupils keep their tasks.
    """
    from frogviz.classroom.worksheet import named_set

    keywords = {**sheet_keywords(choices), "seed": choices.number("seed")}
    parts = choices.puzzle.slug, choices["level"], "class", keywords["seed"]
    stem = "-".join(str(part) for part in parts if part is not None)
    record = Path(f"{stem}-set.json")
    if printed := (choices["printed"] or {}).get(record.name):
        write_all([(Destination(record), b64decode(printed["base64"]))])
    listed = [Pupil(each["name"], each.get("difficulty") or None) for each in choices["pupils"]]
    try:
        with blaming("names"):
            new_set = named_set(
                choices.puzzle, f"{stem}.pdf", listed, style=choices.style, **keywords
            )
    except CannotWrite as error:
        # The rest of the message names the command's options. The page has a button instead.
        raise Refused("printed", str(error).partition(" Nothing was written.")[0]) from error
    files = dict(
        zip(("sheets", "key", "record", "table"), map(download_file, new_set.files), strict=True)
    )
    command = choices.command("worksheet", {"names": _LIST, **keywords}, f"{stem}.docx")
    table = spreadsheet({"": Tab(["Name", "Difficulty"], listed)}, "csv", choices.style.words)
    return {
        "files": files,
        "notes": new_set.caption.splitlines(),
        "commands": {"docx": command},
        "needs": [download(_LIST, table), files["record"], *choices.style_files()],
    }
