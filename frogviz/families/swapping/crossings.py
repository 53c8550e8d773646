"""The crossings view: each frog is a line through time, and every jump is a crossing of lines.

Moves that involve different frogs share one step of time, as all the moves of a run do under the
usual rules. That sets the crossings out as a lattice, with one team's lines along each side.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from frogviz.errors import BadInput, translatable
from frogviz.families.swapping.artist import SwapArtist
from frogviz.figures.animation.growth import Growth
from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.diagrams.layout import Layout, layout_for
from frogviz.figures.diagrams.painter import Legend, time_axis
from frogviz.figures.emphasis import as_move, weighed
from frogviz.figures.figure import GAME_OPTIONS, MOTION_OPTIONS, Figure, Landmarks, MovingView, View
from frogviz.figures.kit import Kit, cached_in_kit
from frogviz.figures.options import Options
from frogviz.figures.page.captions import add_legend
from frogviz.figures.page.notes import add_notes
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Box, Drawing, Item, Point, Role, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line, polygon, rounded_box, towards
from frogviz.words.language import Words, sentences

Frog = Place
"""A frog is known by the place where it starts."""

_FLATTEST, _USUAL_PITCH, _TALLEST, _WIDEST = 0.75, 0.9, 1.6, 1.6
_AROUND = 4.0
"""Roughly the height that the frogs and the words add."""
_WAIST = 0.3
"""How far above its pad a frog's line meets it."""
_RIM, _BODY, _DOT = 0.16, 0.115, 0.23
_STROKES = 1 / 3, 2 / 3, 1
"""How much of a move's lines is drawn, at each stage of its hop."""


class _TimedMove(NamedTuple):
    """A move, and the step of time that it is drawn at."""

    move: Move
    number: int
    step: int
    frogs: set[Frog]
    """The frog that moves, and any that it jumps."""


