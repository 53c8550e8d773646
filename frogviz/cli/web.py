"""The commands gallery and embed."""

from pathlib import Path
from typing import Annotated

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import given, option
from frogviz.cli.output import destination, say, wrote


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
    title: o.Title = None,
    theme: o.Theme = None,
    font: o.Font = None,
    base_url: o.BaseUrl = None,
    handouts: Annotated[bool, option("--handouts", help="Add worksheets and decks.")] = False,
    paper: o.Paper = None,
    prune: Annotated[
        bool, option("--prune", help="Remove the files that are no longer asked for.")
    ] = False,
    workers: Annotated[int | None, option(help="Processes; one for each core by default.")] = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Build every picture, and a website around them."""
    from frogviz.cli.progress import progress_bar
    from frogviz.web.builder import cores
    from frogviz.web.catalogue import read_range

    ranges = {name: read_range(name, text) for name, text in given(pads=pads, teams=teams).items()}
    with progress_bar() as progress:
        built = frogviz.gallery(
            output,
            boards=boards,
            handouts=handouts,
            prune=prune,
            workers=cores() if workers is None else workers,
            progress=progress,
            **given(also=also, title=title, theme=theme, font=font, base_url=base_url, **ranges),
            **given(paper=paper, time_limit=time_limit),
        )
    say(
        f"{built.entries} puzzles: wrote {built.written} files, kept {built.kept},"
        f" removed {built.removed}."
    )
    if built.unlinked:
        fix = "They were edited, so remove them yourself" if prune else "--prune removes them"
        say(
            f"Kept {len(built.unlinked)} files that are no longer linked, such as"
            f" {built.unlinked[0]}. {fix}."
        )
    if built.undecided:
        say(f"Undecided in the time allowed: {', '.join(built.undecided)}.")
    print(built.home)
    return 3 if built.undecided else 0


def embed(
    puzzle: o.Words,
    output: Annotated[Path | None, o.output("The folder for the files.")] = None,
    kind: Annotated[
        str, option("--as", help="html (the default), markdown or game.", metavar="KIND")
    ] = "html",
    base_url: o.BaseUrl = None,
    moves: o.Moves = None,
    theme: o.Theme = None,
    title: o.Title = None,
    width: o.Width = None,
    font: o.Font = None,
    speed: o.Speed = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Write the files for a blog post, and print the snippet to paste."""
    subject = o.subject(puzzle, moves)
    made = frogviz.embed(
        subject,
        output or destination(None, subject, ""),
        kind=kind,
        **given(base_url=base_url, theme=theme, title=title, width=width, font=font),
        **given(speed=speed, time_limit=time_limit),
    )
    print(made.snippet)
    return wrote(made.files, made.status, made.caption)


EXAMPLES = {
    gallery: 'gallery --pads 4-12 --also "swap 2 5" --handouts',
    embed: "embed swap 3 -o static/frogs --base-url /frogs --as game",
}
