"""Taking back the answers that earlier embeds of a puzzle published."""

import re
from collections.abc import Sequence
from pathlib import Path

from frogviz.errors import CannotWrite
from frogviz.families import FAMILIES
from frogviz.files.atomic import writing_to
from frogviz.files.signatures import has_signature
from frogviz.web import game
from frogviz.web.embeds.names import game_file, moving_files, stems_of

PUPILS_VIEWS = ("start", "goal", "pads", "schematic")
"""The views that give nothing away."""
_MOST_NAMED = 5


def remove_answers(folder: Path, slug: str) -> list[Path]:
    """Remove this puzzle's answers, whatever options they were embedded with."""
    answers = sorted(path for path in folder.iterdir() if _is_answer(path, slug))
    for path in answers:
        with writing_to(path):
            if has_signature(path.read_bytes()):
                path.unlink()
    check_none_left([path for path in answers if path.exists()])
    return answers


def _is_answer(path: Path, slug: str) -> bool:
    if not (stem := stems_of(slug).match(path.name)):
        return False
    if path.name == game_file(stem[0]):
        with writing_to(path):
            return not game.is_for_pupils(path.read_bytes())
    views = {"diagram", "position", "map", "steps-[0-9]+"}
    views = views.union(*(family.views() for family in FAMILIES.values())) - {*PUPILS_VIEWS}
    figure = re.fullmatch(rf"-({'|'.join(views)})\.png", path.name[stem.end() :])
    return bool(figure) or path.name in moving_files(stem[0])


def check_none_left(answers: Sequence[Path]) -> None:
    if answers:
        named = ", ".join(repr(str(path)) for path in answers[:_MOST_NAMED])
        others = f" and {len(answers) - _MOST_NAMED} more" if answers[_MOST_NAMED:] else ""
        raise CannotWrite(
            f"{named}{others} may give an answer away, but frogviz removes only files that it knows"
            " to be its own and unedited. Move such files away, and run the command again."
        )
