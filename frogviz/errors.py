"""The errors that frogviz raises on purpose. Each is a cause and a remedy, in no language yet."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple


class Translatable(str):
    """English that is in the catalogues, as opposed to a user's own text."""


def translatable(message: str) -> str:
    """Marks a gettext message that is translated later."""
    return Translatable(message)


OUT_OF_TIME = translatable("The search ran out of time after {limit} s.")
OUT_OF_MEMORY = translatable("The search reached its memory bound.")
TOO_MANY_PADS = translatable("Puzzles of over {limit} pads are too big to search.")
TOO_MANY_CELLS = translatable("Boards of over {limit} cells are too big to search.")
TOO_MANY_POSITIONS = translatable("More than {limit} positions can be reached.")


class Bound(NamedTuple):
    """The limit that stopped a search: one of the messages above, and the limit's value."""

    message: str
    limit: float


def number_in_english(number: float) -> str:
    return f"{number:,}" if isinstance(number, int) else f"{number:,g}"


def as_keyword(option: str, value: str) -> str:
    """An option as Python takes it: `force`, or `level="senior"`."""
    return f'`{option}="{value}"`' if value else f"`{option}`"


def as_flag(option: str, value: str) -> str:
    """An option as the command takes it: --force, or --level senior."""
    return f"{'-o' if option == 'output' else '--' + option.replace('_', '-')} {value}".strip()


class OutOfReach(Exception):
    """This user has no way to give an option, as when the maker has no field for it."""


class Voice(NamedTuple):
    """The terms in which the command, Python or the maker words an error."""

    option: Callable[[str, str], str] = as_keyword
    """Names an option and its value. It may raise `OutOfReach`."""
    translate: Callable[[str], str] = str
    number: Callable[[float], str] = number_in_english


class FrogvizError(Exception):
    """The base of every error that frogviz raises on purpose.

    `cause` and `remedy` are gettext messages, which `fields` fill in. Each may name an option, as
    in "Add {--level senior}." `option` is the keyword whose value is at fault, if one is.
    """

    def __init__(
        self, cause: str, remedy: str = "", /, *, option: str | None = None, **fields: object
    ) -> None:
        super().__init__(cause)
        self.cause, self.remedy, self.option, self.fields = cause, remedy, option, fields

    def worded(self, voice: Voice) -> str:
        """One line. A remedy is left out if it needs an option that the user cannot reach."""
        fields = _ErrorFields(voice, self.fields)
        line = voice.translate(self.cause).format_map(fields)
        with suppress(OutOfReach):
            line += f" {voice.translate(self.remedy).format_map(fields)}" if self.remedy else ""
        return line

    def __str__(self) -> str:
        return self.worded(Voice())


class _ErrorFields:
    """An error's fields and options, each worded as it is asked for."""

    def __init__(self, voice: Voice, fields: dict[str, object]) -> None:
        self._voice, self._fields = voice, fields

    def __getitem__(self, name: str) -> object:
        if name.startswith("--"):
            option, _, value = name[2:].partition(" ")
            return self._voice.option(option.replace("-", "_"), value)
        if name not in self._fields and name[0].isupper():
            text = str(self[name.lower()])
            return text[:1].upper() + text[1:]
        match self._fields[name]:
            case FrogvizError() as error:
                return error.worded(self._voice)
            case Translatable() as message:
                return self._voice.translate(message).format_map(self)
            case int() | float() as number:
                return self._voice.number(number)
            case other:
                return other


class BadInput(FrogvizError, ValueError):
    """A puzzle, move, option or file name that cannot be used."""


class CannotWrite(FrogvizError, OSError):
    """A file could not be written. Whatever was there before is untouched."""


class Undecided(FrogvizError):
    """A search reached its time or memory bound, so the answer is not known."""

    def __init__(self, message: str, limit: float = 0) -> None:
        super().__init__(message, limit=limit)
        self.bound = Bound(message, limit)


def nearest(given: str, choices: Collection[str]) -> str | None:
    """The choice that `given` may be a slip for."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(given.lower(), choices, n=1, cutoff=0.5)), None)


def unknown(kind: str, given: str, choices: Collection[str], option: str | None = None) -> BadInput:
    """The error for a misspelt name. `kind` is a message, such as "level"."""
    guess = nearest(given, choices)
    return BadInput(
        "Unknown {kind} {given!r}.",
        "Did you mean {guess!r}? Choose from: {choices}." if guess else "Choose from: {choices}.",
        option=option,
        kind=Translatable(kind),
        given=given[:40],
        guess=guess,
        choices=", ".join(choices),
    )


def choice(kind: str, given: str, choices: Collection[str], option: str | None = None) -> str:
    """The choice that `given` names, in any letter case."""
    name = given.strip().lower()
    if name not in choices:
        raise unknown(kind, given, choices, option)
    return name
