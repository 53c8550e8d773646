"""Puzzles as text: `gapped 12`, `stack 9 without 2 5 target 4`, `RRR_GGG first red`."""

import re
from collections.abc import Iterable

from frogviz import limits
from frogviz.errors import BadInput, translatable, unknown
from frogviz.notation import typed
from frogviz.notation.names import graphs, stacking, swapping
from frogviz.notation.names.phrase import CLAUSES, FIX, HOUSE_RULE, Phrase, known_as
from frogviz.notation.naming import USUAL, Naming
from frogviz.puzzles.puzzle import Puzzle

_FORMS = stacking.FORMS | graphs.FORMS | swapping.FORMS
_FIRST_WORD = re.compile(r"[\s,-]*(fore[\s,-]*(?:and|&)[\s,-]*aft|[a-z]*)")
_RANGE = re.compile(r"(?<![0-9])([0-9]+)\s*(?:\.\.\.?|…)\s*([0-9]+)")


def puzzle(text: str, naming: Naming = USUAL) -> Puzzle:
    """The puzzle that `text` names: in the command line's notation, or by its heading."""
    try:
        return _named(text, naming)
    except BadInput:
        from frogviz.notation.names.headings import name_for_heading

        if name := name_for_heading(text, naming.messages, _FORMS):
            return _named(name, naming)
        raise


def _named(text: str, naming: Naming) -> Puzzle:
    plain = typed.normalised(text)
    if span := _range_in(plain):
        raise BadInput(
            "{span} is a range, and one puzzle is wanted.", "Give one number.", span=span[0][:30]
        )
    word, start = _form_word(plain)
    if word in _FORMS:
        form = _FORMS[word]
    elif swapping.is_position(plain):
        word, form, start = translatable("a written position"), swapping.WRITTEN, 0
    else:
        raise _not_a_puzzle(text, plain, word, start)
    return form.read(Phrase(text, plain, start, word, form, naming))


def puzzles(text: str, naming: Naming = USUAL) -> list[Puzzle]:
    """One puzzle, or each of a range such as `gapped 4..20`."""
    span = _range_in(typed.normalised(text))
    if not span:
        return [puzzle(text, naming)]
    low, high = map(typed.number, span.groups())
    if low > high:
        raise BadInput(
            "The range {low}..{high} runs backwards.",
            "Write it as {high}..{low}.",
            low=str(low),
            high=str(high),
        )
    limits.check_size("puzzles", high - low + 1, limits.RANGE, "Give a shorter range.")
    before, after = text[: span.start()], text[span.end() :]
    # Grids have odd sides only.
    stride = 2 if "grid" in before.lower() else 1
    return [puzzle(f"{before}{n}{after}", naming) for n in range(low, high + 1, stride)]


def split_names(words: Iterable[str]) -> list[str]:
    """Several puzzles' words, as a shell splits them, put back together as one text for each."""
    texts: list[str] = []
    for word in words:
        if texts and not _starts_a_name(typed.normalised(word), typed.normalised(texts[-1])):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return [text.strip().rstrip(",;") for text in texts]


def _starts_a_name(word: str, so_far: str) -> bool:
    waiting = re.search(r"(from|first|swap|grid|row)\s*$", so_far)
    is_position = swapping.has_gap(word) and not re.search("[0-9]", word)
    if so_far.startswith("graph") and re.fullmatch(r"\w+-\w+,?", word):
        return False  # An edge, whatever its pads are called.
    names_a_form = _form_word(word)[0] in _FORMS or word.strip() == "fore"
    return names_a_form or (is_position and not waiting)


def _form_word(plain: str) -> tuple[str, int]:
    """The first word, and where it ends."""
    found = _FIRST_WORD.match(plain)
    assert found
    return "fore-and-aft" if re.fullmatch("(?s)fore.+aft", found[1]) else found[1], found.end()


def _range_in(plain: str) -> re.Match[str] | None:
    # In a position, dots are empty pads.
    return _RANGE.search(plain.partition("from")[0])


def _not_a_puzzle(text: str, plain: str, word: str, index: int) -> BadInput:
    if house_rule := re.match(rf"\W*({HOUSE_RULE})(?![a-z])", plain):
        word = known_as(house_rule[1])
    if known_as(word) in CLAUSES:
        return BadInput(
            "{word!r} goes after a puzzle.",
            "Try: {example}.",
            word=word,
            example=CLAUSES[known_as(word)],
        )
    if word:
        return unknown("puzzle", word, _FORMS)
    if index < len(plain):
        return typed.unexpected(text, index, FIX)
    return BadInput("No puzzle was given.", FIX)
