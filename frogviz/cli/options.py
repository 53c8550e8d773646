"""The options that commands share, and the decorator that gives them to a command."""

import inspect
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import Parameter
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from frogviz import limits
from frogviz.api.keywords import GAME
from frogviz.arguments import About, keywords_of
from frogviz.cli.output import note
from frogviz.errors import BadInput
from frogviz.puzzles.rule_book import RULES
from frogviz.style import Style, take_style

if TYPE_CHECKING:
    from frogviz.notation.moves.reading import Reading
    from frogviz.puzzles.game import Game
    from frogviz.puzzles.puzzle import Puzzle

OptionGroup = dict[str, Any]
"""Options by name, each as typer's annotation."""
Command = Callable[..., int]


def option(
    kind: Any, *flags: str, help: str, metavar: str | None = None, group: str | None = None
) -> Any:
    """The annotation of an option. `group` is its heading in --help; those without come first."""
    declared = typer.Option(
        *flags, help=help, metavar=metavar, show_default=False, rich_help_panel=group
    )
    return Annotated[kind | None, declared]


def argument(kind: Any, metavar: str, help: str) -> Any:
    return Annotated[kind, typer.Argument(metavar=metavar, help=help, show_default=False)]


def output_option(help: str) -> OptionGroup:
    return {"output": option(str, "--output", "-o", help=help, metavar="PATH")}


def view_option(help: str) -> OptionGroup:
    return {"view": option(str, help=help, metavar="NAME")}


PUZZLE = {
    "puzzle": argument(
        list[str],
        "PUZZLE",
        "Such as: swap 3, gapped 12, stack 7 target 3, row 1011101, RR_GG, grid 3."
        f" House rules go after swap: {', '.join(rule.example for rule in RULES)}.",
    )
}
CONTEXT = {"context": typer.Context}
FORCE = {
    "force": option(
        bool, "--force", help="Replace even a file that would be kept, such as an edited document."
    )
}
JSON = {"as_json": option(bool, "--json", help="Print JSON.")}
NOTATION = {
    "notation": option(
        str,
        help="Read moves only so: jumps, colours, run-code, places, positions and others.",
        metavar="FORM",
        group=GAME,
    )
}
MOVES = NOTATION | {
    "moves": option(
        str,
        help="Such as colours (G RR G), a run code (1-2-1) or jumps (1>2, 2>4);"
        " - reads standard input.",
        metavar="TEXT",
    )
}


def with_options(*groups: OptionGroup | type) -> Callable[[Command], Command]:
    """Declare a command's options. A class from `api/keywords.py` gives one for each keyword.

    The command gets only the options that were typed, so its own defaults, or the API's, apply.
    Those that it has no default for are required. The style's options arrive as one `style`,
    and the words of a puzzle's name as a `Puzzle`.
    """

    def declare(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> int:
            typed = {name: value for name, value in arguments.items() if value is not None}
            names_teams, style = "colours" in typed, take_style(typed)
            if name_parts := typed.pop("puzzle", None):
                typed["puzzle"] = _read_puzzle(name_parts, style, names_teams)
            if untranslated := style.language.untranslated:
                note(f"Messages that {style.lang} lacks, and so are in English: {untranslated}.")
            return command(**typed, style=style)

        own = inspect.signature(command).parameters
        run.__annotations__ = {name: kind for group in groups for name, kind in _options(group)}
        parameters = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=_default(own, name), annotation=kind)
            for name, kind in run.__annotations__.items()
        ]
        vars(run)["__signature__"] = inspect.Signature(parameters)
        return run

    return declare


def _default(own: Mapping[str, Parameter], name: str) -> Any:
    is_required = name in own and own[name].default is Parameter.empty
    return Parameter.empty if is_required else None


def _options(group: OptionGroup | type) -> Iterable[tuple[str, Any]]:
    if isinstance(group, dict):
        return group.items()
    return ((name, _keyword_option(name, *each)) for name, each in keywords_of(group).items())


def _keyword_option(name: str, kind: Any, about: About) -> Any:
    """The option for one of the API's keywords. Whatever is not a number or a flag is text."""
    typed: Any = next((each for each in (bool, int, float) if each in get_args(kind)), str)
    typed = list[str] if about.repeatable else typed
    flags = about.flags or ["--" + name.replace("_", "-")]
    return option(typed, *flags, help=about.help, metavar=about.metavar, group=about.group)


def _read_puzzle(name_parts: list[str], style: Style, names_teams: bool) -> "Puzzle":
    from frogviz.notation import names

    puzzle = names.puzzle(" ".join(name_parts), style.words.naming)
    # A style file serves every puzzle, but --colours was typed for this one.
    if names_teams and not puzzle.has_teams:
        raise BadInput("--colours does not apply: this puzzle has no teams.", "Leave it out.")
    return puzzle


def read_moves(puzzle: "Puzzle", moves: str, notation: str | None, style: Style) -> "Reading":
    """Read --moves, and say how they were read if their form left room for doubt."""
    from frogviz.notation.moves.reading import read
    from frogviz.notation.typed import decode
    from frogviz.words.readings import how_read

    if moves == "-":
        moves, _ = decode(sys.stdin.buffer.read(limits.NOTATION_LENGTH * 4 + 4), "Standard input")
    reading = read(puzzle, moves, notation=notation, naming=style.words.naming)
    if not reading.is_plain and (how := how_read(reading, style.words)):
        note(how)
    return reading


def take_subject(puzzle: "Puzzle", options: dict[str, Any]) -> "Puzzle | Game":
    """The game that --moves gives, or else the puzzle. The `MOVES` options leave `options`."""
    moves, notation = options.pop("moves", None), options.pop("notation", None)
    if moves is not None:
        return read_moves(puzzle, moves, notation, options["style"]).game
    if notation is not None:
        raise BadInput("--notation says how to read --moves.", "Add --moves, or leave it out.")
    return puzzle
