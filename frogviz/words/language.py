"""Whole sentences from gettext messages."""

from collections.abc import Callable, Iterable
from gettext import NullTranslations
from typing import NamedTuple

from frogviz.errors import Bound, FrogvizError, Voice, as_flag, number_in_english
from frogviz.notation.naming import USUAL, Naming, Vocabulary
from frogviz.puzzles.pieces import Team


class _MessageFields(dict[str, object]):
    def __missing__(self, name: str) -> str:
        """`{Team}` is `{team}` with a capital, for the start of a sentence."""
        if name.islower():
            raise KeyError(name)
        value = str(self[name.lower()])
        return value[:1].upper() + value[1:]


class Language(NamedTuple):
    """A catalogue of messages, and the way in which its language writes numbers."""

    source: str
    """The code or the path that `--lang` finds it by."""
    code: str
    direction: str
    messages: NullTranslations
    number: Callable[[float], str]
    untranslated: int = 0
    """How many messages a teacher's own catalogue lacks."""

    @property
    def is_english(self) -> bool:
        return self.code.partition("-")[0] == "en"

    def say(self, message: str, /, **fields: object) -> str:
        return self.messages.gettext(message).format_map(_MessageFields(fields))


def is_catalogue_path(lang: str) -> bool:
    """Whether a language is given as a teacher's own .po file, and not by its code or name."""
    return lang.lower().endswith(".po")


ENGLISH = Language("en", "en", "ltr", NullTranslations(), number_in_english)


class Words:
    """The translator: it says whole sentences in one language, and knows the teams' names."""

    def __init__(
        self,
        language: Language = ENGLISH,
        letters: dict[Team, str] = USUAL.letters,
        names: dict[Team, str] = USUAL.names,
        *,
        colours: dict[Team, str] | None = None,
    ) -> None:
        self.lang, self.direction = language.code, language.direction
        self._messages, self.is_english = language.messages, language.is_english
        self.say, self.number = language.say, language.number
        vocabulary = Vocabulary(*map(self.say, USUAL.vocabulary))
        self.naming = Naming(letters, names, vocabulary, language.messages)
        self.colours = colours or names
        """What the teams are called in colour, even where the `names` are their markings."""
        self.by_markings = colours is not None
        """Whether the left team's name already says that it is spotted."""

    def plural(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """Say the form of a message that suits `count`, which is also the field `{count}`."""
        form = self._messages.ngettext(one, many, count)
        return form.format_map(_MessageFields(fields, count=self.number(count)))

    def list_of(self, items: Iterable[object], *, either: bool = False) -> str:
        """Write a list as `1, 2 and 3` or, with `either`, as `1, 2 or 3`."""
        *others, last = map(str, items)
        if not others:
            return last
        if either:
            return self.say("{others} or {last}", others=", ".join(others), last=last)
        return self.say("{others} and {last}", others=", ".join(others), last=last)

    def file_size(self, size: int) -> str:
        if size >= 1e6:
            return self.say("{size} MB", size=self.number(round(size / 1e6, 1)))
        return self.say("{size} kB", size=self.number(max(1, round(size / 1e3))))

    def team(self, team: Team) -> str:
        return self.naming.names[team]

    def letter(self, team: Team) -> str:
        return self.naming.letters[team]

    def error(self, error: FrogvizError, option: Callable[[str, str], str] = as_flag) -> str:
        """Word an error in this language. `option` is as in `Voice`."""
        return error.worded(Voice(option, self._messages.gettext, self.number))

    def bound(self, bound: Bound) -> str:
        """Say which limit stopped a search."""
        return self.say(bound.message, limit=self.number(bound.limit))


def sentences(*wholes: str) -> str:
    """Join whole sentences with spaces. Empty ones are left out."""
    return " ".join(filter(None, wholes))