class _FrogLines:
    """Where every frog's line runs, and where every move's dot or square goes."""

    def __init__(self, kit: Kit, game: Game, layout: Layout, pitch: float = _USUAL_PITCH) -> None:
        self._kit, self._game, self._layout = kit, game, layout
        self._stage = stage_for(kit, game.puzzle, numbers=False)
        pieces = game.puzzle.pieces(game.puzzle.start)
        self.teams = {frog: piece.team for frog, piece in pieces.items() if piece.team}
        self.moves = list(self._timed_moves())
        self.steps = self.moves[-1].step if self.moves else 0
        size, aspect = game.puzzle.board.size, layout.aspect
        spacings = _spacings(size, self.steps + 1, aspect) if aspect else (1.0, pitch)
        self._spacing, self._pitch = spacings
        self.end = layout.way * (0.9 + (self.steps + 1) * self._pitch)
        self.knots = self._knots()
        """For each frog: its points at the start, at each step, and at the end."""
        highlight = kit.commentary.highlight
        self._followed = highlight.frogs if highlight else set()

    def _timed_moves(self) -> Iterator[_TimedMove]:
        """Each move with its step of time.

        A new step begins when the other team moves, or a frog would take part in two moves.
        """
        seated = {frog: frog for frog in self.teams}
        step, team, busy = 0, None, set[Frog]()
        for number, move in enumerate(self._game.moves, 1):
            frogs = {seated[at] for at in range(min(move), max(move) + 1) if at in seated}
            seated[move.target] = mover = seated.pop(move.source)
            if self.teams[mover] != team or frogs & busy:
                step, team, busy = step + 1, self.teams[mover], set()
            busy |= frogs
            yield _TimedMove(move, number, step, frogs)

    def _y(self, step: float) -> float:
        # The lines run straight for a little at each end, to clear the frogs.
        return self._layout.way * (0.45 + step * self._pitch)

    def _knots(self) -> dict[Frog, list[list[Point]]]:
        """The points of each frog's line, which runs through a slide's middle or a jumped frog."""
        seated = {frog: frog for frog in self.teams}
        knots = {frog: [[(frog * self._spacing, 0.0)]] for frog in self.teams}
        for move, _, step, _ in self.moves:
            y = self._y(step)
            if len(knots[seated[move.source]]) == step:
                for place, frog in seated.items():
                    knots[frog].append([(place * self._spacing, y)])
            seated[move.target] = mover = seated.pop(move.source)
            knots[mover][step] = [(x * self._spacing, y) for x in _crossed_at(move)]
        for place, frog in seated.items():
            knots[frog].append([(place * self._spacing, self.end)])
        return knots

    def seat(self, place: Place, time: int) -> Point:
        if 0 < time < len(self.moves):
            step = self.moves[time - 1].step
            return place * self._spacing, self._y(step + 0.5)
        return place * self._spacing, _WAIST + (self.end if time else 0)

    def spot(self, timed: _TimedMove) -> Point:
        return sum(timed.move) / 2 * self._spacing, self._y(timed.step)

    def symbol_of(self, timed: _TimedMove) -> Use:
        crossed, spot = _crossed_at(timed.move), self.spot(timed)
        length = abs(crossed[-1] - crossed[0]) * self._spacing
        symbol = _move_symbol(self._kit, self._game.puzzle.is_slide(timed.move), length)
        # A cross takes the place of the symbol.
        return as_move(self._kit, timed.number, [Use(symbol, *spot)], spot)[-1]

    def stretches(self, frogs: set[Frog], step: int, share: float = 1) -> Use:
        """These frogs' lines, from halfway before a step to halfway after, or a share of that."""
        shapes: list[Shape] = []
        for frog in sorted(frogs):
            before, now, *after = self.knots[frog][step - 1 : step + 2]
            start = before[-1] if step == 1 else _halfway(before[-1], now[0])
            points = [start, *now, *(_halfway(now[-1], later[0]) for later in after)]
            points = _first_part(points, share)
            # The body reaches back over the round end of this stretch's rim.
            overlap = [] if step == 1 else [towards(start, before[-1], _RIM)]
            ribbon = _ribbon(self._kit, self.teams[frog], points, overlap + points)
            shapes += (weighed(self._kit, shape, frog in self._followed) for shape in ribbon)
        return Use(Symbol("lines", shapes))

    def pads(self, y: float) -> list[Use]:
        return self._spread_out(self._stage.pads(), y)

    def start(self) -> list[Use]:
        """The pads and the frogs, at the start."""
        return self.pads(0) + self._spread_out(self._stage.occupants(self._game.puzzle.start, 0), 0)

    def finish(self) -> list[Use]:
        frogs = self._stage.occupants(self._game.position, len(self.moves))
        return self.pads(self.end) + self._spread_out(frogs, self.end)

    def _spread_out(self, uses: list[Use], y: float) -> list[Use]:
        return [use._replace(x=use.x * self._spacing, y=use.y + y + _WAIST) for use in uses]

    def frame(self) -> Drawing:
        """The pads' numbers and the axis, in a box that holds the whole figure."""
        layout, board, spacing = self._layout, self._game.puzzle.board, self._spacing
        top, bottom = sorted((0.0, self.end))
        numbered = board.places if layout.numbers else ()
        items = [self._stage.number(at, at * spacing, bottom + _WAIST + 0.45) for at in numbered]
        foot = 1.15 if layout.numbers else 0.75
        box = Box(spacing - 0.75, top - 0.9, board.size * spacing + 0.75, bottom + foot)
        if layout.has_axis:
            scale = max(1.0, box.width / 11) ** 0.75
            items += time_axis(self._kit, box.left - 0.3 * scale, 0, self.end, scale)
            box = box.grown(1.15 * scale, 0)
        return Drawing(items, box)

    def drawing(self) -> Drawing:
        kit, frame = self._kit, self.frame()
        items: list[Item] = []
        for frog in sorted(self.teams, key=lambda frog: frog in self._followed):
            team, points = (
                self.teams[frog],
                _corners([at for step in self.knots[frog] for at in step]),
            )
            whole = Use(Symbol(f"line {team}", _ribbon(kit, team, points, points)))
            items.append(weighed(kit, whole, frog in self._followed))
        items += [*map(self.symbol_of, self.moves), *self.start(), *self.finish(), *frame.items]
        spots = {timed.number: self.spot(timed) for timed in self.moves}
        start = self._game.puzzle.board.size * self._spacing + 0.55, 0.0
        drawing = add_notes(kit, Drawing(items, frame.box), {0: start} | spots)
        return (
            drawing
            if self._layout.bare
            else add_legend(kit, drawing, _tallies(kit, self._game)[-1])
        )


def _crossed_at(move: Move) -> list[float]:
    """Where a move's symbol goes: its middle, or the first and last frog of a long jump."""
    if abs(move.target - move.source) <= 2:
        return [sum(move) / 2]
    way = math.copysign(1, move.target - move.source)
    return [move.source + way, move.target - way]


def _spacings(places: int, steps: int, aspect: float) -> tuple[float, float]:
    """How far apart the places are, and the steps of time, to fill a frame of this shape."""
    pitch = max(_FLATTEST, min(_TALLEST, ((places + 3) / aspect - _AROUND) / steps))
    spacing = ((steps * pitch + _AROUND) * aspect - 3) / places
    return max(1.0, min(_WIDEST, spacing)), pitch


