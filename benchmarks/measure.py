"""Timing whole processes and warm calls, and printing tables of the results."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

OUT = Path("out")
"""Emptied before each run, so that every run starts cold and its output can be weighed."""
_FROGVIZ = Path(sys.executable).with_name("frogviz")
# A child starts with its parent's peak memory on its record, so a small parent starts it.
_LAUNCHER = """
import os, signal, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_DUP2, 2, 1)]
child = os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ, file_actions=quiet)
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
signal.alarm(int(sys.argv[1]))
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
_KILLED = "-9"
CAREFUL, QUICK = 1.5, 0.4
"""A job is run again until it has had this many seconds."""
_MOST_RUNS = 7


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0
    written: int = 0
    stopped: bool = False

    def __str__(self):
        memory = f", {self.megabytes:.0f} MB" if self.megabytes else ""
        return f"{'stopped at ' if self.stopped else ''}{duration(self.seconds)}{memory}"


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"


def _three_figures(number):
    rounded = float(f"{number:.3g}")
    return f"{rounded:,g}"


def weight(size):
    if size < 1e3:
        return f"{size} bytes"
    return f"{_three_figures(size / 1e6)} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"


def times(ratio):
    return f"{_three_figures(ratio)}×"


def _best(once, patience):
    runs = []
    while not runs or (len(runs) < _MOST_RUNS and sum(run.seconds for run in runs) < patience):
        shutil.rmtree(OUT, ignore_errors=True)
        OUT.mkdir()
        runs.append(once())
    written = sum(file.stat().st_size for file in OUT.rglob("*") if file.is_file())
    return min(runs)._replace(written=written)


def process(*words, patience=CAREFUL, stop_at=0, codes="01"):
    def once():
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, (stop_at, *words))]
        done = subprocess.run(launcher, capture_output=True, text=True, check=True)
        seconds, peak, code = done.stdout.split()
        stopped = bool(stop_at) and code == _KILLED
        if not stopped and (code not in list(codes) or "Traceback" in done.stderr):
            raise RuntimeError(f"{words} gave exit code {code}: {done.stderr[-500:]}")
        megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
        return Cost(float(seconds), megabytes, stopped=stopped)

    return _best(once, patience)


def command(line, **settings):
    return process(_FROGVIZ, *shlex.split(line), **settings)


def call(function, *, patience=CAREFUL):
    def once():
        start = perf_counter()
        function()
        return Cost(perf_counter() - start)

    return _best(once, patience)


def row(*cells):
    return "| " + " | ".join(map(str, cells)) + " |"


def header(title, *cells):
    return f"\n### {title}\n\n{row(*cells)}\n|" + "---|" * len(cells)


def verdict(met):
    return "met" if met else "**missed**"
