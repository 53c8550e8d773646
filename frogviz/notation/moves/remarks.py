"""Tells the moves in a text from what is said about them: titles, labels, counts and comments."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, pairwise, takewhile
from typing import NamedTuple

from frogviz.notation.moves.tokens import (
    ARROWS,
    PLACES,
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

_COUNT = (Kind.NUMBER, Kind.MOVE)
_CONTENT = set(Kind) - {*SEPARATORS, Kind.HASH}


class TextParts(NamedTuple):
    """A text, sorted into the moves and what is said about them."""

    table: list[Token] | None
    """The jumps in a table of step, position and move, if there is one."""
    statements: Sequence[Tokens]
    """Each gives the whole game, as `Moves: G RR` and `Run code: 1-2` both do."""
    asides: list[Token]
    """Labels, counts and comments. A number or a letter in one may be a move."""
    prose: list[Token]
    """Other words that were passed over, such as `then do it backwards`. They may be moves."""
    comments: Sequence[Tokens] = ()
    """Each `# with words` that ends a line."""


class _Purpose(Enum):
    LABEL = auto()  # `Run code:`, after which the game is told afresh
    ASIDE = auto()  # a title or a count
    PROSE = auto()
    MOVES = auto()


def split_remarks(tokens: Tokens) -> TextParts:
    """Sort a text by its form alone. `reading` refuses it if what is set aside may be a move."""
    if not has(tokens, Kind.WORD, Kind.MOVE, Kind.NEWLINE):
        return TextParts(None, [tokens] if has(tokens, *_CONTENT) else [], [], [])
    lines, notes = zip(*map(_split_note, split_after(tokens, Kind.NEWLINE)), strict=True)
    table, rest = _split_table([line for line in lines if without(line, Kind.NEWLINE)])
    asides, prose = list(chain(*notes)), list[Token]()
    statements: list[list[Token]] = [[]]
    for purpose, clause in _purposes(_clauses(rest), has_begun=table is not None):
        if purpose is _Purpose.MOVES:
            statements[-1] += without(clause, Kind.MOVE)
        elif purpose is _Purpose.PROSE:
            prose += only(clause, Kind.WORD)
        else:
            asides += clause
        if purpose is _Purpose.LABEL:
            statements.append([])
    comments = [without(note, Kind.NEWLINE) for note in notes if kinds_of(note[:1]) == [Kind.HASH]]
    return TextParts(table, list(filter(_content, statements)), asides, prose, comments)


def _purposes(clauses: Iterable[Tokens], has_begun: bool) -> Iterator[tuple[_Purpose, Tokens]]:
    """What each clause is. A title must come before the moves have begun."""
    follows_count = False
    for clause in clauses:
        is_count = _is_count(clause) or (follows_count and _explains_count(clause))
        follows_count = is_count and clause[-1].kind is not Kind.NEWLINE
        if clause[-1].kind is Kind.COLON and (is_count or _is_name(clause)):
            yield _Purpose.LABEL, clause
        elif is_count or (not has_begun and _is_title(clause)):
            yield _Purpose.ASIDE, clause
        # One unknown word alone might be a misspelt colour.
        elif _is_words(clause) and len(only(clause, Kind.WORD, Kind.MOVE)) > 1:
            yield _Purpose.PROSE, clause
        else:
            yield _Purpose.MOVES, clause
            has_begun = has_begun or bool(without(_content(clause), Kind.MOVE))


def _content(tokens: Tokens) -> list[Token]:
    return [token for token in tokens if token.kind in _CONTENT]


def _jumps(tokens: Tokens) -> list[Tokens]:
    return [
        (source, link, target)
        for source, link, target in with_neighbours(tokens)
        if link.kind in (Kind.ARROW, Kind.TO, Kind.DASH)
        and (source.kind in PLACES and target.kind in PLACES)
    ]


def _names_a_move(tokens: Tokens) -> bool:
    is_other_letter = any(not token.value for token in only(tokens, Kind.OTHER))
    return has(tokens, Kind.TEAM, Kind.GAP, *ARROWS) or is_other_letter or bool(_jumps(tokens))


def _split_note(line: list[Token]) -> tuple[list[Token], list[Token]]:
    """Split a line from a note that ends it: `# with hints` or `(8 moves)`.

    A # with no words after it is a missing cell of a board, and starts no note.
    """
    start = len(line)
    if hashes := only(line, Kind.HASH):
        note = line[line.index(hashes[0]) :]
        if has(note, Kind.WORD) and not _jumps(note):
            start -= len(note)
    elif tuple(kinds_of(ending := _content(line[-5:])[-2:])) == _COUNT:
        before = line[max(0, line.index(ending[0]) - 1)]
        is_set_off = before.value in (",", "-", "=") and not before.touches(ending[0])
        if is_set_off or before.kind is Kind.OPEN:
            start = line.index(before)
    return line[:start] + only(line[start:], Kind.NEWLINE), line[start:]


def _split_table(lines: list[list[Token]]) -> tuple[list[Token] | None, list[Token]]:
    """The jumps in the table that `solve`, `check` and the game print, and what else is said.

    Its rows count from 0, and each but the first ends in a jump. Lines of words may come above it.
    """
    above = takewhile(lambda line: line[0].kind is not Kind.NUMBER and has(line, Kind.WORD), lines)
    top = len(list(above))
    jumps, end = list[Token](), top
    for step, row in enumerate(lines[top:]):
        found = _jumps(without(row[1:], Kind.DASH))
        ends_well = [jump[-1] for jump in found] == (_content(row)[-1:] if step else [])
        if row[0].value != str(step) or len(_content(row)) < 3 or not ends_well:
            break
        jumps += [token for jump in found for token in jump]
        end += 1
    # A lone row 0 may be moves that count from 0, unless it has headings and a verdict.
    headings = lines[top - 1] if top else []
    is_headed = len(only(headings, Kind.WORD, Kind.MOVE)) > 2 and not has(headings, Kind.NUMBER)
    is_only_the_start = is_headed and top < end < len(lines) and lines[end][0].kind not in PLACES
    if not jumps and not is_only_the_start:
        return None, _drop_alt_text([token for line in lines for token in line])
    return jumps, list(_drop_verdicts([token for line in lines[end:] for token in line]))


def _drop_alt_text(tokens: list[Token]) -> list[Token]:
    """Keep only the moves of a picture's alt text: `Heading: verdicts. Moves: G RR G.`"""
    first, *others = split_after(tokens, Kind.STOP) or [[]]
    if others and kinds_of([*others[-1][:2], tokens[-1]]) == [Kind.MOVE, Kind.COLON, Kind.STOP]:
        heading, *verdict = split_after(first, Kind.COLON)
        is_puzzle = has(heading, Kind.NUMBER, Kind.GAP) or not _names_a_move(heading)
        if verdict and heading[0].kind is Kind.WORD and is_puzzle:
            return list(_drop_verdicts(tokens[len(heading) :]))
    return tokens


