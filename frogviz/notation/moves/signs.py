"""Typed moves as signs that are the same in every language, so that no reader knows any words.

Each known word becomes one capital, padded with spaces so that indices stay the same. `R` and `G`
are the teams, `T` is "to", `N`, `E`, `S` and `W` are directions, `K` is a slide or a jump, and `M`
is the word "move". `X` is a team's letter where other letters are being tried: no reader takes it,
and none may pass it over. Words that are not known stay in lower case.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from frogviz.notation import typed
from frogviz.notation.naming import ENGLISH, USUAL, Naming, Vocabulary
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.spellings import also_unaccented
from frogviz.text import unaccented

_Teams = tuple[tuple[Team, str, str], ...]
"""Each with its letter and its name."""
_LABELS = 0xF0000
"""A place whose label is not a number becomes the private-use character this far on."""
PLACE = "(?:[0-9]++|[\U000f0001-\U0010fffd])"
UNKNOWN_WORD = r"[^\W\d_A-Z]++"
_SHORTEST_STEM = 3
_LETTER = r"[^\W\d_]"
_TIMES = re.compile("x(?=[0-9])|(?<=[0-9])x")
_ORDINAL_MARK = re.compile(r"\.?[ºª]")
_NEXT_WORD = re.compile(rf" ++({_LETTER}++|[0-9])")
_BETWEEN_PLACES = re.compile(rf"(?<=[0-9] ){_LETTER} ++[0-9]|(?<=[0-9]){_LETTER}[0-9]")
_SYMBOLS = str.maketrans(
    dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys("⇒⟶⟹➔➜➝➞➡↦⇨⭢\uf0e0", ">")
    | dict.fromkeys("←⇐⟵⬅\uf0df", "<")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("\t\u00a0\u2009\u202f\u3000\ufe0f|•·¡¿", " ")
    | {"↑": "N", "↓": "S", "×": "*", "\uff0c": ",", "\uff1b": ";"}
)


@dataclass
class Spelling:
    """The signs of whole words, and of letters that may be run together."""

    words: dict[str, str]
    letters: dict[str, str]
    doubles: frozenset[str] = frozenset()
    """Words that are also teams' letters, as the Spanish "a" may be."""
    by_context: bool = False
    """If not, those words are always letters."""

    def signs(self, text: str) -> str:
        known: dict[str, str] = {}

        def sign(found: re.Match[str]) -> str:
            word = found[0]
            if word in self.doubles and not (self.by_context and self._joins(found)):
                return self._as_letters(word) or word
            return known.get(word) or known.setdefault(word, self._as_word(word))

        if "x" not in self.letters:
            text = _TIMES.sub("*", text)
        return self._any_word.sub(sign, text)

    @cached_property
    def _any_word(self) -> re.Pattern[str]:
        phrases = _any_of([word for word in self.words if not word.isalpha()])
        return re.compile(rf"{phrases}|{_LETTER}+")

    def _as_word(self, word: str) -> str:
        sign = self.words.get(word) or self._as_letters(word) or self.words.get(unaccented(word))
        return (sign or word).ljust(len(word))

    def _as_letters(self, word: str) -> str | None:
        signs = [self.letters.get(each) or self.letters.get(unaccented(each), "") for each in word]
        return "".join(signs) if all(signs) else None

    def _joins(self, found: re.Match[str]) -> bool:
        """Whether a double stands as a word does: in "2 a 3", "de 2", "le lion", or in prose."""
        if _BETWEEN_PLACES.match(found.string, found.start()):
            return self.words[found[0]] == "T"
        following = _NEXT_WORD.match(found.string, found.end())
        if not following or self._as_letters(following[1]):
            return False
        if len(found[0]) == 1:
            return following[1].isalpha() and following[1] not in self.words
        return following[1] not in self.words or self.words[following[1]] in "RG"


def ways_to_spell(
    text: str, labels: dict[str, Place], naming: Naming | None, words: Vocabulary
) -> Iterator[str]:
    """The text in signs, likeliest first. `naming` is None where there are no teams."""
    folded = _with_labels_as_signs(text, labels, words)
    if not folded.isascii():
        folded = _ORDINAL_MARK.sub(lambda mark: ")".ljust(len(mark[0])), folded)
    teams = (
        tuple((team, naming.letters[team], naming.names[team]) for team in Team) if naming else ()
    )
    seen = set()
    for spelling in _spellings(teams, words):
        signs = spelling.signs(folded).replace("\r\n", " \n").translate(_SYMBOLS)
        if signs not in seen:
            seen.add(signs)
            yield signs


def without(signs: str, parts: Iterable[re.Match[str]]) -> str:
    """With spaces in place of these parts, so that indices stay the same."""
    kept = list(signs)
    for part in parts:
        kept[part.start() : part.end()] = " " * len(part[0])
    return "".join(kept)


