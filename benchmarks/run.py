"""Writes every measurement to build/benchmarks.md, and the first table to docs/performance.md.

Name one or more parts to print only those, and write nothing.
"""

import compileall
import contextlib
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import every_command
import floors
import maker
import side_by_side
import targets

import frogviz

ROOT = Path(__file__).resolve().parents[1]
PAGE, REPORT = ROOT / "docs" / "performance.md", ROOT / "build" / "benchmarks.md"
HEADING = "\n## Results\n"
PARTS = {
    "versus": side_by_side,
    "targets": targets,
    "floors": floors,
    "wide": every_command,
    "maker": maker,
}


def measured(part):
    text = ""
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        for line in PARTS[part].lines():
            print(line, flush=True)
            text += f"{line}\n"
    return text


def main(parts):
    # As pip does when it installs, so that no run pays for compiling.
    for package in Path(frogviz.__file__).parent, side_by_side.ALTERNATIVES:
        compileall.compile_dir(package, quiet=1)
    results = {part: measured(part) for part in parts or PARTS}
    if not parts:
        machine = (
            f"\nMeasured on {platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
            f" Python {platform.python_version()}.\n"
        )
        method, _ = PAGE.read_text(encoding="utf-8").split(HEADING)
        PAGE.write_text(method + HEADING + results["versus"] + machine, encoding="utf-8")
        REPORT.parent.mkdir(exist_ok=True)
        REPORT.write_text("".join(["# Benchmarks\n", *results.values(), machine]), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
