"""A scene as a one-page vector PDF."""

from collections import Counter
from functools import cache
from typing import Any, BinaryIO

import matplotlib
import numpy as np
from matplotlib.backends.backend_pdf import PdfFile, RendererPdf
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from frogviz.scene.images import decoded
from frogviz.scene.model import Colour, Image, Item, Matrix, Scene, Shape, Use
from frogviz.writers import mpl
from frogviz.writers.mpl.outlines import flattened, outline, rgba, stroke_width

_POINTS_PER_PIXEL = 0.75
_WORTH_SHARING = 40


def write(scene: Scene, stream: BinaryIO) -> None:
    metadata = {"Title": scene.title, "Subject": scene.description, "Creator": "frogviz"}
    width, height = (side * _POINTS_PER_PIXEL / 72 for side in scene.vector_size)
    with matplotlib.rc_context(_default_settings()):
        file = PdfFile(stream, metadata=metadata | {"Producer": None, "CreationDate": None})
        file.newPage(width, height)
        renderer = RendererPdf(file, 72, height, width)
        _Page(renderer).paint(scene)
        renderer.finalize()
        file.finalize()
        file.close()


def _default_settings() -> Any:
    defaults = matplotlib.rcParamsDefault
    return {name: defaults[name] for name in defaults if name.startswith(("pdf.", "path."))}


def _path(shape: Shape) -> Path:
    path = Path(*outline(shape.path)[:2])
    path.should_simplify = False
    return path


def _colour(colour: Colour | None, operator: bytes) -> bytes:
    return b"%.4f %.4f %.4f %s " % (*rgba(colour)[:3], operator) if colour else b""


class _Page:
    def __init__(self, renderer: Any) -> None:
        self._renderer, self._pen = renderer, renderer.new_gc()
        self._pen.set_capstyle("round")
        self._pen.set_joinstyle("round")

    def paint(self, scene: Scene) -> None:
        scale, box = scene.scale / scene.density * _POINTS_PER_PIXEL, scene.box
        left, top = -box.left * scale, box.bottom * scale
        uses = Counter(item.symbol for item in scene.items if isinstance(item, Use))
        shared = cache(self._shared)
        for item in (*scene.backdrop, *scene.items):
            if (
                isinstance(item, Use)
                and mpl.is_tested_version()
                and uses[item.symbol] >= _WORTH_SHARING
                and (drawing := shared(Use(item.symbol, 0, 0, *item[3:]), scale))
            ):
                place = left + item.x * scale, top - item.y * scale
                self._renderer.file.write(b"q 1 0 0 1 %.2f %.2f cm %sQ\n" % (*place, drawing))
            else:
                self._draw(item, (scale, 0, 0, -scale, left, top))

    def _draw(self, item: Item, page: Matrix) -> None:
        for part, matrix in flattened([item], page):
            if isinstance(part, Image):
                box, pixels = part.box.under(matrix), np.asarray(decoded(part))[::-1]
                size = Affine2D().scale(box.width, box.height)
                self._renderer.draw_image(self._pen, box.left, box.top, pixels, size)
                continue
            self._pen.set_linewidth(stroke_width(part, matrix))
            if part.stroke:
                self._pen.set_foreground(rgba(part.stroke), isRGBA=True)
            fill = rgba(part.fill) if part.fill else None
            self._renderer.draw_path(self._pen, _path(part), Affine2D.from_values(*matrix), fill)

    def _shared(self, use: Use, scale: float) -> bytes | None:
        """The operators that draw a symbol of shapes, each of which is stored only once.

        `draw_markers` takes over ten times as long on a large diagram. This leans on how it
        stores them, so it serves only the versions that it is tested with.
        """
        operators = b""
        for shape, matrix in flattened([use], (scale, 0, 0, -scale, 0, 0)):
            if isinstance(shape, Image):
                return None
            width, round_ends = stroke_width(shape, matrix), ("round", "round")
            style = bool(shape.fill), bool(width), width, *round_ends
            transform = Affine2D.from_values(*matrix)
            name = self._renderer.file.markerObject(_path(shape), transform, *style).pdfRepr()
            operators += _colour(shape.fill, b"rg") + _colour(shape.stroke, b"RG")
            operators += b"%.3f w %s Do " % (width, name)
        return operators
