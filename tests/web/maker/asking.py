"""Calling the maker's Python as its worker does."""

import json
from base64 import b64encode

from frogviz.web.maker.calls import run_call

NAMES = "Name,Difficulty\nPupil A,easy\nPupil <b>B</b>,\nÉlève C,hard\n"
PUPILS = [
    {"name": "Pupil A", "difficulty": "easy"},
    {"name": "Pupil <b>B</b>", "difficulty": None},
    {"name": "Élève C", "difficulty": "hard"},
]


def ask(call, **fields):
    return run_call(call, json.dumps(fields))


def upload(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "base64": b64encode(data).decode()}
