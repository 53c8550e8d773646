"""Where files go, and what is said about them."""

import sys
from collections.abc import Iterable
from pathlib import Path

from frogviz.text import file_size


def note(message: str) -> None:
    print(message, file=sys.stderr)


def wrote(paths: Iterable[Path], status: str = "", caption: str = "") -> int:
    for path in paths:
        note(f"Wrote {path} ({file_size(path.stat().st_size)})")
    if caption and status != "drawn":
        note(caption)
    return 3 if status == "undecided" else 0
