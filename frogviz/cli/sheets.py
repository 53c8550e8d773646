"""The command worksheet."""

from typing import Annotated, Any

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import option
from frogviz.cli.output import destination, wrote
from frogviz.cli.style import LOOK, PAPER
from frogviz.cli.taking import Group, taking

CLASS_SET: Group = {
    "copies": Annotated[int | None, option(help="Make a class set of this many different sheets.")],
    "seed": Annotated[int | None, option(help="The same seed gives the same class set (1).")],
    "difficulty": Annotated[
        str | None, option(help="easy, medium (the default) or hard.", metavar="GRADE")
    ],
    "impossible": Annotated[
        bool | None, option("--impossible", help="Mix impossible tasks into a stacking class set.")
    ],
}


@taking(CLASS_SET, o.TITLED, LOOK, PAPER, o.TIMED)
def worksheet(
    puzzle: o.Words,
    output: Annotated[str | None, o.output("A file ending in pdf. The key goes beside it.")] = None,
    **options: Any,
) -> int:
    """Make pupil sheets, a play mat, and a separate key."""
    from frogviz.classroom.sheets.worksheet import set_name

    named = o.named(puzzle, options)
    dealt: dict[str, Any] = {name: options.get(name) for name in CLASS_SET}
    ending = f"-{set_name(**dealt)}.pdf" if "copies" in options else ".pdf"
    made = frogviz.worksheet(named, destination(output, named, ending), **options)
    return wrote(made.files, made.status, made.caption)


EXAMPLES = {worksheet: "worksheet stack 7 --copies 30 --seed 1 --paper letter"}
