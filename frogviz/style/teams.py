"""What a style calls the teams, and how it colours them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from frogviz import limits
from frogviz.errors import BadInput
from frogviz.notation.naming import USUAL
from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Colour
from frogviz.style.colours import NamedColour, read_colour
from frogviz.style.shades import BLACK, WHITE, chroma, contrast, grey, mix, readable_on, with_grey
from frogviz.style.themes import Skin, Theme
from frogviz.text import clean_title
from frogviz.words.language import Language

# Levels of grey, out of 255.
_APART, _DARKEST, _DARKEST_AT_NIGHT, _LIGHTEST, _MIDDLE = 70, 45, 85, 248, 128
INK_CONTRAST = 5.8
"""The least contrast of a team's ink. It is more than text needs, since panels and water vary."""


@dataclass(frozen=True, kw_only=True)
class TeamStyle:
    """One team's look. Unless given, its name follows from its colour, and its letter from that."""

    name: str | None = None
    letter: str | None = None
    colour: str | None = None

    def __post_init__(self) -> None:
        if self.name is not None:
            limits.check_size(
                "characters in a name", len(self.name), limits.TEAM_NAME, "Shorten it."
            )
            object.__setattr__(self, "name", " ".join(clean_title(self.name).split()) or None)
        if self.letter is not None:
            letter = clean_title(self.letter).strip()
            if not (len(letter) == 1 and letter.isalpha()):
                raise BadInput(
                    "{given!r} cannot write a team's moves.",
                    "Give one letter.",
                    option="colours",
                    given=letter[:20],
                )
            object.__setattr__(self, "letter", _initial(letter))


TeamStyles = dict[Team, TeamStyle]


def read_team_colours(colours: str | Sequence[str]) -> list[TeamStyle]:
    """Both teams, from `blue,gold`. A colour may have a letter of its own: `green,gold=Y`."""
    if isinstance(colours, str):
        separator = "[,;/]| and " if re.search("[,;/]| and ", colours) else r"\s+"
        colours = [part for part in re.split(separator, colours) if part.strip()]
    if len(colours) != len(Team):
        raise BadInput(
            "Give two colours, the left team's first, as in blue,gold.", option="colours"
        )
    parts = (colour.partition("=") for colour in colours)
    return [TeamStyle(colour=colour.strip(), letter=letter or None) for colour, _, letter in parts]


def _colour_of(team: Team, own: TeamStyle, language: Language) -> NamedColour:
    return read_colour(own.colour or USUAL.names[team], language)


def names_of(teams: TeamStyles, language: Language) -> dict[Team, str]:
    names = {team: own.name or _colour_of(team, own, language).name for team, own in teams.items()}
    if names[Team.LEFT].casefold() == names[Team.RIGHT].casefold():
        raise BadInput(
            "Both teams would be called {name!r}.",
            "Give them different colours or names.",
            option="colours",
            name=names[Team.LEFT],
        )
    return names


def letters_of(teams: TeamStyles, names: dict[Team, str], language: Language) -> dict[Team, str]:
    """The letter that writes each team's moves: its own, or else its name's initial."""
    letters = {
        team: own.letter or _initial(names[team]) or USUAL.letters[team]
        for team, own in teams.items()
    }
    taken = letters[Team.LEFT]
    if taken != letters[Team.RIGHT]:
        return letters
    if not language.is_english and not any(own.name or own.letter for own in teams.values()):
        # A style that works in English must work with azul and amarillo too.
        team = Team.LEFT if taken == USUAL.letters[Team.RIGHT] else Team.RIGHT
        spare = map(_initial, names[team] + "XY")
        return letters | {team: next(new for new in spare if new not in ("", taken, *Team))}
    raise BadInput(
        "{left!r} and {right!r} would both have the letter {letter}.",
        "Give one another letter, as in {--colours green,gold=Y}.",
        option="colours",
        left=names[Team.LEFT],
        right=names[Team.RIGHT],
        letter=taken,
    )


def _initial(name: str) -> str:
    letter = next(filter(str.isalpha, name), "")
    return letter.upper() if len(letter.upper()) == 1 else letter


def recoloured(theme: Theme, teams: TeamStyles, language: Language) -> Theme:
    """The theme with the teams' own colours, kept apart in greyscale and readable as ink."""
    if theme.monochrome or not any(own.colour for own in teams.values()):
        return theme
    left, right = (_colour_of(team, own, language).code for team, own in teams.items())
    night = grey(theme.background) < _MIDDLE
    left, right = _set_apart(left, right, _DARKEST_AT_NIGHT if night else _DARKEST)
    return replace(
        theme,
        left=_skin(theme.left, left),
        right=_skin(theme.right, right),
        left_ink=readable_on(theme.background, left, INK_CONTRAST),
        right_ink=readable_on(theme.background, right, INK_CONTRAST),
    )


def _set_apart(left: Colour, right: Colour, darkest: float) -> tuple[Colour, Colour]:
    """Two colours, made lighter or darker until they differ enough in greyscale."""
    if grey(left) > grey(right):
        right, left = _set_apart(right, left, darkest)
        return left, right
    dark, light = max(grey(left), darkest), grey(right)
    if (lacking := _APART - (light - dark)) > 0:
        # The duller colour has the less to lose, so it moves the further.
        share = (chroma(right) + 1) / (chroma(left) + chroma(right) + 2)
        dark = min(max(dark - share * lacking, darkest), _LIGHTEST - _APART)
        light = dark + _APART
    return with_grey(left, dark), with_grey(right, light)


def _skin(usual: Skin, body: Colour) -> Skin:
    dark = contrast(body, usual.outline) < 2.2
    spots = mix(body, WHITE, 0.6) if dark else mix(body, BLACK, 0.55)
    return usual._replace(
        name=body,
        body=body,
        belly=mix(body, WHITE, 0.75),
        mouth=WHITE if dark else usual.mouth,
        spots=spots if usual.spots else None,
    )
