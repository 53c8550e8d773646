"""The command translate."""

from pathlib import Path
from typing import Annotated

import typer

from frogviz.cli import options as o
from frogviz.cli.output import wrote


def translate(
    code: Annotated[
        str, typer.Argument(metavar="CODE", help="A language's code, such as nl, cy or pt-BR.")
    ],
    output: Annotated[Path | None, o.output("A file ending in po; CODE.po by default.")] = None,
    force: o.Force = False,
) -> int:
    """Start a translation of your own, to fill in and give to --lang."""
    from frogviz.files import Destination, write_all
    from frogviz.words.catalogues import start_catalogue
    from frogviz.writers.formats import format_of

    catalogue, path = start_catalogue(code), output or Path(f"{code}.po")
    format_of(path, ["po"])
    # A catalogue is made to be edited, so it is kept even under the user's own name.
    return wrote(write_all([(Destination(path), catalogue)], force=bool(force)))


EXAMPLES = {translate: "translate nl"}
