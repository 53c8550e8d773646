"""A lesson's sheets, key and slides."""

from pathlib import Path

from frogviz.classroom.handouts import check_handout
from frogviz.style import Style
from frogviz.web.maker.calls.choices import Keywords, Reply, TeacherChoices, blaming, download_file


def sheet_keywords(choices: TeacherChoices) -> Keywords:
    with blaming("puzzle"):
        check_handout(choices.puzzle)
    paper = None if choices["paper"] == Style.paper else choices["paper"]
    return {**_slide_keywords(choices), "paper": paper, "theme": choices["ink"]}


def _slide_keywords(choices: TeacherChoices) -> Keywords:
    return {"level": choices["level"], "title": choices.text("title")}


def sheets(choices: TeacherChoices) -> Reply:
    from frogviz.classroom.worksheet import worksheet

    keywords = sheet_keywords(choices)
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
    from frogviz.classroom.decks.slides import slides

    path, keywords = Path(f"{_deck_stem(choices)}.pdf"), _slide_keywords(choices)
    with blaming("puzzle"):
        slides(choices.puzzle, path, style=choices.style, **keywords)
    return {"files": {"slides": download_file(path)}}


def _deck_stem(choices: TeacherChoices) -> str:
    return "-".join(filter(None, (choices.puzzle.slug, choices["level"], "slides")))
