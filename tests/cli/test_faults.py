"""Limits, interruptions, full disks and repeatability, in real processes."""

import errno
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

import frogviz
from tests.puzzles.test_solvers import HARD_ROW
from tests.support.commands import FROGVIZ, needs, process, python, tree

resource = pytest.importorskip("resource")
BUILD = "gallery --pads 4-9 --teams 1-3 --no-boards"


def capped(limit, size):
    return {"preexec_fn": lambda: resource.setrlimit(limit, (size, size))}


@pytest.mark.parametrize(
    "line",
    [
        "solve swap 1000000000",
        "solve swap 100000",
        "solve stack 99999999999",
        "solve row 99999999999,1",
        "solve grid 99999",
        "draw swap 3 --width 1000000",
        "draw swap 3 --width 16000 -o x.png",
        "draw gapped 100000",
        "draw swap 200",
        "draw swap 3 --title " + "x" * 200,
        "animate swap 200",
        "animate swap 3 --width 9000",
        "gallery --pads 4-99999999",
        "gallery --also 'swap 300'",
        "check swap 3 --moves 1,999999999999999999",
        "check swap 400 --moves " + "800," * 300,
        "worksheet swap 3 --copies 1000000",
        "slides swap 90",
        "embed swap 250 --as game",
    ],
    ids=lambda line: line[:40],
)
def test_limits_are_refused_in_little_memory(here, line):
    message = process(line, timeout=60, **capped(resource.RLIMIT_AS, 10**9)).refusal()
    assert any(word in message for word in ("limit is", "must be from", "No run"))
    assert not tree(here)


@pytest.mark.parametrize(
    "line",
    [
        "animate swap 3 -o f.gif",
        "draw swap 3 -o f.png",
        "animate swap 3 -o f.mp4",
        "worksheet swap 3 -o f.pdf",
        "slides swap 1 -o f.pptx",
    ],
)
def test_a_full_disk_keeps_the_earlier_file(here, line):
    earlier = here / line.split()[-1]
    earlier.write_text("earlier")
    assert "Cannot write" in process(line, **capped(resource.RLIMIT_FSIZE, 20_000)).refusal()
    assert tree(here) == {earlier.name: b"earlier"}


def test_a_read_only_folder(cli, here, monkeypatch):
    (here / "f.svg").write_text("earlier")

    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    def open_to_read(path, mode="r", *args, real_open=Path.open, **kwargs):
        return real_open(path, mode, *args, **kwargs) if "r" in mode else refuse()

    # Permissions do not bind root, who often runs tests, so the refusal is played here.
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_to_read)
        patch.setattr(Path, "mkdir", refuse)
        for line in "draw swap 1 -o f.svg", "gallery":
            assert "Permission denied" in cli(line).refusal()
    assert tree(here) == {"f.svg": b"earlier"}


def test_a_sheet_is_not_replaced_without_its_key(here):
    (here / "f.pdf").write_text("earlier")
    (here / "f-key.pdf").mkdir()
    with pytest.raises(frogviz.CannotWrite):
        frogviz.worksheet("swap 1", "f.pdf")
    assert tree(here) == {"f.pdf": b"earlier"}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    assert process(f"{BUILD} --workers 1", cwd=folder).code == 0
    return tree(folder / "gallery")


def started(line, *, under=()):
    command = [*under, *FROGVIZ, *line.split()]
    return subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
    )


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def workers_of(build):
    search = [needs("pgrep"), "-P", str(build.pid), "-f", "spawn_main"]
    return list(map(int, subprocess.run(search, capture_output=True).stdout.split()))


def kill_a_worker(build):
    os.kill(workers_of(build)[0], signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (lambda build: os.killpg(build.pid, signal.SIGINT), 130),
        (lambda build: build.kill(), -9),
        (kill_a_worker, 2),
    ],
    ids=["ctrl-c", "killed", "killed worker"],
)
def test_an_interrupted_build_is_finished_by_the_next(here, clean, fault, code):
    build = started(f"{BUILD} --workers 2")
    wait_for(lambda: list(here.glob("gallery/*/*.gif")))
    fault(build)
    _, errors = build.communicate(timeout=60)
    assert build.returncode == code and b"Traceback" not in errors
    left = {name: data for name, data in tree("gallery").items() if ".frogviz" not in name}
    assert left.items() < clean.items()
    assert process(BUILD).code == 0 and tree("gallery") == clean


