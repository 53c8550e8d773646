"""The arguments and options that commands share."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from frogviz import limits
from frogviz.cli.taking import Group

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle


def option(*names: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, show_default=False)


def output(help: str) -> Any:
    return option("--output", "-o", help=help, metavar="PATH")


PuzzleName = Annotated[
    list[str],
    typer.Argument(
        metavar="PUZZLE",
        help="Such as: swap 3, gapped 12, stack 7 target 3, row 1011101, RR_GG, grid 3.",
        show_default=False,
    ),
]
TIMED: Group = {
    "time_limit": Annotated[
        float | None,
        option(
            help=f"Give up as undecided after this long ({limits.DEFAULT_SECONDS:g}).",
            metavar="SECONDS",
        ),
    ]
}
SEARCHED: Group = TIMED | {
    "shortest": Annotated[
        bool | None, option("--shortest", help="Prove that no solution is shorter.")
    ]
}
TITLED: Group = {"title": Annotated[str | None, option(help="Your own title.", metavar="TEXT")]}


def named(words: list[str], options: dict[str, Any]) -> "Puzzle":
    from frogviz.notation import names

    return names.puzzle(" ".join(words), options["style"].words.naming)
