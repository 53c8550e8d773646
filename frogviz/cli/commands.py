"""The table of commands, and the typer app that runs them."""

from importlib import import_module
from typing import Annotated

import typer

import frogviz
from frogviz.cli.help import GroupedHelp

# A command imports its own work inside its function, so that --help loads none of it.
COMMANDS = {
    "solve": ("solving", "gapped 12"),
    "check": ("solving", 'swap 2 --moves "G RR GG RR G"'),
    "count": ("solving", "gapped 14"),
    "draw": ("drawing", "gapped 12 -o gapped.png"),
    "animate": ("drawing", "swap 3 -o swap.gif --speed 1.5"),
    "compare": ("drawing", '"gapped 4..20" -o gapped.png'),
    "gallery": ("web", '--pads 4-12 --also "swap 2 5" --handouts'),
    "embed": ("web", "swap 3 -o static/frogs --base-url /frogs --as game"),
    "worksheet": ("classroom", "swap 3 --level junior -o frogs.docx"),
    "slides": ("classroom", "swap 3 -o lesson.pptx"),
    "mark": ("classroom", "swap 3 --answers form.csv -o slips.pdf"),
    "translate": ("classroom", "nl"),
}
"""Each command's module in this folder, and the example in its help."""


def app_for(first_argument: str) -> typer.Typer:
    """The app with only the command that was typed, which starts sooner; or else with them all."""
    app = typer.Typer(
        help="Solve and draw two frog puzzles: stacking, and swap.",
        epilog="Example: frogviz animate swap 3",
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
        callback=_frogviz,
    )
    for name in [first_argument] if first_argument in COMMANDS else COMMANDS:
        module, example = COMMANDS[name]
        command = getattr(import_module(f"frogviz.cli.{module}"), name)
        app.command(epilog=f"Example: frogviz {name} {example}", cls=GroupedHelp)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"frogviz {frogviz.__version__}")
        raise typer.Exit


def _frogviz(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass
