"""Where files go, and what is said about them."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from frogviz.text import file_size

if TYPE_CHECKING:
    from frogviz.puzzles.story import Subject


def note(message: str) -> None:
    print(message, file=sys.stderr)


def wrote(paths: Iterable[Path], status: str = "", caption: str = "") -> int:
    for path in paths:
        note(f"Wrote {path} ({file_size(path.stat().st_size)})")
    if caption and status != "drawn":
        note(caption)
    return 3 if status == "undecided" else 0


def destination(output: str | None, subject: "Subject", ending: str) -> Path:
    """The user's file name, or else the puzzle's slug, in the user's folder if they named one."""
    from frogviz.puzzles.story import puzzle_of

    return file_at(output or "./", puzzle_of(subject).slug + ending)


def file_at(output: str, usual_name: str) -> Path:
    """The file that the user named, or the usual one in the folder that they named."""
    return Path(output, usual_name) if _names_a_folder(os.fspath(output)) else Path(output)


def _names_a_folder(output: str) -> bool:
    path = Path(output)
    return output.endswith(("/", os.sep)) or (not path.suffix and path.is_dir())
