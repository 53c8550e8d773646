"""A puzzle's name, cut into its words and what follows each."""

import re
from collections.abc import Callable
from typing import NamedTuple

from frogviz.errors import BadInput, translatable, unknown
from frogviz.notation import typed
from frogviz.notation.naming import Naming
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.rule_book import RULES

FIX = translatable("Name a puzzle, such as swap 3, gapped 12, row 1011101 or RRR_GGG.")
CLAUSES = {
    "without": "stack 9 without 2 5",
    "target": "stack 7 target 3",
    "top": "stack 7 top 2",
    "first": "swap 3 first red",
    "from": "stack 5 from 02111",
    **{rule.word: f"swap 3 {rule.example}" for rule in RULES},
}
"""The words that can follow a puzzle, each with an example."""
HOUSE_WORDS = tuple(rule.word for rule in RULES)
_HOUSE_SPELLINGS = {typed: rule.word for rule in RULES for typed in (rule.word, *rule.also_typed)}
_SYNONYMS = {
    "toad": "target",
    "lazy": "target",
    "queen": "top",
    **{typed.replace("-", ""): word for typed, word in _HOUSE_SPELLINGS.items()},
}
# The longest is tried first, since one word may begin another.
HOUSE_RULE = "|".join(sorted(_HOUSE_SPELLINGS, key=len, reverse=True)).replace("-", r"[\s,_-]*")
"""A pattern for the word of any house rule, however it is joined."""
# A house rule may be joined on: `swap 3 with jump-any and both-ways`.
_CLAUSE = re.compile(
    rf"(?:(?:\+|&|\band\b|\bwith\b)\s*(?={HOUSE_RULE})|(?<![a-z]))"
    rf"(without|target|top|first|from|queen|toad|lazy(?=[\s-]+toad)|{HOUSE_RULE})"
    r"(?:[\s-]+toad)?(?:\s+on)?(?:\s+pad)?(?![a-z])"
)


class Form(NamedTuple):
    """One way to start a name."""

    read: Callable[["Phrase"], Puzzle]
    clauses: tuple[str, ...]
    example: str
    own: str = ""
    """A pattern for text of its own, in which nothing is taken for one of those words."""


def known_as(word: str) -> str:
    return _SYNONYMS.get(re.sub("[^a-z]", "", word), word)


def before_clauses(plain: str) -> str:
    """A text up to the first of the words that can follow a puzzle."""
    return _CLAUSE.split(plain, maxsplit=1)[0]


class Phrase:
    """A name, split at its words: in `stack 9 without 2`, phrase["without"] is " 2".

    `word` is the first word, which names the form, and the text after it begins at `start`.
    """

    def __init__(
        self, text: str, plain: str, start: int, word: str, form: Form, naming: Naming
    ) -> None:
        if " " not in plain.strip():
            plain = re.sub(r"(?<=\w)-|(?<=[a-z]{4})_(?=[0-9])", ",", plain)  # A slug, or like one.
        self.word, self.naming = word, naming
        self._text, self._plain, self._form = text, plain, form
        self._spans: dict[str, tuple[int, int]] = {}
        own = re.compile(form.own).match(plain, start)
        for clause in _CLAUSE.finditer(plain, own.end() if own else start):
            if form.own and known_as(clause[1]) in HOUSE_WORDS:
                continue  # A graph may have a pad of that name.
            self._spans[word] = start, clause.start()
            word, start = known_as(clause[1]), clause.end()
            if word in self._spans:
                raise BadInput("The word {word!r} is given twice.", "Give it once.", word=word)
            if word not in form.clauses:
                given = word if word in HOUSE_WORDS else clause[1]
                raise BadInput(
                    "{given!r} does not go with {form}.",
                    "Try: {example}.",
                    given=given,
                    form=self.word,
                    example=CLAUSES[word],
                )
        self._spans[word] = start, len(plain)

    def __contains__(self, word: str) -> bool:
        return word in self._spans

    def __getitem__(self, word: str) -> str:
        return self._plain[slice(*self._spans[word])]

    def as_typed(self, word: str) -> str:
        """The text after a word, with its capitals and dashes."""
        return self._text[slice(*self._spans[word])]

    def with_dashes(self, word: str) -> str:
        """The text after a word in lower case, without the dashes that only join a slug."""
        start, end = self._spans[word]
        text = typed.normalised(self._text[start:end])
        if " " in self._plain.strip():
            return text
        text = text.removeprefix("-") if start else text
        return text.removesuffix("-") if end < len(self._plain) else text

    def only(self, word: str, allowed: str, fix: str = FIX) -> str:
        """The text after a word, which may hold separators and the characters `allowed`."""
        start, end = self._spans[word]
        if stray := re.compile(rf"[^{allowed}\s,-]").search(self._plain, start, end):
            if misspelt := re.compile("[a-z]{3,}(?![_/])").match(self._plain, stray.start(), end):
                error = unknown("word after {form},", misspelt[0], self._form.clauses)
                error.fields["form"] = self.word
                raise error
            raise typed.unexpected(self._text, stray.start(), fix)
        return self._plain[start:end]

    def numbers(self, word: str, fewest: int, most: int) -> list[int]:
        after = self.only(word, "0-9")
        if span := re.search(r"(?<![0-9])[0-9]{1,15}\s*-\s*[0-9]{1,15}", after):
            raise BadInput(
                "{given!r} could be a range or two numbers.",
                "List each number, with spaces.",
                given=span[0],
            )
        numbers = re.findall(r"(?:(?<=[\s,])-)?[0-9]+", after)
        if not fewest <= len(numbers) <= most:
            raise BadInput(
                "{word!r} needs a number."
                if len(numbers) < fewest
                else "{word!r} has too many numbers.",
                "Write it as: {example}.",
                word=word,
                example=CLAUSES.get(word, self._form.example),
            )
        return [typed.number(digits) for digits in numbers]

    def number(self, word: str) -> int:
        return self.numbers(word, 1, 1)[0]
