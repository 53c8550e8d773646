"""Calling the maker's Python as its worker does."""

import json
from base64 import b64encode
from pathlib import Path

from frogviz.web.maker.calls import run_call

NAMES = "Name,Difficulty\nPupil A,easy\nPupil <b>B</b>,\nÉlève C,hard\n"
STORED_BY_0_3 = json.loads(Path(__file__).with_name("stored-by-0.3.json").read_bytes())
"""A browser's storage after that release's maker was used in two tabs."""


def row(name, difficulty="", has_left=False):
    return {"name": name, "difficulty": difficulty, "ids": {}, "hasLeft": has_left}


ROWS = [row("Pupil A", "easy"), row("Pupil <b>B</b>"), row("Élève C", "hard")]


def ask(call, **fields):
    return run_call(call, json.dumps(fields))


def upload(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "base64": b64encode(data).decode()}
