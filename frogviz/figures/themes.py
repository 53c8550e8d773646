"""The colours of figures, pages and sheets."""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from frogviz.scene.model import Colour


class Skin(NamedTuple):
    body: Colour
    belly: Colour
    outline: Colour
    mouth: Colour
    spots: Colour | None = None


@dataclass(frozen=True)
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
    jump: Colour
    slide: Colour
    wrong: Colour
    pad: Colour
    pad_edge: Colour
    gold: Colour
    red_ink: Colour
    green_ink: Colour
    red: Skin
    green: Skin
    toad: Skin
    queen: Skin

    @property
    def colours(self) -> list[Colour]:
        values = [getattr(self, field.name) for field in fields(self)[1:]]
        flat = [c for value in values for c in (value if isinstance(value, Skin) else [value])]
        return list(dict.fromkeys([*filter(None, flat), WHITE]))


WHITE, BLACK = "#FFFFFF", "#000000"
_OUTLINE = "#1D2B2A"

POND = Theme(
    name="pond",
    background="#E4F4F3",
    ink=_OUTLINE,
    muted="#4A6668",
    faint="#A9CFD0",
    panel=WHITE,
    accent="#0B6B5D",
    jump="#B4500F",
    slide="#1F6399",
    wrong="#B3123A",
    pad="#4FAE86",
    pad_edge="#2B7D5F",
    gold="#FFCB3D",
    red_ink="#B52A22",
    green_ink="#2F6F12",
    red=Skin("#D23C30", "#FFD2B0", _OUTLINE, _OUTLINE, "#701A1A"),
    green=Skin("#A4DC4C", "#F4FAC8", _OUTLINE, _OUTLINE),
    toad=Skin("#B98A55", "#F3E0B8", _OUTLINE, _OUTLINE, "#6F4A26"),
    queen=Skin("#A27BDB", "#EEE2FF", _OUTLINE, _OUTLINE),
)
CLASSIC = replace(
    POND,
    name="classic",
    background=WHITE,
    ink=BLACK,
    muted="#555555",
    faint="#C4C4C4",
    panel="#F3F3F3",
    accent="#008000",
    jump="#AA0000",
    slide="#AA0000",
    wrong="#D1006C",
    pad="#008000",
    pad_edge=BLACK,
)
PRINT = Theme(
    name="print",
    background=WHITE,
    panel=WHITE,
    pad=WHITE,
    gold=WHITE,
    ink=BLACK,
    muted=BLACK,
    accent=BLACK,
    jump=BLACK,
    slide=BLACK,
    wrong=BLACK,
    faint="#8C8C8C",
    pad_edge=BLACK,
    red_ink=BLACK,
    green_ink=BLACK,
    red=Skin("#3A3A3A", WHITE, BLACK, WHITE, WHITE),
    green=Skin(WHITE, WHITE, BLACK, BLACK),
    toad=Skin(WHITE, WHITE, BLACK, BLACK, BLACK),
    queen=Skin("#3A3A3A", WHITE, BLACK, WHITE),
)
_NIGHT = "#081116"
DARK = replace(
    POND,
    name="dark",
    background="#14262E",
    ink="#EDF5F2",
    muted="#A3BCBD",
    faint="#3F5F69",
    panel="#1E3640",
    accent="#6FDDBB",
    jump="#FFB454",
    slide="#7CC4FF",
    wrong="#FF7A93",
    pad="#2F8468",
    pad_edge="#54B08D",
    red_ink="#FF8F82",
    green_ink="#B4E86A",
    red=Skin("#E24B3D", "#FFD2B0", _NIGHT, _NIGHT, "#701A1A"),
    green=POND.green._replace(outline=_NIGHT, mouth=_NIGHT),
    toad=POND.toad._replace(outline=_NIGHT, mouth=_NIGHT),
    queen=POND.queen._replace(outline=_NIGHT, mouth=_NIGHT),
)

THEMES = {theme.name: theme for theme in (CLASSIC, POND, PRINT, DARK)}
