"""The names of swap puzzles, and their positions in whatever letters people use."""

import re
from collections.abc import Callable
from dataclasses import replace

from frogviz.errors import BadInput, unknown
from frogviz.notation.names.phrase import Form, Phrase
from frogviz.notation.naming import USUAL
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.spellings import also_unaccented
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import fore_and_aft, grid, swap, written
from frogviz.text import unaccented

_FIX = "Write a position with R, G and one _, as in RRR_GGG or RRG/R_G/RGG."
_ARROWS = "><", ">←"
# Toads and Frogs, and red against blue. The left team is first.
_CUSTOMARY = "tf", "rb"


def is_position(plain: str) -> bool:
    return "_" in plain or bool(re.fullmatch(r"[rg#/\s,-]*[rg][#/\s,-]*", plain[:200]))


def _form(layout: Callable[[Phrase], Swap], example: str) -> Form:
    def read(phrase: Phrase) -> Swap:
        puzzle = layout(phrase)
        if "from" in phrase:
            puzzle = puzzle.starting_from(_position(phrase, "from").replace("/", ""))
        return replace(puzzle, first=_first(phrase)) if "first" in phrase else puzzle

    return Form(read, ("first", "from"), example)


def _first(phrase: Phrase) -> Team:
    starters = {
        word.casefold(): team
        for naming in (phrase.naming, USUAL)
        for team in Team
        for word in (naming.letters[team], naming.names[team])
    }
    given = phrase["first"].strip().strip(",- ").casefold()
    if not given:
        raise BadInput("'first' needs a colour. Write first red or first green.")
    spelt = also_unaccented(starters.items())
    if team := spelt.get(given) or spelt.get(unaccented(given)):
        return team
    raise unknown("colour", given, [word for word in starters if len(word) > 1])


def _position(phrase: Phrase, word: str) -> str:
    """In R and G."""
    cells = re.sub(r"[\s,-]", "", phrase[word]).lower()
    pair = _teams_in(cells, "".join(phrase.naming.letters[team] for team in Team).lower())
    phrase.only(word, re.escape(f"{pair}{pair.upper()}_#/"), _FIX)
    return cells.translate(str.maketrans(pair, Team.LEFT + Team.RIGHT))


def _teams_in(cells: str, own: str) -> str:
    """The characters for the left team and the right."""
    used = set(cells) - set("_#/")
    facing = re.fullmatch(r"([^\W\d_])\1*_(?!\1)([^\W\d_])\2*", cells)
    for pair in "rg", own, unaccented(own), *_ARROWS:
        if len(pair) == len(set(pair)) == 2 and used <= set(pair):
            return pair
    if facing:
        return facing[1] + facing[2]
    return next((pair for pair in _CUSTOMARY if used <= set(pair)), "rg")


def _written(phrase: Phrase) -> Swap:
    return written(_position(phrase, phrase.word))


def _swap(phrase: Phrase) -> Swap:
    return _written(phrase) if "_" in phrase["swap"] else swap(*phrase.numbers("swap", 1, 2))


def _grid(phrase: Phrase) -> Swap:
    return _written(phrase) if "_" in phrase["grid"] else grid(phrase.number("grid"))


def _fore_and_aft(phrase: Phrase) -> Swap:
    phrase.numbers("fore-and-aft", 0, 0)
    return fore_and_aft()


WRITTEN = _form(_written, "RRR_GGG")
FORMS = {
    "swap": _form(_swap, "swap 3, or swap 3 5"),
    "grid": _form(_grid, "grid 5"),
    "fore-and-aft": _form(_fore_and_aft, "fore-and-aft"),
}
