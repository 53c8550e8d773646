"""The names of an embed's files. Embeds that look different get different names."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from frogviz.api import puzzles as api
from frogviz.figures.options import Options
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.style import Style
from frogviz.text import short_hash

# Posts link to the hashes in these names, so these settings keep their order, and others follow.
_FIRST_SETTINGS = ("theme", "title", "width", "font", "speed", "played")
_UNSEEN_SETTINGS = ("style", "time_limit", "paper")
_FILE_SETTINGS = ("font", "logo", "lang")


class AnimationFiles(NamedTuple):
    gif: str
    still: str
    player: str


def animation_files(stem: str) -> AnimationFiles:
    # WordPress renames a file that ends like one of its thumbnails, as star-3x2.gif would.
    gif = f"{stem}-animation" if re.search("-[0-9]+x[0-9]+$", stem) else stem
    return AnimationFiles(f"{gif}.gif", f"{stem}-still.png", f"{stem}-player.html")


def file_slug(puzzle: Puzzle) -> str:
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
    slug = file_slug(puzzle_of(subject))
    return f"{slug}-{short_hash(repr(variant))}" if any(variant) else slug
