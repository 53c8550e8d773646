"""matplotlib's compiled rasteriser, without the rest of matplotlib.

Importing the package takes longer than drawing most pictures, reads the user's settings, and
scans their fonts. The rasteriser needs none of that. It is not public, so pyproject.toml bounds
matplotlib's version, and a test compares it with the public renderer.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from threading import Lock
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from frogviz.scene.model import Matrix, Shape
from frogviz.writers.mpl.outlines import Rgba, outline, rgba, stroke_width

_NAME = "matplotlib.backends._backend_agg"
_DPI = 72  # So that a point is a pixel.
_BLACK = 0.0, 0.0, 0.0, 1.0
_LOADING = Lock()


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


class _Pen:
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


class Canvas:
    """Clear pixels to draw on. In its matrices and places, y runs down from the top."""

    def __init__(self, width: int, height: int) -> None:
        with _LOADING:
            self._renderer = _rasteriser().RendererAgg(width, height, _DPI)
        self.pixels: NDArray[np.uint8] = np.asarray(self._renderer)

    def draw(self, shape: Shape, matrix: Matrix) -> None:
        a, b, c, d, e, f = matrix
        upwards = np.array([[a, c, e], [-b, -d, len(self.pixels) - f], [0, 0, 1]])
        pen = _Pen(rgba(shape.stroke), stroke_width(shape, matrix)) if shape.stroke else _Pen()
        fill = rgba(shape.fill) if shape.fill else None
        self._renderer.draw_path(pen, outline(shape.path), upwards, fill)

    def paste(self, pixels: NDArray[np.uint8], left: int, top: int) -> None:
        self._renderer.draw_image(_Pen(), left, len(self.pixels) - top - len(pixels), pixels[::-1])
