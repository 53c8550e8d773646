"""The commands, code and links in the manual."""

import doctest
import re

import nbclient
import nbformat
import pytest

from frogviz import limits
from tests.support.commands import ROOT, process

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    return [
        line
        for block in blocks(page, "sh")
        for line in block.splitlines()
        if line.startswith("frogviz ")
    ]


def pages_with(finder):
    return pytest.mark.parametrize("page", list(filter(finder, PAGES)), ids=lambda page: page.name)


@pytest.mark.slow
@pages_with(commands)
def test_commands(here, page):
    for line in commands(page):
        command, _, comment = line.removeprefix("frogviz ").partition("  #")
        expected = re.search(r"exit (\d)", comment)
        assert process(command).code == (int(expected[1]) if expected else 0), line


@pages_with(lambda page: blocks(page, "console"))
def test_transcripts(cli, page):
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"\$ frogviz (.*)\n([^$]*)", block):
            assert cli(command).out == shown


@pages_with(lambda page: blocks(page, "pycon"))
def test_python(here, page):
    examples = doctest.DocTestParser().get_doctest(
        "".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed


def test_links():
    links = [
        (p, t)
        for p in PAGES
        for t in re.findall(
            r'(?:\]\(|src=")(?!http)([^)#"]+)', re.sub(r"(?s)```.*?```", "", p.read_text("utf-8"))
        )
    ]
    assert links and [target for page, target in links if not (page.parent / target).exists()] == []


STATED_AS = {
    "FROGS": "Frogs, or places",
    "MOVES": "Moves",
    "JUMPED_FROGS": "Frogs that `over` may clear",
    "GAPS": "Gaps in a row",
    "SEARCHED_CELLS_WITH_GAPS": "Cells in that search, with several gaps",
    "SEARCHED_POSITIONS": "Positions searched unasked for the fewest moves under `jump-any`",
    "NOTATION_LENGTH": "Characters in a puzzle or its moves",
    "GRAPH_PADS": "Pads of a `graph`",
    "GRAPH_EDGES": "Edges of a `graph`",
    "LABEL_LENGTH": "Characters in a pad's name",
    "TITLE_LENGTH": "Characters in a title or a school's name",
    "NOTE_LENGTH": "Characters in a note",
    "LISTED_SOLUTIONS": "Solutions that `solve --all` lists",
    "PROOF_CASES": "Cases in a proof",
    "TEAM_NAME": "Characters in a team's name",
    "DRAWN_PLACES": "Places in a picture",
    "DRAWN_CELLS": "Places × positions in a diagram, a comparison, a game or a gallery entry",
    "MAPPED_POSITIONS": "Positions in a map",
    "STEP_FILES": "Files from `--view steps`",
    "SIDE_PIXELS": "Pixels on a side",
    "STILL_PIXELS": "Pixels in a still",
    "FRAME_PIXELS": "Pixels in a frame",
    "FRAMES": "Frames with a frog in the air",
    "RANGE": "Puzzles in a range or a comparison",
    "COMPARED_MOVES": "Moves in a comparison",
    "HANDOUT_PLACES": "Places in a worksheet or deck",
    "HANDOUT_MOVES": "Moves in a worksheet or deck",
    "QUESTIONS": "Questions of your own",
    "QUESTION_LENGTH": "Characters in a question or its answer",
    "COPIES": "Copies, or pupils in a class list",
    "TABLE_BYTES": "Bytes in a class list or a table of answers",
    "TABLE_ROWS": "Rows in a table of answers",
    "GALLERY_ENTRIES": "Entries in a gallery",
    "WORKERS": "Workers",
    "SECONDS": "Seconds in `--time-limit`",
    "DEFAULT_SECONDS": "Seconds, without `--time-limit`",
    "SEARCH_BYTES": "Bytes of positions held",
    "SEARCHED_PADS": "Pads in a stacking search",
    "SEARCHED_CELLS": "Cells in a search for `--shortest`",
    "LISTED_CELLS": "Places × positions that `solve` and `check` list",
}


def test_every_limit_is_stated_in_its_own_row():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"(?m)^\| (.*?) \| (?:About )?(\d[\d,]*\d)", page))
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert stated == {STATED_AS[name]: f"{value:,.0f}" for name, value in values.items()}


@pytest.mark.slow
def test_the_notebook(here):
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook).execute()
    shown = [
        kind
        for cell in notebook.cells
        for out in cell.get("outputs", [])
        for kind in out.get("data", {})
    ]
    assert shown.count("image/svg+xml") >= 5 and "text/html" in shown
