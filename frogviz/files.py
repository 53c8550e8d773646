"""Writing files whole or not at all."""

import io
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from frogviz.errors import CannotWrite
from frogviz.writers.signatures import has_signature, sign
from frogviz.writers.unmarked_steps import is_unmarked_step

DRAFTS = ".frogviz-*.tmp"
PathLike = str | os.PathLike[str]
Content = bytes | Callable[[BinaryIO], None]
"""A file's bytes, or a function that streams them."""


class Unnamed(NamedTuple):
    """A file whose name we made up. It is marked as ours, and replaces only a file of ours."""

    path: Path
    content: Content
    is_ours: Callable[[bytes], bool] = has_signature
    """A format with no room for a mark, such as CSV, brings its own test."""


class _Draft(NamedTuple):
    path: Path
    """As the user knows it."""
    target: Path
    """With links followed."""
    file: Path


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


def write_all(files: Iterable[tuple[Path, Content] | Unnamed]) -> list[Path]:
    """Write each file beside its place, and move them in only when all are complete."""
    with ExitStack() as tidying:
        drafts = []
        for file in files:
            path, content = file[0], file[1]
            with writing_to(path):
                target = _writable(path)
                if isinstance(file, Unnamed):
                    content = _claimed(file)
                draft = _Draft(path, target, _spare_name(target, tidying))
                _fill(draft, content)
                drafts.append(draft)
        _move_in(drafts, tidying)
    return [draft.path for draft in drafts]


def write_series(path: Path, contents: Sequence[Content]) -> list[Path]:
    """Write NAME-00, NAME-01 and so on, and remove what is left of our earlier series."""
    digits = max(2, len(str(len(contents) - 1)))
    written = write_all(
        Unnamed(path.with_stem(f"{path.stem}-{number:0{digits}}"), content, _is_our_step)
        for number, content in enumerate(contents)
    )
    numbered = re.compile(rf"{re.escape(path.stem)}-[0-9]{{2,}}{re.escape(path.suffix)}")
    for other in set(path.parent.iterdir()).difference(written):
        with writing_to(other):
            is_in_series = numbered.fullmatch(other.name) and other.is_file()
            if is_in_series and _is_our_step(other.read_bytes()):
                other.unlink()
    return written


def as_bytes(content: Content) -> bytes:
    if isinstance(content, bytes):
        return content
    stream = io.BytesIO()
    content(stream)
    return stream.getvalue()


def _is_our_step(present: bytes) -> bool:
    return has_signature(present) or is_unmarked_step(present)


def _writable(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError("It is read-only" if target.is_file() else "It is not a file")
    target.parent.mkdir(parents=True, exist_ok=True)
    return target


def _claimed(file: Unnamed) -> bytes:
    """The marked bytes, provided that nobody's work is in their way."""
    plain = as_bytes(file.content)
    if file.path.exists():
        present = file.path.read_bytes()
        if present != plain and not file.is_ours(present):
            raise CannotWrite(
                f"{str(file.path)!r} is in the way: it is not frogviz's own, or has been changed."
                " Nothing was written. Move it, or choose another name."
            )
    return sign(plain, file.path.suffix)


def _spare_name(target: Path, tidying: ExitStack) -> Path:
    spare = target.with_name(DRAFTS.replace("*", os.urandom(6).hex()))
    tidying.callback(_discard, spare)
    return spare


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _fill(draft: _Draft, content: Content) -> None:
    with draft.file.open("xb") as stream:
        if isinstance(content, bytes):
            stream.write(content)
        else:
            content(stream)
    if draft.target.exists():
        draft.file.chmod(draft.target.stat().st_mode)


def _move_in(drafts: list[_Draft], tidying: ExitStack) -> None:
    """If one cannot be moved in, as when a viewer holds it open, the others are put back."""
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
