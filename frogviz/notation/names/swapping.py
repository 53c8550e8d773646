"""The names of swap puzzles, and their positions in whatever letters people use."""

import re
from collections.abc import Callable
from dataclasses import replace

from frogviz.errors import BadInput, translatable, unknown
from frogviz.notation.names.phrase import CLAUSES, HOUSE_WORDS, Form, Phrase, before_clauses
from frogviz.notation.naming import USUAL
from frogviz.puzzles.pieces import Signs, Team
from frogviz.puzzles.rule_book import RULES
from frogviz.puzzles.swapping.house_rules import USUAL_RULES, HouseRules
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import facing_teams, fore_and_aft, from_position, grid
from frogviz.text import also_unaccented, unaccented

_FIX = translatable("Write a position with R, G and _, as in RRR_GGG or RRG/R_G/RGG.")
_ARROWS = "><", ">←"
# Toads and Frogs, and red against blue. The left team is first.
_CUSTOMARY = "tf", "rb"
_GAP_SIGNS = "_*.-"
"""The first of these that a position holds is its gap."""


def has_gap(plain: str) -> bool:
    """Whether a text starts with a position that has a gap: `rr_gg`, `w*b`, `tt-ff`."""
    cells = re.sub(r"[\s,/#]", "", before_clauses(plain))
    frogs = set(cells) - set(_GAP_SIGNS)
    of_two_teams = len(frogs) == 2 and not any(map(str.isdigit, frogs))
    return "_" in cells or (of_two_teams and set(cells) != frogs)


def is_position(plain: str) -> bool:
    return has_gap(plain) or bool(re.fullmatch(r"[rg#/\s,-]*[rg][#/\s,-]*", plain[:200]))


def _form(layout: Callable[[Phrase], Swap], example: str) -> Form:
    def read(phrase: Phrase) -> Swap:
        puzzle = layout(phrase)
        if not puzzle.is_row and (word := next(filter(phrase.__contains__, HOUSE_WORDS), None)):
            raise BadInput(
                "{word!r} is a house rule for swap in a row, and this is a board.",
                "Leave it out, or try: {example}.",
                word=word,
                example=CLAUSES[word],
            )
        if "from" in phrase:
            cells, signs = _position(phrase, "from")
            puzzle = puzzle.starting_from(cells.replace("/", ""))
            puzzle = replace(puzzle, signs=signs or puzzle.signs)
        return replace(puzzle, first=_first(phrase)) if "first" in phrase else puzzle

    return Form(read, ("first", "from", *HOUSE_WORDS), example)


def _house_rules(phrase: Phrase) -> HouseRules:
    numbers = {}
    for rule in (rule for rule in RULES if rule.word in phrase):
        wanted = 1 if rule.number else 0
        numbers[rule.word] = next(iter(phrase.numbers(rule.word, wanted, wanted)), 1)
    return USUAL_RULES.changed(numbers)


def _first(phrase: Phrase) -> Team:
    starters = {
        word.casefold(): team
        for naming in (phrase.naming, USUAL)
        for team in Team
        for word in (naming.letters[team], naming.names[team])
    }
    given = phrase["first"].strip().strip(",- ").casefold()
    if not given:
        raise BadInput("'first' needs a colour.", "Write first red or first green.")
    spelt = also_unaccented(starters.items())
    if team := spelt.get(given) or spelt.get(unaccented(given)):
        return team
    raise unknown("colour", given, [word for word in starters if len(word) > 1])


def _position(phrase: Phrase, word: str) -> tuple[str, Signs | None]:
    """A position in R, G and _, and the signs that it was typed in if they are others."""
    text = re.sub(r"[\s,]", "", phrase.with_dashes(word)).lower()
    gap = next((sign for sign in _GAP_SIGNS if sign in text), "_")
    if gap == "-" and re.fullmatch("([^-]-){2,}[^-]", text):
        raise BadInput("It is not clear which dashes are gaps.", _FIX)
    cells = text.replace(gap, "_").replace("-", "")
    pair = _teams_in(cells, "".join(phrase.naming.letters[team] for team in Team).lower())
    phrase.only(word, re.escape(f"{pair}{pair.upper()}{gap}#/"), _FIX)
    signs = Signs(pair[0].upper(), pair[1].upper(), gap)
    usual = cells.translate(str.maketrans(pair, Team.LEFT + Team.RIGHT))
    return usual, None if signs == (Team.LEFT, Team.RIGHT, "_") else signs


def _teams_in(cells: str, own: str) -> str:
    """The characters for the left team and the right."""
    used = set(cells) - set("_#/")
    ends = re.fullmatch(r"([^\W\d_])\1*_+(?!\1)([^\W\d_])\2*", cells)
    for pair in "rg", own, unaccented(own), *_ARROWS:
        if len(pair) == len(set(pair)) == 2 and used <= set(pair):
            return pair
    if ends:
        return ends[1] + ends[2]
    return next((pair for pair in _CUSTOMARY if used <= set(pair)), "rg")


def _written(phrase: Phrase) -> Swap:
    (cells, signs), rules = _position(phrase, phrase.word), _house_rules(phrase)
    if "gaps" in phrase and "/" not in cells and rules.gaps != cells.count("_"):
        raise BadInput(
            "A written position shows its own gaps, and the word gaps gives another number.",
            "Leave the word out, and write each gap, as in RRR__GGG.",
        )
    return replace(from_position(cells, rules), signs=signs)


def _swap(phrase: Phrase) -> Swap:
    if has_gap(phrase.with_dashes("swap")):
        return _written(phrase)
    teams = phrase.numbers("swap", 1, 2)
    return facing_teams(teams[0], teams[-1], _house_rules(phrase))


def _grid(phrase: Phrase) -> Swap:
    return _written(phrase) if has_gap(phrase.with_dashes("grid")) else grid(phrase.number("grid"))


def _fore_and_aft(phrase: Phrase) -> Swap:
    phrase.numbers("fore-and-aft", 0, 0)
    return fore_and_aft()


WRITTEN = _form(_written, "RRR_GGG")
FORMS = {
    "swap": _form(_swap, translatable("swap 3, or swap 3 5")),
    "grid": _form(_grid, "grid 5"),
    "fore-and-aft": _form(_fore_and_aft, "fore-and-aft"),
}
