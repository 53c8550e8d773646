"""One function for each command. Each imports its own work, so that the others start fast."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

import frogviz
from frogviz.cli import options as o
from frogviz.cli.options import given, option
from frogviz.errors import BadInput, choice
from frogviz.wording import file_size
from frogviz.writers.formats import MOTIONS, STILLS, format_of

app = typer.Typer(
    help="Solve and draw two frog puzzles: stacking, and swap.",
    epilog="Example: frogviz animate swap 3",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"frogviz {frogviz.__version__}")
        raise typer.Exit


@app.callback()
def _frogviz(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _wrote(paths: Iterable[Path], status: str = "", caption: str = "") -> int:
    for path in paths:
        _say(f"Wrote {path} ({file_size(path.stat().st_size)})")
    if caption and status != "drawn":
        _say(caption)
    return 3 if status == "undecided" else 0


def _path(output: Path | None, subject: "frogviz.Puzzle | frogviz.Game", ending: str) -> Path:
    """The user's file name, or else the puzzle's slug, in the user's folder if they named one."""
    if output and (output.suffix or not output.is_dir()):
        return output
    puzzle = subject.puzzle if isinstance(subject, frogviz.Game) else subject
    return (output or Path()) / (puzzle.slug + ending)


@app.command(epilog="Example: frogviz solve gapped 12")
def solve(
    puzzle: o.Words,
    json: o.Json = False,
    shortest: o.Shortest = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Print a solution: its moves, positions and counts."""
    from frogviz.cli.reports import solution

    return solution(o.named(puzzle), json, **given(shortest=shortest, time_limit=time_limit)).print(
        json
    )


@app.command(epilog='Example: frogviz check swap 2 --moves "G RR GG RR G"')
def check(
    puzzle: o.Words, moves: o.Moves, json: o.Json = False, time_limit: o.TimeLimit = None
) -> int:
    """Check an attempt, and say where it went wrong."""
    from frogviz.cli.reports import verdict

    game = o.played(o.named(puzzle), moves or "")
    return verdict(game, json, **given(time_limit=time_limit)).print(json)


@app.command(epilog="Example: frogviz count gapped 14")
def count(puzzle: o.Words, json: o.Json = False, time_limit: o.TimeLimit = None) -> int:
    """Count the solutions, and list where they can end."""
    from frogviz.cli.reports import tally

    return tally(o.named(puzzle), **given(time_limit=time_limit)).print(json)


@app.command(epilog="Example: frogviz draw gapped 12 -o gapped.png")
def draw(
    puzzle: o.Words,
    output: Annotated[Path | None, o.output(f"A file ending in {', '.join(STILLS)}.")] = None,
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
    from frogviz.files import write_all

    view = choice("view", view, [*VIEWS, "steps"])
    if moves is not None and not takes_moves(view):
        raise BadInput(f"--moves does not apply to the {view} view. Leave it out.")
    subject = o.subject(puzzle, moves)
    path = _path(output, subject, ".svg" if view == "diagram" else f"-{view}.svg")
    suffix = format_of(path, STILLS)
    look = given(theme=theme, title=title, width=width, font=font, numbers=numbers, upto=upto)
    look |= given(transparent=transparent, shortest=shortest, time_limit=time_limit)
    layout = given(time=time, columns=columns)
    if view != "steps":
        picture = frogviz.diagram(subject, view=view, **layout, **look)
        return _wrote([picture.save(path)], picture.status, picture.caption)
    if layout:
        raise BadInput(f"--{next(iter(layout))} does not apply to the steps view. Leave it out.")
    pictures = frogviz.steps(subject, **look)
    digits = max(2, len(str(len(pictures) - 1)))
    paths = write_all(
        (path.with_stem(f"{path.stem}-{number:0{digits}}"), picture.content(suffix))
        for number, picture in enumerate(pictures)
    )
    return _wrote(paths, pictures[-1].status, pictures[-1].caption)


@app.command(epilog="Example: frogviz animate swap 3 -o swap.gif --speed 1.5")
def animate(
    puzzle: o.Words,
    output: Annotated[Path | None, o.output(f"A file ending in {', '.join(MOTIONS)}.")] = None,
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
    path = _path(output, subject, ".gif")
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
    return _wrote([picture.save(path)], picture.status, picture.caption)


@app.command(epilog='Example: frogviz gallery --pads 4-12 --also "swap 2 5" --handouts')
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
    workers: Annotated[int | None, option(help="Processes; one for each core by default.")] = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Build every picture, and a website around them."""
    from frogviz.cli.progress import progress_bar
    from frogviz.publish.builder import cores
    from frogviz.publish.catalogue import read_range

    ranges = {name: read_range(name, text) for name, text in given(pads=pads, teams=teams).items()}
    with progress_bar() as progress:
        built = frogviz.gallery(
            output,
            boards=boards,
            handouts=handouts,
            workers=cores() if workers is None else workers,
            progress=progress,
            **given(also=also, title=title, theme=theme, font=font, base_url=base_url, **ranges),
            **given(paper=paper, time_limit=time_limit),
        )
    _say(
        f"{built.entries} puzzles: wrote {built.written} files, kept {built.kept},"
        f" removed {built.removed}."
    )
    if built.undecided:
        _say(f"Undecided in the time allowed: {', '.join(built.undecided)}.")
    print(built.home)
    return 3 if built.undecided else 0


@app.command(epilog="Example: frogviz embed swap 3 -o static/frogs --base-url /frogs --as game")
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
        output or _path(None, subject, ""),
        kind=kind,
        **given(base_url=base_url, theme=theme, title=title, width=width, font=font),
        **given(speed=speed, time_limit=time_limit),
    )
    print(made.snippet)
    return _wrote(made.files, made.status, made.caption)