def _drop_verdicts(tokens: list[Token]) -> Iterator[Token]:
    """Drop frogviz's own sentences, which name a team or a jump only to discuss a move."""
    discusses_a_move = False
    for sentence in split_after(tokens, Kind.STOP, Kind.NEWLINE):
        pairs = list(pairwise(kinds_of(sentence)))
        is_prose = sentence[-1].kind is Kind.STOP and has(sentence, Kind.WORD)
        discusses_a_move = discusses_a_move or (is_prose and _COUNT[::-1] in pairs)
        if not is_prose or (_names_a_move(sentence) and not (discusses_a_move or _COUNT in pairs)):
            yield from sentence


def _clauses(tokens: Tokens) -> Iterator[list[Token]]:
    """Split tokens after each colon, full stop and line's end, but not after a list's `1.`."""
    clause: list[Token] = []
    for part in split_after(tokens, Kind.COLON, Kind.STOP, Kind.NEWLINE):
        clause += part
        if kinds_of(clause) != [Kind.NUMBER, Kind.STOP]:
            yield clause
            clause = []
    yield from filter(None, [clause])


def _is_words(clause: Tokens) -> bool:
    """Whether a clause has only words and at most one number, as `Task 2` has."""
    kinds = kinds_of(without(_content(clause), Kind.MOVE))
    if kinds[:1] != [Kind.WORD] or kinds.count(Kind.NUMBER) > 1:
        return False
    return not (_names_a_move(clause) or has(clause, Kind.DIRECTION, Kind.LABEL))


def _is_name(clause: Tokens) -> bool:
    """Whether a clause with a colon is like `Run code:` or `Moves:`."""
    return _is_words(clause) or kinds_of(clause[:-1]) == [Kind.MOVE]


def _is_title(clause: Tokens) -> bool:
    """Whether a clause is like `My answer` or `Task 2`. `Whichever is nearest` may be a move."""
    return _is_words(clause) and _content(clause)[-1].kind in _COUNT


def _is_count(clause: Tokens) -> bool:
    """Whether a clause is like `8 moves` or `Solved in 8 moves`. `3 moves across` names a pad."""
    stands_alone = len(without(_content(clause), Kind.TO)) == len(_COUNT)
    return _COUNT in pairwise(kinds_of(clause)) and (stands_alone or _is_words(clause))


def _explains_count(clause: Tokens) -> bool:
    """Whether a clause is like `no frog can move` or `4 jumps and 4 slides`, after a count."""
    kinds = kinds_of(_content(clause))
    is_tally = kinds[::2] == [Kind.NUMBER] * 2 and {*kinds[1::2]} <= {Kind.HOP, Kind.MOVE}
    return is_tally or (_is_words(clause) and kinds.count(Kind.WORD) > 1)
