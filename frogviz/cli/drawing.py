"""The commands draw and animate."""

from typing import Annotated, Any

import frogviz
from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.moves import MOVES, take_subject
from frogviz.cli.output import wrote
from frogviz.cli.taking import taking
from frogviz.errors import BadInput
from frogviz.writers.formats import MOTIONS, STILLS, format_of


@taking(o.FORCE, MOVES, k.GameKeywords, k.StillKeywords, k.GrowingDiagramKeywords, k.LookKeywords)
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
    from frogviz.api.pictures import steps_of
    from frogviz.families import family_of
    from frogviz.figures.options import Options
    from frogviz.figures.views.stills import shows_moves, view_name
    from frogviz.files import destination_of, write_series

    family = family_of(o.named(puzzle, options))
    view = view_name(family, view, options.get("columns"))
    if not shows_moves(family, view) and "moves" in options:
        raise BadInput(f"--moves does not apply to the {view} view. Leave it out.")
    subject = take_subject(puzzle, options)
    ending = "" if view == family.main_view else f"-{view}"
    place = destination_of(output or "./", f"{family.puzzle.slug}{ending}.svg")
    suffix, force = format_of(place.path, STILLS), options.pop("force", False)
    if view != "steps":
        picture = frogviz.diagram(subject, view=view, **options)
        return wrote([picture.save(place, force=force)], picture.status, picture.caption)
    pictures = steps_of(subject, Options.of(**options))
    paths = write_series(place.path, [each.content(suffix) for each in pictures], force=force)
    return wrote(paths, pictures[-1].status, pictures[-1].caption)


@taking(
    o.FORCE,
    MOVES,
    k.GameKeywords,
    k.PaceKeywords,
    k.LoopKeywords,
    k.GrowingDiagramKeywords,
    k.LookKeywords,
)
def animate(
    puzzle: o.PuzzleName,
    output: Annotated[str | None, o.output(f"A file ending in {', '.join(MOTIONS)}.")] = None,
    view: Annotated[
        str | None,
        o.option(
            help="For swap in a row, crossings: draw each frog's line as it hops, and count the"
            " jumps and slides.",
            metavar="NAME",
        ),
    ] = None,
    **options: Any,
) -> int:
    """Animate the frogs hopping."""
    from frogviz.files import destination_of
    from frogviz.puzzles.story import puzzle_of

    subject, force = take_subject(puzzle, options), options.pop("force", False)
    ending = f"-{view.strip().lower()}" if view else ""
    place = destination_of(output or "./", f"{puzzle_of(subject).slug}{ending}.gif")
    suffix = format_of(place.path, MOTIONS)
    if suffix == "mp4" and "loop" in options:
        raise BadInput(
            "--loop and --no-loop do not apply to MP4: the player decides. Leave it out."
        )
    picture = frogviz.animation(subject, view=view, **options)
    return wrote([picture.save(place, force=force)], picture.status, picture.caption)


EXAMPLES = {draw: "draw gapped 12 -o gapped.png", animate: "animate swap 3 -o swap.gif --speed 1.5"}
