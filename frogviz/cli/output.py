"""What a command says on standard error."""

import sys
from collections.abc import Iterable
from pathlib import Path

from frogviz.text import file_size

BAD_INPUT, UNDECIDED, INTERRUPTED = 2, 3, 130
"""Exit codes."""


def note(message: str) -> None:
    print(message, file=sys.stderr)


def report_files(paths: Iterable[Path], status: str = "", caption: str = "") -> int:
    """Name the files that were written and the outcome that they show. Returns the exit code."""
    for path in paths:
        note(f"Wrote {path} ({file_size(path.stat().st_size)})")
    if caption and status != "drawn":
        note(caption)
    return UNDECIDED if status == "undecided" else 0