def crossings(kit: Kit, game: Game, layout: Layout) -> Drawing:
    """Draw the legal moves of a game in a row. A bare layout has no axis or legend."""
    return _FrogLines(kit, game, layout).drawing()


class _GrowingCrossings(Growth):
    """The crossings for an animation. Each hop extends the lines of the frogs that it involves."""

    def __init__(self, artist: SwapArtist, game: Game) -> None:
        _check_is_row(artist)
        kit, self._game = artist.kit, game
        self._lines = lines = _FrogLines(kit, game, Layout(axis=False), _FLATTEST)
        self.box = lines.frame().box
        # Until the lines are drawn, faint tracks show where they will run.
        places, start, end = game.puzzle.board.places, _WAIST, lines.end + _WAIST
        tracks = joined(*(line((at, start), (at, end)) for at in places))
        self.fixed = [Shape(tracks, None, kit.theme.faint, 0.02), *lines.pads(lines.end)]
        self.tallies = _tallies(kit, game)
        self.description = _explanation(kit.words, game)
        self.conclusion = _total_moves(kit.words, game) if game.status == "solved" else ""
        # The lines of frogs that sit a step out are drawn with its first hop.
        idle = {timed.step: set(lines.teams) for timed in lines.moves}
        for timed in lines.moves:
            idle[timed.step] -= timed.frogs
        self._strokes = [
            self._draw(index, timed, timed.frogs | idle.pop(timed.step, set()))
            for index, timed in enumerate(lines.moves)
        ]
        if self._strokes:
            self._strokes[-1][-1] |= self._finish()

    def _draw(self, index: int, timed: _TimedMove, frogs: set[Frog]) -> list[Changes]:
        strokes: list[Changes] = [
            {Layer.DIAGRAM.slot(index): self._lines.stretches(frogs, timed.step, share)}
            for share in _STROKES
        ]
        strokes[1][Layer.MARKS.slot(2 + index)] = self._lines.symbol_of(timed)
        return strokes

    def strokes(self, index: int) -> list[Changes]:
        return self._strokes[index]

    def _finish(self) -> Changes:
        """The changes that run every line on to its frog, in the last position."""
        lines, game = self._lines, self._game
        frogs = Symbol("finish", lines.finish())
        ends = lines.stretches(set(lines.teams), lines.steps + 1)
        return {Layer.DIAGRAM.slot(len(game.moves)): ends, Layer.MARKS.slot(1): Use(frogs)}

    def updates(self) -> Iterator[Changes]:
        """Draw the start, and nothing with the moves: all the rest is drawn in strokes."""
        start = Symbol("start", self._lines.start())
        yield {Layer.MARKS.slot(0): Use(start)} | ({} if self._strokes else self._finish())
        yield from ({} for _ in self._strokes)


def _halfway(one: Point, other: Point) -> Point:
    return towards(one, other, math.dist(one, other) / 2)


def _first_part(points: list[Point], share: float) -> list[Point]:
    """The first part of a line, with this share of its length."""
    to_go = share * sum(math.dist(*ends) for ends in pairwise(points))
    kept = points[:1]
    for one, other in pairwise(points):
        if to_go > 0:
            kept.append(towards(one, other, min(to_go, math.dist(one, other))))
        to_go -= math.dist(one, other)
    return kept


def _corners(points: list[Point]) -> list[Point]:
    """The same line, without the points that lie on a straight stretch."""
    kept = points[:1]
    for (x1, y1), (x2, y2) in pairwise(points[1:]):
        x0, y0 = kept[-1]
        if abs((x1 - x0) * (y2 - y1) - (x2 - x1) * (y1 - y0)) > 1e-6:
            kept.append((x1, y1))
    return [*kept, points[-1]]


def _ribbon(kit: Kit, team: Team, rim: list[Point], body: list[Point]) -> list[Shape]:
    """A line in the colours of the team's frogs, so that the teams differ in lightness too."""
    return [
        Shape(line(*rim), None, kit.theme.rim(team), _RIM),
        Shape(line(*body), None, kit.theme.skin(team).body, _BODY),
    ]


@cached_in_kit
def _move_symbol(kit: Kit, slides: bool, length: float = 0) -> Symbol:
    """A square for a slide, and a dot for a jump. A long jump's dot covers each line it crosses."""
    theme = kit.theme
    if slides:
        corners = polygon((-0.17, -0.17), (0.17, -0.17), (0.17, 0.17), (-0.17, 0.17))
        return Symbol("slide", [Shape(corners, theme.panel, theme.slide, 0.065)], role=Role.TAG)
    half = length / 2 + _DOT
    outline = rounded_box(Box(-half, -_DOT, half, _DOT), _DOT) if length else ellipse(0, 0, _DOT)
    return Symbol("crossing", [Shape(outline, theme.ink, theme.background, 0.05)], role=Role.TAG)


