"""Every position that can be reached. No move can be taken back, so there are no cycles."""

from frogviz.errors import TOO_MANY_POSITIONS, Undecided
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle

Reachable = dict[Position, dict[Move, Position]]
"""Each position's moves. A position is listed after all those that it leads to."""

_BYTES_PER_POSITION = 1000


def explore(
    puzzle: Puzzle, start: Position, budget: Budget, *, prune: bool = False, most: int | None = None
) -> Reachable:
    """With `prune`, hopeless positions are not played on from."""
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
            stack.extend(reversed(opened[position].values()))
    return graph


def ways_to_win(puzzle: Puzzle, graph: Reachable) -> dict[Position, int]:
    ways: dict[Position, int] = {}
    for position, moves in graph.items():
        ways[position] = sum(ways[after] for after in moves.values()) + puzzle.won(position)
    return ways


def winning_moves(puzzle: Puzzle, graph: Reachable) -> dict[Position, Move | None]:
    """The first winning move from each position that can be won; None at the goal."""
    winning: dict[Position, Move | None] = {}
    for position, moves in graph.items():
        move = next((move for move, after in moves.items() if after in winning), None)
        if move or puzzle.won(position):
            winning[position] = move
    return winning


def follow(graph: Reachable, start: Position, choices: dict[Position, Move | None]) -> list[Move]:
    moves = []
    while move := choices[start]:
        moves.append(move)
        start = graph[start][move]
    return moves


def longest_game(graph: Reachable, start: Position) -> list[Move]:
    return follow(graph, start, longest_moves(graph))


def longest_moves(graph: Reachable) -> dict[Position, Move | None]:
    """From each position, the move that keeps the game going longest."""
    length: dict[Position, int] = {}
    choices: dict[Position, Move | None] = {}
    for position, moves in graph.items():
        lengths = {move: length[after] + 1 for move, after in moves.items()}
        choices[position] = max(lengths, key=lengths.__getitem__, default=None)
        length[position] = max(lengths.values(), default=0)
    return choices
