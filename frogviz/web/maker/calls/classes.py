"""A class's list, and its set of sheets."""

from base64 import b64decode
from pathlib import Path

from frogviz.classroom.rosters.class_list import read_class
from frogviz.classroom.rosters.roster import UnclearColumn
from frogviz.classroom.rosters.spreadsheets import Tab, spreadsheet
from frogviz.classroom.sets.dealing import Pupil
from frogviz.errors import BadInput, CannotWrite
from frogviz.files import Destination, write_all
from frogviz.web.maker.calls.lessons import sheet_keywords
from frogviz.web.maker.calls.request import Refused, Reply, Request, blaming, download, written

_LIST = "class.csv"


def pupils(request: Request) -> Reply:
    """The list as it was read or, if the names' column is unclear, the headings to choose from."""
    path, words = request.upload("list"), request.style.words
    with blaming(request["field"]):
        try:
            found = read_class(path, request["name_columns"] or (), words)
        except UnclearColumn as unclear:
            why = str(unclear).partition(" Its headings are")[0]
            if request["field"] == "names":
                # Pasted text seldom has headings, and its first row is easily put right.
                raise BadInput(why) from unclear
            return {"headings": list(unclear.headings), "why": why}
    return {"pupils": [pupil._asdict() for pupil in found.pupils], "notes": found.notes}


def class_set(request: Request) -> Reply:
    """Pupils of a set that has been downloaded keep their tasks, for its record is put back."""
    from frogviz.classroom.worksheet import named_set

    keywords = {**sheet_keywords(request), "seed": request.number("seed")}
    parts = request.puzzle.slug, request["level"], "class", keywords["seed"]
    stem = "-".join(str(part) for part in parts if part is not None)
    record = Path(f"{stem}-set.json")
    if printed := (request["printed"] or {}).get(record.name):
        write_all([(Destination(record), b64decode(printed["base64"]))])
    listed = [Pupil(each["name"], each.get("difficulty") or None) for each in request["pupils"]]
    try:
        with blaming("names"):
            new_set = named_set(
                request.puzzle, f"{stem}.pdf", listed, style=request.style, **keywords
            )
    except CannotWrite as error:
        # The rest of the message names the command's options. The page has a button instead.
        raise Refused("printed", str(error).partition(" Nothing was written.")[0]) from error
    files = dict(
        zip(("sheets", "key", "record", "table"), map(written, new_set.files), strict=True)
    )
    command = request.command("worksheet", {"names": _LIST, **keywords}, f"{stem}.docx")
    table = spreadsheet({"": Tab(["Name", "Difficulty"], listed)}, "csv", request.style.words)
    return {
        "files": files,
        "notes": new_set.caption.splitlines(),
        "commands": {"docx": command},
        "needs": [download(_LIST, table), files["record"], *request.style_files()],
    }
