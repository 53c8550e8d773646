"""Every command and format, through the CLI and the API, from small to ten times the usual."""

from functools import partial

import inputs
from measure import OUT, QUICK, call, command, header, row, weight

import frogviz

SWAPS, GAPPED = ("swap 2", "swap 10", "swap 32"), ("gapped 12", "gapped 20", "gapped 200")
GRAPHS = "star 5", "lattice 4x5", "lattice 14x14"
_TOO_LONG_TO_REPEAT = 2
_FLAGS = {"kind": "as", "notes": "note"}


def solve(name, *, shortest=False):
    line = f"solve {name} {'--shortest' if shortest else '--json'}"
    return line, lambda: frogviz.puzzle(name).solve(shortest=shortest)


def check(name):
    moves = inputs.jumps(frogviz.puzzle(name).solve().moves[:-1])
    return f"check {name} --moves '{moves}'", lambda: frogviz.review(
        frogviz.puzzle(name).play(moves)
    )


def solve_all(name):
    return f"solve {name} --all", lambda: list(frogviz.puzzle(name).solutions())


def count(name):
    return f"count {name}", lambda: frogviz.puzzle(name).count()


def saving(verb, suffix, name, **options):
    """Commands that write a file, whose options have the same names in Python."""
    path = OUT / f"file{suffix}"
    flags = " ".join(f"--{_FLAGS.get(key, key)} '{value}'" for key, value in options.items())
    pictures = {"draw": frogviz.diagram, "animate": frogviz.animation, "compare": frogviz.compare}

    def save():
        if verb in pictures:
            return pictures[verb](name, **options).save(path)
        return getattr(frogviz, verb)(name, path, **options)

    return f"{verb} '{name}' -o {path} {flags}", save


def mark(name, suffix, pupils):
    answers, path = inputs.answers(name, pupils), OUT / f"marks{suffix}"
    line = f"mark {name} --answers {answers} -o {path}"
    return line, lambda: frogviz.mark(name, answers).save(path)


def gallery(most):
    line = f"gallery -o {OUT} --pads 4-{2 * most} --teams 1-{most}"
    return line, lambda: frogviz.gallery(OUT, pads=range(4, 2 * most + 1), teams=range(1, most + 1))


def explaining():
    why = partial(saving, "draw", ".png", view="why")
    yield "draw --view why .png", why, ("gapped 9", "gapped 13", "star 9 target 2")
    yield "draw --view why .png", why, ("stack 4", "stack 20", "stack 200")
    marks = {"highlight": "frog 2", "notes": "3: Look here"}
    for verb, suffix in ("draw", ".png"), ("animate", ".gif"), ("embed", ""):
        yield f"{verb} {suffix} with a note", partial(saving, verb, suffix, **marks), SWAPS


def lessons():
    sheets = partial(saving, "worksheet", ".pdf")
    kinds = "swap 3", "ring 7", "swap 4 over 2 jump-any gaps 2"
    yield "worksheet --parts hints,exit", partial(sheets, parts="hints,exit"), kinds
    yield "worksheet --parts homework, 30", partial(sheets, parts="homework", copies=30), kinds
    yield "worksheet --copies 30", partial(sheets, copies=30), kinds
    for verb, suffix in ("worksheet", ".pdf"), ("worksheet", ".docx"), ("slides", ".pptx"):
        lesson = partial(saving, verb, suffix, "swap 3")
        yield (
            f"{verb} {suffix} --questions",
            lambda count, lesson=lesson: lesson(questions=inputs.questions(count)),
            (1, 6, 60),
        )


def jobs():
    yield "solve", solve, ("gapped 1000", "gapped 10000", "gapped 100000")
    yield "solve", solve, ("swap 31", "swap 99", "swap 316")
    yield "solve", solve, GRAPHS
    yield "solve --shortest", partial(solve, shortest=True), ("grid 3", "fore-and-aft", "grid 5")
    yield "check", check, SWAPS
    yield "solve --all", solve_all, ("stack 6", "swap 3 over 2", "stack 14")
    yield "count", count, ("stack 5", "gapped 19", "stack 21")
    yield "count", count, ("star 3x2", "ring 14", "lattice 4x4")
    for verb, suffixes, names in (
        ("draw", ".svg .png .pdf", SWAPS),
        ("draw", ".svg .png", GAPPED),
        ("draw", ".png", GRAPHS),
        ("animate", ".gif .webp .apng .svg .mp4", SWAPS),
        ("animate", ".gif", GAPPED),
        ("animate", ".gif", GRAPHS),
        ("compare", ".png .md", ("gapped 4..6", "gapped 4..20", "swap 1..16")),
        ("worksheet", ".pdf .docx", SWAPS),
        ("worksheet", ".pdf", GAPPED),
        ("slides", ".pptx .pdf", SWAPS),
        ("slides", ".pptx", GAPPED),
    ):
        for suffix in suffixes.split():
            yield f"{verb} {suffix}", partial(saving, verb, suffix), names
    yield "embed", partial(saving, "embed", ""), SWAPS
    yield "embed --as game", partial(saving, "embed", "", kind="game"), GAPPED
    sheets = partial(saving, "worksheet", ".pdf", "swap 3")
    yield "worksheet swap 3 --copies", lambda copies: sheets(copies=copies), (3, 30, 300)
    yield "worksheet swap 3 --lang", lambda lang: sheets(lang=lang), ("fr", "es", "de")
    yield from explaining()
    yield from lessons()
    figure = partial(saving, "draw", ".svg", "swap 3")
    yield "draw swap 3 --lang", lambda lang: figure(lang=lang), ("fr", "es", "de")
    yield "mark swap 3 .xlsx, pupils", partial(mark, "swap 3", ".xlsx"), (3, 30, 300)
    yield "mark gapped 12 .pdf, pupils", partial(mark, "gapped 12", ".pdf"), (3, 30, 300)
    yield "gallery, largest team", gallery, (2, 5, 12)


def _cell(line, function):
    cli = command(line, patience=QUICK)
    written = f"; {weight(cli.written)}" if cli.written else ""
    api = call(function, patience=QUICK) if cli.seconds < _TOO_LONG_TO_REPEAT else "–"
    return f"{cli}; {api}{written}"


def lines():
    yield header("Every command", "Job", "Inputs", "Small", "Usual", "Large")
    for job, make, sizes in jobs():
        _, smallest = make(sizes[0])
        call(smallest, patience=0)  # So that no cell pays for imports.
        yield row(job, ", ".join(map(str, sizes)), *(_cell(*make(size)) for size in sizes))
