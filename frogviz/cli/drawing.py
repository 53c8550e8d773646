"""The commands draw and animate."""

from typing import Annotated

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import given, option
from frogviz.cli.output import destination, wrote
from frogviz.errors import BadInput, choice
from frogviz.writers.formats import MOTIONS, STILLS, format_of


def draw(
    puzzle: o.Words,
    output: Annotated[str | None, o.output(f"A file ending in {', '.join(STILLS)}.")] = None,
    view: Annotated[
        str,
        option(
            help="diagram (the default), start, position, pads, schematic, targets, map, or steps"
            " (one numbered file for each position).",
            metavar="NAME",
        ),
    ] = "diagram",
    moves: o.Moves = None,
    upto: o.Upto = None,
    theme: o.Theme = None,
    title: o.Title = None,
    width: o.Width = None,
    font: o.Font = None,
    numbers: o.Numbers = None,
    time: Annotated[str | None, option(help="Which way time runs.", metavar="up|down")] = None,
    columns: Annotated[int | None, option(help="Wrap the game into this many columns.")] = None,
    transparent: Annotated[bool | None, option("--transparent", help="No background.")] = None,
    shortest: o.Shortest = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Draw the time diagram, or another figure."""
    from frogviz.figures.views import VIEWS, takes_moves
    from frogviz.files import write_series

    view = choice("view", view, [*VIEWS, "steps"])
    if moves is not None and not takes_moves(view):
        raise BadInput(f"--moves does not apply to the {view} view. Leave it out.")
    subject = o.subject(puzzle, moves)
    path = destination(output, subject, ".svg" if view == "diagram" else f"-{view}.svg")
    suffix = format_of(path, STILLS)
    look = given(theme=theme, title=title, width=width, font=font, numbers=numbers, upto=upto)
    look |= given(transparent=transparent, shortest=shortest, time_limit=time_limit)
    layout = given(time=time, columns=columns)
    if view != "steps":
        picture = frogviz.diagram(subject, view=view, **layout, **look)
        return wrote([picture.save(path)], picture.status, picture.caption)
    if layout:
        raise BadInput(f"--{next(iter(layout))} does not apply to the steps view. Leave it out.")
    pictures = frogviz.steps(subject, **look)
    paths = write_series(path, [picture.content(suffix) for picture in pictures])
    return wrote(paths, pictures[-1].status, pictures[-1].caption)


def animate(
    puzzle: o.Words,
    output: Annotated[str | None, o.output(f"A file ending in {', '.join(MOTIONS)}.")] = None,
    moves: o.Moves = None,
    upto: o.Upto = None,
    theme: o.Theme = None,
    title: o.Title = None,
    width: o.Width = None,
    font: o.Font = None,
    numbers: o.Numbers = None,
    speed: o.Speed = None,
    loop: Annotated[bool | None, option("--loop/--no-loop", help="Repeat, or play once.")] = None,
    with_diagram: Annotated[
        bool, option("--with-diagram", help="Grow the time diagram beside the frogs.")
    ] = False,
    shortest: o.Shortest = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Animate the frogs hopping."""
    subject = o.subject(puzzle, moves)
    path = destination(output, subject, ".gif")
    if format_of(path, MOTIONS) == "mp4" and loop is not None:
        raise BadInput(
            "--loop and --no-loop do not apply to MP4: the player decides. Leave it out."
        )
    picture = frogviz.animation(
        subject,
        with_diagram=with_diagram,
        **given(theme=theme, title=title, width=width, font=font, numbers=numbers, upto=upto),
        **given(speed=speed, loop=loop, shortest=shortest, time_limit=time_limit),
    )
    return wrote([picture.save(path)], picture.status, picture.caption)


EXAMPLES = {draw: "draw gapped 12 -o gapped.png", animate: "animate swap 3 -o swap.gif --speed 1.5"}
