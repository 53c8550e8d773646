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
            r"\]\((?!http)([^)#]+)", re.sub(r"(?s)```.*?```", "", p.read_text("utf-8"))
        )
    ]
    assert links and [target for page, target in links if not (page.parent / target).exists()] == []


def test_every_limit_is_stated():
    stated = set(re.findall(r"\d[\d,]*\d", (ROOT / "docs/limits.md").read_text(encoding="utf-8")))
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, value in values.items() if f"{value:,.0f}" not in stated] == []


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