def _tallies(kit: Kit, game: Game) -> list[Legend]:
    """For each position, a legend of the jumps and slides so far. A win's shows its formulas."""
    plural = kit.words.plural
    dot, square = (Symbol("sample", _move_symbol(kit, slides).items) for slides in (False, True))
    counts = [(0, 0)]
    for move in game.moves:
        (jumps, slides), slid = counts[-1], game.puzzle.is_slide(move)
        counts.append((jumps + (not slid), slides + slid))
    tallies = [
        [
            (dot, plural("{count} jump", "{count} jumps", jumps)),
            (square, plural("{count} slide", "{count} slides", slides)),
        ]
        for jumps, slides in counts
    ]
    if teams := _teams_of_a_lattice(game):
        (jumps, slides), sizes = counts[-1], {"left": teams[0], "right": teams[1]}
        product = plural(
            "{left} × {right} = {count} jump", "{left} × {right} = {count} jumps", jumps, **sizes
        )
        added = plural(
            "{left} + {right} = {count} slide", "{left} + {right} = {count} slides", slides, **sizes
        )
        tallies[-1] = [(dot, product), (square, added) if slides == sum(teams) else tallies[-1][1]]
    return tallies


def _teams_of_a_lattice(game: Game) -> tuple[int, int] | None:
    """The sizes of the teams, if the game was won with one jump for each pair of opponents."""
    left, right = (game.puzzle.start.count(team) for team in Team)
    jumps = [
        {position[move.source - 1], *position[min(move) : max(move) - 1]} == set(Team)
        and len(_crossed_at(move)) == 1
        for position, move in zip(game.positions(), game.moves, strict=False)
        if not game.puzzle.is_slide(move)
    ]
    is_lattice = game.status == "solved" and all(jumps) and len(jumps) == left * right
    return (left, right) if is_lattice else None


def _total_moves(words: Words, game: Game) -> str:
    """A caption with the number of moves in a win, as n × (n + 2) where that is why."""
    moves, (left, right) = len(game.moves), _teams_of_a_lattice(game) or (0, 0)
    if left == right and moves == left * (left + 2):
        return words.plural(
            "{size} × ({size} + 2) = {count} move in all",
            "{size} × ({size} + 2) = {count} moves in all",
            moves,
            size=left,
        )
    return words.plural("{count} move in all", "{count} moves in all", moves)


def _explanation(words: Words, game: Game) -> str:
    if any(len(_crossed_at(move)) > 1 for move in game.moves):
        return words.say("Each frog is a line through time, and each dot or bar is one jump.")
    return words.say("Each frog is a line through time, and each crossing of lines is a jump.")


def _check_is_row(artist: SwapArtist) -> None:
    if not artist.puzzle.is_row:
        raise BadInput(
            "This view is for swap in a row, not on a board.",
            "Try: swap 3.",
            option="view",
        )


def _crossings_figure(artist: SwapArtist, subject: Subject, options: Options) -> Figure:
    _check_is_row(artist)
    kit, wording = artist.kit, artist.wording
    layout, story = layout_for(options), options.story_of(subject)
    lines, kind = _FrogLines(kit, story.game, layout), _explanation(kit.words, story.game)
    if story.status == "solved":
        caption, ending = _total_moves(kit.words, story.game), wording.solution(story.game)[-1]
    else:
        caption = ending = wording.summary(story)
    description, landmarks = sentences(kind, ending), Landmarks(story.game, lines.seat)
    return Figure(lines.drawing(), caption, description, story.status, landmarks=landmarks)


_CROSSINGS = View(
    _crossings_figure,
    GAME_OPTIONS | {"time"},
    translatable("Crossing lines"),
    "Swap in a row: each frog is a line through time, and each jump a crossing.",
    in_diagram_theme=False,
)
VIEWS = {
    "crossings": _CROSSINGS,
    "why": _CROSSINGS._replace(label=translatable("Why"), help="Swap in a row: the crossings."),
}
MOVING_VIEWS = {
    "crossings": MovingView(
        MOTION_OPTIONS,
        translatable("Crossing lines, animated"),
        "Swap in a row: draw each frog's line as it hops, and count the jumps and slides.",
        _GrowingCrossings,
    )
}
