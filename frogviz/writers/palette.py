"""One palette for a whole GIF, which keeps the theme's colours exactly."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.scene.model import Motion, Use
from frogviz.writers.compositor import Compositor, Pixels, packed

Colours = NDArray[np.float32]

SIZE = 64
CLEAR = 0
_SAMPLED_SPRITES = 48


def _channels(colours: Pixels) -> Colours:
    return np.ascontiguousarray(colours).view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)


def _distances(colours: Colours, others: Colours) -> Colours:
    """Squared, from each colour to each of the others. These whole numbers are exact as floats."""
    squares = np.einsum("ij,ij->i", colours, colours)[:, None] + (others**2).sum(axis=1)
    distances: Colours = squares - 2 * colours @ others.T
    return distances


def _cells(colours: Pixels) -> NDArray[np.integer[Any]]:
    """The top six bits of each channel. A table of these is small enough to stay in cache."""
    return colours >> 2 & 0x3F | colours >> 4 & 0xFC0 | colours >> 6 & 0x3F000


def _sample(motion: Motion, compositor: Compositor) -> Pixels:
    """The background, and the first sprites over it."""
    uses: dict[object, Use] = {}
    for frame in motion.frames():
        uses |= {u.symbol: Use(u.symbol, 0, 0, *u[3:]) for u in frame.changes.values() if u}
    pixels = [packed(compositor.background).ravel()]
    # Evenly through the cast, and always its last, which may be the only one in a warning colour.
    for use in list(uses.values())[:: -(len(uses) // _SAMPLED_SPRITES + 1)]:
        image = compositor.sprite(use)[0]
        card = Image.new("RGB", image.size, motion.scene.background)
        card.paste(image, mask=image)
        pixels.append(packed(card).ravel())
    return np.concatenate([part[1:][part[1:] != part[:-1]] for part in pixels])


class Palette:
    def __init__(self, motion: Motion, compositor: Compositor) -> None:
        seen, counts = np.unique(_sample(motion, compositor), return_counts=True)
        colours = _channels(seen)
        exact = np.frombuffer(bytes.fromhex("".join(f"{c[1:]}FF" for c in motion.colours)), "<u4")
        chosen = [_channels(exact)]
        # The rest are the soft edges: again and again, the one that is worst served so far.
        error, weight = _distances(colours, chosen[0]).min(axis=1), np.sqrt(counts)
        while len(exact) + len(chosen) < SIZE and error.any():
            chosen.append(colours[None, np.argmax(error * weight)])
            error = np.minimum(error, _distances(colours, chosen[-1])[:, 0])
        self._colours = np.vstack(chosen)
        # Filled in as colours turn up, starting with those that must be exact.
        self._nearest = np.zeros(1 << 18, dtype=np.uint8)
        self.indices(exact)

    def __bytes__(self) -> bytes:
        table = np.vstack([self._colours[:1], self._colours]).astype(np.uint8)
        return table.tobytes().ljust(3 * SIZE, b"\0")

    def indices(self, pixels: Pixels) -> NDArray[np.uint8]:
        cells = _cells(pixels)
        indices = self._nearest.take(cells)
        if not indices.all():
            unknown = indices == CLEAR
            new, first = np.unique(cells[unknown], return_index=True)
            distances = _distances(_channels(pixels[unknown][first]), self._colours)
            self._nearest[new] = distances.argmin(axis=1) + 1
            indices = self._nearest.take(cells)
        return indices
