"""Lossless WebP. Each patch is encoded as a still and wrapped, as for APNG."""

import struct
from typing import BinaryIO

import numpy as np

from frogviz.scene.model import Motion
from frogviz.writers.palette import Indices
from frogviz.writers.patch_encoder import encoder
from frogviz.writers.patches import palette_for, patches

_HEADER = 12
_ANIMATED_WITH_ALPHA = 0b10010
_BLEND_AND_KEEP = b"\0"


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack("<I", len(body)) + body


def _triples(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


def write(motion: Motion, stream: BinaryIO) -> None:
    width, height = motion.scene.size
    stream.write(b"RIFF\0\0\0\0WEBP")
    canvas = struct.pack("<I", _ANIMATED_WITH_ALPHA) + _triples(width - 1, height - 1)
    stream.write(_chunk(b"VP8X", canvas))
    stream.write(_chunk(b"ANIM", struct.pack("<IH", 0, 0 if motion.loop else 1)))
    palette = palette_for(motion)
    with encoder(".webp", lossless=True, method=1, quality=25) as encode:

        def in_colour(indices: Indices) -> bytes:
            return encode(palette.colours.take(indices).view(np.uint8).reshape(*indices.shape, 4))

        for (left, top, width, height, still), delay in patches(motion, palette, in_colour):
            where = _triples(left // 2, top // 2, width - 1, height - 1, delay)
            stream.write(_chunk(b"ANMF", where + _BLEND_AND_KEEP + still[_HEADER:]))
    length = stream.tell()
    stream.seek(4)
    stream.write(struct.pack("<I", length - 8))
