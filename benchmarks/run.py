"""Prints the tables of docs/performance.md. Give `versus` or `wide` to run only that half."""

import contextlib
import os
import platform
import sys
from tempfile import TemporaryDirectory

import every_command
import side_by_side

PARTS = {"versus": side_by_side.run, "wide": every_command.run}

if __name__ == "__main__":
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,",
        f"Python {platform.python_version()}",
    )
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
