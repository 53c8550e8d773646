"""Timing whole processes and warm calls."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

FROGVIZ = str(Path(sys.executable).parent / "frogviz")
# A child starts with its parent's peak memory on its record, so a small parent starts it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_DUP2, 2, 1)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
_ENOUGH_SECONDS, _MOST_RUNS = 3, 7


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None

    def __str__(self):
        time = f"{self.seconds:.2f} s" if self.seconds >= 0.1 else f"{self.seconds * 1000:.1f} ms"
        return time + (f", {self.megabytes:.0f} MB" if self.megabytes else "")


def _best(once, most=_MOST_RUNS):
    """The fastest of up to seven runs, stopping after three seconds."""
    runs = []
    while len(runs) < most and sum(run.seconds for run in runs) < _ENOUGH_SECONDS:
        runs.append(once())
    return min(runs)


def process(*command, before=lambda: None):
    def once():
        before()
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        done = subprocess.run(launcher, capture_output=True, text=True, check=True)
        seconds, peak, code = done.stdout.split()
        if code not in ("0", "1") or "Traceback" in done.stderr:
            raise RuntimeError(f"{command} gave exit code {code}: {done.stderr[-500:]}")
        return Cost(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3))

    return _best(once)


def call(function, *, warm_up=True, before=lambda: None, runs=_MOST_RUNS):
    def once():
        before()
        start = perf_counter()
        function()
        return Cost(perf_counter() - start)

    if warm_up:
        once()
    return _best(once, runs)


def size(*paths):
    files = [
        file for path in map(Path, paths) for file in (path, *path.rglob("*")) if file.is_file()
    ]
    return sum(map(os.path.getsize, files))


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title, *cells):
    print(f"\n## {title}\n")
    print_row(*cells)
    print("|" + "---|" * len(cells))
