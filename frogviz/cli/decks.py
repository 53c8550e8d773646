"""The command slides."""

from typing import Annotated

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import given
from frogviz.cli.output import destination, wrote


def slides(
    puzzle: o.Words,
    output: Annotated[str | None, o.output("A file ending in pptx or pdf.")] = None,
    moves: o.Moves = None,
    theme: o.Theme = None,
    title: o.Title = None,
    font: o.Font = None,
    shortest: o.Shortest = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Make a deck for a lesson."""
    subject = o.subject(puzzle, moves)
    made = frogviz.slides(
        subject,
        destination(output, subject, ".pptx"),
        **given(theme=theme, title=title, font=font, shortest=shortest, time_limit=time_limit),
    )
    return wrote(made.files, made.status, made.caption)


EXAMPLES = {slides: "slides swap 3 -o lesson.pptx"}
