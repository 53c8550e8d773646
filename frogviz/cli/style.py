"""The fields of a `Style`, as options."""

from pathlib import Path
from typing import Annotated

from frogviz.cli.options import option
from frogviz.cli.taking import Group

WORDING: Group = {
    "style": Annotated[
        Path | None,
        option(help="A .toml file: theme, language, teams, school and logo.", metavar="FILE"),
    ],
    "colours": Annotated[
        str | None,
        option("--colours", "--colors", help="The teams, left first: blue,gold.", metavar="A,B"),
    ],
    "lang": Annotated[
        str | None, option(help="en (the default), fr, es, de, or a .po file.", metavar="CODE")
    ],
}
"""For every command."""
LOOK: Group = WORDING | {
    "theme": Annotated[str | None, option(help="classic, pond, print or dark.", metavar="NAME")],
    "font": Annotated[
        Path | None, option(help="A .ttf or .otf file for the lettering.", metavar="FILE")
    ],
}
"""For every command that draws."""
PAPER: Group = {
    "paper": Annotated[str | None, option(help="a4 (the default) or letter.", metavar="SIZE")]
}
