import io
import shlex
import sys

import pytest
from hypothesis import settings

from frogviz.cli import run
from tests.support.commands import Result

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(here, capsys, monkeypatch):
    """Runs a command line in this process, in an empty folder."""

    def invoke(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        code = run([*shlex.split(line), *more])
        return Result(code, *capsys.readouterr())

    return invoke
