"""GIF, streamed a patch at a time through Pillow's encoder."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image

from frogviz.scene.model import Motion
from frogviz.writers.palette import CLEAR, Palette
from frogviz.writers.patches import palette_for, patches

_LEAVE_IN_PLACE = 1


def write(motion: Motion, stream: BinaryIO) -> None:
    # Pillow's save_all holds every frame. Its legacy calls, getheader and getdata, do not.
    palette = palette_for(motion)
    stream.writelines(_header(motion, palette))
    for left, top, indices, delay in patches(motion, palette):
        timing = {"duration": delay, "disposal": _LEAVE_IN_PLACE, "transparency": CLEAR}
        stream.writelines(GifImagePlugin.getdata(Image.fromarray(indices), (left, top), **timing))
    stream.write(b";")
    stream.seek(0)
    stream.writelines(_header(motion, palette))


def _header(motion: Motion, palette: Palette) -> list[bytes]:
    screen = Image.new("P", motion.scene.size)
    screen.putpalette(bytes(palette))
    settings = {"transparency": CLEAR} | ({"loop": 0} if motion.loop else {})
    return GifImagePlugin.getheader(screen, info=settings)[0]
