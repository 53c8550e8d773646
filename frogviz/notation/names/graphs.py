"""The names of stacking puzzles on graphs."""

import re
from itertools import pairwise
from urllib.parse import unquote

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.notation import typed
from frogviz.notation.names.phrase import Phrase
from frogviz.notation.names.stacking import stacking_form
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.starts import graph, lattice, ring, star

_TIMES = re.compile(r"[\s,]*([0-9]+)[\s,]*(?:[x×*]|by)[\s,]*([0-9]+)[\s,]*")
_DASH = re.compile(rf"[ \t]*[{typed.DASHES}]+[ \t]*")
_BETWEEN_EDGES = re.compile(r"""[\s,;"'‘’“”]+""")
_CHAIN = re.compile(r"[\w%]+(-[\w%]+)+")
_EDGES = r"(?:[\s,;]+[\w%]+(?:-[\w%]+)+)*"
_FIX = translatable("Write each edge as two pads with a dash between, as in graph 1-2 2-3 2-4.")


def _times(phrase: Phrase, remedy: str) -> tuple[int, int] | None:
    """The two numbers of `3x4`, if it is written so."""
    if found := _TIMES.fullmatch(phrase[phrase.word]):
        return typed.number(found[1]), typed.number(found[2])
    phrase.only(phrase.word, "0-9", remedy)
    return None


def _star(phrase: Phrase) -> Stacking:
    if times := _times(phrase, translatable("Write it as: star 5, star 7x2 or star 2 2 3.")):
        return star(*times)
    numbers = phrase.numbers("star", 1, limits.FROGS)
    return star(numbers if len(numbers) > 1 else numbers[0])


def _lattice(phrase: Phrase) -> Stacking:
    times = _times(phrase, translatable("Write it as: lattice 3x4."))
    return lattice(*(times or phrase.numbers("lattice", 1, 2)))


def _graph(phrase: Phrase) -> Stacking:
    """Read a graph's edges. `1-2-3` is short for `1-2 2-3`, but in a slug the pads pair off."""
    text = phrase.as_typed("graph")
    chains = list(filter(None, _BETWEEN_EDGES.split(_DASH.sub("-", text))))
    if text.startswith("-"):
        chains = re.findall(r"[^-]+(?:-[^-]+)?", text)
    if not chains:
        raise BadInput("'graph' needs its edges.", _FIX)
    edges: list[tuple[str, str]] = []
    for chain in chains:
        if not _CHAIN.fullmatch(chain):
            raise BadInput("{given!r} is not an edge.", _FIX, given=chain[:30])
        pads = [unquote(re.sub(r"^0+(?=[0-9]+$)", "", pad)) for pad in chain.split("-")]
        edges += pairwise(pads)
    return graph(edges)


FORMS = {
    "star": stacking_form(_star, translatable("star 5, star 7x2 or star 2 2 3")),
    "ring": stacking_form(lambda phrase: ring(phrase.number("ring")), "ring 8"),
    "lattice": stacking_form(_lattice, "lattice 3x4"),
    "graph": stacking_form(_graph, "graph 1-2 2-3 2-4")._replace(own=_EDGES),
}
