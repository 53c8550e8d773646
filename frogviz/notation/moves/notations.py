"""A reader for each way of writing moves, and the names that `--notation` gives them.

A reader takes every token and gives clues, or else raises `Mismatch`. It never plays a move.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from frogviz.errors import BadInput, choice
from frogviz.notation.moves.following import Clue, Unclear
from frogviz.notation.moves.lexicon import own_labels
from frogviz.notation.moves.positions import read_positions, read_spaced_positions
from frogviz.notation.moves.tokens import (
    ARROWS,
    PLACES,
    Direction,
    Kind,
    Mismatch,
    Token,
    Tokens,
    each_move,
    has,
    kinds_of,
    only,
    with_neighbours,
    without,
)
from frogviz.puzzles.board import Place
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

Reader = Callable[[Puzzle, Tokens], Iterable[Clue]]
FROM_ZERO = "-from-0"
_TEAM, _NUMBER = (Kind.TEAM,), (Kind.NUMBER,)
_LINK = (*ARROWS, Kind.TO, Kind.DASH, Kind.COLON, Kind.SLASH, Kind.STOP)
_LONGEST_NUMBER = 15


def _maybe(*kinds: Kind) -> tuple[Kind | None, ...]:
    """A slot for `each_move` that takes one of these kinds, or stays empty."""
    return *kinds, None


def read_jumps(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `1>2`, `1 to 2`, `1-2`, `2←1`, `green 5>4`, and the chain `1>2>4`."""
    place = _place_reader(puzzle)
    shape = _maybe(Kind.TEAM), _maybe(Kind.COLON), PLACES, _maybe(Kind.DIRECTION), _LINK, PLACES
    for team, _, one, _, link, other in each_move(_split_chains(tokens), *shape):
        source, target = (other, one) if link.kind is Kind.BACK_ARROW else (one, other)
        yield Clue((team or one).start, place(source), place(target), team and team.value)


def _split_chains(tokens: Tokens) -> list[Token]:
    """Turn `1>2>4` or `1-2-4` into `1>2 2>4`. A dash with spaces, in `1-2 - 3-4`, joins nothing."""
    unchained = []
    for before, token, after in with_neighbours(tokens):
        unchained.append(token)
        if before.kind is after.kind and token.kind in PLACES:
            is_dash = after.kind is Kind.DASH and before.touches(token) and token.touches(after)
            if is_dash or after.kind in (Kind.TO, *ARROWS):
                unchained.append(token)
    return unchained


