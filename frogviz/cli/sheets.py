"""The command worksheet."""

from typing import Annotated, Any

import frogviz
from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.output import wrote
from frogviz.cli.taking import taking


@taking(
    o.FORCE,
    k.ClassSetKeywords,
    k.TitleKeywords,
    k.LookKeywords,
    k.PaperKeywords,
    k.TimeLimitKeywords,
)
def worksheet(
    puzzle: o.PuzzleName,
    output: Annotated[
        str | None, o.output("A file ending in pdf, or docx to edit. The key goes beside it.")
    ] = None,
    **options: Any,
) -> int:
    """Make pupil sheets, a play mat, and a separate key."""
    written = frogviz.worksheet(o.named(puzzle, options), output or "./", **options)
    return wrote(written.files, written.status, written.caption)


EXAMPLES = {worksheet: "worksheet swap 3 --level junior -o frogs.docx"}
