"""A teacher's choices, as keywords for the package and as the command that means the same."""

import json
import re
import shlex
from base64 import b64decode
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from frogviz.errors import BadInput, as_flag
from frogviz.figures.kit import Kit
from frogviz.notation import names, typed
from frogviz.notation.naming import USUAL
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.images import Logo
from frogviz.scene.lettering import Lettering
from frogviz.style import Style
from frogviz.text import clean_title, short_hash
from frogviz.web.maker.calls.refusals import blaming as blaming

Reply = dict[str, Any]
Keywords = Mapping[str, Any]

_STYLE_FILE, _LOGO_FILE = "style.toml", "logo.png"
_LONGEST_NAME = 40


def download(name: str, content: bytes) -> Reply:
    """A file, as a reply holds it."""
    return {"name": name, "content": content}


def download_file(path: Path) -> Reply:
    return download(path.name, path.read_bytes())


def uploaded(file: Reply) -> Path:
    """Put a file that the teacher opened where the package can read it."""
    path = Path(Path(file["name"]).name)
    path.write_bytes(b64decode(file["base64"]))
    return path


def for_file_name(text: str) -> str:
    """A teacher's words as part of a file's name: "7B/Élèves" gives "7B-Élèves"."""
    return re.sub(r"\W+", "-", text)[:_LONGEST_NAME].strip("-")


class TeacherChoices:
    """The page's fields by name, and under `site` the style that the site was built with."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        self._site = dict(fields.get("site", {}))

    def __getitem__(self, field: str) -> Any:
        """A field's value, or None if it is empty, which means that the teacher did not say."""
        return self._fields.get(field) or None

    def ticked(self, field: str, usual: list[str]) -> list[str]:
        """The values of a field's tick boxes, or the usual ones if the page has no such field."""
        return list(self._fields.get(field, usual))

    def number(self, field: str) -> int | None:
        text = str(self[field] or "").strip()
        with blaming(field):
            if text and not text.isdecimal():
                raise BadInput(
                    "{given!r} is not a whole number.", "Write it in digits.", given=text[:20]
                )
            return typed.number(text) if text else None

    def text(self, field: str) -> str | None:
        """A field's text, which is refused if the fonts cannot show it."""
        text: str | None = self[field]
        if text:
            self.check_font(text, field)
        return text

    def check_font(self, text: str, field: str) -> None:
        with blaming(field):
            self._lettering.measure(clean_title(text), 1)

    @cached_property
    def _lettering(self) -> Lettering:
        return Kit.of(Style(font=self._site.get("font"))).lettering

    def file_name(self, ending: str) -> str:
        """The name of a file of the open class."""
        return "-".join(filter(None, (for_file_name(self["class_title"] or ""), ending)))

    def picture_name(self, view: str, moves: str | None) -> str:
        """The name of a picture's files, which differs for each pupil's title or game."""
        own = for_file_name(self["title"] or ""), moves and short_hash(moves)
        return "-".join(filter(None, (self.puzzle.slug, view, *own)))

    @cached_property
    def puzzle(self) -> Puzzle:
        naming = self.style.words.naming
        with blaming("puzzle"):
            return names.puzzle(self["puzzle"] or "", naming)

    @cached_property
    def style(self) -> Style:
        chosen = {"school": self.text("school"), "logo": self._logo, **self._teams}
        settings: Keywords = self._site | chosen
        with blaming("colours"):
            return Style(**settings)

    @property
    def _logo(self) -> Logo | None:
        logo = self["logo"]
        return Logo(b64decode(logo["base64"]), logo["width"], logo["height"]) if logo else None

    @property
    def _teams(self) -> dict[str, dict[str, str]]:
        """The `left` and `right` of a style. A new colour takes the place of the site's team."""
        is_changed = any(self[field] for field in ("left", "right"))
        teams = {}
        for side, team in ("left", Team.LEFT), ("right", Team.RIGHT):
            # --colours names both teams or neither.
            usual = {"colour": USUAL.names[team]} if is_changed else {}
            own = {"colour": self[side]} if self[side] else self._site.get(side, {})
            letter = {"letter": self[f"{side}_letter"]} if self[f"{side}_letter"] else {}
            teams[side] = usual | own | letter
        return teams

    @property
    def _colours(self) -> str | None:
        """The teams as --colours takes them, such as "green,gold=Y"; None if it cannot."""
        teams = self._teams.values()
        if any("name" in team or "colour" not in team for team in teams):
            return None
        return ",".join("=".join(filter(None, (t["colour"], t.get("letter")))) for t in teams)

    def command(self, verb: str, keywords: Keywords, output: str) -> str:
        """The command that makes `output` from the same choices, beside `style_files`."""
        lang = Path(self._site.get("lang", "en")).name
        shared = {
            "colours": self._colours,
            "lang": None if lang == "en" else lang,
            "style": _STYLE_FILE if self._style_settings else None,
        }
        words = ["frogviz", verb, *self.puzzle.name.split()]
        for name, value in {**keywords, **shared}.items():
            flag = as_flag(name, "")
            for each in value if isinstance(value, list) else [value]:
                if each is not None:
                    words += [flag] if each is True else [flag, str(each)]
        return shlex.join([*words, as_flag("output", ""), output])

    @property
    def _style_settings(self) -> dict[str, Any]:
        """The settings that the command takes only from a style file."""
        site, logo = self._site, _LOGO_FILE if self._logo else None
        font = Path(site["font"]).name if "font" in site else None
        settings = {"school": self["school"], "logo": logo, "font": font}
        settings["accent"] = site.get("accent")
        for side, team in () if self._colours else self._teams.items():
            settings |= {f"{side}.{key}": value for key, value in team.items()}
        return {key: value for key, value in settings.items() if value}

    def style_files(self) -> list[Reply]:
        """The style file, logo, font and catalogue that the command needs in its folder."""
        toml = "".join(
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
            for key, value in self._style_settings.items()
        )
        files = [download(_STYLE_FILE, toml.encode())] if toml else []
        files += [download(_LOGO_FILE, self._logo.png)] if self._logo else []
        return files + [download_file(file) for file in self.style.files]
