"""How an embed's files are named, and how a name is read back as a puzzle.

Embeds that look different get different names.
"""

import re
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from frogviz.api import puzzles as api
from frogviz.errors import BadInput
from frogviz.figures.options import Options
from frogviz.figures.views.stills import PUPILS_VIEWS
from frogviz.notation import names
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.style import Style
from frogviz.text import short_hash

# Posts link to the hashes in these names, so these settings keep their order, and others follow.
_FIRST_SETTINGS = ("theme", "title", "width", "font", "speed", "played")
_UNSEEN_SETTINGS = ("style", "time_limit", "paper")
_FILE_SETTINGS = ("font", "logo", "lang")

# Patterns for what may follow a puzzle's slug in a file's name.
_HASH = "(-[0-9a-f]{8})?"
PUPILS_FILE = rf"{_HASH}-(({'|'.join(PUPILS_VIEWS)})\.png|game\.html)"
LESSON_FILE = r"(-.*)?(-key\.pdf|-key\.docx|-slides\.pdf|\.pptx)"
ANSWER_FILE = rf"{_HASH}(-[a-z]+)?(-player\.html|-still\.png)|{LESSON_FILE}"


def gif_name(stem: str) -> str:
    # WordPress renames a file that ends like one of its thumbnails, as star-3x2.gif would.
    return f"{stem}-animation.gif" if re.search("-[0-9]+x[0-9]+$", stem) else f"{stem}.gif"


def _file_slug(puzzle: Puzzle) -> str:
    """The puzzle's slug with no doubled hyphens, which WordPress would make single."""
    return re.sub("-+", "-", puzzle.slug)


def stem_for(subject: Subject, options: Options) -> str:
    """How each file's name begins: the slug, and a hash of any settings that are not the usual."""
    usual = asdict(Style())
    settings: dict[str, Any] = {
        name: Path(value).name if name in _FILE_SETTINGS else value
        for name, value in (asdict(options) | asdict(options.style)).items()
        if name not in _UNSEEN_SETTINGS and value != usual.get(name)
    }
    if isinstance(subject, Game):
        settings["played"] = repr((subject.moves, api.Game(subject, Style()).mistake))
    variant = [settings.pop(name, None) for name in _FIRST_SETTINGS] + sorted(settings.items())
    slug = _file_slug(puzzle_of(subject))
    return f"{slug}-{short_hash(repr(variant))}" if any(variant) else slug


def puzzle_in_name(file: str, ending: str, near: Puzzle) -> Puzzle | None:
    """The puzzle whose slug, followed by this ending, makes up the file's name."""
    cuts = [cut.start() for cut in re.finditer("[-.]", file)]
    slugs = (file[:cut] for cut in reversed(cuts) if re.fullmatch(ending, file[cut:]))
    return next(filter(None, (puzzle_of_slug(slug, near) for slug in slugs)), None)


def puzzle_of_slug(slug: str, near: Puzzle) -> Puzzle | None:
    """The puzzle that has this slug, if it reads as a name or is a variant of `near`."""
    with suppress(BadInput):
        if (puzzle := names.puzzle(slug)).slug == slug:
            return puzzle
    return _variants(near).get(slug)


@cache
def _variants(puzzle: Puzzle) -> dict[str, Puzzle]:
    """The puzzle as it is and with each goal or first team, by its slugs in pages and files."""
    labels = map(puzzle.board.label, puzzle.board.pads)
    clauses = [f"{word} {label}" for label in labels for word in ("target", "top")]
    variants = [puzzle]
    for clause in "first red", "first green", *clauses:
        with suppress(BadInput):
            variants.append(names.puzzle(f"{puzzle.name} {clause}"))
    return {slug: each for each in variants for slug in (each.slug, _file_slug(each))}
