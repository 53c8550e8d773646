"""Reads a file of questions: TOML, and the near misses that teachers type for it."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from frogviz.classroom.rosters.spreadsheets import read_within_limit
from frogviz.errors import BadInput
from frogviz.notation.typed import decode

_HEADER = "[[question]]"
_STATEMENT = re.compile(
    r"""(?imx) ^[^\S\n]* (?: \[+ \ * questions? [ \d]* \]+
    | (?P<key>[a-z]+) [^\S\n]* [=:] [^\S\n]* (?P<value> (?s: "{3}.*?"{3} | '{3}.*?'{3} ) | .* ))"""
)
_LITERAL = re.compile(r"(?s)'{3}.*|'[^']*'\s*(#.*)?|[\[{].*")
_BASIC = re.compile(r'(?s)"{3}.*|"([^"\\]|\\.)*"\s*(#.*)?')
_LOOSELY_QUOTED = re.compile(r"""["'“”„‘’‚«](.*)["'“”‘’»]\s*(#.*)?|([\d.]+)\s*#.*""")
_BACKSLASH = re.compile(r'(\\(?:["\\n\n]|t\b|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8}))|\\')
r"""An escape that is meant, or else a backslash that is only text, as in \times."""


def read_questions(path: Path) -> list[Any]:
    """Each question's keys and values, unchecked."""
    typed, _ = decode(read_within_limit(path), repr(str(path)))
    toml = _STATEMENT.sub(_as_toml, "\n".join(typed.splitlines()))
    try:
        tables = tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        raise _unreadable(path, toml.split("\n"), error) from None
    if tables.keys() - {"question"} or not isinstance(tables.get("question", []), list):
        raise BadInput(
            "{file!r} has lines that belong to no question.",
            "Begin each question with a line that says [[question]].",
            option="questions",
            file=str(path),
        )
    return list(tables.get("question", []))


def _as_toml(statement: re.Match[str]) -> str:
    """Mend a header, or a value with curly quotes or none. The lines keep their numbers."""
    if not statement["key"]:
        return _HEADER
    value = statement["value"].strip()
    if _BASIC.fullmatch(value):
        value = _BACKSLASH.sub(lambda found: found[1] or r"\\", value)
    elif not _LITERAL.fullmatch(value):
        if quoted := _LOOSELY_QUOTED.fullmatch(value):
            value = json.dumps(quoted[1] or quoted[3] or "", ensure_ascii=False)
        elif not value.startswith(tuple('"“„«')):
            value = json.dumps(value, ensure_ascii=False)
    return f"{statement['key'].lower()} = {value}"


def _unreadable(path: Path, lines: list[str], error: tomllib.TOMLDecodeError) -> BadInput:
    # Before Python 3.14, only the message has the line.
    place = re.search(r"at line (\d+)", str(error))
    line = int(place[1]) if place else len(lines)
    return BadInput(
        "Question {number}: line {line} of {file!r} cannot be read.",
        'Begin each question with [[question]], and give each key once, as in text = "Why?".'
        ' Put """ before and after a text of several lines.',
        option="questions",
        number=sum(each.startswith(_HEADER) for each in lines[:line]) or 1,
        line=line,
        file=str(path),
    )
