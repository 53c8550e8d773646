"""The command translate."""

from pathlib import Path
from typing import Annotated

import typer

from frogviz.cli import options as o
from frogviz.cli.output import wrote
from frogviz.errors import CannotWrite


def translate(
    code: Annotated[str, typer.Argument(help="A language's code, such as nl, cy or pt-BR.")],
    output: Annotated[Path | None, o.output("A file ending in po; CODE.po by default.")] = None,
) -> int:
    """Start a translation of your own, to fill in and give to --lang."""
    from frogviz.files import write_all
    from frogviz.words.catalogues import start_catalogue
    from frogviz.writers.formats import format_of

    catalogue, path = start_catalogue(code), output or Path(f"{code}.po")
    format_of(path, ["po"])
    if path.exists() and path.read_bytes() != catalogue:
        raise CannotWrite(f"{str(path)!r} exists, and may hold your work. Choose another name.")
    return wrote(write_all([(path, catalogue)]))


EXAMPLES = {translate: "translate nl"}
