"""Writing files whole or not at all."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from frogviz.errors import CannotWrite

DRAFTS = ".frogviz-*.tmp"
PathLike = str | os.PathLike[str]
Content = bytes | Callable[[BinaryIO], None]
"""A file's bytes, or a function that streams them."""


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's refusal into one line that names the file."""
    try:
        yield
    except CannotWrite:
        raise
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "A file is where a folder should be" if blocked else error.strerror or error
        raise CannotWrite(
            f"Cannot write {str(path)!r}. {cause}. Put that right, or choose another place."
        ) from error


def write_all(files: Iterable[tuple[Path, Content]]) -> list[Path]:
    """Write each file beside its place, and move them in only when all are complete."""
    drafts: list[tuple[Path, Path, Path]] = []
    try:
        for path, content in files:
            with writing_to(path):
                target = Path(os.path.realpath(path))
                if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                    raise OSError("It is read-only" if target.is_file() else "It is not a file")
                target.parent.mkdir(parents=True, exist_ok=True)
                draft = target.with_name(DRAFTS.replace("*", os.urandom(6).hex()))
                drafts.append((path, draft, target))
                with draft.open("xb") as stream:
                    stream.write(content) if isinstance(content, bytes) else content(stream)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
        for path, draft, target in drafts:
            with writing_to(path):
                draft.replace(target)
    except BaseException:
        for _, draft, _ in drafts:
            with suppress(OSError):
                draft.unlink()
        raise
    return [path for path, _, _ in drafts]
