"""PNG. Flat art fits a palette with no visible loss, in a quarter of the bytes."""

import io

import numpy as np
from PIL import Image, PngImagePlugin

from frogviz.scene import model
from frogviz.scene.model import Scene, colours_of, distinct_parts
from frogviz.writers.mpl.raster import render
from frogviz.writers.palette import Palette

_TOLERANCE = 12
_SAMPLE_EVERY = 17
_PIXELS_AT_ONCE = 200_000  # Few enough to stay in cache.


def encode(scene: Scene) -> bytes:
    stream, metadata = io.BytesIO(), PngImagePlugin.PngInfo()
    metadata.add_itxt("Title", scene.title)
    metadata.add_itxt("Description", scene.description)
    _image(scene).save(stream, "PNG", pnginfo=metadata, compress_level=6)
    return stream.getvalue()


def _image(scene: Scene) -> Image.Image:
    pixels = render(scene)
    if not scene.background:
        return Image.fromarray(pixels)
    parts = distinct_parts([*scene.backdrop, *scene.items])
    if any(isinstance(part, model.Image) for part in parts):
        return Image.fromarray(pixels).convert("RGB")
    palette, opaque = Palette(colours_of(parts), _TOLERANCE), pixels.view("<u4")[..., 0]
    # A sample settles most colours, which saves sorting every pixel to find them.
    palette.prime(opaque[::_SAMPLE_EVERY], _TOLERANCE)
    bands = np.array_split(opaque, 1 + opaque.size // _PIXELS_AT_ONCE)
    image = Image.fromarray(np.vstack([palette.indexed(band) for band in bands]))
    image.putpalette(bytes(palette))
    return image
