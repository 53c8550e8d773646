"""The command slides."""

from typing import Annotated, Any

import frogviz
from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.moves import MOVES, take_subject
from frogviz.cli.output import wrote
from frogviz.cli.taking import taking


@taking(o.FORCE, k.LevelKeywords, MOVES, k.TitleKeywords, k.LookKeywords, k.SearchKeywords)
def slides(
    puzzle: o.PuzzleName,
    output: Annotated[str | None, o.output("A file ending in pptx or pdf.")] = None,
    **options: Any,
) -> int:
    """Make a deck for a lesson. With --moves, it points out the losing move."""
    subject = take_subject(puzzle, options)
    written = frogviz.slides(subject, output or "./", **options)
    return wrote(written.files, written.status, written.caption)


EXAMPLES = {slides: "slides swap 3 -o lesson.pptx"}
