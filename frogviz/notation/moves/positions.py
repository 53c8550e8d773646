"""The readers of a list of positions. The list may begin with the start, or just after it."""

from collections.abc import Iterator
from itertools import pairwise

from frogviz.notation.moves.following import Clue, Unclear
from frogviz.notation.moves.tokens import (
    ARROWS,
    Kind,
    Mismatch,
    Token,
    Tokens,
    has,
    only,
    split_after,
    with_neighbours,
    without,
)
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

Occupant = Team | int
"""A frog's team, or a stack's size, or 0 for an empty place."""
_EMPTY = (Kind.GAP, Kind.HASH, Kind.DASH, Kind.STOP, Kind.TIMES)
_BETWEEN = (Kind.NEWLINE, Kind.COMMA, Kind.COLON, Kind.SLASH, Kind.OPEN, Kind.CLOSE, Kind.ARROW)
_ENDS = (Kind.NEWLINE, Kind.COMMA, Kind.SLASH, Kind.ARROW)
_FACING = {">": Team.LEFT, "<": Team.RIGHT}


def read_positions(puzzle: Puzzle, tokens: Tokens) -> list[Clue]:
    """Read `RR_GG RRG_G`, `>>_<< >_><<`, `111 -> 021` or `1 1 1, . 2 1`."""
    cells = list(_frogs(tokens) if puzzle.has_teams else _stacks(tokens, puzzle.board.size))
    if len(cells) % puzzle.board.size == 1 and tokens[-1].kind is Kind.STOP:
        cells.pop()
    return moves_between(puzzle, cells)


def read_spaced_positions(puzzle: Puzzle, tokens: Tokens) -> list[Clue]:
    """Read `RRG G, R GRG,  RGRG`, where a space is a gap. Signs or lines part the positions."""
    cells: list[tuple[int, Occupant]] = []
    size, line_start = puzzle.board.size, 0
    gaps = size - len(puzzle.pieces(puzzle.start))
    for line in split_after(tokens, *_ENDS):
        if frogs := without(line, *_ENDS):
            if len(frogs) != size - gaps or without(frogs, Kind.TEAM):
                raise Mismatch(frogs[0].start)
            row: list[Occupant] = [frogs[0].value]
            for before, frog in pairwise(frogs):
                row += [*[0] * min(gaps, frog.start - before.end), frog.value]
            if len(row) > size:
                raise Mismatch(frogs[0].start)
            row = [0] * min(size - len(row), frogs[0].start - line_start) + row
            cells += [(frogs[0].start, cell) for cell in row + [0] * (size - len(row))]
        line_start = line[-1].end + (line[-1].kind is not Kind.NEWLINE)
    if len(cells) < 2 * size:
        raise Mismatch(0)
    return moves_between(puzzle, cells)


def _frogs(tokens: Tokens) -> Iterator[tuple[int, Occupant]]:
    are_arrows = has(tokens, Kind.BACK_ARROW) and not has(tokens, Kind.TEAM)
    are_spaced = not any(map(Token.touches, tokens, tokens[1:]))
    for before, token, after in with_neighbours(tokens):
        # Among frogs that are arrows, an arrow between two positions stands alone.
        is_frog = are_arrows and (are_spaced or before.touches(token) or token.touches(after))
        if token.kind is Kind.TEAM:
            yield token.start, token.value
        elif token.kind in _EMPTY or token.value == "0" or (is_frog and token.kind in ARROWS):
            yield from ((token.start, _FACING.get(sign, 0)) for sign in token.value)
        elif token.kind not in _BETWEEN:
            raise Mismatch(token.start)


def _stacks(tokens: Tokens, size: int) -> Iterator[tuple[int, Occupant]]:
    marks = without(tokens, *_BETWEEN)
    if not only(marks, Kind.NUMBER) or without(marks, Kind.NUMBER, *_EMPTY):
        raise Mismatch(0)
    first_ends = next((a for a, b in pairwise(marks) if not a.touches(b)), marks[-1]).end
    has_no_spaces = first_ends - marks[0].start >= size
    for token in marks:
        for mark in token.value if has_no_spaces or token.kind in _EMPTY else [token.value]:
            yield token.start, int(mark[:9]) if mark.isdigit() else 0


def moves_between(puzzle: Puzzle, cells: list[tuple[int, Occupant]]) -> list[Clue]:
    size, pieces = puzzle.board.size, puzzle.pieces(puzzle.start)
    start = {place: piece.team or piece.size for place, piece in pieces.items()}
    before: list[Occupant] = [start.get(place, 0) for place in puzzle.board.places]
    written = [[cell for _, cell in cells[at : at + size]] for at in range(0, len(cells), size)]
    if not cells or _frog_count(written[0]) != _frog_count(before):
        raise Mismatch(0)
    if len(written[-1]) < size:
        raise Mismatch(cells[-len(written[-1])][0])
    clues = []
    for number, after in enumerate(written, 1):
        if after != before or number > 1:
            clues.append(_move_between(before, after, number, cells[(number - 1) * size][0]))
        before = after
    return clues


def _frog_count(cells: list[Occupant]) -> tuple[int, ...]:
    return *map(cells.count, Team), sum(cell for cell in cells if isinstance(cell, int))


def _move_between(before: list[Occupant], after: list[Occupant], number: int, at: int) -> Clue:
    changed = [place for place, cell in enumerate(before, 1) if cell != after[place - 1]]
    left = [place for place in changed if not after[place - 1]]
    if len(changed) == 2 and len(left) == 1 and _frog_count(before) == _frog_count(after):
        return Clue(at, left[0], sum(changed) - left[0])
    fault = Unclear(
        "No single move leads from position {earlier} to position {number}."
        if number > 1
        else "No single move leads from the start to position {number}.",
        "Write the position after every move.",
        earlier=number - 1,
        number=number,
    )
    return Clue(at, fault=fault)
