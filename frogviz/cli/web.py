"""The commands gallery and embed."""

from pathlib import Path
from typing import Annotated, Any

import frogviz
from frogviz.cli import options as o
from frogviz.cli import pictures as p
from frogviz.cli.moves import MOVES, take_subject
from frogviz.cli.options import option
from frogviz.cli.output import destination, note, wrote
from frogviz.cli.style import LOOK, PAPER
from frogviz.cli.taking import Group, taking

_ADDRESSED: Group = {
    "base_url": Annotated[
        str | None, option(help="The address where the files will be.", metavar="URL")
    ]
}


@taking(o.TITLED, _ADDRESSED, LOOK, PAPER, o.TIMED)
def gallery(
    output: Annotated[Path, o.output("The folder; gallery by default.")] = Path("gallery"),
    pads: Annotated[
        str | None, option(help="Stacking rows: 4-20, 5,7,9 or none.", metavar="RANGE")
    ] = None,
    teams: Annotated[
        str | None, option(help="Swap teams: 1-10, 3 or none.", metavar="RANGE")
    ] = None,
    boards: Annotated[
        bool, option("--boards/--no-boards", help="Include the three boards.")
    ] = True,
    also: Annotated[
        list[str] | None, option(help="One more puzzle; repeatable.", metavar="PUZZLE")
    ] = None,
    handouts: Annotated[bool, option("--handouts", help="Add worksheets and decks.")] = False,
    prune: Annotated[
        bool, option("--prune", help="Remove the files that are no longer asked for.")
    ] = False,
    workers: Annotated[int | None, option(help="Processes; one for each core by default.")] = None,
    **options: Any,
) -> int:
    """Build every picture, and a website around them."""
    from frogviz.cli.progress import progress_bar
    from frogviz.web.builder import cores
    from frogviz.web.catalogue import read_range

    ranges = {
        name: read_range(name, text)
        for name, text in {"pads": pads, "teams": teams}.items()
        if text is not None
    }
    with progress_bar() as progress:
        built = frogviz.gallery(
            output,
            boards=boards,
            handouts=handouts,
            prune=prune,
            workers=cores() if workers is None else workers,
            progress=progress,
            also=also or (),
            **ranges,
            **options,
        )
    note(
        f"{built.entries} puzzles: wrote {built.written} files, kept {built.kept},"
        f" removed {built.removed}."
    )
    if built.unlinked:
        fix = "They were edited, so remove them yourself" if prune else "--prune removes them"
        note(
            f"Kept {len(built.unlinked)} files that are no longer linked, such as"
            f" {built.unlinked[0]}. {fix}."
        )
    if built.undecided:
        note(f"Undecided in the time allowed: {', '.join(built.undecided)}.")
    print(built.home)
    return 3 if built.undecided else 0


@taking(_ADDRESSED, MOVES, p.FRAMED, p.SPEED, LOOK, o.TIMED)
def embed(
    puzzle: o.Words,
    output: Annotated[Path | None, o.output("The folder for the files.")] = None,
    kind: Annotated[
        str, option("--as", help="html (the default), markdown or game.", metavar="KIND")
    ] = "html",
    **options: Any,
) -> int:
    """Write the files for a blog post, and print the snippet to paste."""
    subject = take_subject(puzzle, options)
    made = frogviz.embed(
        subject,
        output or destination(None, subject, ""),
        kind=kind,
        **options,
    )
    print(made.snippet)
    return wrote(made.files, made.status, made.caption)


EXAMPLES = {
    gallery: 'gallery --pads 4-12 --also "swap 2 5" --handouts',
    embed: "embed swap 3 -o static/frogs --base-url /frogs --as game",
}
