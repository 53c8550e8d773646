"""Tells the numbers of a list from the numbers of places."""

from collections.abc import Iterator
from itertools import pairwise

from frogviz.notation.moves.tokens import (
    ARROWS,
    SEPARATORS,
    Kind,
    Token,
    Tokens,
    has,
    kinds_of,
    only,
    split_after,
    with_neighbours,
    without,
)

_ENDINGS = (Kind.STOP, Kind.CLOSE, Kind.COLON, Kind.ORDINAL)
_LINKS = (Kind.TO, *ARROWS)


def drop_punctuated_numbers(tokens: Tokens) -> Tokens:
    """Drop the numbers of `1. G 2. RR`, `(1) 4>3`, `1st: G` or `1: G`, which are never moves."""
    marked = [
        number
        for number, ending, following in _candidates(tokens)
        if ending.kind in _ENDINGS
        and (number.touches(ending) or ending.kind is Kind.COLON)
        and not (following.kind is Kind.NUMBER and ending.touches(following))
    ]
    # The full stop of "1) 3 2) 1." ends the text. "1. 2." alone is a run code.
    is_two_runs = kinds_of(tokens) == [Kind.NUMBER, Kind.STOP] * 2 and len(tokens[2].value) == 1
    if marked and marked[-1] is tokens[-2] and not is_two_runs:
        marked.pop()
    # A number with nothing after it is a move's, as in "1. 2. 1." and "1. 1 to 2. 2. 2 to 4".
    numbers = _counting_up(
        tokens, [number for number, item in _items(tokens, marked).items() if item]
    )
    return without(_cut_at(tokens, numbers), Kind.ORDINAL) if numbers else tokens


def drop_bare_numbers(tokens: Tokens, text: str) -> Tokens | None:
    """Drop 1, 2, 3… where one stands before every move: `1 G 2 R 3 R` is G, R, R.

    None if that is not so. A number is a count if it touches a letter, or comes before a plural.
    """
    bare = [
        number
        for number, following, _ in _candidates(tokens)
        if text[number.start].isdigit()
        and not number.touches(following)
        and not (following.kind is Kind.TEAM and text[following.start : following.end][-1] == "s")
    ]
    numbers, has_lines = _counting_up(tokens, bare), has(tokens[:-1], Kind.NEWLINE)
    for item in _items(tokens, numbers).values():
        count = len(only(item, Kind.NUMBER))
        is_jump = count == 2 and has(item, Kind.DASH, *_LINKS)
        if not item or (count and not is_jump and (has(item, Kind.TEAM) or not has_lines)):
            return None
    return _cut_at(tokens, numbers) if len(numbers) > 1 else None


def _candidates(tokens: Tokens) -> Iterator[tuple[Token, Token, Token]]:
    """Each number that does not end a jump, and the two tokens after it."""
    if _first(tokens).value not in ("0", "1"):
        return
    for (before, token, after), (_, _, later) in pairwise(with_neighbours(tokens)):
        is_joined = before.kind in _LINKS or (before.kind is Kind.DASH and before.touches(token))
        if token.kind is Kind.NUMBER and not is_joined:
            yield token, after, later


def _first(tokens: Tokens) -> Token:
    return next((token for token in tokens if token.kind not in SEPARATORS), tokens[0])


def _counting_up(tokens: Tokens, numbers: list[Token]) -> list[Token]:
    """The numbers that count up from the very first token, as a list's do.

    If several numbers start lines, only those are considered.
    """
    if not numbers or numbers[0] != _first(tokens):
        return []
    line_starts = set(map(_first, split_after(tokens, Kind.NEWLINE)))
    on_lines = [number for number in numbers if number in line_starts]
    listed: list[Token] = []
    for number in on_lines if len(on_lines) > 1 else numbers:
        if number.value == str(int(numbers[0].value) + len(listed)):
            listed.append(number)
    return listed if len(listed) >= len(on_lines) else []


def _items(tokens: Tokens, numbers: list[Token]) -> dict[Token, list[Token]]:
    """The tokens between each number and the next, without punctuation."""
    items: dict[Token, list[Token]] = {number: [] for number in numbers}
    item: list[Token] = []
    for token in without(tokens, Kind.NEWLINE, Kind.COMMA, *_ENDINGS) if numbers else ():
        if token in items:
            item = items[token]
        else:
            item.append(token)
    return items


def _cut_at(tokens: Tokens, numbers: list[Token]) -> list[Token]:
    """Replace each number, and its full stop, with a line's end, so that moves stay apart."""
    listed = set(numbers)
    return [
        Token(Kind.NEWLINE, "", token.start, token.end) if token in listed else token
        for before, token, _ in with_neighbours(tokens)
        if not (before in listed and before.touches(token) and token.kind is Kind.STOP)
    ]
