"""The one rule for what a command may replace.

Under a name that frogviz chose, it replaces only a file that it wrote and nobody has changed.
Under the user's own name, it replaces anything but an Office file that somebody has worked on.
`force` overrides both. Every file is signed as it is written, which is how the next run knows.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import count, islice, takewhile
from pathlib import Path
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import CannotWrite
from frogviz.files.atomic import Content as Content
from frogviz.files.atomic import as_bytes, replace_all, writing_to
from frogviz.files.signatures import (
    OFFICE,
    can_sign,
    digest,
    has_signature,
    sign,
    with_any_line_ends,
)

PathLike = str | os.PathLike[str]


class Destination(NamedTuple):
    """Where a file goes, and who chose that name."""

    path: Path
    named_by_user: bool = False
    earlier: bytes | None = None
    """What frogviz last wrote there, if that is known. Such a file needs no signature."""

    def __fspath__(self) -> str:
        return os.fspath(self.path)


def destination_of(output: PathLike, usual_name: str | None = None) -> Destination:
    """The file that the user named, or the usual one in the folder that they named."""
    if isinstance(output, Destination):
        return output
    path = Path(output)
    is_folder = os.fspath(output).endswith(("/", os.sep)) or (not path.suffix and path.is_dir())
    if usual_name and is_folder:
        return Destination(path / usual_name)
    return Destination(path, named_by_user=True)


def write_all(files: Iterable[tuple[Destination, Content]], *, force: bool = False) -> list[Path]:
    """Write every file, in order, or else none of them."""
    paths = []

    def permitted_bytes(destination: Destination, content: Content) -> bytes:
        data = file_bytes(content, destination.path.suffix)
        if not (force or is_replaceable(destination, data)):
            raise in_the_way(destination.path)
        return data

    def with_signature_files() -> Iterator[tuple[Path, Content]]:
        for destination, content in files:
            paths.append(destination.path)
            yield destination.path, partial(permitted_bytes, destination, content)
            if not (can_sign(destination.path.suffix) or destination.named_by_user):
                yield _signature_file(destination.path), digest(as_bytes(content))

    replace_all(with_signature_files())
    return paths


def write_series(path: Path, contents: Sequence[Content], *, force: bool = False) -> list[Path]:
    """Write NAME-00, NAME-01 and so on, and remove what is left of our earlier series."""
    digits = max(2, len(str(len(contents) - 1)))
    destinations = map(Destination, islice(_series(path, digits), len(contents)))
    written = write_all(zip(destinations, contents, strict=True), force=force)
    for earlier_digits in range(2, len(str(limits.STEP_FILES)) + 1):
        for other in set(takewhile(Path.is_file, _series(path, earlier_digits))) - set(written):
            with writing_to(other):
                if has_signature(other.read_bytes()):
                    other.unlink()
    return written


def _series(path: Path, digits: int) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}-{number:0{digits}}") for number in count())


def file_bytes(content: Content, suffix: str) -> bytes:
    """The content as it is stored in a file with this suffix: signed, if the format has room."""
    return sign(as_bytes(content), suffix)


def _signature_file(path: Path) -> Path:
    """The hidden file that holds the signature of a format with no room for one, such as CSV."""
    return path.with_name(f".{path.name}.frogviz")


def in_the_way(path: Path) -> CannotWrite:
    return CannotWrite(
        "{file!r} is in the way: it is not frogviz's own, or has been changed. Nothing was"
        " written.",
        "Move it, choose another name, or add {--force} to replace it.",
        file=str(path),
    )


def is_replaceable(destination: Destination, data: bytes) -> bool:
    """Whether writing `data` there would lose nobody's work."""
    path = destination.path
    if not path.is_file() or (destination.named_by_user and path.suffix.lower() not in OFFICE):
        return True
    present = path.read_bytes()
    if has_signature(present):
        return True
    versions = list(with_any_line_ends(present))
    if data in versions or destination.earlier in versions:
        return True
    if destination.named_by_user:
        # An editor drops our signature, so any document without one may hold somebody's work.
        return not present.startswith(b"PK")
    beside = _signature_file(path)
    return beside.is_file() and beside.read_bytes() in map(digest, versions)


class Published(NamedTuple):
    """The files written, and the status and caption of the game in them."""

    files: list[Path]
    status: str
    caption: str
