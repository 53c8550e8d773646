"""The commands draw, animate and compare."""

from typing import TYPE_CHECKING, Any

import typer

import frogviz
from frogviz.api.keywords import (
    FrameKeywords,
    GameKeywords,
    GrowingDiagramKeywords,
    LabelKeywords,
    LookKeywords,
    LoopKeywords,
    PaceKeywords,
    SearchKeywords,
    StillKeywords,
)
from frogviz.arguments import keywords_of
from frogviz.cli.options import (
    CONTEXT,
    FORCE,
    MOVES,
    PUZZLE,
    argument,
    output_option,
    take_subject,
    view_option,
    with_options,
)
from frogviz.cli.output import report_files
from frogviz.errors import BadInput
from frogviz.writers.formats import MOTIONS, STILLS, format_of

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle


@with_options(
    PUZZLE,
    output_option(f"A file ending in {', '.join(STILLS)}."),
    view_option("One of the views below."),
    FORCE,
    MOVES,
    GameKeywords,
    StillKeywords,
    GrowingDiagramKeywords,
    LookKeywords,
)
def draw(
    puzzle: "Puzzle", output: str = "", view: str | None = None, force: bool = False, **options: Any
) -> int:
    """Draw the time diagram, or another figure."""
    from frogviz.api.pictures import steps_of
    from frogviz.families import family_of
    from frogviz.figures.options import Options
    from frogviz.figures.views.stills import view_name
    from frogviz.files import destination_of, write_series

    family = family_of(puzzle)
    view = view_name(family, view, options.get("columns"))
    subject = take_subject(puzzle, options)
    ending = "" if view == family.main_view else f"-{view}"
    destination = destination_of(output or "./", f"{puzzle.slug}{ending}.svg")
    suffix = format_of(destination.path, STILLS)
    if view != "steps":
        picture = frogviz.diagram(subject, view=view, **options)
        paths = [picture.save(destination, force=force)]
    else:
        *_, picture = steps = steps_of(subject, Options.of(**options))
        paths = write_series(destination.path, [s.content(suffix) for s in steps], force=force)
    return report_files(paths, picture.status, picture.caption)


@with_options(
    PUZZLE,
    output_option(f"A file ending in {', '.join(MOTIONS)}."),
    view_option("Animate one of the views below, beside the hops."),
    FORCE,
    MOVES,
    GameKeywords,
    PaceKeywords,
    LoopKeywords,
    GrowingDiagramKeywords,
    LookKeywords,
)
def animate(
    puzzle: "Puzzle", output: str = "", view: str | None = None, force: bool = False, **options: Any
) -> int:
    """Animate the frogs hopping."""
    from frogviz.files import destination_of

    subject = take_subject(puzzle, options)
    ending = f"-{view.strip().lower()}" if view else ""
    destination = destination_of(output or "./", f"{puzzle.slug}{ending}.gif")
    format_of(destination.path, MOTIONS)  # Fails now, not after a long search.
    picture = frogviz.animation(subject, view=view, **options)
    return report_files([picture.save(destination, force=force)], picture.status, picture.caption)


@with_options(
    CONTEXT,
    {
        "puzzles": argument(
            list[str], "PUZZLES", 'Puzzles and ranges, such as: "gapped 4..20" "swap 3".'
        )
    },
    output_option(
        "A figure (svg, png, pdf) or a table (md, csv, html). Without it, the table is printed."
    ),
    view_option("Any view of frogviz draw but steps."),
    FORCE,
    LabelKeywords,
    FrameKeywords,
    StillKeywords,
    LookKeywords,
    SearchKeywords,
)
def compare(
    context: typer.Context,
    puzzles: list[str],
    output: str = "",
    force: bool = False,
    **options: Any,
) -> int:
    """Put many puzzles into one figure, or into one table."""
    from frogviz.api.comparing import FORMATS
    from frogviz.files import destination_of
    from frogviz.notation.names import split_names

    destination = destination_of(output, "comparison.svg") if output else None
    suffix = format_of(destination.path, FORMATS) if destination else "md"
    if force and not destination:
        raise BadInput("{--force} replaces a file.", "Add {--output}, or leave it out.")
    if suffix not in STILLS:
        _check_table_options(suffix, {name for name, v in context.params.items() if v is not None})
    comparison = frogviz.compare(split_names(puzzles), **options)
    if destination:
        return report_files([comparison.save(destination, force=force)], comparison.status)
    print(comparison.to_bytes(suffix).decode(), end="")
    return report_files([], comparison.status)


def listed_views(command: str) -> list[tuple[str, str]]:
    """The name and help of each view that `draw` or `animate` takes, for any kind of puzzle."""
    from frogviz.families import FAMILIES
    from frogviz.figures.views.steps import STEPS
    from frogviz.figures.views.stills import COMMON_VIEWS

    kinds = FAMILIES.values()
    if command == "animate":
        return [(name, view.help) for kind in kinds for name, view in kind.moving_views().items()]
    stills = [COMMON_VIEWS, *(kind.views() for kind in kinds)]
    listed = [(name, view.help) for views in stills for name, view in views.items()]
    return [*listed, ("steps", STEPS.help)]


def _check_table_options(suffix: str, typed: set[str]) -> None:
    if suffix == "csv" and "title" in typed:
        raise BadInput("{--title} does not apply to a CSV file.", "Leave it out.")
    for name in "view", *keywords_of(FrameKeywords), *keywords_of(StillKeywords), "theme", "font":
        if name in typed and name != "title":
            raise BadInput(
                "--{name} does not apply to a table.",
                "Leave it out, or add -o figure.svg.",
                name=name,
            )
