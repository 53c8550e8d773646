"""The commands solve, check and count."""

from frogviz.cli import options as o
from frogviz.cli.options import given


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


def check(
    puzzle: o.Words, moves: o.Moves, json: o.Json = False, time_limit: o.TimeLimit = None
) -> int:
    """Check an attempt, and say where it went wrong."""
    from frogviz.cli.reports import verdict

    game = o.played(o.named(puzzle), moves or "")
    return verdict(game, json, **given(time_limit=time_limit)).print(json)


def count(puzzle: o.Words, json: o.Json = False, time_limit: o.TimeLimit = None) -> int:
    """Count the solutions, and list where they can end."""
    from frogviz.cli.reports import tally

    return tally(o.named(puzzle), **given(time_limit=time_limit)).print(json)


EXAMPLES = {
    solve: "solve gapped 12",
    check: 'check swap 2 --moves "G RR GG RR G"',
    count: "count gapped 14",
}
