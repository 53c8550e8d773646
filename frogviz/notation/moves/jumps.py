"""Moves written as two places: `1>2`, `1 to 2`, `1-2`, `(1, 2)` and `12`."""

import re
from collections.abc import Iterator

from frogviz.notation.moves.passage import ARROW, Clue, Misfit, Passage, team_of
from frogviz.notation.moves.signs import PLACE

# A dash that starts a line is a bullet, and joins nothing.
_LINK = rf"\s*+(?:{ARROW}|<[-=]*+)\s*+| *+(?:T|-++) *+|[:/.]"
_JUMP = (
    rf"(?:K *+)?(?P<team>[RG])?[ :]*+(?:K *+)?(?P<source>{PLACE})(?: *+K)?(?: *+[NESW])?"
    rf"(?P<link>{_LINK})(?P<target>{PLACE})(?P<chain>(?:(?P=link){PLACE})*+)"
    r"(?: *+\( *+(?P<aside>[RG])? *+K? *+\))?"
)
_PLACES = re.compile(PLACE)
_PAIR_IN_BRACKETS = rf"\(\s*+{PLACE}[\s,;]++{PLACE}\s*+\)"


def jumps(passage: Passage) -> Iterator[Clue]:
    """A chain such as `1>2>4` follows the frogs from pad to pad."""
    for found in passage.items(_JUMP):
        team, source, link, target, chain, aside = found.groups()
        at = found.start()
        mover = team_of(team or aside)
        one = passage.place(source, at)
        for stop in (target, *_PLACES.findall(chain)) if chain else (target,):
            other = passage.place(stop, at)
            yield Clue(at, other, one, mover) if "<" in link else Clue(at, one, other, mover)
            one = other


def pairs(passage: Passage) -> Iterator[Clue]:
    """Two places to a bracket, a line or a comma; or `1,2 2,4`."""
    bracketed = rf"({PLACE})[\s,;]++({PLACE})(?=\s*+\))"
    spaced = rf"({PLACE})[ ,]++({PLACE})(?= *+(?:[\n,;/.]|\Z))"
    for found in passage.items(rf"{bracketed}|({PLACE}),({PLACE})|{spaced}"):
        yield _pair(passage, found)


def run_on_pairs(passage: Passage) -> Iterator[Clue]:
    """Nothing shows where a pair ends (`1 2 2 4`), or nothing parts its two places (`12 24`)."""
    pair = "([0-9])([0-9])" if passage.is_packed else rf"({PLACE})\s++({PLACE})"
    for found in passage.items(pair):
        yield _pair(passage, found)


def _pair(passage: Passage, found: re.Match[str]) -> Clue:
    source, target = (passage.place(sign, found.start()) for sign in found.groups() if sign)
    return Clue(found.start(), source, target)


def refuse_pairs(passage: Passage) -> None:
    """For the forms that are lists of numbers: two numbers in brackets are always one jump."""
    if pair := re.search(_PAIR_IN_BRACKETS, passage.signs):
        raise Misfit(pair.start())
