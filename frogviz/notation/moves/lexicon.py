"""Turns text into tokens, so that no reader knows any language's words or any team's letter.

`4 to 3, vert` is NUMBER TO NUMBER COMMA TEAM, and `GRR` is TEAM TEAM TEAM.
Fillers such as "then" give no token.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from frogviz.notation import typed
from frogviz.notation.moves.tokens import Direction, Kind, Token
from frogviz.notation.naming import ENGLISH, USUAL, Naming, Vocabulary
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.text import also_unaccented, unaccented

_Meaning = tuple[Kind, Any]
"""A token's kind and value."""
_WordMeanings = dict[str, _Meaning | None]
"""The meaning of each known word. A filler's is None."""

_SIGNS = {
    sign: kind
    for kind, signs in {
        Kind.COMMA: ",;+&\uff0c\uff1b",
        Kind.STOP: ".!",
        Kind.COLON: ":",
        Kind.SLASH: "/",
        Kind.DASH: "-",
        Kind.TIMES: "×*^",
        Kind.OPEN: "([{",
        Kind.CLOSE: ")]}",
        Kind.GAP: "_",
        Kind.HASH: "#",
        Kind.NEWLINE: "\n\r\v\f\x85\u2028\u2029",
    }.items()
    for sign in signs
}
_SAME_SIGNS = str.maketrans(
    dict.fromkeys("⇒⟶⟹➔➜➝➞➡↦⇨⭢\uf0e0", ">")
    | dict.fromkeys("←⇐⟵⬅\uf0df", "<")
    | dict.fromkeys("\t\u00a0\u2009\u202f\u3000\ufe0f|•·¡¿", " ")
    | {"İ": "i"}  # The one letter that grows in lower case.
)
_PIECE = r"[0-9]+|[^\W\d_]+|[-=]{0,3}>|<[-=]{0,3}|\.\.\.|-+|\r\n|[^ ]"
_ORDINALS = {"st", "nd", "rd", "th", "er", "re", "e", "ere", "eme", "o", "a"}
_TEAMS = [(Kind.TEAM, team) for team in Team]
_COUNTED = ((Kind.MOVE, ""), (Kind.HOP, ""))
"""A number before these may have thousands, as in "Solved in 1,088 moves"."""
_TIMES = re.compile("x(?:(?=[0-9])|(?<=[0-9]x))")
_NEXT_WORD = re.compile(r" +(\w+)")
_BETWEEN_NUMBERS = re.compile(r"(?<=[0-9] )\w +[0-9]|(?<=[0-9])\w[0-9]")
_SHORTEST_STEM = 3


class _Lexicon(NamedTuple):
    words: _WordMeanings
    letters: dict[str, _Meaning]
    """The meaning of each single letter. Letters may be run together, as in GRR."""
    prefers_letters: bool = False
    """Whether letters that spell a word, such as the Spanish "a", are always letters."""


def tokenisations(puzzle: Puzzle, text: str, naming: Naming) -> Iterator[list[Token]]:
    """The text as tokens, with the likeliest meanings of its letters first."""
    folded = _fold(text)
    labels = _labels_in(text, folded, puzzle.board, naming.vocabulary)
    for lexicon in _lexicons(puzzle, naming):
        yield _tokens(folded, lexicon, labels)


def _tokens(text: str, lexicon: _Lexicon, labels: dict[int, Token]) -> list[Token]:
    phrases = [word for word in lexicon.words if not word.isalpha()]
    text, label_end = text if "x" in lexicon.letters else _TIMES.sub("×", text), 0
    counted = [word for word, meaning in lexicon.words.items() if meaning in _COUNTED]
    count = rf"[0-9]{{1,3}}+[,. ][0-9]{{3}}(?= {_any_of(counted)})"
    # Spaces and pieces alternate, so their lengths give every piece's place at once.
    parts = re.split(f"(?! )({count}|{_any_of(phrases)}|{_PIECE})", text)
    edges = list(accumulate(map(len, parts)))
    signs = {piece: _sign(piece) for piece in set(parts[1::2]) - lexicon.words.keys()}
    tokens = []
    for piece, start, end in zip(parts[1::2], edges[::2], edges[1::2], strict=False):
        if start in labels:
            tokens.append(labels[start])
            label_end = labels[start].end
        elif start < label_end:
            continue
        elif sign := signs.get(piece):
            tokens.append(Token(sign[0], sign[1], start, end))
        else:
            tokens += _word_tokens(text, start, end, lexicon)
    return tokens


