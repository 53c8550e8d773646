"""The colours of figures, pages and sheets."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Colour
from frogviz.style.shades import BLACK, WHITE, contrast

FrogKind = Team | Literal["plain", "toad", "queen"]
"""Which frog to draw."""
_DISTINCT = 3
"""The contrast that WCAG asks of a shape against its ground."""


class Skin(NamedTuple):
    name: str
    body: Colour
    belly: Colour
    outline: Colour
    mouth: Colour
    spots: Colour | None = None


class Waterside(NamedTuple):
    """The scenery's colours. The sky is the theme's background."""

    cloud: Colour
    moon: Colour | None
    trees: Colour
    bank: Colour
    reflection: Colour
    far: Colour
    water: Colour
    """The water round the pads, which is behind their numbers."""
    near: Colour
    deep: Colour
    glint: Colour
    reed: Colour
    young_reed: Colour
    bulrush: Colour
    shadow: Colour


@dataclass(frozen=True, kw_only=True)
class Theme:
    name: str
    background: Colour
    ink: Colour
    muted: Colour
    """Secondary text, still readable."""
    faint: Colour
    """Lines that should not catch the eye."""
    panel: Colour
    accent: Colour
    """Headings, tables and links. A style may choose it."""
    correct: Colour
    """Ticks and winning paths."""
    jump: Colour
    slide: Colour
    wrong: Colour
    pad: Colour
    pad_edge: Colour
    current: Colour
    """Lines on the water, such as where a pad is missing."""
    gold: Colour
    left_ink: Colour
    right_ink: Colour
    left: Skin
    right: Skin
    plain: Skin
    """A frog of no team."""
    toad: Skin
    queen: Skin
    waterside: Waterside | None = None
    """The scenery behind positions and animations. None gives them a plain ground."""
    textbook: bool = False
    """Whether diagrams follow the Mathematica figure: numerals, and the pads just once."""
    monochrome: bool = False
    """Whether it ignores the teams' own colours, and names them for their markings."""

    def team_ink(self, team: Team) -> Colour:
        return self.left_ink if team is Team.LEFT else self.right_ink

    def skin(self, kind: FrogKind) -> Skin:
        if isinstance(kind, Team):
            return self.left if kind is Team.LEFT else self.right
        return {"plain": self.plain, "toad": self.toad, "queen": self.queen}[kind]

    def rim(self, team: Team) -> Colour:
        """The edge of a plain shape in a team's colour: its ink, if the shape would be lost."""
        skin = self.skin(team)
        seen = max(contrast(colour, self.background) for colour in (skin.body, skin.outline))
        return skin.outline if seen >= _DISTINCT else self.team_ink(team)


_OUTLINE, _NIGHT = "#1D2B2A", "#081116"
_GREEN = Skin("green", "#A4DC4C", "#F4FAC8", _OUTLINE, _OUTLINE)
_PALE = Skin("green", WHITE, WHITE, BLACK, BLACK)
_GREEN_AT_NIGHT = _GREEN._replace(outline=_NIGHT, mouth=_NIGHT)

POND = Theme(
    name="pond",
    background="#E4F4F3",
    ink=_OUTLINE,
    muted="#405C5F",
    faint="#A9CFD0",
    panel=WHITE,
    accent="#0B6B5D",
    correct="#0B6B5D",
    jump="#B4500F",
    slide="#1F6399",
    wrong="#B3123A",
    pad="#4FAE86",
    pad_edge="#2B7D5F",
    current="#72B4BE",
    gold="#FFCB3D",
    left_ink="#B52A22",
    right_ink="#2F6F12",
    left=Skin("red", "#D23C30", "#FFD2B0", _OUTLINE, _OUTLINE, "#701A1A"),
    right=_GREEN,
    plain=_GREEN,
    toad=Skin("toad", "#B98A55", "#F3E0B8", _OUTLINE, _OUTLINE, "#6F4A26"),
    queen=Skin("queen", "#A27BDB", "#EEE2FF", _OUTLINE, _OUTLINE),
    waterside=Waterside(
        cloud=WHITE,
        moon=None,
        trees="#BCDFCB",
        bank="#93CBA4",
        reflection="#A8D7CB",
        far="#C6E8EC",
        water="#B3E0E8",
        near="#9CD4E1",
        deep="#86C7D9",
        glint="#EAF8FA",
        reed="#3C8A5E",
        young_reed="#69B06B",
        bulrush="#8A5A3B",
        shadow="#35877A",
    ),
)
CLASSIC = replace(
    POND,
    name="classic",
    textbook=True,
    background=WHITE,
    ink=BLACK,
    muted="#555555",
    faint="#C4C4C4",
    panel="#F3F3F3",
    accent="#008000",
    correct="#008000",
    jump="#AA0000",
    slide="#AA0000",
    wrong="#D1006C",
    pad="#008000",
    pad_edge=BLACK,
    current="#C4C4C4",
    waterside=None,
)
PRINT = Theme(
    name="print",
    monochrome=True,
    background=WHITE,
    panel=WHITE,
    pad=WHITE,
    gold=WHITE,
    ink=BLACK,
    muted=BLACK,
    accent=BLACK,
    correct=BLACK,
    jump=BLACK,
    slide=BLACK,
    wrong=BLACK,
    faint="#8C8C8C",
    current="#8C8C8C",
    pad_edge=BLACK,
    left_ink=BLACK,
    right_ink=BLACK,
    left=Skin("red", "#3A3A3A", WHITE, BLACK, WHITE, WHITE),
    right=_PALE,
    plain=_PALE,
    toad=Skin("toad", "#A0A0A0", WHITE, BLACK, BLACK, BLACK),
    queen=Skin("queen", "#3A3A3A", WHITE, BLACK, WHITE),
)
DARK = replace(
    POND,
    name="dark",
    background="#14262E",
    ink="#EDF5F2",
    muted="#A3BCBD",
    faint="#3F5F69",
    panel="#1E3640",
    accent="#6FDDBB",
    correct="#6FDDBB",
    jump="#FFB454",
    slide="#7CC4FF",
    wrong="#FF7A93",
    pad="#2F8468",
    pad_edge="#54B08D",
    current="#4C7F90",
    left_ink="#FF8F82",
    right_ink="#B4E86A",
    left=Skin("red", "#E24B3D", "#FFD2B0", _NIGHT, _NIGHT, "#701A1A"),
    right=_GREEN_AT_NIGHT,
    plain=_GREEN_AT_NIGHT,
    toad=POND.toad._replace(outline=_NIGHT, mouth=_NIGHT),
    queen=POND.queen._replace(outline=_NIGHT, mouth=_NIGHT),
    waterside=Waterside(
        cloud="#1F3944",
        moon="#F3EBC4",
        trees="#1A3A3E",
        bank="#1F4A45",
        reflection="#1C424A",
        far="#255468",
        water="#20495D",
        near="#1B3F52",
        deep="#173647",
        glint="#5C97AB",
        reed="#2C6B57",
        young_reed="#41896A",
        bulrush="#8C6647",
        shadow="#12333A",
    ),
)

THEMES = {theme.name: theme for theme in (CLASSIC, POND, PRINT, DARK)}