@app.command(epilog="Example: frogviz worksheet stack 7 --copies 30 --seed 1 --paper letter")
def worksheet(
    puzzle: o.Words,
    output: Annotated[
        Path | None, o.output("A file ending in pdf. The key goes beside it.")
    ] = None,
    paper: o.Paper = None,
    copies: Annotated[
        int | None, option(help="Make a class set of this many different sheets.")
    ] = None,
    seed: Annotated[int | None, option(help="The same seed gives the same class set (1).")] = None,
    difficulty: Annotated[
        str | None, option(help="easy, medium (the default) or hard.", metavar="LEVEL")
    ] = None,
    impossible: Annotated[
        bool | None, option("--impossible", help="Mix impossible rows into a stacking class set.")
    ] = None,
    theme: o.Theme = None,
    title: o.Title = None,
    font: o.Font = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Make pupil sheets, a play mat, and a separate key."""
    named = o.named(puzzle)
    made = frogviz.worksheet(
        named,
        _path(output, named, ".pdf"),
        **given(
            paper=paper, copies=copies, seed=seed, difficulty=difficulty, impossible=impossible
        ),
        **given(theme=theme, title=title, font=font, time_limit=time_limit),
    )
    return _wrote(made.files, made.status, made.caption)


@app.command(epilog="Example: frogviz slides swap 3 -o lesson.pptx")
def slides(
    puzzle: o.Words,
    output: Annotated[Path | None, o.output("A file ending in pptx or pdf.")] = None,
    moves: o.Moves = None,
    theme: o.Theme = None,
    title: o.Title = None,
    font: o.Font = None,
    shortest: o.Shortest = None,
    time_limit: o.TimeLimit = None,
) -> int:
    """Make a deck for a lesson."""
    subject = o.subject(puzzle, moves)
    made = frogviz.slides(
        subject,
        _path(output, subject, ".pptx"),
        **given(theme=theme, title=title, font=font, shortest=shortest, time_limit=time_limit),
    )
    return _wrote(made.files, made.status, made.caption)
