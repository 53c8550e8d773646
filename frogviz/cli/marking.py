"""The command mark."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from frogviz.cli import options as o
from frogviz.cli.moves import NOTATION
from frogviz.cli.output import wrote
from frogviz.cli.solving import JSON
from frogviz.cli.style import LOOK, PAPER
from frogviz.cli.taking import Group, taking

_TABLE: Group = {
    "set": Annotated[
        Path | None,
        o.option(help="The -set.json of a class set, in place of a puzzle.", metavar="FILE"),
    ],
    "name_column": Annotated[
        str | None, o.option(help="The column of names, if it is not found.", metavar="HEADING")
    ],
    "answer_column": Annotated[
        list[str] | None,
        o.option(help="The column of answers; for a set, one for each task.", metavar="HEADING"),
    ],
}


@taking(_TABLE, JSON, NOTATION, o.TIMED, o.TITLED, LOOK, PAPER)
def mark(
    answers: Annotated[
        Path, o.option(help="A row for each pupil: .csv, .xlsx or .ods.", metavar="FILE")
    ],
    puzzle: Annotated[
        list[str] | None,
        typer.Argument(metavar="PUZZLE", help="The one that everybody tried.", show_default=False),
    ] = None,
    output: Annotated[
        str | None, o.output("A spreadsheet (.csv, .xlsx), or slips to hand back (.pdf).")
    ] = None,
    **options: Any,
) -> int:
    """Mark a whole class's answers."""
    from frogviz.classroom.marking import marks

    as_json = options.pop("json", False)
    marked = marks.mark(" ".join(puzzle) if puzzle else None, answers, **options)
    saved = [marked.save(output)] if output else []
    print(json.dumps(marked.as_dict()) if as_json else marked)
    return wrote(saved)


EXAMPLES = {mark: "mark swap 3 --answers form.csv -o slips.pdf"}
