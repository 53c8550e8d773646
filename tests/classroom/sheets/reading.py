"""Reading sheets and keys back."""

import re

import pypdf
from babel.messages.pofile import read_po, write_po

from tests.support.commands import ROOT
from tests.support.documents import pages


def lines(page):
    return page.get_textpage().get_text_range().splitlines()


def question_numbers(some_pages):
    found = (re.match(r"(\d+)\. ", line) for page in some_pages for line in lines(page))
    return [int(match[1]) for match in found if match]


def footers(path):
    return [lines(page)[-1].rsplit(" ", 1)[0] for page in pages(path)]


def alt_texts(path):
    def walk(node):
        node = node.get_object() if hasattr(node, "get_object") else node
        if isinstance(node, list):
            yield from (alt for child in node for alt in walk(child))
        elif isinstance(node, dict):
            yield from [node["/Alt"]] if "/Alt" in node else []
            yield from walk(node.get("/K", []))

    return list(walk(pypdf.PdfReader(path).root_object["/StructTreeRoot"]))


def longer_language(folder):
    """A catalogue in which every message is a third longer, as German's are."""
    with (ROOT / "frogviz/words/locales/messages.pot").open("rb") as template:
        catalogue = read_po(template)
    catalogue.locale, catalogue.fuzzy = "de", False
    for message in list(catalogue)[1:]:
        longer = [
            re.sub(r"(?<![{\w])(\w{2})(\w{3,})", r"\1\1\2e", form)
            for form in (message.id if message.pluralizable else [message.id])
        ]
        message.string = tuple(longer) if message.pluralizable else longer[0]
    with (folder / "de.po").open("wb") as file:
        write_po(file, catalogue)
    return folder / "de.po"
