"""Running frogviz and other programs."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]
FROGVIZ = [sys.executable, "-m", "frogviz"]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def refusal(self):
        """The message, having checked that it is one line and exit code 2."""
        assert (self.code, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


def process(line, *, env=None, program=FROGVIZ, **options):
    command = [*program, *shlex.split(line)]
    done = subprocess.run(command, capture_output=True, env=os.environ | (env or {}), **options)
    return Result(
        done.returncode, *(s.decode(errors="replace") for s in (done.stdout, done.stderr))
    )


def python(code, **options):
    return process("", program=[sys.executable, "-c", code], **options)


def needs(*names):
    """The path of a program. Its tests are skipped without it, except where all must run."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("FROGVIZ_TEST_ALL") else pytest.skip)(f"needs {names[0]}")
    return found


def tree(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