@pytest.mark.slow
def test_a_starting_worker_leaves_ctrl_c_to_its_parent(here):
    build = started(f"{BUILD} --workers 2")
    wait_for(lambda: workers_of(build))
    os.kill(workers_of(build)[0], signal.SIGINT)
    _, errors = build.communicate(timeout=60)
    assert build.returncode == 0 and b"Traceback" not in errors


@pytest.mark.slow
def test_a_build_on_a_full_disk_is_finished_by_the_next(here, clean):
    assert "Cannot write" in process(BUILD, **capped(resource.RLIMIT_FSIZE, 100_000)).refusal()
    assert process(BUILD).code == 0 and tree("gallery") == clean


@pytest.mark.slow
def test_two_builds_at_once(here, clean):
    builds = [started(f"{BUILD} --workers {workers}") for workers in (2, 3)]
    assert [build.communicate(timeout=120) and build.returncode for build in builds] == [0, 0]
    assert tree("gallery") == clean


@pytest.mark.slow
@pytest.mark.parametrize("line", ["animate swap 30 -o f.gif", f"animate {HARD_ROW} -o f.gif"])
def test_ctrl_c_keeps_the_earlier_file(here, line):
    (here / "f.gif").write_text("earlier")
    command = started(line)
    if "swap" in line:
        wait_for(lambda: len(list(here.iterdir())) == 2)
    else:
        time.sleep(4)
    command.send_signal(signal.SIGINT)
    assert (command.communicate(timeout=20)[1].strip(), command.returncode) == (b"", 130)
    assert tree(here) == {"f.gif": b"earlier"}


@pytest.mark.parametrize("stop", ["SIGHUP", "SIGTERM"])
def test_a_stopped_command_leaves_no_draft(here, stop):
    command = started("animate swap 30 -o f.gif")
    wait_for(lambda: list(here.iterdir()))
    command.send_signal(signal.Signals[stop])
    assert (command.communicate(timeout=20)[1].strip(), command.returncode) == (b"", 130)
    assert not tree(here)


def test_a_hang_up_is_ignored_under_nohup(here):
    command = started("animate swap 3 -o f.gif", under=[needs("nohup")])
    wait_for(lambda: list(here.iterdir()))
    command.send_signal(signal.SIGHUP)
    command.communicate(timeout=60)
    assert (command.returncode, list(tree(here))) == (0, ["f.gif"])


FAILING_OUTPUT = """
import io, sys
from frogviz.cli import run

class Failing(io.TextIOWrapper):
    def write(self, text):
        sys.platform = {platform!r}
        raise OSError({number}, "Refused")

sys.stdout = Failing(sys.stdout.buffer)
sys.exit(run(["solve", "swap", "3"]))
"""


@pytest.mark.parametrize(
    ("platform", "number", "code"),
    [("win32", errno.EINVAL, 0), ("win32", errno.ENOSPC, 2), ("linux", errno.EINVAL, 2)],
)
def test_a_closed_pipe_on_windows_is_a_quiet_exit(platform, number, code):
    result = python(FAILING_OUTPUT.format(platform=platform, number=number))
    assert (result.code, result.err.count("\n")) == (code, 1 if code else 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        *(f"draw stack 9 without 4 top 2 -o f.{suffix}" for suffix in ("svg", "png", "pdf")),
        *(f"animate swap 1 -o f.{suffix}" for suffix in ("gif", "webp", "apng", "svg", "mp4")),
        "draw gapped 8 --view map",
        "embed gapped 14 --as game",
        "worksheet gapped 12",
        "worksheet swap 3 --copies 3",
        "slides swap 1",
        "slides stack 4 -o f.pdf",
    ],
)
def test_the_same_bytes_whatever_the_hash_seed_locale_or_clock(tmp_path, line):
    for folder, seed, locale, zone in ("a", "1", "C", "UTC0"), ("b", "2", "C.UTF-8", "XYZ-11"):
        (tmp_path / folder).mkdir()
        env = {"PYTHONHASHSEED": seed, "LC_ALL": locale, "TZ": zone}
        assert process(line, cwd=tmp_path / folder, env=env).code == 0
    assert tree(tmp_path / "a") == tree(tmp_path / "b") != {}
