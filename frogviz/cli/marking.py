"""The command mark."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.moves import NOTATION
from frogviz.cli.output import note, wrote
from frogviz.cli.solving import JSON
from frogviz.cli.taking import Group, taking
from frogviz.errors import BadInput
from frogviz.writers.formats import format_of

_TABLE: Group = {
    "set": Annotated[
        Path | None,
        o.option(help="The -set.json of a class set, in place of a puzzle.", metavar="FILE"),
    ],
    "name_column": Annotated[
        list[str] | None,
        o.option(help="The column of names. Give two for first and last names.", metavar="HEADING"),
    ],
    "answer_column": Annotated[
        list[str] | None,
        o.option(help="The column of answers; for a set, one for each task.", metavar="HEADING"),
    ],
}


@taking(
    _TABLE,
    JSON,
    o.FORCE,
    NOTATION,
    k.TimeLimitKeywords,
    k.TitleKeywords,
    k.LookKeywords,
    k.PaperKeywords,
)
def mark(
    context: typer.Context,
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
    from frogviz.files import destination_of

    path = destination_of(output, f"{answers.stem}-marks.csv") if output else None
    makes_slips = path and format_of(path.path, marks.REPORT_FORMATS) == "pdf"
    for name in "paper", "font":
        if context.params[name] and not makes_slips:
            raise BadInput(f"--{name} is for the slips. Add -o slips.pdf, or leave it out.")
    as_json, force = options.pop("json", False), options.pop("force", False)
    marked = marks.mark(" ".join(puzzle) if puzzle else None, answers, **options)
    saved = marked.save_all(path, force=force) if path else []
    for line in marked.notes:
        note(line)
    print(json.dumps(marked.as_dict()) if as_json else marked)
    return wrote(saved)


EXAMPLES = {mark: "mark swap 3 --answers form.csv -o slips.pdf"}
