"""Writing files whole or not at all."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from frogviz.errors import CannotWrite, translatable

DRAFTS = ".frogviz-*.tmp"
Content = bytes | Callable[[], bytes]
"""A file's bytes, or a function that makes them when they are needed."""


class _Draft(NamedTuple):
    path: Path
    """The path as the user gave it."""
    target: Path
    """The same path, with links followed."""
    file: Path


def as_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content()


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's refusal into one line that names the file."""
    try:
        yield
    except CannotWrite:
        raise
    except OSError as error:
        cause = error.strerror or str(error)
        if isinstance(error, FileExistsError | NotADirectoryError):
            cause = translatable("A file is where a folder should be")
        raise _cannot_write(path, cause) from error


def _cannot_write(path: Path, cause: str) -> CannotWrite:
    return CannotWrite(
        "Cannot write {file!r}. {cause}.",
        "Put that right, or choose another place.",
        file=str(path),
        cause=cause,
    )


def replace_all(files: Iterable[tuple[Path, Content]]) -> None:
    """Write each file beside its place, and move them in, in order, only when all are complete.

    A function's bytes are made only once its draft is open, so a bad folder is refused at once.
    """
    with ExitStack() as tidying:
        drafts = []
        for path, content in files:
            with writing_to(path):
                target = _writable(path)
                draft = _Draft(path, target, _spare_name(target, tidying))
                _fill(draft, content)
                drafts.append(draft)
        _move_in(drafts, tidying)


def _writable(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise _cannot_write(path, translatable("It is not a file"))
    if target.exists() and not os.access(target, os.W_OK):
        raise _cannot_write(path, translatable("It is read-only"))
    target.parent.mkdir(parents=True, exist_ok=True)
    return target


def _spare_name(target: Path, tidying: ExitStack) -> Path:
    spare = target.with_name(DRAFTS.replace("*", os.urandom(6).hex()))
    tidying.callback(_discard, spare)
    return spare


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _fill(draft: _Draft, content: Content) -> None:
    with draft.file.open("xb") as stream:
        stream.write(as_bytes(content))
    if draft.target.exists():
        draft.file.chmod(draft.target.stat().st_mode)


def _move_in(drafts: list[_Draft], tidying: ExitStack) -> None:
    """Move the drafts into place. If one cannot go, as when a viewer has it open, undo the rest."""
    with ExitStack() as undoing:
        for draft in drafts:
            with writing_to(draft.path):
                if not draft.target.exists():
                    undoing.callback(_discard, draft.target)
                elif len(drafts) > 1:
                    earlier = shutil.copy2(draft.target, _spare_name(draft.target, tidying))
                    undoing.callback(_put_back, Path(earlier), draft)
                draft.file.replace(draft.target)
        undoing.pop_all()


def _put_back(earlier: Path, draft: _Draft) -> None:
    if not draft.file.exists():
        earlier.replace(draft.target)
