"""Plain geometry."""

import math
import re
from functools import cache

from frogviz.scene.model import Box, Colour, Path, Point, Shape

_CIRCLE = 0.5523  # How far along the tangent a quarter circle's control points lie.


@cache
def path_from_svg(outline: str) -> Path:
    """A path written as in SVG, in hundredths of a place."""
    numbers = [float(number) / 100 for number in re.findall(r"-?[0-9.]+", outline)]
    points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    return Path("".join(re.findall("[MLQCZ]", outline)), points)


def joined(*paths: Path) -> Path:
    points = tuple(point for path in paths for point in path.points)
    return Path("".join(path.verbs for path in paths), points)


def line(*points: Point) -> Path:
    return Path("M" + "L" * (len(points) - 1), points)


def polygon(*points: Point) -> Path:
    return Path(line(*points).verbs + "Z", points)


def ellipse(x: float, y: float, across: float, down: float | None = None) -> Path:
    k = _CIRCLE
    unit = [(1, 0), (1, k), (k, 1), (0, 1), (-k, 1), (-1, k), (-1, 0)]
    unit += [(-u, -v) for u, v in unit[1:]]
    return Path("MCCCCZ", tuple((x + u * across, y + v * (down or across)) for u, v in unit))


def rounded_box(box: Box, radius: float) -> Path:
    left, top, right, bottom = box
    points = (
        *((left + radius, top), (right - radius, top), (right, top), (right, top + radius)),
        *((right, bottom - radius), (right, bottom), (right - radius, bottom)),
        *((left + radius, bottom), (left, bottom), (left, bottom - radius)),
        *((left, top + radius), (left, top), (left + radius, top)),
    )
    return Path("MLQLQLQLQZ", points)


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def midway(points: tuple[Point, ...]) -> Point:
    """The middle of a straight line through two points, or of a cubic curve through four."""
    cubic = points if len(points) == 4 else points * 2
    x, y = ((a + 3 * b + 3 * c + d) / 8 for a, b, c, d in zip(*cubic, strict=True))
    return x, y


def shortened(start: Point, end: Point, by: float) -> tuple[Point, Point]:
    return towards(start, end, by), towards(end, start, by)


def arrow(
    points: tuple[Point, ...],
    colour: Colour,
    width: float,
    head: float,
    hollow: Colour | None = None,
) -> list[Shape]:
    """A straight arrow through two points, or a cubic curve through four. Its tip is the last."""
    *before, tip = points
    neck = towards(tip, before[-1], head)
    across, down = (tip[1] - neck[1]) * 0.4, (neck[0] - tip[0]) * 0.4
    barbs = (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down)
    shaft = Path("ML" if len(points) == 2 else "MC", (*before, neck))
    return [
        Shape(shaft, None, colour, width),
        Shape(polygon(tip, *barbs), hollow or colour, colour, width * (1 if hollow else 0.4)),
    ]


def clamped_spline(controls: list[Point]) -> Path:
    """A clamped, uniform cubic B-spline as exact Béziers, by inserting each inner knot twice."""
    spans = len(controls) - 3
    knots = [0] * 4 + list(range(1, spans)) + [spans] * 4
    for knot in [inner for inner in range(1, spans) for _ in range(2)]:
        last = max(index for index, value in enumerate(knots) if value <= knot)
        blended = []
        for index in range(last - 2, last + 1):
            share = (knot - knots[index]) / (knots[index + 3] - knots[index])
            (x0, y0), (x1, y1) = controls[index - 1], controls[index]
            blended.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        controls = controls[: last - 2] + blended + controls[last:]
        knots.insert(last + 1, knot)
    return Path("M" + "C" * spans + "Z", tuple(controls))
