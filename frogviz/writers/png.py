"""PNG. Flat art fits a palette with no visible loss, in a quarter of the bytes."""

import io
from copy import deepcopy
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin

from frogviz.scene import model
from frogviz.scene.model import Scene, Series, colours_of, distinct_parts
from frogviz.writers.mpl.raster import render
from frogviz.writers.palette import Indices, Palette, Pixels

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
    if not scene.background:
        return Image.fromarray(render(scene))
    items = scene.items[scene.series.shared :] if scene.series else scene.items
    parts = distinct_parts([*scene.backdrop, *items])
    if any(isinstance(part, model.Image) for part in parts):
        return Image.fromarray(render(scene)).convert("RGB")
    if scene.series:
        palette, indices = _over_shared_part(scene._replace(items=items), scene.series)
    else:
        pixels = _packed(render(scene))
        palette = Palette(colours_of(parts), _TOLERANCE)
        # A sample settles most colours, which saves sorting every pixel to find them.
        palette.prime(pixels[::_SAMPLE_EVERY], _TOLERANCE)
        indices = _indexed(palette, pixels)
    image = Image.fromarray(indices)
    image.putpalette(bytes(palette))
    return image


def _packed(rgba: NDArray[np.uint8]) -> Pixels:
    return rgba.view("<u4")[..., 0]


def _indexed(palette: Palette, pixels: Pixels) -> Indices:
    bands = np.array_split(pixels, 1 + pixels.size // _PIXELS_AT_ONCE)
    return np.vstack([palette.indexed(band) for band in bands])


def _over_shared_part(rest: Scene, series: Series) -> tuple[Palette, Indices]:
    palette, under, indices = _shared_part(series)
    pixels = _packed(render(rest, under))
    # These are copied, so that no picture's bytes depend on which was made before it.
    palette, indices, changed = deepcopy(palette), indices.copy(), pixels != _packed(under)
    indices[changed] = palette.indexed(pixels[changed])
    return palette, indices


@lru_cache(maxsize=1)
def _shared_part(series: Series) -> tuple[Palette, NDArray[np.uint8], Indices]:
    """A palette for a series, and the pixels and indices of what all its pictures begin with."""
    sample = series.scenes[len(series.scenes) // 2]
    under = render(sample._replace(items=sample.items[: series.shared]))
    whole = render(sample._replace(items=sample.items[series.shared :]), under)
    every_item = (item for scene in series.scenes for item in scene.items)
    palette = Palette(colours_of([*sample.backdrop, *every_item]), _TOLERANCE)
    palette.prime(_packed(whole), _TOLERANCE)
    return palette, under, _indexed(palette, _packed(under))
