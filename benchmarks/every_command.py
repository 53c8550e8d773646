"""Every command and format, on small, usual and large inputs, through the CLI and the API."""

import shutil
from functools import partial
from pathlib import Path

from measure import FROGVIZ, call, print_header, print_row, process, size

import frogviz
from frogviz.puzzles.move_notation import write_jumps
from frogviz.text import file_size

OUT = Path("out")
SWAPS, STACKS = ("swap 2", "swap 10", "swap 32"), ("stack 5", "stack 20", "stack 200")
GAPPED = "gapped 12", "gapped 20", "gapped 200"


def _fresh():
    shutil.rmtree(OUT, ignore_errors=True)


def _cell(words, function):
    command = process(FROGVIZ, *words, before=_fresh)
    written = f"; {file_size(size(OUT))}" if OUT.exists() else ""
    return (
        f"{command}; {call(function, before=_fresh, warm_up=command.seconds < 3, runs=3)}{written}"
    )


def solve(name):
    return _cell(["solve", name, "--json"], lambda: frogviz.puzzle(name).solve())


def shortest(name):
    return _cell(["solve", name, "--shortest"], lambda: frogviz.puzzle(name).solve(shortest=True))


def check(name):
    moves = write_jumps(frogviz.puzzle(name).solve().moves[:-1])
    return _cell(
        ["check", name, "--moves", moves], lambda: frogviz.review(frogviz.puzzle(name).play(moves))
    )


def count(name):
    return _cell(["count", name], lambda: frogviz.puzzle(name).count())


def picture(command, make, suffix, name):
    path = OUT / f"picture.{suffix}"
    return _cell([command, name, "-o", path], lambda: make(name).save(path))


def embed(kind, name):
    return _cell(
        ["embed", name, "-o", OUT, "--as", kind], lambda: frogviz.embed(name, OUT, kind=kind)
    )


def handout(command, suffix, name):
    path = OUT / f"handout.{suffix}"
    return _cell([command, name, "-o", path], lambda: getattr(frogviz, command)(name, path))


def class_set(name, copies):
    path = OUT / "set.pdf"
    words = ["worksheet", name, "-o", path, "--copies", copies]
    return _cell(words, lambda: frogviz.worksheet(name, path, copies=copies))


def gallery(ranges):
    pads, teams = (range(low, high + 1) for low, high in ranges)
    words = [
        "gallery",
        "-o",
        OUT,
        "--pads",
        "{}-{}".format(*ranges[0]),
        "--teams",
        "{}-{}".format(*ranges[1]),
    ]
    return _cell(words, lambda: frogviz.gallery(OUT, pads=pads, teams=teams))


def jobs():
    for names in (
        ("stack 1000", "stack 10000", "stack 100000"),
        ("gapped 1000", "gapped 10000", "gapped 100000"),
        ("swap 31", "swap 99", "swap 316"),
        ("grid 15", "grid 33", "grid 73"),
    ):
        yield "solve", solve, names
    yield "solve --shortest", shortest, ("grid 3", "fore-and-aft", "grid 5")
    yield from (("check", check, names) for names in (SWAPS, GAPPED))
    yield from (("count", count, names) for names in (SWAPS, ("stack 5", "gapped 16", "stack 16")))
    for names in SWAPS, STACKS:
        for suffix in frogviz.Diagram.formats:
            yield f"draw {suffix}", partial(picture, "draw", frogviz.diagram, suffix), names
    for names in SWAPS, GAPPED:
        for suffix in frogviz.Animation.formats:
            yield f"animate {suffix}", partial(picture, "animate", frogviz.animation, suffix), names
    yield "embed html", partial(embed, "html"), SWAPS
    yield "embed game", partial(embed, "game"), STACKS
    for names in SWAPS, GAPPED:
        yield "worksheet", partial(handout, "worksheet", "pdf"), names
        for suffix in "pdf", "pptx":
            yield f"slides {suffix}", partial(handout, "slides", suffix), names
    for name in "swap 3", "stack 7":
        yield f"worksheet {name} --copies", partial(class_set, name), (3, 30, 300)
    yield (
        "gallery (pads, teams)",
        gallery,
        (((4, 5), (1, 2)), ((4, 20), (1, 10)), ((4, 40), (1, 16))),
    )


def run():
    print_header("Every command", "Job", "Inputs", "Small", "Usual", "Large")
    for job, measure, inputs in jobs():
        print_row(job, ", ".join(map(str, inputs)), *map(measure, inputs))
