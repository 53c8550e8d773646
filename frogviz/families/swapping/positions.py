"""The positions of a small swap puzzle that practice tasks are taken from."""

from collections.abc import Callable
from functools import cache
from math import inf
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import TOO_MANY_POSITIONS, Undecided
from frogviz.puzzles import reachable
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.review import Ways
from frogviz.puzzles.rule_book import Law
from frogviz.puzzles.swapping.rules import Swap

_MOST_POSITIONS = 20_000
"""Teams that can reach more, as they can with many gaps, give no tasks."""


class Positions(NamedTuple):
    puzzle: Swap
    graph: reachable.Reachable
    openings: dict[Position, tuple[Move, ...]]
    """The shortest way to each position."""
    can_win: Callable[[Position], bool]
    """Only for a puzzle whose positions cannot come again."""
    ways: Ways
    """What its games' reviews have found, which they share."""


def explored(puzzle: Swap, moves: int, budget: Budget) -> Positions | None:
    """At least the positions that tasks of so many moves need. None if there are too many."""
    if _has_too_many(puzzle):
        return None
    try:
        if puzzle.has_one_length:
            graph = _within(puzzle, moves + 1, budget)
        else:
            graph = reachable.explore(puzzle, puzzle.start, budget, most=_MOST_POSITIONS)
    except Undecided as undecided:
        if undecided.bound.message != TOO_MANY_POSITIONS:
            raise
        return None

    @cache
    def can_win(position: Position) -> bool:
        budget.check()
        onward = (puzzle.after(position, move) for move in puzzle.moves(position))
        return puzzle.won(position) or (not puzzle.hopeless(position) and any(map(can_win, onward)))

    return Positions(puzzle, graph, _openings(puzzle, graph), can_win, {})


def _has_too_many(puzzle: Swap) -> bool:
    """Whether a quick count, a layer at a time, shows that it reaches too many positions."""
    can_count = puzzle.house_rules.keep(Law.USUAL_MOVES | Law.NO_GAP_JUMPED)
    if not can_count or puzzle.arrangements <= _MOST_POSITIONS:
        return False
    if puzzle.board.size > limits.SEARCHED_CELLS_WITH_GAPS:
        return True
    from frogviz.puzzles.swapping.packed import Mover, is_in, layer_of, merge_layers, pack

    mover = Mover(puzzle.lanes, puzzle.goal, backwards=False)
    seen = layer = layer_of([pack(puzzle.start)])
    while len(layer) and len(seen) <= _MOST_POSITIONS:
        layer = merge_layers(mover.moved(layer))
        layer = layer[~is_in(layer, seen)]
        seen = merge_layers(seen, layer)
    return len(seen) > _MOST_POSITIONS


def _within(puzzle: Swap, moves: int, budget: Budget) -> reachable.Reachable:
    """The start of `reachable.explore`'s graph, where all ways to a position are of one length."""
    graph: reachable.Reachable = {}

    def visit(position: Position, left: int) -> None:
        budget.check()
        onward = (
            {move: puzzle.after(position, move) for move in puzzle.moves(position)} if left else {}
        )
        for after in onward.values():
            if after not in graph:
                visit(after, left - 1)
        graph[position] = onward

    visit(puzzle.start, moves)
    return graph


def _openings(puzzle: Swap, graph: reachable.Reachable) -> dict[Position, tuple[Move, ...]]:
    ways: dict[Position, tuple[Move, ...]] = {puzzle.start: ()}
    if puzzle.can_repeat:
        # Play stops at the goal, so the ways to positions beyond it may not be the shortest.
        nearest_first = reachable.moves_from(graph, puzzle.start)
        to_goal = nearest_first.get(puzzle.goal, inf)
        order = [at for at, moves in nearest_first.items() if moves < to_goal]
    else:
        order = list(reversed(graph))
    for position in order:
        for move, after in graph[position].items():
            if after not in ways or len(ways[position]) + 1 < len(ways[after]):
                ways[after] = (*ways[position], move)
    return ways
