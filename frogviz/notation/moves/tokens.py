"""Tokens, and how a reader takes them a move at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from itertools import chain, islice
from operator import attrgetter
from typing import Any


class Kind(IntEnum):
    """What a token is. Beside each is an example, and then its value if it has one."""

    NUMBER = auto()  # 12, twelve: its digits
    LABEL = auto()  # Zürich: the place that has this label
    TEAM = auto()  # G, green: the team
    DIRECTION = auto()  # left, ↑: the direction
    TO = auto()  # to, onto
    ARROW = auto()  # >, ->, →
    BACK_ARROW = auto()  # <, ←
    HOP = auto()  # slide, jumps
    MOVE = auto()  # moves, step, answer
    ORDINAL = auto()  # the "nd" of 2nd
    WORD = auto()  # any other word
    GAP = auto()  # _
    HASH = auto()  # #
    NEWLINE = auto()
    COMMA = auto()  # , ; + &
    STOP = auto()  # . !
    COLON = auto()
    SLASH = auto()
    DASH = auto()
    TIMES = auto()  # × * ^
    OPEN = auto()  # ( [ {
    CLOSE = auto()  # ) ] }
    OTHER = auto()  # No reader takes it.


class Direction(Enum):
    LEFT, RIGHT, UP, DOWN = "←", "→", "↑", "↓"


PLACES = (Kind.NUMBER, Kind.LABEL)
ARROWS = (Kind.ARROW, Kind.BACK_ARROW)
SEPARATORS = (
    *(Kind.COMMA, Kind.NEWLINE, Kind.STOP, Kind.COLON, Kind.SLASH, Kind.DASH, Kind.TIMES),
    *(Kind.OPEN, Kind.CLOSE),
)
"""What may stand between two moves."""


@dataclass(slots=True, eq=False)
class Token:
    kind: Kind
    value: Any
    """See `Kind`. For the other kinds, it is the token's text."""
    start: int
    end: int

    def touches(self, following: "Token") -> bool:
        return self.end == following.start


Tokens = Sequence[Token]


class Mismatch(Exception):
    """The text is not in a reader's notation, from this index on."""

    def __init__(self, at: int) -> None:
        self.at = at


def each_move(tokens: Tokens, *slots: tuple[Kind | None, ...]) -> Iterator[list[Any]]:
    """Give a token for each slot, move after move. Only separators may come between moves.

    A slot lists the kinds that fit it. If it lists None, it may stay empty.
    """
    fitting, between = list(map(set, slots)), set(SEPARATORS)
    rest = iter(tokens)
    end = Token(Kind.OTHER, "", tokens[-1].start if tokens else 0, 0)
    token = next(rest, end)
    while token is not end:
        if token.kind in between:
            token = next(rest, end)
            continue
        move: list[Token | None] = []
        for slot in fitting:
            if token.kind in slot:
                move.append(token)
                token = next(rest, end)
            elif None in slot:
                move.append(None)
            else:
                raise Mismatch(token.start)
        yield move


def with_neighbours(tokens: Tokens) -> Iterator[tuple[Token, Token, Token]]:
    """Each token, between the one before it and the one after it."""
    nothing = Token(Kind.NEWLINE, "", -1, -1)
    later = chain(islice(tokens, 1, None), [nothing])
    return zip(chain([nothing], tokens), tokens, later, strict=False)


def has(tokens: Tokens, *kinds: Kind) -> bool:
    return not set(kinds).isdisjoint(map(attrgetter("kind"), tokens))


def only(tokens: Tokens, *kinds: Kind) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def without(tokens: Tokens, *kinds: Kind) -> list[Token]:
    unwanted = set(kinds)
    return [token for token in tokens if token.kind not in unwanted]


def kinds_of(tokens: Tokens) -> list[Kind]:
    return [token.kind for token in tokens]


def split_after(tokens: Tokens, *kinds: Kind) -> list[list[Token]]:
    """Split the tokens after each one of these kinds."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        parts[-1].append(token)
        if token.kind in kinds:
            parts.append([])
    return list(filter(None, parts))
