"""The errors that frogviz raises on purpose. Each message is one line: the cause, then the fix."""

from collections.abc import Collection
from typing import NamedTuple


def translatable(message: str) -> str:
    """Marks a gettext message that `Words.say` translates later."""
    return message


OUT_OF_TIME = translatable("The search ran out of time after {limit} s.")
OUT_OF_MEMORY = translatable("The search reached its memory bound.")
TOO_MANY_PADS = translatable("Puzzles of over {limit} pads are too big to search.")
TOO_MANY_CELLS = translatable("Boards of over {limit} cells are too big to search.")
TOO_MANY_POSITIONS = translatable("More than {limit} positions can be reached.")


class Bound(NamedTuple):
    """The limit that stopped a search: one of the messages above, and the limit's value."""

    message: str
    limit: float


class FrogvizError(Exception):
    """The base of every error that frogviz raises on purpose."""


class BadInput(FrogvizError, ValueError):
    """A puzzle, move, option or file name that cannot be used."""


class CannotWrite(FrogvizError, OSError):
    """A file could not be written. Whatever was there before is untouched."""


class Undecided(FrogvizError):
    """A search reached its time or memory bound, so the answer is not known."""

    def __init__(self, message: str, limit: float = 0) -> None:
        super().__init__(message, limit)
        self.bound = Bound(message, limit)

    def __str__(self) -> str:
        return self.bound.message.format(limit=f"{self.bound.limit:,g}")


def suggestion(given: str, choices: Collection[str]) -> str:
    """A question that names the nearest choice, with a space before it. Empty if none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(given.lower(), choices, n=1, cutoff=0.5)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""


def unknown(kind: str, given: str, choices: Collection[str]) -> BadInput:
    """The error for a misspelt name."""
    guess = suggestion(given, choices)
    return BadInput(f"Unknown {kind} {given[:40]!r}.{guess} Choose from: {', '.join(choices)}.")


def choice(kind: str, given: str, choices: Collection[str]) -> str:
    """The choice that `given` names, in any letter case."""
    name = given.strip().lower()
    if name not in choices:
        raise unknown(kind, given, choices)
    return name
