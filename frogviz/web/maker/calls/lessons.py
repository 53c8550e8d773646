"""The calls that make a lesson's sheets and slides, and a class's set."""

from pathlib import Path

from frogviz.classroom import check_handout
from frogviz.classroom.rosters.class_list import Pupil
from frogviz.classroom.rosters.spreadsheets import Tab, spreadsheet
from frogviz.classroom.sets.record import Assignment
from frogviz.errors import CannotWrite
from frogviz.style import Style
from frogviz.text import clean_title
from frogviz.web.maker.calls.choices import (
    Keywords,
    Reply,
    TeacherChoices,
    download,
    download_file,
)
from frogviz.web.maker.calls.classes import read_record, set_stem
from frogviz.web.maker.calls.refusals import Refused, blaming
from frogviz.words.language import sentences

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
    all_the_same = choices.style.words.say("The sheets still ask pupils to try this puzzle.")
    return {
        "files": {"sheets": download_file(pages), "key": download_file(key)},
        "commands": {
            "docx": choices.command("worksheet", keywords, f"{pages.stem}.docx"),
            "pptx": choices.command("slides", _slide_keywords(choices), deck),
        },
        "needs": choices.style_files(),
        "warning": "" if lesson.status == "solved" else sentences(lesson.caption, all_the_same),
        "deck": f"{choices.puzzle.slug}-slides.pptx",
    }


def slide_show(choices: TeacherChoices) -> Reply:
    from frogviz.classroom.decks.deck import slides

    path, keywords = Path(f"{_deck_stem(choices)}.pdf"), _slide_keywords(choices)
    with blaming("puzzle"):
        slides(choices.puzzle, path, style=choices.style, **keywords)
    return {"files": {"slides": download_file(path)}}


def _deck_stem(choices: TeacherChoices) -> str:
    return "-".join(filter(None, (choices.puzzle.slug, choices["level"], "slides")))


def printed_set(choices: TeacherChoices) -> Reply:
    """Which of the class's `sets` these choices deal, if any, and its pupils' difficulties."""
    stem = set_stem(choices)
    for at, stored in enumerate(choices["sets"] or []):
        if stored["stem"] == stem:
            sheets = read_record(stored["record"]).assignments
            return {"set": at, "difficulties": [sheet.difficulty for sheet in sheets]}
    return {}


def class_set(choices: TeacherChoices) -> Reply:
    """Make the sheets, key, record and table of answers of a class's `rows`.

    If the set has been downloaded, its `record` is put back, so its pupils keep their tasks.
    """
    from frogviz.classroom.worksheet import named_set

    dealing = {"seed": choices.number("seed"), "impossible": choices["impossible"] and True}
    keywords, stem = {**_sheet_keywords(choices), **dealing}, choices.file_name(set_stem(choices))
    printed: tuple[Assignment, ...] = ()
    if choices["record"]:
        earlier = read_record(choices["record"], choices["rows"])
        Path(f"{stem}-set.json").write_bytes(earlier.to_bytes())
        printed = earlier.assignments
    pupils = _pupils(choices, printed)
    try:
        new_set = named_set(choices.puzzle, f"{stem}.pdf", pupils, style=choices.style, **keywords)
    except CannotWrite as error:
        raise Refused(error, "printed") from error
    files = dict(
        zip(("sheets", "key", "record", "table"), map(download_file, new_set.files), strict=True)
    )
    command = choices.command("worksheet", {"names": _LIST, **keywords}, f"{stem}.docx")
    return {
        "files": files,
        "notes": new_set.caption.splitlines(),
        "commands": {"docx": command},
        "needs": [_class_list(pupils, choices), files["record"], *choices.style_files()],
    }


def _pupils(choices: TeacherChoices, printed: tuple[Assignment, ...]) -> list[Pupil]:
    """Those who are in the class. A sheet that was printed keeps its difficulty."""
    difficulties = {sheet.number: sheet.difficulty for sheet in printed}
    pupils = []
    for number, row in enumerate(choices["rows"], 1):
        if not row["hasLeft"]:
            choices.check_font(row["name"], "pupils")
            difficulty = difficulties.get(number, row["difficulty"] or None)
            pupils.append(Pupil(clean_title(row["name"]), difficulty, number, row["ids"]))
    return pupils


def _class_list(pupils: list[Pupil], choices: TeacherChoices) -> Reply:
    ids = list(dict.fromkeys(heading for pupil in pupils for heading in pupil.ids))
    rows = [[p.name, p.difficulty, p.sheet, *map(p.ids.get, ids)] for p in pupils]
    table = Tab(["Name", "Difficulty", "Sheet", *ids], rows)
    return download(_LIST, spreadsheet({"": table}, "csv", choices.style.words))
