"""One palette for a whole GIF, which keeps the theme's colours exactly."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.figures.scene import Motion, Use
from frogviz.writers.compositor import Compositor, Pixels, packed

SIZE = 64
CLEAR = 0
_SAMPLED_SPRITES = 48
_RGB = np.uint32(0xFFFFFF)


def _channels(colours: Pixels) -> NDArray[np.int32]:
    return np.ascontiguousarray(colours).view(np.uint8).reshape(-1, 4)[:, :3].astype(np.int32)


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
        exact = [list(bytes.fromhex(colour[1:])) for colour in motion.colours]
        chosen = [np.array(colour) for colour in exact]
        # The rest are the soft edges: again and again, the one that is worst served so far.
        error = np.min([((colours - colour) ** 2).sum(axis=1) for colour in chosen], axis=0)
        weight = np.sqrt(counts)
        while len(chosen) < SIZE - 1 and error.any():
            chosen.append(colours[np.argmax(error * weight)])
            error = np.minimum(error, ((colours - chosen[-1]) ** 2).sum(axis=1))
        self._colours = np.array(chosen, dtype=np.int32)
        # Filled in as colours turn up. The system hands over only the pages that are touched.
        self._nearest = np.zeros(1 << 24, dtype=np.uint8)

    def __bytes__(self) -> bytes:
        table = np.vstack([self._colours[:1], self._colours]).astype(np.uint8)
        return table.tobytes().ljust(3 * SIZE, b"\0")

    def indices(self, pixels: Pixels) -> NDArray[np.uint8]:
        keys = pixels & _RGB
        indices = self._nearest.take(keys)
        if not indices.all():
            new = np.unique(keys[indices == CLEAR])
            distances = (self._colours**2).sum(axis=1) - 2 * _channels(new) @ self._colours.T
            self._nearest[new] = distances.argmin(axis=1) + 1
            indices = self._nearest.take(keys)
        return indices
