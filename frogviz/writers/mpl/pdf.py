"""A scene as a one-page vector PDF."""

from collections import defaultdict
from typing import Any, BinaryIO

import matplotlib
import numpy as np
from matplotlib.backends.backend_pdf import PdfFile, RendererPdf
from matplotlib.transforms import Affine2D

from frogviz.scene.model import Item, Point, Scene, Shape, Use
from frogviz.scene.paths import polygon
from frogviz.writers.mpl.painter import Matrix, Painter, converted, flattened

_POINTS_PER_PIXEL = 0.75
_WORTH_SHARING = 40


def write(scene: Scene, stream: BinaryIO) -> None:
    words = {"Title": scene.title, "Subject": scene.description, "Creator": "frogviz"}
    width, height = (side * _POINTS_PER_PIXEL / 72 for side in scene.size)
    with matplotlib.rc_context(_default_settings()):
        file = PdfFile(stream, metadata=words | {"Producer": None, "CreationDate": None})
        file.newPage(width, height)
        renderer = RendererPdf(file, 72, height, width)
        _paint(Painter(renderer), scene)
        renderer.finalize()
        file.finalize()
        file.close()


def _default_settings() -> Any:
    defaults = matplotlib.rcParamsDefault
    return {name: defaults[name] for name in defaults if name.startswith(("pdf.", "path."))}


def _paint(painter: Painter, scene: Scene) -> None:
    """All uses of a symbol are drawn together, so that a common one is stored only once."""
    scale, box = scene.scale * _POINTS_PER_PIXEL, scene.box
    page = (scale, 0.0, 0.0, -scale, -box.left * scale, box.bottom * scale)
    if scene.background:
        a, b, c, d = box.corners
        painter.paint([Shape(polygon(a, b, d, c), scene.background)], page)
    places: dict[Item, list[Point]] = defaultdict(list)
    for item in scene.items:
        if isinstance(item, Use):
            places[item._replace(x=0, y=0)].append((item.x, item.y))
        else:
            places[item].append((0, 0))
    for item, points in places.items():
        if isinstance(item, Shape):
            painter.paint([item], page)
        elif len(points) < _WORTH_SHARING:
            painter.paint((item.moved(*point) for point in points), page)
        else:
            _share(painter, item, points, page)


def _share(painter: Painter, use: Use, points: list[Point], page: Matrix) -> None:
    """As `draw_markers` would for each part, but with the places put into words only once.

    That is over ten times as fast on a large diagram. It leans on how matplotlib writes markers,
    which is why pyproject.toml bounds its version.
    """
    renderer: Any = painter.renderer
    pen, file = painter.pen, renderer.file
    # Rounded before they are subtracted, so that errors do not add up.
    places = Affine2D.from_values(*page).transform(points).round(4)
    steps = [b"1 0 0 1 %.4f %.4f cm " % (x, y) for x, y in np.diff(places, axis=0, prepend=0)]
    for shape, transform, width in flattened([use], (*page[:4], 0, 0)):
        fill, outline = painter.dip(shape, width), converted(shape.path)
        renderer.check_gc(pen, fill)
        style = bool(fill), bool(width), width, pen.get_joinstyle(), pen.get_capstyle()
        draw = file.markerObject(outline, transform, *style).pdfRepr() + b" Do\n"
        file.write(b"q " + draw.join(steps) + draw + b"Q\n")
