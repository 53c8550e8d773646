"""The templates and scripts of pages and snippets."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from frogviz.words.language import Words

_IMPORT = re.compile(r'^import \{.*\} from "(.+)";\n', re.MULTILINE)
_EXPORT_COMMENT_OR_INDENT = re.compile(r"^export |^ *(//.*|/\*\*(?s:.*?)\*/)?\n|^ +", re.MULTILINE)


@cache
def templates() -> Environment:
    return Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render_template(template: str, words: Words, /, **values: Any) -> str:
    """Fill in a template, which is named by its path from this folder."""
    speech = {"words": words, "say": words.say, "plural": words.plural}
    return templates().get_template(template).render(speech | values)


@cache
def join_modules(entry: str) -> str:
    """A module and all that it imports as one script, because a page on disk cannot import.

    `entry` is its path from this folder. The modules share one scope, so their names must differ.
    """
    bodies: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in bodies:
            source = path.read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add((path.parent / imported).resolve())
            bodies[path] = _EXPORT_COMMENT_OR_INDENT.sub("", _IMPORT.sub("", source))

    add(Path(__file__).parent / entry)
    return '"use strict";\n' + "".join(bodies.values())
