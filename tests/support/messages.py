"""Finds the messages in the source. Run as a module, it brings the catalogues up to date."""

import ast
import re
from itertools import takewhile

from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from frogviz.words import catalogues
from tests.support.commands import ROOT

KEYWORDS = {"say": None, "translatable": None, "plural": (1, 2)}
PACKAGE = ROOT / "frogviz"
_KINDS_OF_ERROR = re.findall(
    r"class _?(\w+)\((?:BadInput|CannotWrite|Unclear\w*)\)",
    "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")),
)
# Which arguments of each error, and of what makes errors, are messages.
ERRORS = {
    **dict.fromkeys(["BadInput", "CannotWrite", *_KINDS_OF_ERROR], (0, 1)),
    **dict.fromkeys(["check", "choice", "unknown"], (0,)),
    "check_size": (0, 3),
    "unexpected": (2,),
}
# The maker cannot show these parts' errors, so they stay in English.
ENGLISH_ERRORS = (
    "arguments.py",
    "cli/",
    "web/addresses.py",
    "web/gallery/",
    "web/embeds/",
    "web/maker/downloads.py",
    "words/catalogues.py",
    "writers/video.py",
)


def calls(path):
    """Babel's own reader of Python misses a message that is a field of another."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", getattr(node.func, "id", "")).lstrip("_")
            if name in KEYWORDS:
                yield node, node.args[: 2 if name == "plural" else 1]


def error_messages(path):
    """Each argument that is an error's message; both of `a if test else b`."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and not ast.unparse(node.func).endswith("budget.check"):
            name = getattr(node.func, "attr", getattr(node.func, "id", "")).lstrip("_")
            for text in (node.args[n] for n in ERRORS.get(name, ()) if n < len(node.args)):
                yield from (text.body, text.orelse) if isinstance(text, ast.IfExp) else (text,)


def _in_python(path):
    lines = [line.strip() for line in path.read_text(encoding="utf-8").splitlines()]
    for call, texts in sorted(calls(path), key=lambda found: found[0].lineno):
        if all(isinstance(text, ast.Constant) for text in texts):
            above = takewhile(lambda line: line[:1] == "#", reversed(lines[: call.lineno - 1]))
            comment = " ".join(line.lstrip("# ") for line in reversed(list(above)))
            forms = tuple(text.value for text in texts)
            notes = [comment] if comment.startswith("Translators:") else []
            yield forms if len(forms) > 1 else forms[0], notes
    if not path.relative_to(PACKAGE).as_posix().startswith(ENGLISH_ERRORS):
        for text in sorted(error_messages(path), key=lambda text: text.lineno):
            if isinstance(text, ast.Constant) and text.value:
                yield text.value, []


def _in_template(path):
    found = extract_from_file(
        "jinja2.ext:babel_extract", path, KEYWORDS, ["Translators:"], {"silent": "false"}
    )
    return [(message, notes) for _, message, notes, _ in found]


def extracted():
    template = catalogues.blank_catalogue(None)
    for path in sorted(PACKAGE.rglob("*")):
        reader = {".py": _in_python, ".html": _in_template}.get(path.suffix)
        for message, notes in reader(path) if reader else ():
            template.add(message, auto_comments=notes)
    return template


def read(path):
    with path.open("rb") as stream:
        return read_po(stream)


if __name__ == "__main__":
    catalogues.TEMPLATE.write_bytes(catalogues.as_po(extracted()))
    for path in catalogues.shipped_catalogues().values():
        catalogue = read(path)
        catalogue.update(extracted(), no_fuzzy_matching=True, update_header_comment=False)
        path.write_bytes(catalogues.as_po(catalogue))
