"""The records that a build keeps, as they are stored."""

import hashlib
import json
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple

from frogviz.errors import CannotWrite

FORMAT = 1

Claims = dict[str, list[str]]
"""The hashes that each file may have and still be ours."""


class Record(NamedTuple):
    files: Claims
    recipe: str | None = None
    """A hash of all that went into a job and came out; None while its files are being replaced."""
    facts: Any = None

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **self._asdict()}).encode()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_record(path: Path) -> Record | None:
    """None for anything but a sound record: sync tools and crashes leave all sorts."""
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match stored:
        case {"format": int(format)} if format > FORMAT:
            raise CannotWrite(
                f"{str(path)!r} is from a newer frogviz. Upgrade, or build in a new folder."
            )
        case {"files": dict(files), "recipe": str() | None as recipe, "facts": facts}:
            if all(_is_inside(name) and _are_hashes(files[name]) for name in files):
                return Record(files, recipe, facts)
    return None


def _is_inside(name: str) -> bool:
    readings = PurePosixPath(name), PureWindowsPath(name)
    return not any(path.anchor or ".." in path.parts for path in readings)


def _are_hashes(hashes: object) -> bool:
    return isinstance(hashes, list) and all(isinstance(each, str) for each in hashes)
