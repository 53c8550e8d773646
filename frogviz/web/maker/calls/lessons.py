"""A lesson's sheets, key and slides."""

from pathlib import Path

from frogviz.classroom.handouts import check_handout
from frogviz.web.maker.calls.request import Keywords, Reply, Request, blaming, written


def sheet_keywords(request: Request) -> Keywords:
    with blaming("puzzle"):
        check_handout(request.puzzle)
    return {**_slide_keywords(request), "paper": request.paper, "theme": request["ink"]}


def _slide_keywords(request: Request) -> Keywords:
    return {"level": request["level"], "title": request.lettered("title")}


def sheets(request: Request) -> Reply:
    from frogviz.classroom.worksheet import worksheet

    keywords = sheet_keywords(request)
    with blaming("puzzle"):
        lesson = worksheet(request.puzzle, "./", style=request.style, **keywords)
    pages, key = lesson.files
    return {
        "files": {"sheets": written(pages), "key": written(key)},
        "commands": {
            "docx": request.command("worksheet", keywords, f"{pages.stem}.docx"),
            "pptx": request.command("slides", _slide_keywords(request), f"{_deck(request)}.pptx"),
        },
        "needs": request.style_files(),
    }


def slides(request: Request) -> Reply:
    from frogviz.classroom.decks.slides import slides

    path, keywords = Path(f"{_deck(request)}.pdf"), _slide_keywords(request)
    with blaming("puzzle"):
        slides(request.puzzle, path, style=request.style, **keywords)
    return {"files": {"slides": written(path)}}


def _deck(request: Request) -> str:
    return "-".join(filter(None, (request.puzzle.slug, request["level"], "slides")))
