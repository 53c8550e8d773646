"""frogviz beside the alternatives."""

import sys
from importlib import import_module
from pathlib import Path

import export
from measure import OUT, call, command, header, process, row, times, verdict, weight

import frogviz

ALTERNATIVES = Path(__file__).resolve().parent / "alternatives"
sys.path.append(str(ALTERNATIVES))
_SEARCH_SECONDS, _FUNC_ANIMATION_SECONDS = 4, 30


def script(name, *arguments, **settings):
    return process(sys.executable, ALTERNATIVES / f"{name}.py", *arguments, **settings)


def function(name, *arguments):
    main = import_module(name).main
    return call(lambda: main(*arguments))


def compared(job, ours, other, theirs, target):
    ratio = theirs.seconds / ours.seconds
    shown = f"over {times(ratio)}" if theirs.stopped else times(ratio)
    sizes = f"{weight(ours.written)}; {weight(theirs.written)}" if theirs.written else ""
    outcome = "not shown" if theirs.stopped and ratio < target else verdict(ratio >= target)
    return row(job, ours, f"{other}: {theirs}", sizes, shown, times(target), outcome)


def animations():
    for name, width, suffix, target in (
        ("swap 3", 493, "gif", 2),
        ("swap 3", None, "gif", 2),
        ("swap 10", None, "gif", 6),
        ("swap 20", None, "gif", 14),
        ("swap 3", None, "mp4", 2),
        ("swap 10", None, "mp4", 2),
    ):
        words, path = f"{name} --width {width}" if width else name, OUT / f"frogs.{suffix}"
        ours = command(f"animate {words} -o {path}")
        tuned = script(f"tuned_{suffix}", export.animation(name, width), path)
        yield compared(f"{words} {suffix.upper()}, CLI", ours, "tuned script", tuned, target)
    for suffix, target in ("gif", 3), ("mp4", 2):
        path = OUT / f"frogs.{suffix}"
        ours = call(lambda path=path: frogviz.animation("swap 3").save(path))
        tuned = function(f"tuned_{suffix}", export.animation("swap 3"), path)
        yield compared(f"swap 3 {suffix.upper()}, API", ours, "tuned script", tuned, target)


def against_func_animation():
    for name, target in ("swap 3", 2), ("swap 10", 25):
        data, ours = export.animation(name), command(f"animate {name} -o {OUT}")
        usual = script("func_animation", data, OUT / "f.gif", stop_at=_FUNC_ANIMATION_SECONDS)
        yield compared(f"{name} GIF, CLI", ours, "`FuncAnimation`", usual, target)
    cold = command("gallery", patience=0)
    yield compared("Gallery, cold", cold, "`FuncAnimation`, swap 10 alone", usual, 3)
    yield compared("Gallery, unchanged", command("gallery"), "cold", cold, 10)


def diagram(name, suffix):
    data, path = export.diagram(name, suffix), OUT / f"diagram.{suffix}"
    job = f"{name} {suffix.upper()}"
    ours, plain = command(f"draw {name} -o {path}"), script("plain_diagram", data, path)
    yield compared(f"{job}, CLI", ours, "pyplot", plain, 2)
    ours = call(lambda: frogviz.diagram(name).save(path))
    yield compared(f"{job}, API", ours, "pyplot", function("plain_diagram", data, path), 2)


def start_up():
    empty = script("empty_typer", "--help")
    for line in "--help", "solve swap 3":
        yield compared(f"`{line}`", command(line), "empty typer `--help`", empty, 0.67)


def solving():
    lengths, search = range(4, 21), import_module("plain_search").gapped_rows
    ours = call(lambda: [frogviz.gapped(n).solve() for n in lengths])
    plain = call(lambda: search(lengths, _SEARCH_SECONDS))
    plain = plain._replace(stopped=plain.seconds >= _SEARCH_SECONDS)
    return compared("Solving gapped 4..20, API", ours, "search without memory", plain, 100)


def lines():
    columns = "Job", "frogviz", "Alternative", "Sizes", "Ratio", "Target", ""
    yield header("Against the alternatives", *columns)
    yield from animations()
    yield from against_func_animation()
    for name in "gapped 20", "swap 10":
        for suffix in "svg", "png":
            yield from diagram(name, suffix)
    yield from start_up()
    yield solving()
