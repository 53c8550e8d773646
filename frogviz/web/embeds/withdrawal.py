"""Taking back the answers that earlier embeds of a puzzle published."""

import re
from collections.abc import Collection
from pathlib import Path

from frogviz.errors import CannotWrite
from frogviz.families import FAMILIES
from frogviz.files import writing_to
from frogviz.web.embeds.names import moving_files
from frogviz.writers.marks import has_mark

PUPILS_VIEWS = ("start", "goal", "pads", "schematic")
"""The views that give nothing away."""


def remove_answers(folder: Path, stem: str, keep: Collection[Path]) -> list[Path]:
    """Remove this embed's other forms. Those made with other options are other embeds."""
    views = {"diagram", "position", "map", "steps-[0-9]+"}
    views = views.union(*(family.views() for family in FAMILIES.values())) - {*PUPILS_VIEWS}
    figure = re.compile(rf"{re.escape(stem)}-({'|'.join(views)})\.png")
    names = {*moving_files(stem), f"{stem}-game.html"}
    found = (path for path in folder.iterdir() if path.name in names or figure.fullmatch(path.name))
    answers = sorted(path for path in found if path not in keep)
    for path in answers:
        with writing_to(path):
            if has_mark(path.read_bytes()):
                path.unlink()
    if left := [path for path in answers if path.exists()]:
        raise answer_left(left[0])
    return answers


def answer_left(path: Path) -> CannotWrite:
    return CannotWrite(
        f"{str(path)!r} may give an answer away, but it was edited or is not known to be"
        " frogviz's. Move it out of the folder, and run the command again."
    )
