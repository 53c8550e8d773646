"""The table of formats. A writer's module is imported only when it is used."""

from collections.abc import Collection
from importlib import import_module
from pathlib import Path

from frogviz.errors import BadInput, choice
from frogviz.scene.model import Motion, Scene

STILLS = {"svg": "svg", "png": "png", "pdf": "pdf"}
MOTIONS = {"gif": "gif", "webp": "webp", "apng": "apng", "svg": "animated_svg", "mp4": "video"}
"""Each format's module in this folder. Its `encode` turns a scene or a motion into bytes."""


def format_of(path: Path, formats: Collection[str]) -> str:
    if not path.suffix:
        suffixes = ", ".join(f".{name}" for name in formats)
        raise BadInput(
            "{path!r} has no suffix to tell its format.",
            "End it in {suffixes}.",
            path=str(path),
            suffixes=suffixes,
        )
    return choice("suffix", path.suffix[1:], formats)


def encode(source: Scene | Motion, format: str) -> bytes:
    modules = MOTIONS if isinstance(source, Motion) else STILLS
    data: bytes = import_module(f"frogviz.writers.{modules[format]}").encode(source)
    return data
