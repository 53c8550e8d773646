"""GIF, streamed a patch at a time through Pillow's encoder."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from frogviz.scene.model import Motion
from frogviz.writers.compositor import Compositor, Patch
from frogviz.writers.palette import CLEAR, Palette

_LEAVE_IN_PLACE = 1


def write(motion: Motion, stream: BinaryIO) -> None:
    compositor = Compositor(motion)
    palette = Palette(motion, compositor)
    # Pillow's save_all holds every frame. These two legacy calls do not.
    screen = Image.new("P", motion.scene.size)
    screen.putpalette(bytes(palette))
    settings = {"transparency": CLEAR} | ({"loop": 0} if motion.loop else {})
    stream.writelines(GifImagePlugin.getheader(screen, info=settings)[0])
    for patch in compositor.patches():
        image = Image.fromarray(_indexed(patch, palette))
        timing = {"duration": patch.delay, "disposal": _LEAVE_IN_PLACE, "transparency": CLEAR}
        stream.writelines(GifImagePlugin.getdata(image, (patch.left, patch.top), **timing))
    stream.write(b";")


def _indexed(patch: Patch, palette: Palette) -> NDArray[np.uint8]:
    """Clear the pixels that are not needed, unless that would break up a run of one colour."""
    flat = patch.pixels.ravel()
    edges = np.ones(len(flat) + 1, dtype=bool)
    np.not_equal(flat[1:], flat[:-1], out=edges[1:-1])
    bounds = edges.nonzero()[0]
    starts = bounds[:-1]
    runs = palette.indices(flat[starts]) * np.logical_or.reduceat(patch.needed.ravel(), starts)
    return runs.repeat(bounds[1:] - starts).reshape(patch.pixels.shape)
