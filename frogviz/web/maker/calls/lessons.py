"""The calls that make a lesson's sheets and slides, and a class's set."""

from pathlib import Path

from frogviz.classroom import check_handout
from frogviz.classroom.order import LESSON_PARTS, usual_parts
from frogviz.classroom.rosters.class_list import Pupil
from frogviz.classroom.rosters.spreadsheets import Tab, spreadsheet
from frogviz.classroom.sets.record import Assignment
from frogviz.errors import BadInput, CannotWrite, FrogvizError, translatable
from frogviz.families.lesson import level_named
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
from frogviz.web.maker.calls.questions import question_file
from frogviz.web.maker.calls.refusals import Refused, blaming

_LIST = "class.csv"
_WARNINGS = {
    "impossible": translatable("This puzzle cannot be done. The sheets still ask pupils to try."),
    "undecided": translatable("It is not known whether this puzzle can be done."),
}


def _printing(choices: TeacherChoices) -> Keywords:
    """The keywords of a lesson's sheets and of a class's."""
    with blaming("puzzle"):
        check_handout(choices.puzzle)
    return {
        "level": choices["level"],
        "title": choices.text("title"),
        "paper": None if choices["paper"] == Style.paper else choices["paper"],
        "theme": choices["ink"],
        "two_sided": choices["two_sided"] and True,
    }


def _parts(choices: TeacherChoices, has_questions: bool) -> str | None:
    """The ticked parts, or None if they are the usual ones."""
    usual = usual_parts(level_named(choices["level"]))
    # The page hides a part that the level lacks, and may leave it ticked.
    lacking = set(LESSON_PARTS) - set(usual)
    ticked = [part for part in choices.ticked("parts", usual) if part not in lacking]
    if has_questions and (choices["only_own"] or not ticked):
        return "own"
    if not ticked:
        raise BadInput("No page is ticked.", "Tick at least one.", option="parts")
    return None if set(ticked) == set(usual) else ",".join(ticked)


def _slide_keywords(choices: TeacherChoices) -> Keywords:
    questions = question_file(choices)
    return {"level": choices["level"], "title": choices.text("title"), "questions": questions}


def sheets(choices: TeacherChoices) -> Reply:
    from frogviz.classroom.worksheet import worksheet

    for_slides = _slide_keywords(choices)
    own = [download_file(file) for file in [for_slides["questions"]] if file]
    keywords = {**_printing(choices), **for_slides, "parts": _parts(choices, bool(own))}
    with blaming("puzzle"):
        lesson = worksheet(choices.puzzle, "./", style=choices.style, **keywords)
    pages, key = lesson.files
    warning = _WARNINGS.get(lesson.status)
    return {
        "files": {"sheets": download_file(pages), "key": download_file(key)},
        "commands": {
            "docx": choices.command("worksheet", keywords, f"{pages.stem}.docx"),
            "pptx": choices.command("slides", for_slides, f"{_deck_stem(choices)}.pptx"),
        },
        "needs": [*own, *choices.style_files()],
        "warning": choices.style.words.say(warning) if warning else "",
        "notes": [lesson.caption] if warning else [],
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

    keywords = {**_printing(choices), "seed": choices.number("seed"), "parts": choices["task"]}
    keywords["impossible"] = True if choices["impossible"] and not choices["task"] else None
    stem = choices.file_name(set_stem(choices))
    printed: tuple[Assignment, ...] = ()
    if choices["record"]:
        earlier = read_record(choices["record"], choices["rows"])
        Path(f"{stem}-set.json").write_bytes(earlier.to_bytes())
        printed = earlier.assignments
    pupils = _pupils(choices, printed)
    try:
        new_set = named_set(choices.puzzle, f"{stem}.pdf", pupils, style=choices.style, **keywords)
    except FrogvizError as error:
        raise Refused(error, "printed" if isinstance(error, CannotWrite) else "pupils") from error
    # Homework is checked by eye, so it has no record or table.
    kinds = "sheets", "key", "record", "table"
    files = dict(zip(kinds, map(download_file, new_set.files), strict=False))
    record = [files["record"]] if "record" in files else []
    command = choices.command("worksheet", {"names": _LIST, **keywords}, f"{stem}.docx")
    return {
        "files": files,
        "notes": new_set.caption.splitlines(),
        "commands": {"docx": command},
        "needs": [_class_list(pupils, choices), *record, *choices.style_files()],
    }


def _pupils(choices: TeacherChoices, printed: tuple[Assignment, ...]) -> list[Pupil]:
    """Those who are in the class. A sheet that was printed keeps its difficulty."""
    difficulties = {sheet.number: sheet.difficulty for sheet in printed}
    pupils = []
    for number, row in enumerate(choices["rows"] or [], 1):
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
