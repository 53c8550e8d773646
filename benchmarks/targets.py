"""The targets for size, time and growth that need no alternative."""

import shutil
import subprocess
from functools import cache, partial

import inputs
from measure import OUT, QUICK, call, command, duration, header, row, times, verdict, weight

import frogviz

_LOST_ATTEMPT = "18>13, 23>18, 24>23, 22>24, 21>22, 16>21"
_SEEDS = range(20)


def at_most(what, value, most, shown):
    return row(what, shown(value), shown(most), verdict(value <= most))


@cache
def cost_of(words, suffix=""):
    return command(f"{words} -o {OUT}/file{suffix}", patience=QUICK)


def animations():
    for name, most in ("swap 3", 400e3), ("swap 10", 2.5e6):
        gif, webp, apng = (
            cost_of(f"animate {name}", suffix) for suffix in (".gif", ".webp", ".apng")
        )
        yield at_most(f"{name} GIF", gif.written, most, weight)
        yield at_most(f"{name} WebP over GIF, bytes", webp.written / gif.written, 1, times)
        yield at_most(f"{name} APNG over GIF, bytes", apng.written / gif.written, 1.5, times)
        if shutil.which("gifsicle"):
            ours = frogviz.animation(name).to_bytes("gif")
            done = subprocess.run(["gifsicle", "-O3"], input=ours, capture_output=True, check=True)
            ratio = len(ours) / len(done.stdout)
            yield at_most(f"{name} GIF over `gifsicle -O3`, bytes", ratio, 1.2, times)
    for name in "swap 10", "swap 20":
        memory = cost_of(f"animate {name}", ".gif").megabytes * 1e6
        yield at_most(f"{name} GIF, memory", memory, 150e6, weight)
    for name in "swap 3", "swap 10", "swap 30":
        plain, both = (
            cost_of(f"animate {name} {more}".strip(), ".gif") for more in ("", "--with-diagram")
        )
        job = f"{name} `--with-diagram` over plain"
        yield at_most(f"{job}, time", both.seconds / plain.seconds, 3, times)
        yield at_most(f"{job}, memory", both.megabytes / plain.megabytes, 2, times)


def files():
    for words, suffix, most, seconds in (
        ("draw swap 10", ".png", 400e3, None),
        ("slides swap 3", ".pptx", 800e3, None),
        ("slides swap 10", ".pptx", 3.5e6, 1.2),
        ("gallery", "", 55e6, 7),
        ("gallery --handouts", "", 130e6, None),
    ):
        cost, job = cost_of(words, suffix), f"`{words}` {suffix}".strip()
        yield at_most(job, cost.written, most, weight)
        if seconds:
            yield at_most(f"{job}, time", cost.seconds, seconds, duration)
    ratio = cost_of("gallery --handouts", "").seconds / cost_of("gallery", "").seconds
    yield at_most("`gallery --handouts` over `gallery`, time", ratio, 3, times)
    memory = cost_of("worksheet swap 3 --copies 300", ".pdf").megabytes * 1e6
    yield at_most("`worksheet swap 3 --copies 300`, memory", memory, 300e6, weight)
    refused = command(f"mark swap 3 --answers {inputs.rows(4_000_000)}", patience=0, codes="2")
    yield at_most("Refusing a table of 4,000,000 rows", refused.seconds, 2, duration)
    yield at_most("The same, memory", refused.megabytes * 1e6, 300e6, weight)


def searches():
    for line, seconds, codes in (
        ("count stack 20", 1.5, "0"),
        ("count stack 22", 10, "0"),
        ("compare 'stack 4..20'", 4, "0"),
        ("compare 'gapped 4..20'", 0.8, "0"),
        (f"draw gapped 13 --view why -o {OUT}/", 0.5, "0"),
        (f"draw swap 10 --view steps -o {OUT}/step.png", 1.2, "0"),
        (f"worksheet swap 3 gaps 3 --copies 30 -o {OUT}/", 1, "0"),
        (f"worksheet swap 3 gaps 100 --copies 2 -o {OUT}/", 3, "02"),
    ):
        cost, job = command(line, codes=codes), f"`{line.partition(' -o')[0]}`"
        yield at_most(job, cost.seconds, seconds, duration)
        if line.startswith("count"):
            yield at_most(f"{job}, memory", cost.megabytes * 1e6, 500e6, weight)


def emphasis():
    marks = "--highlight 'moves 2-4'", "--note '2: Look here' --note '6: Now the far end'"
    for words, suffix in (
        ("draw swap 10", "png"),
        ("draw gapped 20", "svg"),
        ("animate swap 3", "gif"),
    ):
        plain, *marked = (command(f"{words} {more} -o {OUT}/f.{suffix}") for more in ("", *marks))
        for more, cost in zip(marks, marked, strict=True):
            job = f"`{words} {more.split()[0]}` .{suffix} over plain"
            yield at_most(job, cost.seconds / plain.seconds, 1.2, times)


def house_rules():
    usual = call(partial(_solve, "swap 300"))
    for words in "jump-any both-ways", "gaps 2":
        ratio = call(partial(_solve, f"swap 300 {words}")).seconds / usual.seconds
        yield at_most(f"swap 300 {words} over the usual rules, API", ratio, 1.1, times)
    line = "solve swap 9 over 2 jump-any both-ways"
    yield at_most(f"`{line}`", command(line, patience=QUICK).seconds, 4, duration)


def _solve(name):
    return frogviz.puzzle(name).solve()


def solving():
    for kind, fewer, more in (
        ("stack", 10_000, 100_000),
        ("gapped", 10_000, 100_000),
        ("swap", 99, 315),
        ("grid", 33, 73),
    ):
        small, large = (call(partial(_solve, f"{kind} {n}")) for n in (fewer, more))
        job = f"Ten times the moves: {kind} {more} over {fewer}, API"
        yield at_most(job, large.seconds / small.seconds, 12, times)
    slowest = max(call(inputs.graph(20, seed).solve, patience=0) for seed in _SEEDS)
    job = f"The slowest of {len(_SEEDS)} random graphs of 20 pads, API"
    yield at_most(job, slowest.seconds, 1, duration)
    for job, line, seconds in (
        ("`solve lattice 30x30`", "solve lattice 30x30", 2),
        ("`solve ring 1000`", "solve ring 1000", 2),
        ("`check grid 5`, a lost attempt", f"check grid 5 --moves '{_LOST_ATTEMPT}'", 3),
        ("`mark`, 300 answers", f"mark swap 3 --answers {inputs.answers('swap 3', 300)}", 2),
    ):
        yield at_most(job, command(line, patience=QUICK).seconds, seconds, duration)


def random_rows():
    yield header("Random rows with gaps, API", "Frogs", "Rows", "Median", "Slowest")
    for frogs in 20, 30:
        costs = sorted(call(inputs.gappy_row(frogs, seed).solve, patience=0) for seed in _SEEDS)
        yield row(frogs, len(costs), costs[len(costs) // 2], costs[-1])


def lines():
    import ortools.sat.python.cp_model  # noqa: F401  So that no one puzzle pays for the import.

    yield header("Other targets", "What", "Measured", "At most", "")
    yield from animations()
    yield from files()
    yield from solving()
    yield from searches()
    yield from emphasis()
    yield from house_rules()
    yield from random_rows()
