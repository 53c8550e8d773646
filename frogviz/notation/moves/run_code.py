"""How many moves each team makes in turn: `12-2-21` and `1 2 2 2 1`."""

import re
from collections.abc import Iterator
from itertools import cycle

from frogviz.notation.moves.jumps import refuse_pairs
from frogviz.notation.moves.passage import BETWEEN, Clue, Misfit, Passage, Refusal
from frogviz.puzzles.pieces import Team

_DIGITS = re.compile(f"{BETWEEN}(?:[0-9]++{BETWEEN})*+")


def run_code(passage: Passage) -> Iterator[Clue]:
    """The right team starts, if it may."""
    puzzle = passage.puzzle
    starters = {puzzle.team_of(move) for move in puzzle.moves(puzzle.start)}
    return _runs(passage, Team.LEFT if starters == {Team.LEFT} else Team.RIGHT)


def run_code_left(passage: Passage) -> Iterator[Clue]:
    return _runs(passage, Team.LEFT)


def _runs(passage: Passage, first: Team) -> Iterator[Clue]:
    refuse_pairs(passage)
    digits = _DIGITS.match(passage.signs)
    if digits and digits.end() < len(passage.signs):
        raise Misfit(digits.end())
    run = "[0-9]+" if _has_whole_numbers(passage) else "[0-9]"
    for found, team in zip(re.finditer(run, passage.signs), cycle((first, first.other))):
        if not int(found[0]):
            raise Refusal(0, "A run cannot be 0 moves long. Leave the 0 out.")
        yield Clue(found.start(), team=team, times=int(found[0]))


def _has_whole_numbers(passage: Passage) -> bool:
    """A code has a digit for each run (`12-2-21`), or a separator after each (`1,2,…,10`)."""
    code, frogs = passage.signs, passage.puzzle.board.size - 1
    groups = re.findall("[0-9]+", code)
    longest = max(groups, key=len)
    # The gap crosses the row at most once in a run.
    could_be_runs = len(longest) <= len(str(frogs)) and max(map(int, groups)) <= frogs
    separated = len(groups[0]) == 1 or "0" in code or ("," in code and could_be_runs)
    if not separated or len(longest) == 1:
        return False
    if not could_be_runs:
        shown = f"{longest[:12]}…" if len(longest) > 12 else longest
        raise Refusal(
            0,
            f"No run here can be {shown} moves long. Write a digit for each run (123-3-321)"
            " or, from 10, a comma after each (1,2,…,9,10).",
        )
    return True
