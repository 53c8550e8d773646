"""Measures the figures of docs/performance.md, and writes them there.

Name one or more parts to print only those, and leave the page alone.
"""

import compileall
import contextlib
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import every_command
import floors
import maker
import side_by_side
import targets

import frogviz

PAGE = Path(__file__).resolve().parents[1] / "docs" / "performance.md"
HEADING = "\n## Results\n"
PARTS = {
    "versus": side_by_side,
    "targets": targets,
    "floors": floors,
    "wide": every_command,
    "maker": maker,
}


def measured(parts):
    start = perf_counter()
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in parts:
            yield from PARTS[part].lines()
    yield (
        f"\nMeasured in {(perf_counter() - start) / 60:.1f} minutes on {platform.system()}"
        f" {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}."
    )


def main(parts):
    # As pip does when it installs, so that no run pays for compiling.
    for package in Path(frogviz.__file__).parent, side_by_side.ALTERNATIVES:
        compileall.compile_dir(package, quiet=1)
    results = ""
    for line in measured(parts or PARTS):
        print(line, flush=True)
        results += f"{line}\n"
    if not parts:
        method, _ = PAGE.read_text(encoding="utf-8").split(HEADING)
        PAGE.write_text(method + HEADING + results, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
