"""matplotlib's rasteriser: loaded alone where that is tested, and through its public API elsewhere.

Importing the whole package takes longer than drawing most pictures, reads the user's settings,
and scans their fonts. Both ways give the same pixels.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frogviz.scene.model import Matrix, Shape
from frogviz.writers import mpl
from frogviz.writers.mpl.outlines import Outline, Rgba, outline, rgba, stroke_width

_NAME = "matplotlib.backends._backend_agg"
_DPI = 72  # So that a point is a pixel.
_BLACK = 0.0, 0.0, 0.0, 1.0
_LOADING = Lock()
_Array = NDArray[np.float64]


def _rasteriser() -> ModuleType:
    # It can be loaded only once in a process, so matplotlib and we must find the same copy.
    if _NAME not in sys.modules:
        package = find_spec("matplotlib")
        assert package and package.origin
        spec = PathFinder.find_spec(_NAME, [str(Path(package.origin).with_name("backends"))])
        assert spec and spec.loader
        module = module_from_spec(spec)
        spec.loader.exec_module(module)
        sys.modules[_NAME] = module
    return sys.modules[_NAME]


class _GraphicsContext:
    """What the rasteriser asks of a graphics context: solid, round, smooth and unclipped."""

    _alpha, _forced_alpha, _antialiased, _cliprect = 1.0, False, True, None
    _capstyle = _joinstyle = "round"
    get_dashes = staticmethod(lambda: (0, None))
    get_clip_path = staticmethod(lambda: (None, None))
    get_snap = staticmethod(lambda: False)
    get_hatch_path = get_sketch_params = staticmethod(lambda: None)
    get_hatch_color = staticmethod(lambda: _BLACK)
    get_hatch_linewidth = staticmethod(lambda: 0.0)

    def __init__(self, colour: Rgba = _BLACK, width: float = 0.0) -> None:
        self._rgb, self._linewidth = colour, width


class _QuickRenderer:
    def __init__(self, width: int, height: int) -> None:
        with _LOADING:
            self._agg = _rasteriser().RendererAgg(width, height, _DPI)
        self.pixels: NDArray[np.uint8] = np.asarray(self._agg)

    def path(
        self, path: Outline, matrix: _Array, fill: Rgba | None, ink: Rgba, width: float
    ) -> None:
        self._agg.draw_path(_GraphicsContext(ink, width), path, matrix, fill)

    def image(self, pixels: NDArray[np.uint8], x: int, y: int) -> None:
        self._agg.draw_image(_GraphicsContext(), x, y, pixels)


class _PublicRenderer:
    def __init__(self, width: int, height: int) -> None:
        from matplotlib.backends.backend_agg import RendererAgg

        self._agg: Any = RendererAgg(width, height, _DPI)
        self.pixels: NDArray[np.uint8] = np.asarray(self._agg.buffer_rgba())
        self._pen = self._agg.new_gc()
        self._pen.set_capstyle("round")
        self._pen.set_joinstyle("round")
        self._pen.set_snap(False)

    def path(
        self, path: Outline, matrix: _Array, fill: Rgba | None, ink: Rgba, width: float
    ) -> None:
        from matplotlib.path import Path as PublicPath
        from matplotlib.transforms import Affine2D

        whole = PublicPath(path.vertices, path.codes)
        whole.should_simplify = False
        self._pen.set_foreground(ink)
        self._pen.set_linewidth(width)
        self._agg.draw_path(self._pen, whole, Affine2D(matrix), fill)

    def image(self, pixels: NDArray[np.uint8], x: int, y: int) -> None:
        self._agg.draw_image(self._pen, x, y, pixels)


class Surface:
    """Clear pixels to draw on. In its matrices and places, y runs down from the top."""

    def __init__(self, width: int, height: int) -> None:
        renderer = _QuickRenderer if mpl.is_tested_version() else _PublicRenderer
        self._renderer = renderer(width, height)
        self.pixels = self._renderer.pixels

    def draw(self, shape: Shape, matrix: Matrix) -> None:
        a, b, c, d, e, f = matrix
        upwards = np.array([[a, c, e], [-b, -d, len(self.pixels) - f], [0, 0, 1]])
        fill = rgba(shape.fill) if shape.fill else None
        ink = rgba(shape.stroke) if shape.stroke else _BLACK
        self._renderer.path(outline(shape.path), upwards, fill, ink, stroke_width(shape, matrix))

    def paste(self, pixels: NDArray[np.uint8], left: int, top: int) -> None:
        self._renderer.image(pixels[::-1], left, len(self.pixels) - top - len(pixels))
