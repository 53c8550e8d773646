"""The arguments and options that commands share."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from frogviz.cli.taking import Group
from frogviz.cli.taking import option as option

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle


def output(help: str) -> Any:
    return option("--output", "-o", help=help, metavar="PATH")


PuzzleName = Annotated[
    list[str],
    typer.Argument(
        metavar="PUZZLE",
        help="Such as: swap 3, gapped 12, stack 7 target 3, row 1011101, RR_GG, grid 3."
        " House rules go after swap: jump-any, both-ways, over 2, gaps 2.",
        show_default=False,
    ),
]
Force = Annotated[
    bool | None, option("--force", help="Replace a file even if somebody has worked on it.")
]
FORCE: Group = {"force": Force}


def named(words: list[str], options: dict[str, Any]) -> "Puzzle":
    from frogviz.notation import names

    return names.puzzle(" ".join(words), options["style"].words.naming)
