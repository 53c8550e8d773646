"""Moves that a program gives as a list: pairs of pads, or one position after another."""

from collections.abc import Iterator, Sequence
from operator import index
from typing import Any

from frogviz.errors import BadInput
from frogviz.notation.moves.choosing import Candidate, Chooser
from frogviz.notation.moves.following import Clue
from frogviz.notation.moves.notations import counted_from_zero
from frogviz.notation.moves.positions import Occupant, moves_between
from frogviz.notation.moves.tokens import Mismatch
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

_OCCUPANTS: dict[str, Occupant] = {team.value: team for team in Team} | {"_": 0, "#": 0}


def choose_listed(chooser: Chooser, items: Sequence[Any]) -> Candidate:
    """The reading that was meant, chosen just as it would be for the same list as text."""
    readers = {"pairs": _pairs, "pairs-from-0": _pairs_from_zero, "positions": _positions}
    if chooser.is_forced and chooser.notations[0].name not in readers:
        raise BadInput("{--notation} says how to read text, and this is a list.", "Leave it out.")
    found = []
    for notation in chooser.notations:
        try:
            clues = list(readers.pop(notation.name)(chooser.puzzle, items))
        except (Mismatch, TypeError, ValueError, KeyError):
            continue
        found.append(chooser.play(notation, clues))
    if not found:
        raise BadInput(
            "Give every move as two pads, such as (4, 3), or give every position, not {given}.",
            given=f"{items!r:.40}",
        )
    return chooser.choose(found)


def _pairs(puzzle: Puzzle, items: Sequence[Any]) -> Iterator[Clue]:
    """An unknown pad is place 0, which no board has."""
    place = index if puzzle.board.numbered else lambda pad: puzzle.board.place_called(pad) or 0
    return (Clue(at, place(source), place(target)) for at, (source, target) in enumerate(items))


def _pairs_from_zero(puzzle: Puzzle, items: Sequence[Any]) -> Iterator[Clue]:
    return counted_from_zero(puzzle, _pairs(puzzle, items))


def _positions(puzzle: Puzzle, items: Sequence[Any]) -> list[Clue]:
    """Read positions as `Game.positions` and JSON give them: `RR_GG`, or each stack's size."""
    if len(items) == 1 and puzzle.board.size == 2:
        raise Mismatch(0)  # Two numbers alone are a move.
    cells = []
    for at, item in enumerate(items):
        is_letters = puzzle.has_teams
        row = [_OCCUPANTS[c] for c in item if c != "/"] if is_letters else list(map(index, item))
        if len(row) != puzzle.board.size:
            raise Mismatch(at)
        cells += [(at, cell) for cell in row]
    return moves_between(puzzle, cells)
