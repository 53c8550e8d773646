"""A win: a wave of small hops runs through the frogs, and sparkles open above them."""

from collections import defaultdict

from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.animation.timing import Beat
from frogviz.figures.art import effects
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.game import Game
from frogviz.scene.model import Point, Use

HEADROOM = 0.45
"""How far the flourish reaches above the frogs."""
_GROUPS = 6
_BOUNCE = (0, 0.13), (1, 0.2), (3, 0.0)
"""The frame at which a frog takes each height."""
_TWINKLE = (1, 0.6), (2, 1.15), (4, 0.85)
"""The frame at which a sparkle takes each size."""
_ROUND_ONE = (-1, 0.35), (1, 0.15), (-1, 0.9), (1, 1.0)
"""Where sparkles go round a lone stack: on which side, and at what share of its height."""


def flourish(stage: Stage, game: Game) -> list[Beat]:
    """The celebration of a win, one beat for each frame. The frogs hop in groups, from the left."""
    kit, pieces = stage.kit, game.puzzle.pieces(game.position)
    leftwards = bool(game.moves) and stage.goes_left(game.moves[-1])
    places = sorted(pieces, key=lambda place: stage.seat(place))
    frames: dict[int, Changes] = defaultdict(dict)
    spots: dict[int, Point] = {}
    for index, place in enumerate(places):
        group = index * min(_GROUPS, len(places)) // len(places)
        frog = stage.occupant(place, pieces[place], leftwards=leftwards)
        for frame, height in _BOUNCE:
            raised = effects.lowered(kit, frog, -height) if height else frog
            frames[2 * group + frame][Layer.FROGS.slot(place)] = raised
        stature = stage.stature(pieces[place])
        if len(places) == 1:
            middle, half = frog.box.middle, frog.box.width / 2 + 0.14
            round_it = ((middle + side * half, frog.y - up * stature) for side, up in _ROUND_ONE)
            spots = dict(enumerate(round_it))
        else:
            spots.setdefault(group, (frog.x + 0.45, frog.y - stature - 0.05 - 0.15 * (group % 2)))
    for index, spot in spots.items():
        for frame, size in _TWINKLE:
            sparkle = Use(effects.sparkle(kit), *spot, size)
            frames[2 * index + frame][Layer.SPARKLES.slot(index)] = sparkle
    return [Beat(frames[frame], elastic=1) for frame in range(max(frames) + 1)]
