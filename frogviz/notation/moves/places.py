"""The place of each frog that moves into the gap: `4 2 1 3`, or `G4 R2 R1 G3`."""

import re
from collections.abc import Iterator

from frogviz.notation.moves.following import first_gap
from frogviz.notation.moves.jumps import refuse_pairs
from frogviz.notation.moves.passage import ARROW, BETWEEN, Clue, Misfit, Passage, team_of

_LINKED_PAIR = re.compile(r"[0-9][-:/.][0-9]++[\s,;]++[0-9]")


def places(passage: Passage) -> Iterator[Clue]:
    refuse_pairs(passage)
    if pair := _LINKED_PAIR.search(passage.signs):
        raise Misfit(pair.start())
    if re.match(f"{BETWEEN}[RG]", passage.signs):
        item = r"(?P<team>[RG]) *+(?P<place>[0-9]++)(?: *+K)?"
    else:
        item = r"(?P<place>[0-9]++) *+(?P<team>[RG])?(?: *+K)?"
    for found in passage.items(item):
        at = found.start()
        yield Clue(at, passage.place(found["place"], at), team=team_of(found["team"]))


def gap_path(passage: Passage) -> Iterator[Clue]:
    """The same places as the gap's path, from where it starts (`3>4>2`), or packed (`4213`)."""
    refuse_pairs(passage)
    stop = "[0-9]" if passage.is_packed else "[0-9]++"
    stops, arrows = len(re.findall(stop, passage.signs)), passage.signs.count(">")
    # Anything shorter, or with arrows between only some places, is jumps.
    if stops < 3 or arrows not in (0, stops - 1):
        raise Misfit(0)
    for index, found in enumerate(passage.items(rf"({stop})(?: *+{ARROW}(?= *+[0-9]))?")):
        place = passage.place(found[1], found.start())
        if index or place != first_gap(passage.puzzle):
            yield Clue(found.start(), place)
