"""The command compare."""

from typing import Annotated, Any

import typer

import frogviz
from frogviz.cli import options as o
from frogviz.cli import pictures as p
from frogviz.cli.output import file_at, wrote
from frogviz.cli.style import LOOK
from frogviz.cli.taking import Group, taking
from frogviz.errors import BadInput
from frogviz.writers.formats import STILLS, format_of

_Puzzles = Annotated[
    list[str],
    typer.Argument(
        metavar="PUZZLES",
        help='Puzzles and ranges, such as: "gapped 4..20" "swap 3".',
        show_default=False,
    ),
]
_DRAWN: Group = {
    "view": Annotated[
        str | None, o.option(help="Any view of frogviz draw but steps.", metavar="NAME")
    ],
    "numbers": p.PLAYED["numbers"],
    **p.FRAMED,
    **p.STILL,
    "columns": Annotated[int | None, o.option(help="This many puzzles in each row.")],
}


@taking(_DRAWN, LOOK, o.SEARCHED)
def compare(
    context: typer.Context,
    puzzles: _Puzzles,
    output: Annotated[
        str | None,
        o.output(
            "A figure (svg, png, pdf) or a table (md, csv, html). Without it, the table is printed."
        ),
    ] = None,
    **options: Any,
) -> int:
    """Put many puzzles into one figure, or into one table."""
    from frogviz.api.comparing import FORMATS
    from frogviz.notation.names import separated

    path = file_at(output, "comparison.svg") if output else None
    suffix = format_of(path, FORMATS) if path else "md"
    if suffix not in STILLS:
        _check_table_options(suffix, {name for name, v in context.params.items() if v is not None})
    comparison = frogviz.compare(separated(puzzles), **options)
    if path:
        return wrote([comparison.save(path)], comparison.status)
    print(comparison.to_bytes(suffix).decode(), end="")
    return wrote([], comparison.status)


def _check_table_options(suffix: str, given: set[str]) -> None:
    if suffix == "csv" and "title" in given:
        raise BadInput("--title does not apply to a CSV file. Leave it out.")
    for name in *_DRAWN, "theme", "font":
        if name in given and name != "title":
            raise BadInput(
                f"--{name} does not apply to a table. Leave it out, or add -o figure.svg."
            )


EXAMPLES = {compare: 'compare "gapped 4..20" -o gapped.png'}
