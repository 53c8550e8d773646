"""Reading sheets and keys back."""

import re

import pypdf
from babel.messages.pofile import read_po, write_po

from tests.support.commands import ROOT
from tests.support.documents import all_text, pages


def lines(page):
    return page.get_textpage().get_text_range().splitlines()


def question_numbers(some_pages):
    """Those that stand alone in the left margin, as the numbers in discs do."""
    margins = (page.get_textpage().get_text_bounded(left=40, right=66) for page in some_pages)
    return [
        int(number) for margin in margins for number in re.findall(r"(?m)^\d+(?= ?\r?$)", margin)
    ]


def footer(page):
    return page.get_textpage().get_text_bounded(top=36, right=page.get_width() - 70).strip()


def footers(path):
    return list(map(footer, pages(path)))


def upright(path):
    """The pages of a file, but for the mat."""
    return [page for page in pages(path) if page.get_width() < page.get_height()]


def puzzle_names(key):
    """From the box at the end of a key: each question's puzzle."""
    box = all_text(key).partition("Checking an answer")[2]
    box = box.replace("\ufffe", "-").replace("\x02", "-").replace("- ", "-").replace("/ ", "/")
    return dict(re.findall(r"([\d.]+[a-z]?) \[(.*?)\]", box))


def answers(key):
    """From a lesson's key: the words under each question, and under each of its letters."""
    found, number = {}, ""
    for page in (page for page in pages(key) if footer(page) == "Answers"):
        starts = [f"{each} " for each in question_numbers([page])]
        for line in lines(page):
            if starts and line.startswith(starts[0]) and line[len(starts[0])].isupper():
                number = starts.pop(0).strip()
            found[number] = f"{found.get(number, '')} {line}"
    lettered = {
        number + letter: words
        for number, whole in found.items()
        for letter, words in re.findall(r"\(([a-z])\) ([^(]*)", whole)
    }
    return {number: " ".join(words.split()) for number, words in (found | lettered).items()}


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
            re.sub(r"\b(\w{2})(\w{3,})(?![^{]*\})", r"\1\1\2e", form)
            for form in (message.id if message.pluralizable else [message.id])
        ]
        message.string = tuple(longer) if message.pluralizable else longer[0]
    with (folder / "de.po").open("wb") as file:
        write_po(file, catalogue)
    return folder / "de.po"
