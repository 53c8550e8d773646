"""Whole sentences from gettext messages."""

from collections.abc import Iterable
from gettext import NullTranslations

from frogviz.errors import Bound
from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.pieces import Team


class _Fields(dict[str, object]):
    def __missing__(self, name: str) -> str:
        """`{Team}` is `{team}` with a capital, for the start of a sentence."""
        if name.islower():
            raise KeyError(name)
        value = str(self[name.lower()])
        return value[:1].upper() + value[1:]


class Words:
    """One language, and what the teams are called in it."""

    def __init__(self, naming: Naming = USUAL) -> None:
        self.lang = "en"
        self.naming = naming
        self.catalogue = NullTranslations()

    def say(self, message: str, /, **fields: object) -> str:
        return self.catalogue.gettext(message).format_map(_Fields(fields))

    def plural(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """The form that suits `count`, which is also the field `{count}`."""
        form = self.catalogue.ngettext(one, many, count)
        return form.format_map(_Fields(fields, count=self.number(count)))

    def number(self, value: float) -> str:
        return f"{value:,}" if isinstance(value, int) else f"{value:,g}"

    def listed(self, items: Iterable[object], *, either: bool = False) -> str:
        """`1, 2 and 3`, or with `either`, `1, 2 or 3`."""
        *others, last = map(str, items)
        if not others:
            return last
        if either:
            return self.say("{others} or {last}", others=", ".join(others), last=last)
        return self.say("{others} and {last}", others=", ".join(others), last=last)

    def team(self, team: Team) -> str:
        return self.naming.names[team]

    def letter(self, team: Team) -> str:
        return self.naming.letters[team]

    def bound(self, bound: Bound) -> str:
        return self.say(bound.message, limit=self.number(bound.limit))


def sentences(*wholes: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, wholes))
