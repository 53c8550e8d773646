"""What animations and steps share when the time diagram goes with them."""

from typing import Any

from frogviz.errors import BadInput
from frogviz.families.artist import Artist
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.marks import Marks
from frogviz.figures.options import Options


def marks_if_asked(artist: Artist[Any], options: Options) -> Marks | None:
    if not options.with_diagram:
        return None
    if not artist.has_time_diagram:
        raise BadInput("Only a row has a time diagram. Leave --with-diagram out.")
    return artist.marks(Layout(numbers=options.numbers))
