"""A reader for each way of writing moves, and the names that `--notation` gives them.

A reader takes every token and gives clues, or else raises `Misfit`. It never plays a move.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from frogviz.errors import BadInput, choice
from frogviz.notation.moves import tokens as t
from frogviz.notation.moves.following import Clue
from frogviz.notation.moves.lexicon import own_labels
from frogviz.notation.moves.positions import positions, positions_with_spaces
from frogviz.notation.moves.tokens import Kind, Misfit, Token, Tokens, Way, each_move, has, only
from frogviz.puzzles.board import Place
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle

Reader = Callable[[Puzzle, Tokens], Iterable[Clue]]
FROM_ZERO = "-from-0"
_TEAM, _NUMBER = (Kind.TEAM,), (Kind.NUMBER,)
_LINK = (*t.ARROWS, Kind.TO, Kind.DASH, Kind.COLON, Kind.SLASH, Kind.STOP)
_LONGEST_NUMBER = 15


def _maybe(*kinds: Kind) -> tuple[Kind | None, ...]:
    return *kinds, None


def jumps(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`1>2`, `1 to 2`, `1-2`, `2←1`, `green 5>4`, and the chain `1>2>4`"""
    place = _place_reader(puzzle)
    shape = _maybe(Kind.TEAM), _maybe(Kind.COLON), t.PLACES, _maybe(Kind.WAY), _LINK, t.PLACES
    for team, _, one, _, link, other in each_move(_unchained(tokens), *shape):
        source, target = (other, one) if link.kind is Kind.BACK_ARROW else (one, other)
        yield Clue((team or one).start, place(source), place(target), team and team.value)


def _unchained(tokens: Tokens) -> list[Token]:
    """`1>2>4` is `1>2 2>4`, and so is `1-2-4`. A dash with spaces, in `1-2 - 3-4`, is no link."""
    unchained = []
    for before, token, after in t.with_neighbours(tokens):
        unchained.append(token)
        if before.kind is after.kind and token.kind in t.PLACES:
            is_dash = after.kind is Kind.DASH and before.touches(token) and token.touches(after)
            if is_dash or after.kind in (Kind.TO, *t.ARROWS):
                unchained.append(token)
    return unchained


