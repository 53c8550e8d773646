"""The commands solve, check and count."""

from typing import TYPE_CHECKING, Any

from frogviz import limits
from frogviz.api.keywords import SearchKeywords, TimeLimitKeywords, WordingKeywords
from frogviz.cli.options import (
    JSON,
    MOVES,
    PUZZLE,
    option,
    read_moves,
    with_options,
)

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle


_ALL = {
    "every": option(
        bool,
        "--all",
        help=f"List every solution, one to a line, up to {limits.LISTED_SOLUTIONS:,}.",
    )
}


@with_options(PUZZLE, _ALL, JSON, SearchKeywords, WordingKeywords)
def solve(puzzle: "Puzzle", shortest: bool = False, every: bool = False, **options: Any) -> int:
    """Print a solution: its moves, positions and counts."""
    from frogviz.cli.reports import Reporter

    reporter = Reporter(puzzle, **options)
    return (reporter.print_all if every else reporter.print_solution)(shortest=shortest)


@with_options(PUZZLE, MOVES, JSON, TimeLimitKeywords, WordingKeywords)
def check(puzzle: "Puzzle", moves: str, notation: str | None = None, **options: Any) -> int:
    """Check an attempt, and say where it went wrong."""
    from frogviz.cli.reports import Reporter

    reading = read_moves(puzzle, moves, notation, options["style"])
    return Reporter(puzzle, **options).print_verdict(reading)


@with_options(PUZZLE, JSON, SearchKeywords, WordingKeywords)
def count(puzzle: "Puzzle", shortest: bool = False, **options: Any) -> int:
    """Count the solutions, and list where they can end."""
    from frogviz.cli.reports import Reporter

    return Reporter(puzzle, **options).print_count(shortest=shortest)
