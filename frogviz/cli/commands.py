"""The table of commands. Each imports its own work, so that the others start fast."""

from typing import Annotated

import typer

import frogviz
from frogviz.cli import comparing, decks, drawing, marking, sheets, solving, translating, web
from frogviz.cli.help import GroupedHelp

app = typer.Typer(
    help="Solve and draw two frog puzzles: stacking, and swap.",
    epilog="Example: frogviz animate swap 3",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"frogviz {frogviz.__version__}")
        raise typer.Exit


@app.callback()
def _frogviz(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


for _group in solving, drawing, comparing, web, sheets, decks, marking, translating:
    for _command, _example in _group.EXAMPLES.items():
        app.command(epilog=f"Example: frogviz {_example}", cls=GroupedHelp)(_command)