def pairs(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`(1,2) (2,4)`, `[[1, 2], [2, 4]]`, `1 2, 2 4` or `12 24`"""
    place, stops = _place_reader(puzzle), only(tokens, *t.PLACES)
    if puzzle.board.size < 10 and len(stops) > 1 and {len(str(s.value)) for s in stops} == {2}:
        tokens = _digits(tokens)
    for source, _, target in each_move(tokens, t.PLACES, _maybe(Kind.COMMA), t.PLACES):
        yield Clue(source.start, place(source), place(target))


def directions(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`1 right, 5 left`, `1R 5L` or `2→`; and into a gap, `left, up` or `← →`"""
    place = _place_reader(puzzle)
    # Either every move names its place, or none does.
    named = t.PLACES if has(tokens, *t.PLACES) or not puzzle.has_teams else _maybe()
    shape = _maybe(Kind.TEAM), named, _maybe(Kind.COLON, Kind.TO, Kind.DASH), (Kind.WAY, *t.ARROWS)
    for team, source, _, sign in each_move(tokens, *shape):
        way = {Kind.ARROW: Way.RIGHT, Kind.BACK_ARROW: Way.LEFT}.get(sign.kind, sign.value)
        at = (team or source or sign).start
        yield Clue(at, source and place(source), team=team and team.value, way=way)


def colours(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`G RR G`, `green, red` or `G → R`"""
    for team, _ in each_move(tokens, _TEAM, _maybe(Kind.ARROW)):
        yield Clue(team.start, team=team.value)


def counted(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`1G 2R 2G`, `G 2×R` or `two reds`"""
    _check_numbers_touch(tokens, team_after=True)
    for count, _, team in each_move(tokens, _maybe(Kind.NUMBER), _maybe(Kind.TIMES), _TEAM):
        yield Clue((count or team).start, team=team.value, times=_number(count) if count else 1)


def counted_after(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`G1 R2` or `G R×2`"""
    _check_numbers_touch(tokens, team_after=False)
    for team, _, count in each_move(tokens, _TEAM, _maybe(Kind.TIMES), _maybe(Kind.NUMBER)):
        yield Clue(team.start, team=team.value, times=_number(count) if count else 1)


def _check_numbers_touch(tokens: Tokens, *, team_after: bool) -> None:
    """A number that touches one letter belongs to it, so `G R2 G` is not G, R, 2G."""
    for before, token, after in t.with_neighbours(tokens):
        on_left = before.kind is Kind.TEAM and before.touches(token)
        on_right = after.kind is Kind.TEAM and token.touches(after)
        if token.kind is Kind.NUMBER and on_left != on_right and on_right != team_after:
            raise Misfit(token.start)


def places(puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`4 2 1 3`, `4213`, `G4 R2` or `4G 2R`: each frog that moves; or the gap's path, `3>4>2`."""
    _check_is_one_list(tokens)
    if 0 < len(only(tokens[1:], Kind.DASH)) < len(only(tokens, Kind.NUMBER)) - 1:
        raise Misfit(0)  # "1 3-2" has a jump in it.
    if len(tokens) > 3 and set(t.kinds_of(tokens[1::2])) == {Kind.ARROW}:
        gaps = set(puzzle.board.pads) - puzzle.pieces(puzzle.start).keys()
        tokens = tokens[2::2] if [*map(str, gaps)] == [tokens[0].value] else tokens[::2]
    if puzzle.board.size < 10 and len(tokens) == 1 and tokens[0].end - tokens[0].start > 2:
        tokens = _digits(tokens)
    team_first = t.kinds_of(only(tokens, Kind.TEAM, Kind.NUMBER)[:1]) == [Kind.TEAM]
    shape = (_TEAM, _NUMBER, _maybe()) if team_first else (_maybe(), _NUMBER, _maybe(Kind.TEAM))
    for before, number, after in each_move(tokens, *shape):
        team = before or after
        yield Clue((before or number).start, _number(number), team=team and team.value)


def run_code(puzzle: Puzzle, tokens: Tokens, first: Team | None = None) -> list[Clue]:
    """`12-2-21` or `1 2 2 2 1`: how many moves each team makes in turn, from the right team's."""
    _check_is_one_list(tokens)
    runs = [number for (number,) in each_move(tokens, _NUMBER)]
    groups, frogs = [run.value for run in runs], puzzle.board.size - 1
    # The gap crosses the row at most once in a run.
    too_long = [each for each in groups if len(each) > 1 and int(each[:9]) > frogs]
    has_commas = has(tokens, Kind.COMMA) and not too_long
    if len(groups[0]) > 1 and not has_commas and "0" not in "".join(groups):
        runs = _digits(runs)
    elif too_long:
        fix = "Write a digit for each run (123-3-321) or, from 10, a comma after each (1,2,…,9,10)."
        return [Clue(0, fault=f"No run here can be {too_long[0][:20]} moves long. {fix}")]
    if not all(map(_number, runs)):
        return [Clue(0, fault="A run cannot be 0 moves long. Leave the 0 out.")]
    starters = {move.team for move in puzzle.moves(puzzle.start)}
    first = first or (Team.LEFT if starters == {Team.LEFT} else Team.RIGHT)
    teams = cycle((first, first.other))
    return [Clue(run.start, team=next(teams), times=_number(run)) for run in runs]


def _digits(tokens: Tokens) -> list[Token]:
    """With a token for each digit of each number."""
    return [
        replace(token, value=value)
        for token in tokens
        for value in (token.value if token.kind is Kind.NUMBER else [token.value])
    ]


def _check_is_one_list(tokens: Tokens) -> None:
    """`(3, 2)`, `[1, 0] [0, 1]` and `2-3, 3-4, 5` are never one list of numbers."""
    count = len(only(tokens, Kind.NUMBER))
    kinds = t.kinds_of(t.without(tokens, Kind.COMMA, Kind.NEWLINE, Kind.STOP))
    # A link joins two numbers alone if the links nearest to it are at least two numbers away.
    links = [-3, *(at for at, kind in enumerate(kinds) if kind in _LINK), len(kinds) + 2]
    alone = sum(min(b - a, c - b) > 2 for a, b, c in zip(links, links[1:], links[2:], strict=False))
    are_jumps = alone > 1 and count <= 2 * alone + 3
    if are_jumps or has(tokens if count == 2 else tokens[1:], Kind.OPEN):
        raise Misfit(0)


def _number(token: Token) -> int:
    if len(token.value) > _LONGEST_NUMBER:
        raise Misfit(token.start)
    return int(token.value)


def _place_reader(puzzle: Puzzle) -> Callable[[Token], Place]:
    """A number that labels no pad of a graph is place 0, which is never on a board."""
    if not (labels := own_labels(puzzle.board)):
        return _number
    return lambda token: token.value if token.kind is Kind.LABEL else labels.get(token.value, 0)


def _from_zero(reader: Reader, puzzle: Puzzle, tokens: Tokens) -> Iterator[Clue]:
    """`0>1`: any notation with places, if they count from 0."""
    for clue in reader(puzzle, tokens):
        if clue.source is None or not puzzle.board.numbered:
            raise Misfit(0)
        target = None if clue.target is None else clue.target + 1
        yield replace(clue, source=clue.source + 1, target=target)


class Form(NamedTuple):
    notation: str
    reader: Reader
    needs_teams: bool = False

    @property
    def family(self) -> str:
        """Forms of one family never tie: the earlier is meant."""
        return self.notation.removesuffix(FROM_ZERO).removesuffix("-left")


JUMPS = Form("jumps", jumps)
COLOURS = Form("colours", colours, needs_teams=True)
RUN_CODE = Form("run-code", run_code, needs_teams=True)
SPACED_POSITIONS = Form("positions", positions_with_spaces, needs_teams=True)
_WITH_PLACES = (
    Form("pairs", pairs),
    Form("places", places, needs_teams=True),
    Form("directions", directions),
)
FORMS = (
    *(JUMPS, COLOURS, RUN_CODE),
    Form("run-code-left", partial(run_code, first=Team.LEFT), needs_teams=True),
    Form("counted", counted, needs_teams=True),
    Form("counted-after", counted_after, needs_teams=True),
    *_WITH_PLACES,
    *(Form("positions", positions), SPACED_POSITIONS),
    *(
        form._replace(notation=form.notation + FROM_ZERO, reader=partial(_from_zero, form.reader))
        for form in (JUMPS, *_WITH_PLACES)
    ),
)
NOTATIONS = tuple(dict.fromkeys(form.notation for form in FORMS))


def forms_of(puzzle: Puzzle, notation: str | None = None) -> list[Form]:
    """The forms to try. Refuses a notation that is unknown, or not for this puzzle."""
    forms = [form for form in FORMS if puzzle.has_teams or not form.needs_teams]
    if notation is None:
        return forms
    notation = choice("notation", notation, NOTATIONS)
    if forced := [form for form in forms if form.notation == notation]:
        return forced
    raise BadInput(f"--notation {notation} is for puzzles with teams. Leave it out, or use jumps.")
