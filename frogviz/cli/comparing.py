"""The command compare."""

from typing import Annotated, Any

import typer

import frogviz
from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.output import wrote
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
_VIEW: Group = {
    "view": Annotated[
        str | None, o.option(help="Any view of frogviz draw but steps.", metavar="NAME")
    ]
}


@taking(_VIEW, o.FORCE, k.FrameKeywords, k.StillKeywords, k.LookKeywords, k.SearchKeywords)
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
    from frogviz.files import destination_of
    from frogviz.notation.names import separated

    place = destination_of(output, "comparison.svg") if output else None
    force = options.pop("force", False)
    suffix = format_of(place.path, FORMATS) if place else "md"
    if force and not place:
        raise BadInput("--force replaces a file. Add -o, or leave it out.")
    if suffix not in STILLS:
        _check_table_options(suffix, {name for name, v in context.params.items() if v is not None})
    comparison = frogviz.compare(separated(puzzles), **options)
    if place:
        return wrote([comparison.save(place, force=force)], comparison.status)
    print(comparison.to_bytes(suffix).decode(), end="")
    return wrote([], comparison.status)


def _check_table_options(suffix: str, given: set[str]) -> None:
    if suffix == "csv" and "title" in given:
        raise BadInput("--title does not apply to a CSV file. Leave it out.")
    for name in (
        *_VIEW,
        *k.FrameKeywords.__annotations__,
        *k.StillKeywords.__annotations__,
        "theme",
        "font",
    ):
        if name in given and name != "title":
            raise BadInput(
                f"--{name} does not apply to a table. Leave it out, or add -o figure.svg."
            )


EXAMPLES = {compare: 'compare "gapped 4..20" -o gapped.png'}
