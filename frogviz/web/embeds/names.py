"""The names of an embed's files. Whatever makes two differ is in them, so they share a folder."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from frogviz.api import puzzles as api
from frogviz.figures.options import Options
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.style import Style
from frogviz.text import short_hash

# Posts link to these hashes, so the first settings keep their order, and others only add to it.
_FIRST = ("theme", "title", "width", "font", "speed", "played")
_UNSEEN = ("style", "time_limit", "paper")
_FILES = ("font", "logo", "lang")


class MovingFiles(NamedTuple):
    gif: str
    still: str
    player: str


def moving_files(stem: str) -> MovingFiles:
    return MovingFiles(f"{stem}.gif", f"{stem}-still.png", f"{stem}-player.html")


def game_file(stem: str) -> str:
    return f"{stem}-game.html"


def stems_of(slug: str) -> re.Pattern[str]:
    """Matches whatever `stem_for` may give for this puzzle."""
    return re.compile(rf"{re.escape(slug)}(-[0-9a-f]{{8}})?")


def stem_for(subject: Subject, options: Options) -> str:
    usual = asdict(Style())
    settings: dict[str, Any] = {
        name: Path(value).name if name in _FILES else value
        for name, value in (asdict(options) | asdict(options.style)).items()
        if name not in _UNSEEN and value != usual.get(name)
    }
    if isinstance(subject, Game):
        settings["played"] = repr((subject.moves, api.Game(subject, Style()).mistake))
    variant = [settings.pop(name, None) for name in _FIRST] + sorted(settings.items())
    slug = puzzle_of(subject).slug
    return f"{slug}-{short_hash(repr(variant))}" if any(variant) else slug
