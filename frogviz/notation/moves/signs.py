"""Typed moves as signs that are the same in every language, so that no reader knows any words.

Each known word becomes one capital, padded with spaces so that indices stay the same. `R` and `G`
are the teams, `T` is "to", `N`, `E`, `S` and `W` are directions, `K` is a slide or a jump, and `M`
is the word "move". Words that are not known stay in lower case.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from frogviz.notation import typed
from frogviz.notation.naming import ENGLISH, USUAL, Naming, Vocabulary
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.pieces import Team

_LABELS = 0xF0000
"""A place whose label is not a number becomes the private-use character this far on."""
PLACE = "(?:[0-9]++|[\U000f0001-\U0010fffd])"
UNKNOWN_WORD = r"[^\W\d_A-Z]++"
_SHORTEST_STEM = 3
_LETTER = r"[^\W\d_]"
_TIMES = re.compile("x(?=[0-9])|(?<=[0-9])x")
_SYMBOLS = str.maketrans(
    dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys("⇒⟶⟹➔➜➝➞➡↦⇨⭢\uf0e0", ">")
    | dict.fromkeys("←⇐⟵⬅\uf0df", "<")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("\t\u00a0\u2009\u202f\u3000\ufe0f|•·", " ")
    | {"↑": "N", "↓": "S", "×": "*", "\uff0c": ",", "\uff1b": ";"}
)


class Spelling(NamedTuple):
    """The signs of whole words, and of letters that may be run together."""

    words: dict[str, str]
    letters: dict[str, str]

    def signs(self, text: str) -> str:
        @cache
        def sign(word: str) -> str:
            if word in self.words:
                return self.words[word].ljust(len(word))
            if self.letters.keys() >= set(word):
                return "".join(self.letters[letter] for letter in word)
            return word

        if "x" not in self.letters:
            text = _TIMES.sub("*", text)
        phrases = _any_of([word for word in self.words if not word.isalpha()])
        words = re.compile(rf"{phrases}|{_LETTER}+")
        return words.sub(lambda word: sign(word[0]), text)


def ways_to_spell(
    text: str, labels: dict[str, Place], naming: Naming | None, words: Vocabulary
) -> Iterator[str]:
    """The text in signs, likeliest first. `naming` is None where there are no teams."""
    folded = _folded(_with_labels_as_signs(text, labels))
    for spelling in _spellings(naming, words):
        yield spelling.signs(folded).replace("\r\n", " \n").translate(_SYMBOLS)


def blank(signs: str) -> str:
    return " " * len(signs)


def labelled_place(sign: str) -> Place:
    return ord(sign) - _LABELS


def own_labels(board: Board) -> dict[str, Place]:
    """Empty if the places are simply numbered."""
    if board.numbered:
        return {}
    return {board.label(place): place for place in board.places}


def _with_labels_as_signs(text: str, own: dict[str, Place]) -> str:
    labels = {label: place for label, place in own.items() if not label.isdecimal()}
    if not labels:
        return text
    places = {_folded(label): place for label, place in labels.items()} | labels

    def sign(found: re.Match[str]) -> str:
        place = places.get(found[0]) or places.get(_folded(found[0]))
        return chr(_LABELS + place).ljust(len(found[0])) if place else found[0]

    return re.sub(_any_of(list(labels)), sign, text, flags=re.IGNORECASE)


def _any_of(phrases: list[str]) -> str:
    longest_first = "|".join(map(re.escape, sorted(filter(None, phrases), key=len, reverse=True)))
    return rf"(?<![^\W_])(?:{longest_first or '(?!)'})(?![^\W_])"


def _folded(text: str) -> str:
    # The dotted capital I is the one letter that grows in lower case.
    return typed.plain(text).replace("İ", "i").lower()


def _spellings(naming: Naming | None, vocabulary: Vocabulary) -> Iterator[Spelling]:
    """The teams' own letters and names win, then R and G, and then the initials of directions."""
    joining = _joining_words(ENGLISH) | _joining_words(vocabulary)
    initials = _initials(ENGLISH) | _initials(vocabulary)
    names: dict[str, str] = {}
    if naming:
        names = _team_names(naming)
        own, usual = _team_letters(naming), _team_letters(USUAL)
        # R and G may be mixed with the teams' own letters only if neither has changed sides.
        agree = all(own.get(letter, team) == team for letter, team in usual.items())
        for letters in usual | own if agree else own, usual:
            spare = {word: sign for word, sign in joining.items() if set(word) - set(letters)}
            yield Spelling(spare | names, letters)
    yield Spelling(joining | names, initials)


def _listed(words: str) -> list[str]:
    return [word for each in words.split(",") if (word := _folded(each).strip())]


@lru_cache
def _joining_words(words: Vocabulary) -> dict[str, str]:
    lists = {" ": words.fillers, "M": words.moves, "K": words.kinds, "T": words.to}
    return {word: sign for sign, each in (lists | _ways(words)).items() for word in _listed(each)}


def _ways(words: Vocabulary) -> dict[str, str]:
    return {"N": words.up, "S": words.down, "W": words.left, "E": words.right}


def _initials(words: Vocabulary) -> dict[str, str]:
    return {word[0]: sign for sign, each in _ways(words).items() for word in _listed(each)[:1]}


def _team_letters(naming: Naming) -> dict[str, str]:
    return {_folded(letter): team.value for team, letter in naming.letters.items()}


def _team_names(naming: Naming) -> dict[str, str]:
    """English, then the language, then the style: the later wins."""
    names = {
        name: team.value
        for words in (ENGLISH, naming.vocabulary)
        for team, listed in ((Team.LEFT, words.left_team), (Team.RIGHT, words.right_team))
        for name in _listed(listed)
    } | {_folded(name): team.value for team, name in naming.names.items()}
    endings = {"", *_listed(ENGLISH.endings), *_listed(naming.vocabulary.endings)}
    inflected = {
        stem + gained: team
        for name, team in names.items()
        for lost in endings
        if len(stem := name.removesuffix(lost)) >= _SHORTEST_STEM
        for gained in endings
    }
    return inflected | names
