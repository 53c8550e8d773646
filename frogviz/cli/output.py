"""Where files go, and what is said about them."""

import sys
from collections.abc import Iterable
from pathlib import Path

import frogviz
from frogviz.wording import file_size


def say(message: str) -> None:
    print(message, file=sys.stderr)


def wrote(paths: Iterable[Path], status: str = "", caption: str = "") -> int:
    for path in paths:
        say(f"Wrote {path} ({file_size(path.stat().st_size)})")
    if caption and status != "drawn":
        say(caption)
    return 3 if status == "undecided" else 0


def destination(output: Path | None, subject: "frogviz.Puzzle | frogviz.Game", ending: str) -> Path:
    """The user's file name, or else the puzzle's slug, in the user's folder if they named one."""
    if output and (output.suffix or not output.is_dir()):
        return output
    puzzle = subject.puzzle if isinstance(subject, frogviz.Game) else subject
    return (output or Path()) / (puzzle.slug + ending)
