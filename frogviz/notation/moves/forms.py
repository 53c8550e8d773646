"""Every way of writing moves that we read, by the name that `--notation` gives it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from frogviz.errors import BadInput, choice
from frogviz.notation.moves.colours import colours, counted, counted_after
from frogviz.notation.moves.directions import directions
from frogviz.notation.moves.jumps import jumps, pairs, run_on_pairs
from frogviz.notation.moves.passage import Clue, Misfit, Passage
from frogviz.notation.moves.places import gap_path, places
from frogviz.notation.moves.positions import positions, positions_with_spaces
from frogviz.notation.moves.run_code import run_code, run_code_left
from frogviz.puzzles.puzzle import Puzzle

Reader = Callable[[Passage], Iterable[Clue]]
FROM_ZERO = "-from-0"


class Form(NamedTuple):
    notation: str
    reader: Reader
    needs_teams: bool = False
    far_fetched: bool = False
    """Many a text fits it by chance, so it must play well to be believed."""

    @property
    def family(self) -> str:
        """Forms of one family never tie: the earlier is meant."""
        return self.notation.removesuffix(FROM_ZERO).removesuffix("-left")


def _from_zero(reader: Reader, passage: Passage) -> Iterator[Clue]:
    for clue in reader(passage):
        if clue.source is None or passage.labels:
            raise Misfit(0)
        target = None if clue.target is None else clue.target + 1
        yield clue._replace(source=clue.source + 1, target=target)


_WITH_PLACES = (
    Form("pairs", pairs),
    Form("pairs", run_on_pairs, far_fetched=True),
    Form("places", places, needs_teams=True),
    Form("places", gap_path, needs_teams=True, far_fetched=True),
    Form("directions", directions),
)
JUMPS = Form("jumps", jumps)
COLOURS = Form("colours", colours, needs_teams=True)
RUN_CODE = Form("run-code", run_code, needs_teams=True)
FORMS = (
    JUMPS,
    COLOURS,
    RUN_CODE,
    Form("run-code-left", run_code_left, needs_teams=True),
    Form("counted", counted, needs_teams=True),
    Form("counted-after", counted_after, needs_teams=True),
    *_WITH_PLACES,
    Form("positions", positions),
    Form("positions", positions_with_spaces, needs_teams=True, far_fetched=True),
    *(
        form._replace(notation=form.notation + FROM_ZERO, reader=partial(_from_zero, form.reader))
        for form in (JUMPS, *_WITH_PLACES)
    ),
)
NOTATIONS = tuple(dict.fromkeys(form.notation for form in FORMS))


def forms_of(puzzle: Puzzle, notation: str | None = None) -> list[Form]:
    """The forms to try. Refuses a notation that is unknown, or not for this puzzle."""
    forms = [form for form in FORMS if puzzle.has_teams or not form.needs_teams]
    if notation is None:
        return forms
    notation = choice("notation", notation, NOTATIONS)
    if forced := [form for form in forms if form.notation == notation]:
        return forced
    raise BadInput(f"--notation {notation} is for puzzles with teams. Leave it out, or use jumps.")