def _sign(piece: str) -> _Meaning | None:
    """The meaning of a number or a sign. None for a word, which may depend on its neighbours."""
    if piece[0].isalpha():
        return None
    if piece[0] in "0123456789":
        return Kind.NUMBER, re.sub("[,. ]", "", piece)
    if piece in "↑↓":
        return Kind.DIRECTION, Direction(piece)
    if ">" in piece or "<" in piece:
        return Kind.ARROW if ">" in piece else Kind.BACK_ARROW, piece
    # Three dots stand for moves that were left out.
    return Kind.OTHER if piece == "..." else _SIGNS.get(piece[0], Kind.OTHER), piece


def _word_tokens(text: str, start: int, end: int, lexicon: _Lexicon) -> Iterator[Token]:
    word = text[start:end]
    words, letters = lexicon.words, _as_letters(word, lexicon)
    known = word if word in words or letters else unaccented(word)
    if letters and known in words:
        # "le" in "le lion", and "a" in "2 a 3", are words even if they are the teams' letters too.
        following = _NEXT_WORD.match(text, end)
        leads_on = len(word) > 1 and following and not _as_letters(following[1], lexicon)
        is_word = leads_on or _BETWEEN_NUMBERS.match(text, start)
        is_name = len(word) > 1 and words[known] in _TEAMS
        if is_name or letters[0] not in _TEAMS or (is_word and not lexicon.prefers_letters):
            letters = []
    if letters:
        yield from (Token(*letter, at, at + 1) for at, letter in enumerate(letters, start))
    elif known in words:
        if meaning := words[known]:
            yield Token(*meaning, start, end)
    elif known in _ORDINALS and (word in "ºª" or text[start - 1 : start].isdigit()):
        yield Token(Kind.ORDINAL, word, start, end)
    else:
        yield Token(Kind.WORD, word, start, end)


def _as_letters(word: str, lexicon: _Lexicon) -> list[_Meaning]:
    """Each letter's meaning, or nothing unless they all have one."""
    known = lexicon.letters
    meanings = [known.get(letter) or known.get(unaccented(letter)) for letter in word]
    return list(filter(None, meanings)) if all(meanings) else []


def _labels_in(text: str, folded: str, board: Board, vocabulary: Vocabulary) -> dict[int, Token]:
    """A token for each pad's label in the text, by its index.

    Case and accents matter only if they tell two labels apart.
    """
    exact = {name: at for name, at in own_labels(board).items() if not name.isdecimal()}
    if not exact:
        return {}
    loose = also_unaccented((_fold(label), place) for label, place in exact.items())
    # Whoever writes pad A as A means a word by "a".
    if re.search(_any_of(exact), text):
        loose = {name: loose[name] for name in loose.keys() - _words_of(vocabulary)}
    return {
        found.start(): Token(Kind.LABEL, place, *found.span())
        for found in re.finditer(_any_of([*loose, *map(_fold, exact)]), folded)
        if (place := exact.get(text[found.start() : found.end()]) or loose.get(found[0]))
    }


def own_labels(board: Board) -> dict[str, Place]:
    """The place for each label of a graph's pads. Empty if the places are simply numbered."""
    return {} if board.numbered else {board.label(place): place for place in board.places}


