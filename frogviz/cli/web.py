"""The commands gallery and embed."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import frogviz
from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.moves import MOVES, take_subject
from frogviz.cli.options import option
from frogviz.cli.output import note, wrote
from frogviz.cli.taking import Group, taking

if TYPE_CHECKING:
    from frogviz.web.gallery.build import Gallery

_PUBLISHED: Group = {
    "base_url": Annotated[
        str | None, option(help="The address where the files will be.", metavar="URL")
    ],
    "answers": Annotated[
        bool | None,
        option(
            "--answers/--no-answers",
            help="With --no-answers, no file holds a solution or a hint, and earlier ones go.",
        ),
    ],
}
_CATALOGUE: Group = {
    "pads": Annotated[
        str | None, option(help="Stacking rows: 4-20, 5,7,9 or none.", metavar="RANGE")
    ],
    "teams": Annotated[str | None, option(help="Swap teams: 1-10, 3 or none.", metavar="RANGE")],
    "boards": Annotated[
        bool | None, option("--boards/--no-boards", help="Include the boards and the graphs.")
    ],
    "graphs": Annotated[
        bool | None, option("--graphs/--no-graphs", help="Choose for the graphs alone.")
    ],
    "also": Annotated[
        list[str] | None,
        option(
            help="Another puzzle, or a range such as 'ring 5..8'; repeatable.", metavar="PUZZLE"
        ),
    ],
}


@taking(_CATALOGUE, _PUBLISHED, o.FORCE, k.TitleKeywords, k.LookKeywords, k.TimeLimitKeywords)
def gallery(
    output: Annotated[Path, o.output("The folder; gallery by default.")] = Path("gallery"),
    handouts: Annotated[bool, option("--handouts", help="Add worksheets and decks.")] = False,
    maker: Annotated[
        bool, option("--maker", help="Add the maker: frogviz in a browser. It needs npm.")
    ] = False,
    paper: Annotated[
        str | None, option(help="For the handouts: a4 (the default) or letter.", metavar="SIZE")
    ] = None,
    prune: Annotated[
        bool, option("--prune", help="Remove the files that are no longer asked for.")
    ] = False,
    workers: Annotated[int | None, option(help="Processes; one for each core by default.")] = None,
    **options: Any,
) -> int:
    """Build every picture, and a website around them."""
    from frogviz.cli.progress import progress_bar
    from frogviz.web.gallery.builder import cores
    from frogviz.web.gallery.catalogue import read_range

    for name in options.keys() & {"pads", "teams"}:
        options[name] = read_range(name, options[name])
    with progress_bar() as progress:
        built = frogviz.gallery(
            output,
            handouts=handouts,
            maker=maker,
            paper=paper,
            prune=prune,
            workers=cores() if workers is None else workers,
            progress=progress,
            **options,
        )
    _report(built, prune)
    print(built.home)
    return 3 if built.undecided else 0


def _report(built: "Gallery", pruned: bool) -> None:
    puzzles = "puzzle" if built.entries == 1 else "puzzles"
    files = "file" if built.written == 1 else "files"
    note(
        f"{built.entries} {puzzles}: wrote {built.written} {files}, kept {built.kept},"
        f" removed {built.removed}."
    )
    if built.unlinked:
        fix = "They were edited, so remove them yourself" if pruned else "--prune removes them"
        note(
            f"Files that are no longer linked were kept: {len(built.unlinked)}, such as"
            f" {built.unlinked[0]}. {fix}."
        )
    if built.undecided:
        note(f"Undecided in the time allowed: {', '.join(built.undecided)}.")


@taking(
    _PUBLISHED,
    o.FORCE,
    MOVES,
    k.GameKeywords,
    k.StillKeywords,
    k.PaceKeywords,
    k.GrowingDiagramKeywords,
    k.LookKeywords,
)
def embed(
    puzzle: o.PuzzleName,
    output: Annotated[Path | None, o.output("The folder for the files.")] = None,
    kind: Annotated[
        str, option("--as", help="html (the default), markdown or game.", metavar="KIND")
    ] = "html",
    view: Annotated[
        str | None,
        option(help="Any view of frogviz draw, instead of the animation.", metavar="NAME"),
    ] = None,
    animated: Annotated[
        bool, option("--animated", help="Animate that view, as in --view crossings --animated.")
    ] = False,
    **options: Any,
) -> int:
    """Write a blog post's files, and print the snippet to paste."""
    from frogviz.puzzles.story import puzzle_of

    subject = take_subject(puzzle, options)
    folder = output or puzzle_of(subject).slug
    embedded = frogviz.embed(subject, folder, kind=kind, view=view, animated=animated, **options)
    print(embedded.snippet)
    for path in embedded.removed:
        note(f"Removed {path}, which gave the answer away")
    for path in embedded.shortened:
        note(f"Took this puzzle off the menu of {path}, which gave the answer away")
    return wrote(embedded.files, embedded.status, embedded.caption)


EXAMPLES = {
    gallery: 'gallery --pads 4-12 --also "swap 2 5" --handouts',
    embed: "embed swap 3 -o static/frogs --base-url /frogs --as game",
}
