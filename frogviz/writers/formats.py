"""The table of formats. A writer's module is imported only when it is used."""

from collections.abc import Callable, Collection
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

from frogviz.errors import BadInput, choice

STILLS = {"svg": "svg.write", "png": "png.write", "pdf": "pdf.write"}
MOTIONS = {
    "gif": "gif.write",
    "webp": "webp.write",
    "apng": "apng.write",
    "svg": "svg.write_animated",
    "mp4": "video.write",
}


def format_of(path: Path, formats: Collection[str]) -> str:
    if not path.suffix:
        suffixes = ", ".join(f".{name}" for name in formats)
        raise BadInput(f"{str(path)!r} has no suffix to tell its format. End it in {suffixes}.")
    return choice("suffix", path.suffix[1:], formats)


def writer(name: str, formats: dict[str, str]) -> Callable[[Any, BinaryIO], None]:
    module, function = formats[choice("format", name.lstrip("."), formats)].rsplit(".", 1)
    write: Callable[[Any, BinaryIO], None] = getattr(
        import_module(f"frogviz.writers.{module}"), function
    )
    return write