def labelled_place(sign: str) -> Place:
    return ord(sign) - _LABELS


def own_labels(board: Board) -> dict[str, Place]:
    """Empty if the places are simply numbered."""
    if board.numbered:
        return {}
    return {board.label(place): place for place in board.places}


def _with_labels_as_signs(text: str, own: dict[str, Place], words: Vocabulary) -> str:
    """Folded. Case and accents matter only where they tell two labels apart."""
    labels = {label: place for label, place in own.items() if not label.isdecimal()}
    if not labels:
        return _folded(text)
    places = also_unaccented((_folded(label), place) for label, place in labels.items())
    # Whoever writes pad A as A means a word by "a".
    if re.search(_any_of(list(labels)), text):
        places = {name: places[name] for name in places.keys() - _joining_words(words)}

    def sign(found: re.Match[str]) -> str:
        place = labels.get(text[found.start() : found.end()]) or places.get(found[0])
        return chr(_LABELS + place).ljust(len(found[0])) if place else found[0]

    return re.sub(_any_of([*places, *map(_folded, labels)]), sign, _folded(text))


def _any_of(phrases: list[str]) -> str:
    longest_first = "|".join(map(re.escape, sorted(filter(None, phrases), key=len, reverse=True)))
    return rf"(?<![^\W_])(?:{longest_first or '(?!)'})(?![^\W_])"


def _folded(text: str) -> str:
    # The dotted capital I is the one letter that grows in lower case.
    return typed.plain(text).replace("İ", "i").lower()


def _spellings(teams: _Teams, vocabulary: Vocabulary) -> Iterator[Spelling]:
    """Numbers in words come last, for "one" is more often prose, and "un" an article."""
    for spelt_out in False, True:
        yield from _spellings_with(teams, vocabulary, spelt_out=spelt_out)


@lru_cache
def _spellings_with(teams: _Teams, vocabulary: Vocabulary, *, spelt_out: bool) -> list[Spelling]:
    """The teams' own letters and names win, then R and G, and then the initials of directions."""
    words = _joining_words(ENGLISH) | _joining_words(vocabulary)
    if spelt_out:
        words |= _numbers(ENGLISH) | _numbers(vocabulary)
    initials = _initials(ENGLISH) | _initials(vocabulary)
    if not teams:
        return [Spelling(words, initials)]
    names = _team_names({name: team for team, _, name in teams}, vocabulary)
    own = also_unaccented((_folded(letter), team.value) for team, letter, _ in teams)
    usual = {letter.lower(): team.value for team, letter in USUAL.letters.items()}
    # R and G may be mixed with the teams' own letters only if neither has changed sides.
    agree = all(own.get(letter, team) == team for letter, team in usual.items())
    unread = dict.fromkeys(own | usual, "X")
    doubles = frozenset(word for word in words.keys() - names if set(word) <= unread.keys())
    return [
        Spelling(words | names, unread | letters, doubles, by_context)
        for letters in (usual | own if agree else own, usual, initials)
        for by_context in ((True, False) if doubles else (False,))
    ]


def _listed(words: str) -> list[str]:
    return [word for each in words.split(",") if (word := _folded(each).strip())]


@lru_cache
def _joining_words(words: Vocabulary) -> dict[str, str]:
    lists = {" ": words.fillers, "M": words.moves, "K": words.kinds, "T": words.to}
    signs = {word: sign for sign, each in (lists | _ways(words)).items() for word in _listed(each)}
    return also_unaccented(signs.items())


def _numbers(words: Vocabulary) -> dict[str, str]:
    """A word shorter than its digits is left out, since indices must stay the same."""
    return also_unaccented(
        (form, str(number))
        for number, forms in enumerate(_listed(words.numbers), 1)
        for form in map(str.strip, forms.split("/"))
        if len(form) >= len(str(number))
    )


def _ways(words: Vocabulary) -> dict[str, str]:
    return {"N": words.up, "S": words.down, "W": words.left, "E": words.right}


def _initials(words: Vocabulary) -> dict[str, str]:
    return {word[0]: sign for sign, each in _ways(words).items() for word in _listed(each)[:1]}


def _team_names(own: dict[str, Team], vocabulary: Vocabulary) -> dict[str, str]:
    """English, then the language, then the style: the later wins."""
    names = {
        name: team.value
        for words in (ENGLISH, vocabulary)
        for team, listed in ((Team.LEFT, words.left_team), (Team.RIGHT, words.right_team))
        for name in _listed(listed)
    } | {_folded(name): team.value for name, team in own.items()}
    endings = {"", *_listed(ENGLISH.endings), *_listed(vocabulary.endings)}
    inflected = {
        stem + gained: team
        for name, team in names.items()
        for lost in endings
        if len(stem := name.removesuffix(lost)) >= _SHORTEST_STEM
        for gained in endings
    }
    return also_unaccented((inflected | names).items())
