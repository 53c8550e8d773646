"""Every house rule for swap in a row: its word, the moves that it makes, and what it leaves true.

No other module asks which rules are on. It asks whether a `Law` holds, and a law holds only if
every rule in force says that it keeps it. So a rule that says too little is slower, never wrong.
"""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from frogviz import limits
from frogviz.errors import translatable


class Law(Flag):
    """What a shortcut, a formula or a hint may rest on."""

    USUAL_MOVES = auto()
    """Every usual move is allowed, so facing teams can change ends in the usual way."""
    FORWARDS = auto()
    """No frog goes back, so no position comes twice."""
    SHORT_MOVES = auto()
    """No move goes more than two places."""
    NO_GAP_JUMPED = auto()
    NO_TEAMMATE_JUMPED = auto()
    ONE_GAP = auto()
    JUMPING_PAYS = auto()
    """On a shortest way between facing teams, every jump forwards is a right move."""
    REVERSIBLE = auto()
    """Every move can be taken back. It is the one law that the usual rules lack."""


class Passed(Flag):
    """What a frog may pass over."""

    OPPONENT = auto()
    TEAMMATE = auto()
    GAP = auto()


Strides = dict[int, Passed]
"""How many places forwards a frog may go, or backwards if negative, and what may lie between."""
USUAL_STRIDES: Strides = {1: Passed.OPPONENT, 2: Passed.OPPONENT}


class HouseRule(NamedTuple):
    word: str
    """What asks for it, after a puzzle's name."""
    strides: Callable[[Strides, int], Strides]
    """The moves with this rule, from the moves without it and the number after its word."""
    label: str | tuple[str, str]
    """A few words for a heading. Its number is `{most}`, or `{count}` in a `plural`."""
    offer: str
    """What a menu calls its `example`."""
    sentence: str | None
    """What it adds to the printed rules. None only if they say it all: they follow whether a
    frog may go back, how far it may jump, and whether over its own team."""
    keeps: Law = Law(0)
    brings: Law = Law(0)
    """Laws that hold because of it, if the other rules keep them."""
    number: tuple[str, int] | None = None
    """If its word takes a number: what that counts, and the most. 1 is the usual rule."""
    also_typed: tuple[str, ...] = ()

    def typed(self, number: int) -> str:
        return f"{self.word} {number}" if self.number else self.word

    @property
    def example(self) -> str:
        return self.typed(2)


def plural(one: str, many: str) -> tuple[str, str]:
    """Marks the two forms of a gettext message that is translated later."""
    return one, many


GAPS = HouseRule(
    "gaps",
    lambda strides, gaps: strides,
    label=plural("{count} gap", "{count} gaps"),
    offer=translatable("Start with two gaps"),
    sentence=None,
    keeps=Law.USUAL_MOVES
    | Law.FORWARDS
    | Law.SHORT_MOVES
    | Law.NO_GAP_JUMPED
    | Law.NO_TEAMMATE_JUMPED
    | Law.REVERSIBLE,
    number=(translatable("The number of gaps"), limits.GAPS),
    also_typed=("gap",),
)
RULES = [
    GAPS,
    HouseRule(
        "over",
        lambda strides, most: strides | {cleared + 1: strides[2] for cleared in range(2, most + 1)},
        label=translatable("jump up to {most} frogs"),
        offer=translatable("A jump may clear two frogs"),
        sentence=None,
        keeps=Law.USUAL_MOVES
        | Law.FORWARDS
        | Law.NO_GAP_JUMPED
        | Law.NO_TEAMMATE_JUMPED
        | Law.ONE_GAP
        | Law.REVERSIBLE,
        number=(translatable("The number of frogs that a jump may clear"), limits.JUMPED_FROGS),
        also_typed=("jump-over",),
    ),
    HouseRule(
        "jump-any",
        lambda strides, _: {far: passed | Passed.TEAMMATE for far, passed in strides.items()},
        label=translatable("jump either team"),
        offer=translatable("Frogs may jump their own team"),
        sentence=None,
        keeps=Law.USUAL_MOVES
        | Law.FORWARDS
        | Law.SHORT_MOVES
        | Law.NO_GAP_JUMPED
        | Law.ONE_GAP
        | Law.REVERSIBLE,
    ),
    HouseRule(
        "both-ways",
        lambda strides, _: strides | {-far: passed for far, passed in strides.items()},
        label=translatable("both ways"),
        offer=translatable("Frogs may go backwards"),
        sentence=None,
        keeps=Law.USUAL_MOVES
        | Law.SHORT_MOVES
        | Law.NO_GAP_JUMPED
        | Law.NO_TEAMMATE_JUMPED
        | Law.ONE_GAP
        | Law.JUMPING_PAYS,
        brings=Law.REVERSIBLE,
    ),
]
"""In the order in which they are named, and in which they change the moves."""
