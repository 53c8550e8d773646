"""Swap solutions that need no search, in time linear in the moves."""

from collections.abc import Iterator
from itertools import chain

from frogviz.puzzles.move import MOVE_BY, Move
from frogviz.puzzles.pieces import Team

_GOING = {1: MOVE_BY[Team.LEFT], -1: MOVE_BY[Team.RIGHT]}


def along_row(left: int, right: int, gaps: int, first: Team) -> Iterator[Move]:
    """The moves that swap facing teams.

    One team slides up to leave one gap, the usual game is played, and the other slides home.
    """
    spare = gaps - 1
    if first is Team.LEFT:
        return chain(
            _slide_team(range(left, 0, -1), 1, spare),
            _through_one_gap(left, right, 1, spare),
            _slide_team(range(spare + 1, spare + right + 1), -1, spare),
        )
    return chain(
        _slide_team(range(left + gaps + 1, left + gaps + right + 1), -1, spare),
        _through_one_gap(left, right, -1, 0),
        _slide_team(range(left + right + 1, right + 1, -1), 1, spare),
    )


def _slide_team(places: range, way: int, distance: int) -> Iterator[Move]:
    for place in places:
        for source in range(place, place + way * distance, way):
            yield _GOING[way](source, source + way)


def _through_one_gap(left: int, right: int, way: int, offset: int) -> Iterator[Move]:
    """Jump when you can. Otherwise slide, with the team that moved last if it can.

    The game starts with the team that goes `way`, and is played `offset` places along the row.
    """
    # A frog is the way it goes. Two empty cells at each end save checking for the edge.
    cells = [0, 0] + [1] * left + [0] + [-1] * right + [0, 0]
    gap = left + 2
    shift = offset - 1
    for _ in range(left * right + left + right):
        if cells[gap - 2 * way] == way and cells[gap - way] == -way:
            source = gap - 2 * way
        elif cells[gap + 2 * way] == -way and cells[gap + way] == way:
            source = gap + 2 * way
        else:
            source = gap - way if cells[gap - way] == way else gap + way
        way = cells[gap] = cells[source]
        yield _GOING[way](source + shift, gap + shift)
        cells[source], gap = 0, source


def across_grid(side: int, first: Team) -> Iterator[Move]:
    """The moves that solve the square board.

    The row puzzle is played down the middle column. Each row is solved as the gap enters it.
    """
    half = side // 2
    row_puzzle = list(along_row(half, half, 1, first))
    solved = set()
    for move in row_puzzle:
        source, target = move
        if target not in solved:
            solved.add(target)
            yield from _in_row(row_puzzle, target, side)
        yield type(move)((source - 1) * side + half + 1, (target - 1) * side + half + 1)


def _in_row(moves: list[Move], line: int, side: int) -> Iterator[Move]:
    before = (line - 1) * side
    return (type(move)(before + move.source, before + move.target) for move in moves)
