"""Each frog as one line through time. Every crossing of two lines is a jump.

A whole run takes one step of time, since no frog moves twice in a run. That sets the crossings
out as a lattice, with one team's lines along each side.
"""

from itertools import groupby

from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Legend, time_axis
from frogviz.figures.kit import Kit, once
from frogviz.figures.page.captions import add_legend
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Box, Drawing, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, line, polygon

_FLATTEST, _USUAL_PITCH, _TALLEST, _WIDEST = 0.75, 0.9, 1.6, 1.6
_AROUND = 4.0
"""Roughly the height that the frogs and the words add."""
_WAIST = 0.3
"""How far above its pad a frog's line meets it."""


def crossings(kit: Kit, game: Game, layout: Layout) -> Drawing:
    """The legal moves of a game in a row. A bare layout has no axis or legend."""
    puzzle = game.puzzle
    runs = [list(run) for _, run in groupby(game.moves, puzzle.team_of)]
    size, steps = puzzle.board.size, len(runs) + 1
    spacing, pitch = _spaced(size, steps, layout.aspect)
    # The lines run straight for a little at each end, to clear the frogs.
    ys = [layout.way * (0.45 + step * pitch) for step in range(1, steps)]
    end = layout.way * (0.9 + steps * pitch)

    items: list[Item] = [
        Use(_ribbon(kit, team, [(x * spacing, y) for x, y in path]))
        for team, path in _paths(game, runs, ys, end)
    ]
    stage = stage_for(kit, puzzle, numbers=False)
    uses = [
        Use(_mark(kit, puzzle.is_slide(move)), sum(move) / 2, y)
        for run, y in zip(runs, ys, strict=True)
        for move in run
    ]
    for position, y in (puzzle.start, 0.0), (game.position, end):
        uses += [use.moved(0, y + _WAIST) for use in (*stage.pads(), *stage.occupants(position))]
    top, bottom = sorted((0.0, end))
    if layout.numbers:
        uses += [stage.number(at, at, bottom + _WAIST + 0.45) for at in puzzle.board.places]
    items += [use._replace(x=use.x * spacing) for use in uses]
    foot = 1.15 if layout.numbers else 0.75
    box = Box(spacing - 0.75, top - 0.9, size * spacing + 0.75, bottom + foot)
    if layout.has_axis:
        scale = max(1.0, box.width / 11) ** 0.75
        items += time_axis(kit, box.left - 0.3 * scale, 0, end, scale)
        box = box.grown(1.15 * scale, 0)
    drawing = Drawing(items, box)
    return drawing if layout.bare else add_legend(kit, drawing, _legend(kit, game))


def _spaced(places: int, steps: int, aspect: float | None) -> tuple[float, float]:
    """How far apart the places are, and the steps of time, to fill a frame of this shape."""
    if not aspect:
        return 1.0, _USUAL_PITCH
    pitch = max(_FLATTEST, min(_TALLEST, ((places + 3) / aspect - _AROUND) / steps))
    spacing = ((steps * pitch + _AROUND) * aspect - 3) / places
    return max(1.0, min(_WIDEST, spacing)), pitch


def _paths(
    game: Game, runs: list[list[Move]], ys: list[float], end: float
) -> list[tuple[Team, list[Point]]]:
    """In each run, a line passes through the middle of its frog's move."""
    frogs = game.puzzle.pieces(game.puzzle.start)
    paths: dict[int, list[Point]] = {place: [(place, 0.0)] for place in frogs}
    traced = [(frog.team, paths[place]) for place, frog in frogs.items() if frog.team]
    for run, y in zip(runs, ys, strict=True):
        targets = dict(run)
        for place, path in paths.items():
            _extend(path, ((place + targets.get(place, place)) / 2, y))
        paths = {targets.get(place, place): path for place, path in paths.items()}
    for place, path in paths.items():
        path.append((place, end))
    return traced


def _extend(path: list[Point], point: Point) -> None:
    """A straight stretch needs only its ends."""
    if len(path) > 1:
        (x0, y0), (x1, y1) = path[-2:]
        if abs((x1 - x0) * (point[1] - y1) - (point[0] - x1) * (y1 - y0)) < 1e-6:
            path.pop()
    path.append(point)


def _ribbon(kit: Kit, team: Team, points: list[Point]) -> Symbol:
    """Coloured as the team's frogs are, so that the teams differ in lightness too."""
    rim, body, path = kit.theme.rim(team), kit.theme.skin(team).body, line(*points)
    shapes = [Shape(path, None, rim, 0.16), Shape(path, None, body, 0.115)]
    return Symbol(f"line {team}", shapes)


@once
def _mark(kit: Kit, slides: bool) -> Symbol:
    theme = kit.theme
    if slides:
        corners = polygon((-0.17, -0.17), (0.17, -0.17), (0.17, 0.17), (-0.17, 0.17))
        return Symbol("slide", [Shape(corners, theme.panel, theme.slide, 0.065)])
    return Symbol("crossing", [Shape(ellipse(0, 0, 0.23), theme.ink, theme.background, 0.05)])


def _legend(kit: Kit, game: Game) -> Legend:
    plural, start = kit.words.plural, game.puzzle.start
    slides = sum(map(game.puzzle.is_slide, game.moves))
    jumps = len(game.moves) - slides
    left, right = (start.count(team) for team in Team)
    if game.status == "solved" and (jumps, slides) == (left * right, left + right):
        teams = {"left": left, "right": right}
        counts = (
            plural(
                "{left} × {right} = {count} jump",
                "{left} × {right} = {count} jumps",
                jumps,
                **teams,
            ),
            plural(
                "{left} + {right} = {count} slide",
                "{left} + {right} = {count} slides",
                slides,
                **teams,
            ),
        )
    else:
        counts = (
            plural("{count} jump", "{count} jumps", jumps),
            plural("{count} slide", "{count} slides", slides),
        )
    samples = (Symbol("sample", _mark(kit, on).items) for on in (False, True))
    return list(zip(samples, counts, strict=True))
