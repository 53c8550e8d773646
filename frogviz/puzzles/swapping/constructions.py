"""Swap solutions that need no search, in time linear in the moves."""

from collections.abc import Iterator

from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team


def along_row(left: int, right: int, first: Team) -> Iterator[Move]:
    """Jump when you can. Otherwise slide, with the team that moved last if it can."""
    # A frog is the way it goes. Two empty cells at each end save checking for the edge.
    cells = [0, 0] + [1] * left + [0] + [-1] * right + [0, 0]
    gap = left + 2
    way = 1 if first is Team.LEFT else -1
    for _ in range(left * right + left + right):
        if cells[gap - 2 * way] == way and cells[gap - way] == -way:
            source = gap - 2 * way
        elif cells[gap + 2 * way] == -way and cells[gap + way] == way:
            source = gap + 2 * way
        else:
            source = gap - way if cells[gap - way] == way else gap + way
        yield Move(source - 1, gap - 1)
        way = cells[gap] = cells[source]
        cells[source], gap = 0, source


def across_grid(side: int, first: Team) -> Iterator[Move]:
    """Play the row puzzle down the middle column, solving each row as the gap first enters it."""
    half = side // 2
    row_puzzle = list(along_row(half, half, first))
    solved = set()
    for source, target in row_puzzle:
        if target not in solved:
            solved.add(target)
            yield from _in_row(row_puzzle, target, side)
        yield Move((source - 1) * side + half + 1, (target - 1) * side + half + 1)


def _in_row(moves: list[Move], line: int, side: int) -> Iterator[Move]:
    before = (line - 1) * side
    return (Move(before + source, before + target) for source, target in moves)
