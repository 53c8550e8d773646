"""A scene as vector artists on the caller's own matplotlib axes."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PathCollection
from matplotlib.path import Path

from frogviz.scene.images import decoded
from frogviz.scene.model import Image, Matrix, Scene, Shape
from frogviz.writers.mpl.outlines import flatten, outline, stroke_width, transformed

_UPWARDS = 1, 0, 0, -1, 0, 0
_PLAIN: dict[str, Any] = {
    "antialiaseds": True,
    "capstyle": "round",
    "joinstyle": "round",
    "linestyles": "solid",
    "path_effects": [],
    "snap": False,
    "zorder": 0,
}


class _ShapeCollection(PathCollection):
    """Shapes whose strokes are measured in places, not points, to suit axes of any size."""

    def __init__(self, placed: Iterable[tuple[Shape, Matrix]]) -> None:
        shapes = list(placed)
        self._widths = [stroke_width(shape, matrix) for shape, matrix in shapes]
        super().__init__(
            [Path(transformed(s.path, matrix), outline(s.path).codes) for s, matrix in shapes],
            facecolors=[shape.fill or "none" for shape, _ in shapes],
            edgecolors=[shape.stroke or "none" for shape, _ in shapes],
            **_PLAIN,
        )
        self.set_sketch_params(None)

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        points = abs(right - left) / renderer.points_to_pixels(1.0)
        self.set_linewidth([width * points for width in self._widths])
        super().draw(renderer)


def plot(scene: Scene, axes: Axes | None = None) -> Axes:
    """Draw on these axes, or on a new figure of the scene's own size."""
    axes = axes or _new_axes(scene)
    parts = flatten([*scene.backdrop, *scene.items], _UPWARDS)
    for _, run in groupby(parts, key=lambda placed: type(placed[0])):
        shapes = []
        for part, matrix in run:
            if isinstance(part, Image):
                left, bottom, right, top = part.box.under(matrix)
                axes.imshow(decoded(part), extent=(left, right, bottom, top), origin="upper")
            else:
                shapes.append((part, matrix))
        if shapes:
            axes.add_collection(_ShapeCollection(shapes), autolim=False)
    left, bottom, right, top = scene.box.under(_UPWARDS)
    # The axes shrink to the picture's shape, and so cut off any scenery that overhangs it.
    axes.set(xlim=(left, right), ylim=(bottom, top), aspect="equal", adjustable="box")
    axes.set_axis_off()
    return axes


def _new_axes(scene: Scene) -> Axes:
    from matplotlib import pyplot

    figure = pyplot.figure()
    width, height = scene.vector_size
    figure.set_size_inches(width / figure.dpi, height / figure.dpi)
    return figure.add_axes((0, 0, 1, 1))
