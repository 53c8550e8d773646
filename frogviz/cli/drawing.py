"""The commands draw and animate."""

from typing import Annotated, Any

import frogviz
from frogviz.cli import options as o
from frogviz.cli import pictures as p
from frogviz.cli.moves import MOVES, take_subject
from frogviz.cli.output import destination, wrote
from frogviz.cli.style import LOOK
from frogviz.cli.taking import taking
from frogviz.errors import BadInput
from frogviz.writers.formats import MOTIONS, STILLS, format_of


@taking(MOVES, p.PLAYED, p.FRAMED, p.STILL, p.WITH_DIAGRAM, LOOK, o.SEARCHED)
def draw(
    puzzle: o.PuzzleName,
    output: Annotated[str | None, o.output(f"A file ending in {', '.join(STILLS)}.")] = None,
    view: Annotated[
        str | None,
        o.option(
            help="diagram (the default), start, goal, position, pads, map, or steps (one numbered"
            " file for each position). For swap, crossings. For stacking, tree (the default on a"
            " graph), targets and schematic.",
            metavar="NAME",
        ),
    ] = None,
    **options: Any,
) -> int:
    """Draw the time diagram, or another figure."""
    from frogviz.families import family_of
    from frogviz.figures.views.stills import view_for, view_name
    from frogviz.files import write_series

    family = family_of(o.named(puzzle, options))
    view = view_name(family, view, options.get("columns"))
    shows_moves = view == "steps" or "upto" in view_for(family, view).options
    if "moves" in options and not shows_moves:
        raise BadInput(f"--moves does not apply to the {view} view. Leave it out.")
    subject = take_subject(puzzle, options)
    path = destination(
        output, subject, ".svg" if view == view_name(family, None) else f"-{view}.svg"
    )
    suffix = format_of(path, STILLS)
    if view != "steps":
        picture = frogviz.diagram(subject, view=view, **options)
        return wrote([picture.save(path)], picture.status, picture.caption)
    pictures = frogviz.steps(subject, **options)
    paths = write_series(path, [picture.content(suffix) for picture in pictures])
    return wrote(paths, pictures[-1].status, pictures[-1].caption)


@taking(MOVES, p.PLAYED, p.FRAMED, p.SPEED, p.LOOP, p.WITH_DIAGRAM, LOOK, o.SEARCHED)
def animate(
    puzzle: o.PuzzleName,
    output: Annotated[str | None, o.output(f"A file ending in {', '.join(MOTIONS)}.")] = None,
    **options: Any,
) -> int:
    """Animate the frogs hopping."""
    subject = take_subject(puzzle, options)
    path = destination(output, subject, ".gif")
    if format_of(path, MOTIONS) == "mp4" and "loop" in options:
        raise BadInput(
            "--loop and --no-loop do not apply to MP4: the player decides. Leave it out."
        )
    picture = frogviz.animation(subject, **options)
    return wrote([picture.save(path)], picture.status, picture.caption)


EXAMPLES = {draw: "draw gapped 12 -o gapped.png", animate: "animate swap 3 -o swap.gif --speed 1.5"}
