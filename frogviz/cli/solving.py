"""The commands solve, check and count."""

from typing import TYPE_CHECKING, Annotated, Any

from frogviz.api import keywords as k
from frogviz.cli import options as o
from frogviz.cli.moves import NOTATION, Moves, take_reading
from frogviz.cli.taking import Group, taking

if TYPE_CHECKING:
    from frogviz.cli.reports import Reporter
    from frogviz.puzzles.puzzle import Puzzle

JSON: Group = {"json": Annotated[bool | None, o.option("--json", help="Print JSON.")]}


def _reporter(puzzle: "Puzzle", options: dict[str, Any]) -> "Reporter":
    from frogviz.cli.reports import Reporter

    return Reporter(puzzle, options["style"].words, "json" in options, options.get("time_limit"))


@taking(JSON, k.SearchKeywords, k.WordingKeywords)
def solve(puzzle: o.PuzzleName, **options: Any) -> int:
    """Print a solution: its moves, positions and counts."""
    return _reporter(o.named(puzzle, options), options).solution(shortest="shortest" in options)


@taking(NOTATION, JSON, k.TimeLimitKeywords, k.WordingKeywords)
def check(puzzle: o.PuzzleName, moves: Moves, **options: Any) -> int:
    """Check an attempt, and say where it went wrong."""
    reading = take_reading(o.named(puzzle, options), moves or "", options)
    return _reporter(reading.game.puzzle, options).verdict(reading.game, reading.notation)


@taking(JSON, k.SearchKeywords, k.WordingKeywords)
def count(puzzle: o.PuzzleName, **options: Any) -> int:
    """Count the solutions, and list where they can end."""
    return _reporter(o.named(puzzle, options), options).tally(shortest="shortest" in options)


EXAMPLES = {
    solve: "solve gapped 12",
    check: 'check swap 2 --moves "G RR GG RR G"',
    count: "count gapped 14",
}
