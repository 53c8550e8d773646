"""A palette that keeps flat colours exactly, and takes in their soft edges as they turn up."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.scene.model import Colour

Pixels = NDArray[np.uint32]
"""Red is the lowest byte, and the highest is 255."""
Indices = NDArray[np.uint8]
_Channels = NDArray[np.float32]

SIZE = 256
CLEAR = 0
_LAST_BUCKET = 0x3F3F3F
_GENTLE, _GENTLE_SHADES = 48, 96
_LOGO_SHADES, _LOGO_SAMPLE = 80, (64, 64)


def packed_colour(colour: Colour) -> int:
    return int.from_bytes(bytes.fromhex(f"{colour[1:]}FF"), "little")


def pixels_of(image: Image.Image) -> Pixels:
    pixels = np.frombuffer(image.tobytes("raw", "RGBX"), dtype="<u4")
    opaque: Pixels = pixels.reshape(image.height, image.width) | np.uint32(0xFF000000)
    return opaque


def _channels(colours: Pixels) -> _Channels:
    return colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)


def _squares(colours: _Channels) -> _Channels:
    squares: _Channels = np.einsum("ij,ij->i", colours, colours)
    return squares


def _distances(colours: _Channels, others: _Channels) -> _Channels:
    """The squared distance from each colour to each of the others. They are exact as floats."""
    distances: _Channels = (-2 * colours) @ others.T
    distances += _squares(colours)[:, None]
    distances += _squares(others)
    return distances


def _buckets(colours: Pixels) -> NDArray[np.integer[Any]]:
    """Each colour's bucket: the top six bits of each channel. A bucket has one palette index."""
    return colours >> 2 & _LAST_BUCKET


def gentle_edges(pixels: Pixels) -> Pixels:
    """The commonest colours that differ from those above and below them, but only a little."""
    above, middle, below = pixels[:-2], pixels[1:-1], pixels[2:]
    is_edge = (middle != above) & (middle != below)
    edges = [lines[is_edge] for lines in (above, middle, below)]
    contrast = np.ptp(list(map(_channels, edges)), axis=0).max(axis=1)
    shades, counts = np.unique(edges[1][contrast < _GENTLE], return_counts=True)
    commonest: Pixels = shades[np.argsort(-counts, kind="stable")[:_GENTLE_SHADES]]
    return commonest


def main_shades(logo: Image.Image) -> Pixels:
    """A logo's main colours: enough for a small photograph, with room left for the frogs."""
    sample = logo.convert("RGB").resize(_LOGO_SAMPLE, Image.Resampling.NEAREST)
    return pixels_of(sample.quantize(_LOGO_SHADES).convert("RGB"))


class Palette:
    """Up to 256 colours. A colour never changes its index, so still pixels cannot flicker."""

    def __init__(self, flat: Iterable[Colour], tolerance: float) -> None:
        """A new colour gets an entry if it is further than `tolerance` from all the others."""
        self._tolerance = tolerance
        self.colours: Pixels = np.zeros(SIZE, dtype="<u4")
        self._index_of_bucket = np.zeros(_LAST_BUCKET + 1, dtype=np.uint8)
        exact = [packed_colour(colour) for colour in flat][: SIZE - 1]
        self._used = 1 + len(exact)
        self.colours[1 : self._used] = exact
        # Backwards, so that of two colours too alike to tell apart, the earlier wins.
        for index in reversed(range(1, self._used)):
            self._index_of_bucket[_buckets(self.colours[index])] = index

    def __bytes__(self) -> bytes:
        return self.colours.view(np.uint8).reshape(-1, 4)[:, :3].tobytes()

    def prime(self, pixels: Pixels, tolerance: float) -> None:
        """Take in these colours ahead of the others, each to within `tolerance`."""
        self._indices(pixels, tolerance)

    def indexed(self, pixels: Pixels, needed: NDArray[np.bool_] | None = None) -> Indices:
        """Each pixel's index. A run of one colour is left clear if none of it is `needed`."""
        flat = pixels.ravel()
        edges = np.ones(len(flat) + 1, dtype=bool)
        np.not_equal(flat[1:], flat[:-1], out=edges[1:-1])
        bounds = edges.nonzero()[0]
        starts = bounds[:-1]
        runs = self._indices(flat[starts], self._tolerance)
        if needed is not None:
            runs *= np.logical_or.reduceat(needed.ravel(), starts)
        return runs.repeat(bounds[1:] - starts).reshape(pixels.shape)

    def _indices(self, pixels: Pixels, tolerance: float) -> Indices:
        buckets = _buckets(pixels)
        indices = self._index_of_bucket.take(buckets)
        if np.count_nonzero(indices) < indices.size:
            unknown = indices == CLEAR
            new_buckets, first = np.unique(buckets[unknown], return_index=True)
            self._index_of_bucket[new_buckets] = self._admit(pixels[unknown][first], tolerance)
            indices = self._index_of_bucket.take(buckets)
        return indices

    def _admit(self, new: Pixels, tolerance: float) -> Indices:
        """Each new colour's nearest entry. The worst served is added until all have one near."""
        channels = _channels(new)
        distances = _distances(channels, _channels(self.colours[1 : self._used]))
        nearest: Indices = (distances.argmin(axis=1) + 1).astype(np.uint8)
        errors = distances[np.arange(len(new)), nearest - 1]
        while errors[worst := errors.argmax()] > tolerance**2 and self._used < SIZE:
            self.colours[self._used] = new[worst]
            to_added = _squares(channels - channels[worst])
            nearest[to_added < errors] = self._used
            np.minimum(errors, to_added, out=errors)
            self._used += 1
        return nearest
