"""The command worksheet."""

from typing import Annotated

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import given, option
from frogviz.cli.output import destination, wrote


def worksheet(
    puzzle: o.Words,
    output: Annotated[str | None, o.output("A file ending in pdf. The key goes beside it.")] = None,
    paper: o.Paper = None,
    copies: Annotated[
        int | None, option(help="Make a class set of this many different sheets.")
    ] = None,
    seed: Annotated[int | None, option(help="The same seed gives the same class set (1).")] = None,
    difficulty: Annotated[
        str | None, option(help="easy, medium (the default) or hard.", metavar="LEVEL")
    ] = None,
    impossible: Annotated[
        bool | None, option("--impossible", help="Mix impossible rows into a stacking class set.")
    ] = None,
    theme: o.Theme = None,
    title: o.Title = None,
    font: o.Font = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Make pupil sheets, a play mat, and a separate key."""
    from frogviz.classroom.worksheet import set_name

    named = o.named(puzzle)
    ending = ".pdf"
    if copies is not None:
        ending = f"-{set_name(copies, seed, difficulty, impossible)}.pdf"
    made = frogviz.worksheet(
        named,
        destination(output, named, ending),
        **given(
            paper=paper, copies=copies, seed=seed, difficulty=difficulty, impossible=impossible
        ),
        **given(theme=theme, title=title, font=font, time_limit=time_limit),
    )
    return wrote(made.files, made.status, made.caption)


EXAMPLES = {worksheet: "worksheet stack 7 --copies 30 --seed 1 --paper letter"}
