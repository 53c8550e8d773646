"""The commands gallery and embed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import typer

import frogviz
from frogviz.api.keywords import (
    GameKeywords,
    GrowingDiagramKeywords,
    LookKeywords,
    PaceKeywords,
    StillKeywords,
    TimeLimitKeywords,
    TitleKeywords,
)
from frogviz.cli.options import (
    CONTEXT,
    FORCE,
    MOVES,
    PUZZLE,
    option,
    output_option,
    take_subject,
    view_option,
    with_options,
)
from frogviz.cli.output import UNDECIDED, note, report_files

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle

_PUBLISHING = {
    "base_url": option(str, help="The address where the files will be.", metavar="URL"),
    "answers": option(
        bool,
        "--answers/--no-answers",
        help="With --no-answers, no file holds a solution or a hint, and earlier ones go.",
    ),
}
_GALLERY = {
    **output_option("The folder; gallery by default."),
    "handouts": option(bool, "--handouts", help="Add worksheets and decks."),
    "maker": option(bool, "--maker", help="Add the maker: frogviz in a browser. It needs npm."),
    "paper": option(str, help="For the handouts: a4 (the default) or letter.", metavar="SIZE"),
    "prune": option(bool, "--prune", help="Remove the files that are no longer asked for."),
    "workers": option(int, help="Processes; one for each core by default."),
    "pads": option(str, help="Stacking rows: 4-20, 5,7,9 or none.", metavar="RANGE"),
    "teams": option(str, help="Swap teams: 1-10, 3 or none.", metavar="RANGE"),
    "boards": option(bool, "--boards/--no-boards", help="Include the boards and the graphs."),
    "graphs": option(bool, "--graphs/--no-graphs", help="Choose for the graphs alone."),
    "also": option(
        list[str],
        help="Another puzzle, or a range such as 'ring 5..8'; repeatable.",
        metavar="PUZZLE",
    ),
}
_EMBED = {
    **output_option("The folder for the files."),
    "kind": option(str, "--as", help="html (the default), markdown or game.", metavar="KIND"),
    **view_option("Any view of frogviz draw, instead of the animation."),
    "animated": option(
        bool, "--animated", help="Animate that view, as in --view crossings --animated."
    ),
    "mdx": option(bool, "--mdx", help="Print the snippet as MDX, as for Docusaurus."),
}


@with_options(CONTEXT, _GALLERY, _PUBLISHING, FORCE, TitleKeywords, LookKeywords, TimeLimitKeywords)
def gallery(context: typer.Context, output: str = "gallery", **options: Any) -> int:
    """Build every picture, and a website around them."""
    from frogviz.web.gallery.builder import cores
    from frogviz.web.gallery.catalogue import read_range

    for name in options.keys() & {"pads", "teams"}:
        options[name] = read_range(name, options[name])
    options.setdefault("workers", cores())
    with _progress_bar() as progress:
        # The paper is in the style too, but only one that was typed needs --handouts.
        built = frogviz.gallery(output, paper=context.params["paper"], progress=progress, **options)
    puzzles = "puzzle" if built.entries == 1 else "puzzles"
    files = "file" if built.written == 1 else "files"
    note(
        f"{built.entries} {puzzles}: wrote {built.written} {files}, kept {built.kept},"
        f" removed {built.removed}."
    )
    if built.unlinked:
        pruned = "prune" in options
        fix = "They were edited, so remove them yourself" if pruned else "--prune removes them"
        note(
            f"Files that are no longer linked were kept: {len(built.unlinked)}, such as"
            f" {built.unlinked[0]}. {fix}."
        )
    if built.undecided:
        note(f"Undecided in the time allowed: {', '.join(built.undecided)}.")
    print(built.home)
    return UNDECIDED if built.undecided else 0


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """Gives a function of (done, total) that moves a bar, or None when nobody is watching."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Building the gallery", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@with_options(
    PUZZLE,
    _EMBED,
    _PUBLISHING,
    FORCE,
    MOVES,
    GameKeywords,
    StillKeywords,
    PaceKeywords,
    GrowingDiagramKeywords,
    LookKeywords,
)
def embed(puzzle: "Puzzle", output: str = "", **options: Any) -> int:
    """Write a blog post's files, and print the snippet to paste."""
    subject = take_subject(puzzle, options)
    embedded = frogviz.embed(subject, output or puzzle.slug, **options)
    print(embedded.snippet)
    for path in embedded.removed:
        note(f"Removed {path}, which gave the answer away")
    for path in embedded.shortened:
        note(f"Took this puzzle off the menu of {path}, which gave the answer away")
    return report_files(embedded.files, embedded.status, embedded.caption)
