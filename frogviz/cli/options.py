"""The arguments and options that commands share."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import frogviz
from frogviz import limits
from frogviz.errors import BadInput


def option(*names: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, show_default=False)


Words = Annotated[
    list[str],
    typer.Argument(
        metavar="PUZZLE",
        help="Such as: swap 3, gapped 12, stack 7 target 3, row 1011101, RR_GG, grid 3.",
        show_default=False,
    ),
]
Json = Annotated[bool, option("--json", help="Print JSON.")]
Moves = Annotated[
    str | None,
    option(
        help="Colours (G RR G), a run code (1-2-1) or jumps (1>2, 2>4); - reads standard input.",
        metavar="TEXT",
    ),
]
Shortest = Annotated[bool | None, option("--shortest", help="Prove that no solution is shorter.")]
TimeLimit = Annotated[
    float | None,
    option(
        help=f"Give up as undecided after this long ({limits.DEFAULT_SECONDS:g}).",
        metavar="SECONDS",
    ),
]
Theme = Annotated[str | None, option(help="classic, pond, print or dark.", metavar="NAME")]
Title = Annotated[str | None, option(help="Your own title.", metavar="TEXT")]
Width = Annotated[int | None, option(help="Width in pixels.", metavar="PX")]
Font = Annotated[Path | None, option(help="A .ttf or .otf file for the lettering.", metavar="FILE")]
Numbers = Annotated[bool | None, option("--numbers/--no-numbers", help="Number the pads, or not.")]
Upto = Annotated[int | None, option(help="Stop after this many moves.", metavar="MOVES")]
Speed = Annotated[float | None, option(help="From 0.25 to 4; 2 is twice as fast.")]
Paper = Annotated[str | None, option(help="a4 (the default) or letter.", metavar="SIZE")]
BaseUrl = Annotated[str | None, option(help="The address where the files will be.", metavar="URL")]


def output(help: str) -> Any:
    return option("--output", "-o", help=help, metavar="PATH")


def given(**options: Any) -> dict[str, Any]:
    """Only the options that the user gave, so that each default is stated once, in the API."""
    return {name: value for name, value in options.items() if value is not None}


def named(words: list[str]) -> "frogviz.Puzzle":
    return frogviz.puzzle(" ".join(words))


def played(puzzle: "frogviz.Puzzle", moves: str) -> "frogviz.Game":
    if moves == "-":
        try:
            moves = sys.stdin.buffer.read(limits.NOTATION_LENGTH * 4 + 4).decode()
        except UnicodeDecodeError:
            raise BadInput("Standard input is not UTF-8 text. Save the moves as UTF-8.") from None
    return puzzle.play(moves)


def subject(words: list[str], moves: str | None) -> "frogviz.Puzzle | frogviz.Game":
    return named(words) if moves is None else played(named(words), moves)
