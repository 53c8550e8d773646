"""The moves that a command is given."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

from frogviz import limits
from frogviz.cli.options import named, option
from frogviz.cli.taking import Group
from frogviz.errors import BadInput

if TYPE_CHECKING:
    from frogviz.puzzles.game import Game
    from frogviz.puzzles.puzzle import Puzzle

Moves = Annotated[
    str | None,
    option(
        help="Colours (G RR G), a run code (1-2-1) or jumps (1>2, 2>4); - reads standard input.",
        metavar="TEXT",
    ),
]
MOVES: Group = {"moves": Moves}


def played(puzzle: "Puzzle", moves: str, options: dict[str, Any]) -> "Game":
    from frogviz.notation.moves.reading import read

    if moves == "-":
        try:
            moves = sys.stdin.buffer.read(limits.NOTATION_LENGTH * 4 + 4).decode()
        except UnicodeDecodeError:
            raise BadInput("Standard input is not UTF-8 text. Save the moves as UTF-8.") from None
    return read(puzzle, moves, naming=options["style"].words.naming).game


def take_subject(words: list[str], options: dict[str, Any]) -> "Puzzle | Game":
    """The puzzle, or the game if `options` has moves, which are then taken out of it."""
    puzzle = named(words, options)
    return played(puzzle, options.pop("moves"), options) if "moves" in options else puzzle
