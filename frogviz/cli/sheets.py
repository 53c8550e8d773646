"""The command worksheet."""

from pathlib import Path
from typing import Annotated, Any

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import option
from frogviz.cli.output import destination, wrote
from frogviz.cli.style import LOOK, PAPER
from frogviz.cli.taking import Group, taking

LEVEL: Group = {
    "level": Annotated[
        str | None,
        option(help="junior (ages 5-8), middle (9-13, the default) or senior.", metavar="LEVEL"),
    ]
}
_PARTS: Group = {
    "parts": Annotated[
        str | None,
        option(
            help="Only these pages: rules, challenge, patterns, proof (senior), further, mat.",
            metavar="LIST",
        ),
    ]
}
_CLASS_SET: Group = {
    "copies": Annotated[int | None, option(help="Make a class set of this many different sheets.")],
    "names": Annotated[
        Path | None,
        option(
            help="Make a class set with a named sheet for each pupil of this CSV file, workbook or"
            " list, and the files that mark needs.",
            metavar="FILE",
        ),
    ],
    "name_column": Annotated[
        str | None, option(help="The heading of the class list's names.", metavar="HEADING")
    ],
    "answer_table": Annotated[
        str | None, option(help="csv (the default) or xlsx, to fill in.", metavar="FORMAT")
    ],
    "seed": Annotated[int | None, option(help="The same seed gives the same class set (1).")],
    "difficulty": Annotated[
        str | None, option(help="easy, medium or hard. It follows --level.", metavar="GRADE")
    ],
    "impossible": Annotated[
        bool | None, option("--impossible", help="Mix impossible tasks into a stacking class set.")
    ],
}


@taking(LEVEL, _PARTS, _CLASS_SET, o.TITLED, LOOK, PAPER, o.TIMED)
def worksheet(
    puzzle: o.PuzzleName,
    output: Annotated[
        str | None, o.output("A file ending in pdf, or docx to edit. The key goes beside it.")
    ] = None,
    **options: Any,
) -> int:
    """Make pupil sheets, a play mat, and a separate key."""
    from frogviz.classroom.order import Order

    named, ending = o.named(puzzle, options), Order.taken_from(options.copy()).name_ending
    made = frogviz.worksheet(named, destination(output, named, f"{ending}.pdf"), **options)
    return wrote(made.files, made.status, made.caption)


EXAMPLES = {worksheet: "worksheet swap 3 --level junior -o frogs.docx"}