def read_pairs(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `(1,2) (2,4)`, `[[1, 2], [2, 4]]`, `1 2, 2 4` or `12 24`."""
    place, stops = _place_reader(puzzle), only(tokens, *PLACES)
    if puzzle.board.size < 10 and len(stops) > 1 and {len(str(s.value)) for s in stops} == {2}:
        tokens = _split_digits(tokens)
    for source, _, target in each_move(tokens, PLACES, _maybe(Kind.COMMA), PLACES):
        yield Clue(source.start, place(source), place(target))


def read_directions(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `1 right, 5 left`, `1R 5L` or `2→`. In swap, also `left, up` or `← →`."""
    place = _place_reader(puzzle)
    # Either every move names its place, or none does.
    named = PLACES if has(tokens, *PLACES) or not puzzle.has_teams else _maybe()
    shape = (
        _maybe(Kind.TEAM),
        named,
        _maybe(Kind.COLON, Kind.TO, Kind.DASH),
        (Kind.DIRECTION, *ARROWS),
    )
    for team, source, _, sign in each_move(tokens, *shape):
        direction = {Kind.ARROW: Direction.RIGHT, Kind.BACK_ARROW: Direction.LEFT}.get(
            sign.kind, sign.value
        )
        at = (team or source or sign).start
        yield Clue(at, source and place(source), team=team and team.value, direction=direction)


def read_colours(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `G RR G`, `green, red` or `G → R`."""
    for team, _ in each_move(tokens, _TEAM, _maybe(Kind.ARROW)):
        yield Clue(team.start, team=team.value)


def read_counted(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `1G 2R 2G`, `G 2×R` or `two reds`."""
    _check_numbers_touch(tokens, team_after=True)
    for count, _, team in each_move(tokens, _maybe(Kind.NUMBER), _maybe(Kind.TIMES), _TEAM):
        yield Clue((count or team).start, team=team.value, times=_number(count) if count else 1)


def read_counted_after(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `G1 R2` or `G R×2`."""
    _check_numbers_touch(tokens, team_after=False)
    for team, _, count in each_move(tokens, _TEAM, _maybe(Kind.TIMES), _maybe(Kind.NUMBER)):
        yield Clue(team.start, team=team.value, times=_number(count) if count else 1)


def _check_numbers_touch(tokens: Tokens, *, team_after: bool) -> None:
    """Refuse a number that touches a letter on the wrong side: `G R2 G` is not G, R, 2G."""
    for before, token, after in with_neighbours(tokens):
        on_left = before.kind is Kind.TEAM and before.touches(token)
        on_right = after.kind is Kind.TEAM and token.touches(after)
        if token.kind is Kind.NUMBER and on_left != on_right and on_right != team_after:
            raise Mismatch(token.start)


def read_places(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read the place of each frog that moves: `4 2 1 3`, `4213`, `G4 R2` or `4G 2R`.

    The gap's path, `3>4>2`, lists the same places after its own.
    """
    _check_is_one_list(tokens)
    if 0 < len(only(tokens[1:], Kind.DASH)) < len(only(tokens, Kind.NUMBER)) - 1:
        raise Mismatch(0)  # "1 3-2" has a jump in it.
    if len(tokens) > 3 and set(kinds_of(tokens[1::2])) == {Kind.ARROW}:
        gaps = set(puzzle.board.pads) - puzzle.pieces(puzzle.start).keys()
        tokens = tokens[2::2] if [*map(str, gaps)] == [tokens[0].value] else tokens[::2]
    if puzzle.board.size < 10 and len(tokens) == 1 and tokens[0].end - tokens[0].start > 2:
        tokens = _split_digits(tokens)
    team_first = kinds_of(only(tokens, Kind.TEAM, Kind.NUMBER)[:1]) == [Kind.TEAM]
    shape = (_TEAM, _NUMBER, _maybe()) if team_first else (_maybe(), _NUMBER, _maybe(Kind.TEAM))
    for before, number, after in each_move(tokens, *shape):
        team = before or after
        yield Clue((before or number).start, _number(number), team=team and team.value)


def read_run_code(puzzle: Puzzle, tokens: Tokens, first: Team | None = None) -> list[Clue]:
    """Read `12-2-21` or `1 2 2 2 1`: how many moves each team makes in turn."""
    _check_is_one_list(tokens)
    runs = [number for (number,) in each_move(tokens, _NUMBER)]
    groups, frogs = [run.value for run in runs], puzzle.board.size - 1
    # The gap crosses the row at most once in a run.
    too_long = [each for each in groups if len(each) > 1 and int(each[:9]) > frogs]
    has_commas = has(tokens, Kind.COMMA) and not too_long
    if len(groups[0]) > 1 and not has_commas and "0" not in "".join(groups):
        runs = _split_digits(runs)
    elif too_long:
        fault = Unclear(
            "No run here can be {length} moves long.",
            "Write a digit for each run (123-3-321) or, from 10, a comma after each (1,2,…,9,10).",
            length=too_long[0][:20],
        )
        return [Clue(0, fault=fault)]
    if not all(map(_number, runs)):
        return [Clue(0, fault=Unclear("A run cannot be 0 moves long.", "Leave the 0 out."))]
    starters = {move.team for move in puzzle.moves(puzzle.start)}
    first = first or (Team.LEFT if starters == {Team.LEFT} else Team.RIGHT)
    teams = cycle((first, first.other))
    return [Clue(run.start, team=next(teams), times=_number(run)) for run in runs]


def _split_digits(tokens: Tokens) -> list[Token]:
    """Give each digit of each number a token of its own."""
    return [
        replace(token, value=value)
        for token in tokens
        for value in (token.value if token.kind is Kind.NUMBER else [token.value])
    ]


def _check_is_one_list(tokens: Tokens) -> None:
    """Refuse numbers that are grouped in pairs: `(3, 2)`, `[1, 0] [0, 1]` or `2-3, 3-4, 5`."""
    count = len(only(tokens, Kind.NUMBER))
    kinds = kinds_of(without(tokens, Kind.COMMA, Kind.NEWLINE, Kind.STOP))
    # A link joins two numbers alone if the links nearest to it are at least two numbers away.
    links = [-3, *(at for at, kind in enumerate(kinds) if kind in _LINK), len(kinds) + 2]
    alone = sum(min(b - a, c - b) > 2 for a, b, c in zip(links, links[1:], links[2:], strict=False))
    are_jumps = alone > 1 and count <= 2 * alone + 3
    if are_jumps or has(tokens if count == 2 else tokens[1:], Kind.OPEN):
        raise Mismatch(0)


def _number(token: Token) -> int:
    if len(token.value) > _LONGEST_NUMBER:
        raise Mismatch(token.start)
    return int(token.value)


def _place_reader(puzzle: Puzzle) -> Callable[[Token], Place]:
    """A function from a token to its place. An unknown pad is place 0, which no board has."""
    if not (labels := own_labels(puzzle.board)):
        return _number
    return lambda token: token.value if token.kind is Kind.LABEL else labels.get(token.value, 0)


def _from_zero(reader: Reader, puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """Read `0>1`, or any other notation with places, where the places count from 0."""
    return counted_from_zero(puzzle, reader(puzzle, tokens))


def counted_from_zero(puzzle: Puzzle, clues: Iterable[Clue]) -> Iterator[Clue]:
    for clue in clues:
        if clue.source is None or not puzzle.board.numbered:
            raise Mismatch(0)
        target = None if clue.target is None else clue.target + 1
        yield Clue(clue.at, clue.source + 1, target, clue.team, clue.direction)


class Notation(NamedTuple):
    name: str
    reader: Reader
    needs_teams: bool = False

    @property
    def group(self) -> str:
        """The name without its variant. A text does not say which variant it is in."""
        return self.name.removesuffix(FROM_ZERO).removesuffix("-left")

    @property
    def is_counted(self) -> bool:
        return self.name.startswith("counted")


JUMPS = Notation("jumps", read_jumps)
COLOURS = Notation("colours", read_colours, needs_teams=True)
RUN_CODE = Notation("run-code", read_run_code, needs_teams=True)
SPACED_POSITIONS = Notation("positions", read_spaced_positions, needs_teams=True)
_WITH_PLACES = (
    Notation("pairs", read_pairs),
    Notation("places", read_places, needs_teams=True),
    Notation("directions", read_directions),
)
_NOTATIONS = (
    *(JUMPS, COLOURS, RUN_CODE),
    Notation("run-code-left", partial(read_run_code, first=Team.LEFT), needs_teams=True),
    Notation("counted", read_counted, needs_teams=True),
    Notation("counted-after", read_counted_after, needs_teams=True),
    *_WITH_PLACES,
    *(Notation("positions", read_positions), SPACED_POSITIONS),
    *(
        notation._replace(
            name=notation.name + FROM_ZERO, reader=partial(_from_zero, notation.reader)
        )
        for notation in (JUMPS, *_WITH_PLACES)
    ),
)
NOTATION_NAMES = tuple(dict.fromkeys(notation.name for notation in _NOTATIONS))


def notations_for(puzzle: Puzzle, name: str | None = None) -> list[Notation]:
    """The notations to try. Refuses a name that is unknown, or not for this puzzle."""
    notations = [
        notation for notation in _NOTATIONS if puzzle.has_teams or not notation.needs_teams
    ]
    if name is None:
        return notations
    name = choice("notation", name, NOTATION_NAMES, "notation")
    if forced := [notation for notation in notations if notation.name == name]:
        return forced
    raise BadInput(
        "The notation {name} is for puzzles with teams.",
        "Leave it out, or use jumps.",
        option="notation",
        name=name,
    )