def _lexicons(puzzle: Puzzle, naming: Naming) -> Iterator[_Lexicon]:
    """Each meaning that the letters could have, the likeliest first.

    That is the puzzle's own letters, the style's, R and G, and last L and R for directions.
    """
    vocabulary = naming.vocabulary
    words, initials = _words_of(ENGLISH) | _words_of(vocabulary), _initials(vocabulary)
    if not puzzle.has_teams:
        yield _Lexicon(words, initials)
        return
    words |= _team_names(tuple(naming.names.items()), vocabulary)
    signs = [dict(zip(Team, puzzle.signs[:2], strict=True))] if puzzle.signs else []
    alphabets = [
        also_unaccented((_fold(letter), (Kind.TEAM, team)) for team, letter in each.items())
        for each in (*signs, naming.letters, USUAL.letters)
    ]
    mixed = {letter: team for alphabet in alphabets for letter, team in alphabet.items()}
    # Alphabets may be mixed only if no letter has changed sides.
    if all(alphabet.items() <= mixed.items() for alphabet in alphabets):
        alphabets = [mixed]
    # Another alphabet's letter is no word, or it might be passed over as a remark.
    others: dict[str, _Meaning] = dict.fromkeys(mixed, (Kind.OTHER, ""))
    for letters in *alphabets, initials:
        yield _Lexicon(words, others | letters)
        if any(set(word) <= letters.keys() for word in words):
            yield _Lexicon(words, others | letters, prefers_letters=True)


@lru_cache
def _words_of(vocabulary: Vocabulary) -> _WordMeanings:
    words: _WordMeanings = dict.fromkeys(_split_list(vocabulary.fillers))
    kinds = {Kind.MOVE: vocabulary.moves, Kind.HOP: vocabulary.kinds, Kind.TO: vocabulary.to}
    words |= {word: (kind, "") for kind, listed in kinds.items() for word in _split_list(listed)}
    words |= {
        word: (Kind.DIRECTION, direction)
        for direction, listed in _directions(vocabulary)
        for word in listed
    }
    for number, forms in enumerate(_split_list(vocabulary.numbers), 1):
        words |= {form.strip(): (Kind.NUMBER, str(number)) for form in forms.split("/")}
    return also_unaccented(words.items())


def _directions(vocabulary: Vocabulary) -> Iterator[tuple[Direction, list[str]]]:
    lists = vocabulary.left, vocabulary.right, vocabulary.up, vocabulary.down
    return zip(Direction, map(_split_list, lists), strict=True)


def _initials(vocabulary: Vocabulary) -> dict[str, _Meaning]:
    ways = *_directions(ENGLISH), *_directions(vocabulary)
    return {
        word[0]: (Kind.DIRECTION, direction) for direction, listed in ways for word in listed[:1]
    }


@lru_cache
def _team_names(own: tuple[tuple[Team, str], ...], vocabulary: Vocabulary) -> dict[str, _Meaning]:
    """The team for each name, with and without its endings.

    Where names clash, the style's beats the language's, and that beats the English.
    """
    names = {
        name: team
        for words in (ENGLISH, vocabulary)
        for team, listed in ((Team.LEFT, words.left_team), (Team.RIGHT, words.right_team))
        for name in _split_list(listed)
    } | {_fold(name): team for team, name in own}
    endings = {"", *_split_list(ENGLISH.endings), *_split_list(vocabulary.endings)}
    inflected = {
        stem + gained: team
        for name, team in names.items()
        for lost in endings
        if len(stem := name.removesuffix(lost)) >= _SHORTEST_STEM
        for gained in endings
    }
    return also_unaccented((name, (Kind.TEAM, team)) for name, team in (inflected | names).items())


def _split_list(words: str) -> list[str]:
    return [word for each in words.split(",") if (word := _fold(each).strip())]


def _any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of these as whole words, the longest first."""
    longest_first = "|".join(map(re.escape, sorted(filter(None, phrases), key=len, reverse=True)))
    return rf"(?<![^\W_])(?:{longest_first or '(?!)'})(?![^\W_])"


def _fold(text: str) -> str:
    """Put text in lower case, with one sign for each arrow and space. Indices do not change."""
    return typed.normalised(text).translate(_SAME_SIGNS).lower()
