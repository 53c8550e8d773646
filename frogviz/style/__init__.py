"""How everything looks and is worded: one value that travels whole."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from frogviz.arguments import checked
from frogviz.errors import BadInput, choice, unknown
from frogviz.puzzles.pieces import Team
from frogviz.scene.images import Logo, read_logo
from frogviz.style.colours import read_colour
from frogviz.style.shades import chroma, grey, readable_on
from frogviz.style.teams import (
    INK_CONTRAST,
    TeamStyle,
    TeamStyles,
    letters_of,
    names_of,
    read_team_colours,
    recoloured,
)
from frogviz.style.themes import THEMES, Theme
from frogviz.text import clean_title
from frogviz.words.language import ENGLISH, Language, Words, is_catalogue_path

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""
File = str | os.PathLike[str]
_USUAL_TEAM = TeamStyle()
_SIDES = {"left", "right"}


@dataclass(frozen=True, kw_only=True)
class Style:
    """The look and the wording. Each field is also a keyword wherever `style=` is taken."""

    theme: str | None = None
    """The theme's name. None lets each picture, sheet or page use its own usual theme."""
    font: File | None = None
    lang: File = "en"
    """A language's code, or the path of a .po file."""
    paper: str = "a4"
    school: str | None = None
    logo: File | Logo | None = None
    accent: str | None = None
    """The colour of headings, tables and the site. None follows the teams' colours."""
    left: TeamStyle | Mapping[str, str] = _USUAL_TEAM
    right: TeamStyle | Mapping[str, str] = _USUAL_TEAM
    colours: str | Sequence[str] | None = None
    """Both teams' colours at once, as in "blue,gold". It takes the place of `left` and `right`."""

    def __post_init__(self) -> None:
        left, right = (
            (self.left, self.right) if self.colours is None else read_team_colours(self.colours)
        )
        vars(self).update(
            theme=None if self.theme is None else choice("theme", self.theme, THEMES, "theme"),
            paper=choice("paper", self.paper, PAPERS, "paper"),
            school=clean_title(self.school or "").strip() or None,
            lang=self.language.source,
            left=_team_style(left),
            right=_team_style(right),
            colours=None,
        )
        # Whatever is wrong is refused now, before any work is done.
        _ = self.words, self.crest, self.coloured("pond")

    @staticmethod
    def load(path: File) -> "Style":
        """Read a style file. Paths in it are relative to the file."""
        settings = _read_toml(Path(path))
        _check_settings(settings, Style)
        for key, value in settings.items():
            if key in ("font", "logo") or (key == "lang" and is_catalogue_path(value)):
                # Unlike pathlib, this leaves alone a name such as "~old.png", which is no user's.
                settings[key] = str(Path(path).parent / os.path.expanduser(value))  # noqa: PTH111
        for side in settings.keys() & _SIDES:
            settings[side] = _team_style(settings[side])
        return Style(**settings)

    def or_theme(self, theme: str) -> "Style":
        """This style, with `theme` if it has none of its own."""
        return self if self.theme else replace(self, theme=theme)

    @property
    def language(self) -> Language:
        if self.lang == "en":
            return ENGLISH
        from frogviz.words.catalogues import find_language

        return find_language(os.fspath(self.lang))

    @property
    def _teams(self) -> TeamStyles:
        return {Team.LEFT: _team_style(self.left), Team.RIGHT: _team_style(self.right)}

    @property
    def words(self) -> Words:
        language, teams = self.language, self._teams
        names = names_of(teams, language)
        letters = letters_of(teams, names, language)
        if not (self.theme and THEMES[self.theme].monochrome):
            return Words(language, letters, names)
        # Translators: in black and white, the teams are named for their markings.
        markings = {Team.LEFT: language.say("spotted"), Team.RIGHT: language.say("plain")}
        seen = {team: own.name or markings[team] for team, own in teams.items()}
        return Words(language, letters, seen, colours=None if teams[Team.LEFT].name else names)

    def coloured(self, theme: str) -> Theme:
        """A theme, with this style's teams and accent."""
        chosen = recoloured(THEMES[theme], self._teams, self.language)
        colours = [self.accent] if self.accent else [own.colour for own in self._teams.values()]
        if codes := [read_colour(colour, self.language).code for colour in colours if colour]:
            # Of two teams' colours, a dark and strong one needs the least change to be read.
            accent = min(codes, key=lambda code: grey(code) - chroma(code) / 4)
            return replace(chosen, accent=readable_on(chosen.background, accent, INK_CONTRAST))
        return chosen

    @property
    def crest(self) -> Logo | None:
        """The logo's picture."""
        if self.logo is None or isinstance(self.logo, Logo):
            return self.logo
        return read_logo(Path(self.logo))

    @property
    def files(self) -> list[Path]:
        """The user's font, logo and catalogue files, whose contents are part of the style."""
        catalogue = self.lang if is_catalogue_path(os.fspath(self.lang)) else None
        files = self.font, self.logo, catalogue
        return [Path(file) for file in files if file and not isinstance(file, Logo)]


Style.__init__ = checked(Style.__init__)  # type: ignore[method-assign]


def _field_names(kind: type[Style | TeamStyle]) -> list[str]:
    return [field.name for field in fields(kind)]


def _team_style(team: object) -> TeamStyle:
    if isinstance(team, TeamStyle):
        return team
    if not isinstance(team, Mapping):
        raise BadInput("A team is a table.", 'Write [left] on one line, and name = "…" under it.')
    _check_settings(team, TeamStyle)
    return TeamStyle(**team)


def _check_settings(settings: Mapping[str, object], kind: type[Style | TeamStyle]) -> None:
    """Refuse a key that is no field of `kind`, and a value that is neither text nor a team."""
    for key, value in settings.items():
        if key not in _field_names(kind):
            raise unknown("key in the style,", key, _field_names(kind))
        if not isinstance(value, str) and key not in _SIDES:
            raise BadInput("In a style, {key} is text.", 'Write it as {key} = "…".', key=key)


def _read_toml(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise BadInput(
            "Cannot read the style {file!r}. {why}.",
            "Give a .toml file's path.",
            file=str(path),
            why=error.strerror,
        ) from None
    except UnicodeDecodeError:
        raise BadInput(
            "The style {file!r} is not UTF-8 text.", "Save it as UTF-8.", file=str(path)
        ) from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(
            "Cannot read the style {file!r}: {why}.",
            'Write each line as key = "value", with straight quotes, and / in paths.',
            file=str(path),
            why=error,
        ) from None


@cache
def _usual_style() -> Style:
    return Style()


def resolve_style(style: Style | File | None = None, **changes: Any) -> Style:
    """A style or a style file, with any of its fields that were also given as keywords."""
    changes = {name: value for name, value in changes.items() if value is not None}
    if style is None:
        return Style(**changes) if changes else _usual_style()
    style = style if isinstance(style, Style) else Style.load(style)
    return replace(style, **changes) if changes else style


def take_style(keywords: dict[str, Any]) -> Style:
    """Make a style from its keywords, and remove those from `keywords`."""
    names = keywords.keys() & {"style", *_field_names(Style)}
    return resolve_style(**{name: keywords.pop(name) for name in names})
