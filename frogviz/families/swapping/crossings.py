"""Each frog as one line through time. Every crossing of two lines is a jump.

A whole run takes one step of time, since no frog moves twice in a run. That sets the crossings
out as a lattice, with one team's lines along each side.
"""

from collections.abc import Iterator
from itertools import groupby

from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.marks import Legend, time_axis
from frogviz.figures.framing import with_legend
from frogviz.figures.kit import Kit, once
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Box, Drawing, Item, Point, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, line, polygon

_FLATTEST, _TALLEST = 0.62, 1.5
_WAIST = 0.3
"""How far above its pad a frog's line meets it."""


def crossings(kit: Kit, game: Game, layout: Layout) -> Drawing:
    """The legal moves of a game in a row. A bare layout has no axis or legend."""
    puzzle = game.puzzle
    runs = [list(run) for _, run in groupby(game.moves, puzzle.team_of)]
    size, steps = puzzle.board.size, len(runs) + 1
    wanted = ((size + 2) / layout.aspect - 3) / steps if layout.aspect else 0.9
    pitch = max(_FLATTEST, min(_TALLEST, wanted))
    # The lines run straight for a little at each end, to clear the frogs.
    ys = [layout.way * (0.45 + step * pitch) for step in range(1, steps)]
    end = layout.way * (0.9 + steps * pitch)

    items: list[Item] = [*_lines(kit, game, runs, ys, end)]
    for run, y in zip(runs, ys, strict=True):
        items += [Use(_mark(kit, puzzle.is_slide(move)), sum(move) / 2, y) for move in run]
    stage = stage_for(kit, puzzle, numbers=False)
    for position, y in (puzzle.start, 0.0), (game.position, end):
        uses = *stage.pads(), *stage.occupants(position)
        items += [use.moved(0, y + _WAIST) for use in uses]
    top, bottom = sorted((0.0, end))
    if layout.numbers:
        items += [stage.number(at, at, bottom + _WAIST + 0.45) for at in puzzle.board.places]
    box = Box(0.25, top - 0.8, size + 0.75, bottom + (1.15 if layout.numbers else 0.75))
    if layout.bare:
        return Drawing(items, box)
    scale = max(1.0, size / 11) ** 0.75
    items += time_axis(kit, 0.5 - 0.5 * scale, 0, end, scale)
    box = box._replace(left=0.5 - 1.4 * scale, right=box.right + 0.3 * scale)
    return with_legend(kit, Drawing(items, box), _legend(kit, game))


def _lines(
    kit: Kit, game: Game, runs: list[list[Move]], ys: list[float], end: float
) -> Iterator[Use]:
    """In each run, a line passes through the middle of its frog's move."""
    frogs = game.puzzle.pieces(game.puzzle.start)
    paths: dict[int, list[Point]] = {place: [(place, 0.0)] for place in frogs}
    traced = [(frog.team, paths[place]) for place, frog in frogs.items()]
    for run, y in zip(runs, ys, strict=True):
        targets = dict(run)
        for place, path in paths.items():
            _extend(path, ((place + targets.get(place, place)) / 2, y))
        paths = {targets.get(place, place): path for place, path in paths.items()}
    for place, path in paths.items():
        path.append((place, end))
    for team, path in traced:
        assert team
        yield Use(_ribbon(kit, team, path))


def _extend(path: list[Point], point: Point) -> None:
    """A straight stretch needs only its ends."""
    if len(path) > 1:
        (x0, y0), (x1, y1) = path[-2:]
        if abs((x1 - x0) * (point[1] - y1) - (point[0] - x1) * (y1 - y0)) < 1e-6:
            path.pop()
    path.append(point)


def _ribbon(kit: Kit, team: Team, points: list[Point]) -> Symbol:
    """Coloured as the team's frogs are, so that the teams differ in lightness too."""
    skin, path = kit.theme.skin(team), line(*points)
    shapes = [Shape(path, None, skin.outline, 0.16), Shape(path, None, skin.body, 0.115)]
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
