"""Every shared keyword, once: its type and its meaning, for Python and for the command line.

None always means that the user did not say.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypedDict

from frogviz import limits
from frogviz.arguments import About
from frogviz.scene.images import Logo
from frogviz.style import File, Style
from frogviz.style.teams import TeamStyle

GAME, PICTURE, MOTION = "The game", "The picture", "Motion"
LOOK, SEARCH = "Look and language", "Searching"


class WordingKeywords(TypedDict, total=False):
    style: Annotated[
        Style | File | None,
        About("A .toml file: theme, language, teams, school and logo.", LOOK, "FILE"),
    ]
    colours: Annotated[
        str | Sequence[str] | None,
        About("The teams, left first: blue,gold.", LOOK, "A,B", ("--colours", "--colors")),
    ]
    lang: Annotated[
        File | None, About("en (the default), fr, es, de, or a .po file.", LOOK, "CODE")
    ]


class LookKeywords(WordingKeywords, total=False):
    theme: Annotated[str | None, About("classic, pond, print or dark.", LOOK, "NAME")]
    font: Annotated[File | None, About("A .ttf or .otf file for the lettering.", LOOK, "FILE")]


class PaperKeywords(TypedDict, total=False):
    paper: Annotated[str | None, About("a4 (the default) or letter.", LOOK, "SIZE")]


class StyleKeywords(LookKeywords, PaperKeywords, total=False):
    """Every key of a style. The command line takes these last ones only from a style file."""

    school: Annotated[str | None, About("The school's name, shown on everything.", LOOK)]
    logo: Annotated[File | Logo | None, About("A picture file to show beside that name.", LOOK)]
    accent: Annotated[str | None, About("The colour of headings, tables and the site.", LOOK)]
    left: Annotated[
        TeamStyle | Mapping[str, str] | None,
        About("The name, letter and colour of the team that starts on the left.", LOOK),
    ]
    right: Annotated[
        TeamStyle | Mapping[str, str] | None,
        About("The name, letter and colour of the team that starts on the right.", LOOK),
    ]


class TimeLimitKeywords(TypedDict, total=False):
    time_limit: Annotated[
        float | None,
        About(
            f"Give up as undecided after this many seconds ({limits.DEFAULT_SECONDS:g}).",
            SEARCH,
            "SECONDS",
        ),
    ]


class SearchKeywords(TimeLimitKeywords, total=False):
    shortest: Annotated[
        bool | None, About("Only the fewest moves: prove that no solution is shorter.", SEARCH)
    ]


class TitleKeywords(TypedDict, total=False):
    title: Annotated[str | None, About("Your own title.", LOOK, "TEXT")]


class FrameKeywords(TitleKeywords, total=False):
    size: Annotated[
        str | Sequence[int] | None,
        About(
            "An exact canvas: wide (1920x1080), square (1080x1080), portrait (1080x1920),"
            " card (1200x630), or your own, such as 800x600.",
            PICTURE,
            "NAME|WxH",
        ),
    ]
    width: Annotated[int | None, About("Width in pixels.", PICTURE, "PX")]
    captions: Annotated[
        bool | None,
        About(
            "Show the counter, sequence and legend, or not.",
            PICTURE,
            flags=("--captions/--no-captions",),
        ),
    ]
    numbers: Annotated[
        bool | None, About("Number the pads, or not.", PICTURE, flags=("--numbers/--no-numbers",))
    ]


class GameKeywords(FrameKeywords, SearchKeywords, total=False):
    upto: Annotated[int | None, About("Stop after this many moves.", GAME, "MOVES")]
    highlight: Annotated[
        str | Sequence[str] | None,
        About(
            'Pick out "move 6", "moves 2-4", "frog 3" (the one that starts on pad 3) or "pad 8",'
            " and quieten the rest. Give as many as you like.",
            GAME,
            "WHAT",
            repeatable=True,
        ),
    ]
    notes: Annotated[
        Mapping[int, str] | str | Sequence[str] | None,
        About(
            'Your own words at a move, such as "6: Now the far end". The start is 0.',
            GAME,
            "MOVE:TEXT",
            ("--note", "--notes"),
            repeatable=True,
        ),
    ]


class StillKeywords(TypedDict, total=False):
    time: Annotated[str | None, About("Which way time runs: up or down.", PICTURE, "WAY")]
    columns: Annotated[
        int | None,
        About("This many columns: of a long game, or of puzzles in a comparison.", PICTURE, "N"),
    ]
    transparent: Annotated[bool | None, About("No background.", PICTURE)]


class GrowingDiagramKeywords(TypedDict, total=False):
    with_diagram: Annotated[
        bool | None, About("Grow the time diagram along with the hops.", PICTURE)
    ]


class PaceKeywords(TypedDict, total=False):
    speed: Annotated[float | None, About("From 0.25 to 4; 2 is twice as fast.", MOTION, "N")]
    duration: Annotated[
        float | None,
        About("One loop lasts this many seconds, pauses included.", MOTION, "SECONDS"),
    ]
    pause: Annotated[
        float | None,
        About("Hold the start this many seconds, with its goal, to think.", MOTION, "SECONDS"),
    ]


class LoopKeywords(TypedDict, total=False):
    loop: Annotated[
        bool | None, About("Repeat, or play once.", MOTION, flags=("--loop/--no-loop",))
    ]


class LabelKeywords(TypedDict, total=False):
    labels: Annotated[
        Sequence[str] | None,
        About(
            "Your own title for a panel. Give one for each.",
            PICTURE,
            "TEXT",
            ("--label",),
            repeatable=True,
        ),
    ]


class DiagramKeywords(GameKeywords, StillKeywords, StyleKeywords):
    """The keywords of `diagram`."""


class StepsKeywords(GameKeywords, GrowingDiagramKeywords, StyleKeywords, total=False):
    """The keywords of `steps`."""

    transparent: Annotated[bool | None, About("No background.", PICTURE)]


class AnimationKeywords(
    GameKeywords, GrowingDiagramKeywords, PaceKeywords, LoopKeywords, StyleKeywords
):
    """The keywords of `animation`."""


class CompareKeywords(LabelKeywords, FrameKeywords, StillKeywords, SearchKeywords, StyleKeywords):
    """The keywords of `compare`."""


class EmbedKeywords(
    GameKeywords, StillKeywords, GrowingDiagramKeywords, PaceKeywords, StyleKeywords
):
    """The keywords of `embed`."""
