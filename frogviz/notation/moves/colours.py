"""Moves written as the team that makes them: `G RR G`, `green, red` and `1G 2R`."""

from collections.abc import Iterator

from frogviz.notation.moves.passage import ARROW, Clue, Passage, number
from frogviz.puzzles.pieces import Team

_TIMES = r" *+[x*^]?+ *+"


def colours(passage: Passage) -> Iterator[Clue]:
    run = r"K *+(R++|G++)|(R++|G++)(?:[ (]*+K)?"
    for found in passage.items(rf"(?:{run})(?: *+{ARROW}(?=\s*+[RG]))?"):
        letters = found[1] or found[2]
        yield Clue(found.start(), team=Team(letters[0]), times=len(letters))


def counted(passage: Passage) -> Iterator[Clue]:
    """`G 2R 2G`"""
    return _counted(passage, rf"(?:(?P<count>[0-9]++){_TIMES})?(?P<team>[RG])")


def counted_after(passage: Passage) -> Iterator[Clue]:
    """`G R2 G×2`"""
    return _counted(passage, rf"(?P<team>[RG])(?:{_TIMES}(?P<count>[0-9]++))?")


def _counted(passage: Passage, run: str) -> Iterator[Clue]:
    for found in passage.items(run):
        times = number(found["count"] or "1", found.start())
        yield Clue(found.start(), team=Team(found["team"]), times=times)
