"""The moves that a command is given."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

from frogviz import limits
from frogviz.api.keywords import GAME
from frogviz.cli.options import named, option
from frogviz.cli.output import note
from frogviz.cli.taking import Group
from frogviz.errors import BadInput

if TYPE_CHECKING:
    from frogviz.notation.moves.reading import Reading
    from frogviz.puzzles.game import Game
    from frogviz.puzzles.puzzle import Puzzle

Moves = Annotated[
    str | None,
    option(
        help="Such as colours (G RR G), a run code (1-2-1) or jumps (1>2, 2>4);"
        " - reads standard input.",
        metavar="TEXT",
    ),
]
NOTATION: Group = {
    "notation": Annotated[
        str | None,
        option(
            help="Read moves only so: jumps, colours, run-code, places, positions and others.",
            metavar="FORM",
            group=GAME,
        ),
    ]
}
MOVES: Group = {"moves": Moves} | NOTATION


def take_reading(puzzle: "Puzzle", moves: str, options: dict[str, Any]) -> "Reading":
    """Takes the notation out of `options`, and says how the moves were read if that is news."""
    from frogviz.notation.moves.reading import read
    from frogviz.notation.typed import decode

    if moves == "-":
        moves, _ = decode(sys.stdin.buffer.read(limits.NOTATION_LENGTH * 4 + 4), "Standard input")
    words = options["style"].words
    reading = read(puzzle, moves, notation=options.pop("notation", None), naming=words.naming)
    if not reading.is_plain:
        from frogviz.words.readings import how_read

        if how := how_read(reading, words):
            note(how)
    return reading


def take_subject(words: list[str], options: dict[str, Any]) -> "Puzzle | Game":
    """The puzzle, or the game if `options` has moves, which are then taken out of it."""
    puzzle = named(words, options)
    if "moves" in options:
        return take_reading(puzzle, options.pop("moves"), options).game
    if "notation" in options:
        raise BadInput("--notation says how to read --moves. Add --moves, or leave it out.")
    return puzzle
