"""Every product, in a language that is English in Cyrillic letters. No Latin word may remain."""

import json
import re
import string
import zipfile
from html.parser import HTMLParser
from itertools import product
from xml.etree import ElementTree

import pypdf
import pytest

from frogviz.words import catalogues
from tests.support.documents import all_text
from tests.support.messages import extracted

CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
DISGUISE = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
# Names, commands and addresses are the same in every language.
NOT_PROSE = re.compile(
    r"jump-any|both-ways|frogviz \w+ [^\n]*|frogviz|GIF|HTML|Markdown|PNG|SVG"
    r"|\S+\.(?:svg|png|gif|html|pdf|json|csv|po)\b|--?[a-z-]+"
    r"|\b(?:swap|stack|gapped|row|grid|star|ring|lattice|graph|from|target|top|first|over|gaps)\b"
    r"(?=\s[0-9RG])|\b[RG_/#]+\b"
)


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    def disguised(text):
        return re.sub(
            r"\{.*?\}|[^{]+", lambda m: m[0] if m[0][0] == "{" else m[0].translate(DISGUISE), text
        )

    messages = extracted()
    for message in messages:
        if message.id:
            forms = tuple(map(disguised, catalogues.forms(message.id)))
            message.string = forms if message.pluralizable else forms[0]
    path = tmp_path_factory.mktemp("language") / "bg.po"
    messages.locale = "bg"
    path.write_bytes(catalogues.as_po(messages))
    return path


class Page(HTMLParser):
    """What a page shows or says aloud, with the messages that it keeps for its script."""

    def __init__(self, markup):
        super().__init__()
        self.words, self._inside = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self._inside = "json" if named.get("type") == "application/json" else tag
        self.words += [named.get(key) or "" for key in ("alt", "title", "aria-label")]
        if named.get("data-name", "").startswith("text "):
            self.words.append(named["data-name"].removeprefix("text "))
        if tag == "meta" and re.search(
            "description|title|alt", named.get("property", named.get("name", ""))
        ):
            self.words.append(named["content"])

    def handle_endtag(self, tag):
        self._inside = None

    def handle_data(self, text):
        if self._inside == "json":
            sentences = re.findall(r'"((?:[^"\\]|\\.)*)"', text)
            self.words += [
                json.loads(f'"{each}"')
                for each in sentences
                if re.search(r"[a-z] [a-z].*[.!?]$", each)
            ]
        elif self._inside == "textarea":
            self.words += Page(text).words
        elif self._inside not in ("script", "style"):
            self.words.append(text)


def in_office_file(path):
    with zipfile.ZipFile(path) as parts:
        for name in parts.namelist():
            if re.search(r"(slides|notesSlides)/[^/]+xml$|word/(doc|head|foot)|Strings", name):
                for element in ElementTree.fromstring(parts.read(name)).iter():
                    yield element.text if element.tag.endswith("}t") else element.get("descr")


def in_pdf(path):
    yield all_text(path)
    yield from (
        str(value) for key, value in pypdf.PdfReader(path).metadata.items() if key == "/Title"
    )


def words_in(path):
    match path.suffix:
        case ".svg" | ".html":
            return Page(path.read_text("utf-8")).words
        case ".pdf":
            return in_pdf(path)
        case ".docx" | ".pptx" | ".xlsx":
            return in_office_file(path)
        case ".csv" | ".md":
            return [path.read_text("utf-8-sig")]
    return []


def english_in(texts):
    prose = NOT_PROSE.sub(" ", "\n".join(filter(None, texts)))
    return set(re.findall(r"(?<![\w{])[A-Za-z]{3,}(?![\w}])", prose))


PUZZLES = ["swap 2", "grid 3", "gapped 7", "stack 5 target 2 top 4", "star 3"]
FOR_EACH = ["solve", "count", "draw", "draw --view goal", "animate -o f.svg"]
LINES = [
    *(f"{command} {name}" for command, name in product(FOR_EACH, PUZZLES)),
    "draw swap 2 --view crossings",
    "draw swap 1 --view map",
    "draw gapped 12 --view targets",
    "draw gapped 13 --time-limit 0",
    *(f"draw stack 5 --view {view}" for view in ("steps", "tree", "schematic")),
    "check swap 2 --moves GGR",
    "check swap 3 --moves '5 3 2'",
    "check stack 3 top 2 --moves '1>2 3>2'",
    "check grid 3 from RRG/RGG/G_R --moves 1>2",
    *(f"compare 'gapped 11..12' 'swap 2' -o f.{end}" for end in ("svg", "md", "csv", "html")),
    *(f"embed swap 2 --as {kind} -o post" for kind in ("html", "markdown", "game")),
    "worksheet swap 2 -o f.docx",
    "slides swap 2 --moves GG",
]
LESSONS = product(["worksheet", "slides"], PUZZLES, ["junior", "middle", "senior"])
SLOW_LINES = [
    *(f"{command} {name} --level {level}" for command, name, level in LESSONS),
    *(f"worksheet {name} --copies 2" for name in PUZZLES),
    "slides stack 4 -o f.pdf",
    "gallery --pads 4,12 --teams 2 --workers 1",
]


@pytest.mark.parametrize(
    "line", [*LINES, *(pytest.param(line, marks=pytest.mark.slow) for line in SLOW_LINES)]
)
def test_a_product(cli, here, catalogue, line):
    result = cli(f"{line} --lang {catalogue}")
    assert result.code != 2, result.err
    texts = [text for path in here.rglob("*.*") for text in words_in(path)]
    texts += Page(result.out).words
    assert re.search("[а-я]{3}", "".join(filter(None, texts)))
    assert english_in(texts) == set()


@pytest.mark.parametrize("output", ["", "-o f.csv", "-o f.xlsx", "-o f.pdf"])
def test_marking(cli, here, catalogue, output):
    answers = "name,answer\nА,GRRGGRRG\nБ,GG\nВ,\nГ,?!\nД,1>3\n"
    (here / "answers.txt").write_text(answers, encoding="utf-8")
    result = cli(f"mark swap 2 --answers answers.txt {output} --lang {catalogue}")
    texts = [result.out, *(text for path in here.glob("f.*") for text in words_in(path))]
    assert result.code == 0 and english_in(texts) == set()


def test_english_would_be_found(cli, here):
    cli("draw swap 2")
    assert {"Time", "slide", "against"} <= english_in(words_in(here / "swap-2.svg"))
