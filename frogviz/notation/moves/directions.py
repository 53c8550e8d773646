"""Which way each move goes: `1 right, 5 left`; or, into a gap, `left, up` and `< > >`."""

from collections.abc import Iterator

from frogviz.notation.moves.passage import ARROW, Clue, Misfit, Passage, team_of
from frogviz.notation.moves.signs import PLACE

_MOVE = (
    rf"(?P<team>[RG])? *+(?:K *+)?(?P<source>{PLACE})?[ :]*+(?:K *+)?(?:T *+)?"
    rf"(?:-? *+(?P<way>[NESW])|(?P<right>{ARROW})|<-*+)"
)


def directions(passage: Passage) -> Iterator[Clue]:
    named = None if passage.puzzle.has_teams else True
    for found in passage.items(_MOVE):
        at, source = found.start(), found["source"]
        # Either every move names its place, or none does.
        named = bool(source) if named is None else named
        if bool(source) != named:
            raise Misfit(at)
        way = found["way"] or ("E" if found["right"] else "W")
        place = passage.place(source, at) if source else None
        yield Clue(at, place, team=team_of(found["team"]), way=way)
