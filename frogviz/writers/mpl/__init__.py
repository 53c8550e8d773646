"""The writers that draw with matplotlib.

matplotlib fails to import if MPLBACKEND names a back end that is not installed, as Jupyter often
leaves it. We use no back end, but the caller's own plots may, so their choice is put back.
"""

import os
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version

_TESTED = {("3", "10"), ("3", "11")}


@cache
def is_tested_version() -> bool:
    """Whether our shortcut to matplotlib's private rasteriser is known to work with this one."""
    return tuple(version("matplotlib").split(".")[:2]) in _TESTED


if "matplotlib" not in sys.modules and (_backend := os.environ.pop("MPLBACKEND", "")):
    try:
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = _backend
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = _backend
