"""Every position that can be reached, and the ways through them."""

from collections import defaultdict
from collections.abc import Iterator

from frogviz.errors import TOO_MANY_POSITIONS, Undecided
from frogviz.puzzles.board import distances
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle

Reachable = dict[Position, dict[Move, Position]]
"""Each position's moves. A position is listed after those that it leads to, unless they also
lead back to it."""

_BYTES_PER_POSITION = 1000


def explore(
    puzzle: Puzzle, start: Position, budget: Budget, *, prune: bool = False, most: int | None = None
) -> Reachable:
    """Every position that `start` leads to. With `prune`, play stops at hopeless positions."""
    graph: Reachable = {}
    opened: Reachable = {}
    position_bytes = _BYTES_PER_POSITION + 2 * start.__sizeof__()
    stack = [start]
    while stack:
        position = stack[-1]
        if position in graph:
            stack.pop()
        elif position in opened:
            graph[position] = opened.pop(position)
        else:
            seen = len(graph) + len(opened)
            budget.check(seen * position_bytes)
            if most is not None and seen >= most:
                raise Undecided(TOO_MANY_POSITIONS, most)
            moves = () if prune and puzzle.hopeless(position) else puzzle.moves(position)
            opened[position] = {move: puzzle.after(position, move) for move in moves}
            stack.extend(to for to in reversed(opened[position].values()) if to not in opened)
    return graph


def moves_from(graph: Reachable, start: Position) -> dict[Position, int]:
    """The fewest moves that lead to each position, nearest first."""
    return distances([start], lambda position: graph[position].values())


def moves_to_go(puzzle: Puzzle, graph: Reachable) -> dict[Position, int]:
    """The fewest moves that win from each position that can be won, nearest the goal first."""
    sources = defaultdict(list)
    for position, moves in graph.items():
        for after in moves.values():
            sources[after].append(position)
    return distances(filter(puzzle.won, graph), sources.__getitem__)


def shortest_ways(puzzle: Puzzle, graph: Reachable) -> Reachable:
    """The positions that can be won, with only the moves that bring the goal one move nearer."""
    to_go = moves_to_go(puzzle, graph)
    return {
        position: {move: to for move, to in graph[position].items() if to_go.get(to) == left - 1}
        for position, left in to_go.items()
    }


def ways_to_win(puzzle: Puzzle, graph: Reachable) -> dict[Position, int]:
    """How many ways win from each position.

    No position may come again in the graph, which is so for any from `shortest_ways`.
    """
    ways: dict[Position, int] = {}
    for position, moves in graph.items():
        ways[position] = sum(ways[after] for after in moves.values()) + puzzle.won(position)
    return ways


def winning_games(puzzle: Puzzle, graph: Reachable, start: Position) -> Iterator[list[Move]]:
    """Each of the ways that `ways_to_win` counts."""
    ways = ways_to_win(puzzle, graph)
    moves: list[Move] = []
    waiting: list[tuple[int, list[Move], Position]] = [(0, [], start)] if ways.get(start) else []
    while waiting:
        depth, last_move, position = waiting.pop()
        moves[depth:] = last_move
        if puzzle.won(position):
            yield moves.copy()
        onward = reversed(graph[position].items())
        waiting += [(len(moves), [move], after) for move, after in onward if ways[after]]


def follow(graph: Reachable, start: Position, choices: dict[Position, Move | None]) -> list[Move]:
    """The game that makes the chosen move in each position, until there is none."""
    moves = []
    while move := choices[start]:
        moves.append(move)
        start = graph[start][move]
    return moves


def shortest_win(puzzle: Puzzle, start: Position, budget: Budget) -> list[Move] | None:
    """The fewest moves that win, found by looking at every position that is not hopeless."""
    graph = shortest_ways(puzzle, explore(puzzle, start, budget, prune=True))
    return next(winning_games(puzzle, graph, start), None)


def longest_game(graph: Reachable, start: Position) -> list[Move]:
    return follow(graph, start, longest_moves(graph))


def longest_moves(graph: Reachable) -> dict[Position, Move | None]:
    """From each position, the move that keeps the game going longest without coming round again."""
    length: dict[Position, int] = {}
    choices: dict[Position, Move | None] = {}
    for position, moves in graph.items():
        lengths = {move: length[after] + 1 for move, after in moves.items() if after in length}
        choices[position] = max(lengths, key=lengths.__getitem__, default=None)
        length[position] = max(lengths.values(), default=0)
    return choices
