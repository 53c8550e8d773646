"""frogviz beside the alternatives."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

import export
from measure import FROGVIZ, call, print_header, print_row, process, size

import frogviz
from frogviz.text import file_size

ALTERNATIVES = Path(__file__).parent / "alternatives"
sys.path.append(str(ALTERNATIVES))
import plain_diagram  # noqa: E402
import plain_search  # noqa: E402
import tuned_blitting  # noqa: E402

SEARCH_CAP = 20


def script(name, *arguments):
    return process(sys.executable, ALTERNATIVES / f"{name}.py", *arguments)


def compare(job, ours, other, theirs, target, *, capped=False):
    ratio = theirs.seconds / ours.seconds
    shown = f"{'over ' * capped}{ratio:,.{2 if ratio < 3 else 1 if ratio < 100 else 0}f}×"
    print_row(
        job,
        ours,
        f"{other}: {theirs}",
        shown,
        f"{target:g}×",
        "met" if ratio >= target else "**missed**",
    )


def animations():
    """Gives the time of `FuncAnimation` for swap 10, which the gallery is measured against."""
    for team, tuned_target, usual_target in (3, 2, 2), (10, 4, 25):
        name, data = f"swap {team}", Path(f"swap-{team}.pickle")
        export.animation(name, data)
        ours = process(FROGVIZ, "animate", name)
        tuned = script("tuned_blitting", data, f"tuned-{team}.gif")
        usual = script("func_animation", data, f"usual-{team}.gif")
        compare(f"{name} GIF, CLI", ours, "tuned script", tuned, tuned_target)
        compare(f"{name} GIF, CLI", ours, "`FuncAnimation`", usual, usual_target)
    ours = call(lambda: frogviz.animation("swap 3").save("warm.gif"))
    tuned = call(lambda: tuned_blitting.main("swap-3.pickle", "warm.gif"))
    compare("swap 3 GIF, API", ours, "tuned script", tuned, 5)
    return usual


def diagram(name, suffix):
    data, target = Path("diagram.pickle"), f"diagram.{suffix}"
    export.diagram(name, data)
    ours, plain = (
        process(FROGVIZ, "draw", name, "-o", target),
        script("plain_diagram", data, target),
    )
    compare(f"{name} {suffix.upper()}, CLI", ours, "pyplot", plain, 2)
    ours = call(lambda: frogviz.diagram(name).save(target))
    compare(
        f"{name} {suffix.upper()}, API",
        ours,
        "pyplot",
        call(lambda: plain_diagram.main(data, target)),
        2,
    )


def galleries(usual):
    cold = process(FROGVIZ, "gallery", before=lambda: shutil.rmtree("gallery", ignore_errors=True))
    compare("Gallery, cold", cold, "`FuncAnimation`, swap 10 alone", usual, 3)
    compare("Gallery, unchanged", process(FROGVIZ, "gallery"), "cold", cold, 10)


def start_up():
    empty = script("empty_typer", "--help")
    for words in ["--help"], ["solve", "swap", "3"]:
        compare(
            f"`{' '.join(words)}`", process(FROGVIZ, *words), "empty typer `--help`", empty, 0.67
        )


def solving():
    lengths, finished = range(4, 21), []
    ours = call(lambda: [frogviz.gapped(n).solve() for n in lengths])
    plain = call(
        lambda: finished.append(plain_search.gapped_rows(lengths, SEARCH_CAP)), warm_up=False
    )
    compare(
        "Solving gapped 4..20, API",
        ours,
        "search without memory",
        plain,
        100,
        capped=not all(finished),
    )


def sizes():
    print_header(
        "GIF size",
        "Puzzle",
        "frogviz",
        "Tuned script",
        "`FuncAnimation`",
        "After `gifsicle -O3`",
        "Ratio (at most 1.2)",
    )
    for team in 3, 10:
        ours = size(f"swap-{team}.gif")
        others = [file_size(size(f"{kind}-{team}.gif")) for kind in ("tuned", "usual")]
        squeezed = ["not installed", "not measured"]
        if shutil.which("gifsicle"):
            done = subprocess.run(
                ["gifsicle", "-O3", f"swap-{team}.gif"], capture_output=True, check=True
            )
            squeezed = [file_size(len(done.stdout)), f"{ours / len(done.stdout):.2f}"]
        print_row(f"swap {team}", file_size(ours), *others, *squeezed)


def random_rows():
    print_header("Random rows", "Frogs", "Rows", "Solvable", "Median", "Slowest")
    chance = random.Random(2027)
    for frogs in 20, 30:
        costs, solvable = [], 0
        for _ in range(30):
            places = chance.randint(frogs + 2, 2 * frogs)
            pads = chance.sample(range(places), frogs)
            puzzle, found = frogviz.row([int(place in pads) for place in range(places)]), []
            costs.append(call(lambda: found.append(puzzle.solve()), warm_up=False, runs=1))  # noqa: B023
            solvable += found[0] is not None
        print_row(frogs, len(costs), solvable, sorted(costs)[len(costs) // 2], max(costs))
    imported = process(sys.executable, "-c", "from ortools.sat.python import cp_model")
    print(f"\nImporting the constraint solver takes {imported}.")


def run():
    print_header("Against the alternatives", "Job", "frogviz", "Alternative", "Ratio", "Target", "")
    usual = animations()
    for name in "gapped 20", "swap 10":
        for suffix in "svg", "png":
            diagram(name, suffix)
    galleries(usual)
    start_up()
    solving()
    sizes()
    random_rows()
