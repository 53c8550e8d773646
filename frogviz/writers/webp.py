"""Lossless WebP. Each patch is encoded as a still and wrapped, as for APNG."""

import struct

import numpy as np

from frogviz.scene.model import Motion
from frogviz.writers.palette import Indices
from frogviz.writers.patch_encoder import patch_encoder
from frogviz.writers.patches import palette_for, patches

_RIFF_HEADER_BYTES = 12
_ANIMATED_WITH_ALPHA = 0b10010
_BLEND_AND_KEEP = b"\0"


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack("<I", len(body)) + body


def _triples(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


def encode(motion: Motion) -> bytes:
    width, height = motion.scene.size
    canvas = struct.pack("<I", _ANIMATED_WITH_ALPHA) + _triples(width - 1, height - 1)
    looping = struct.pack("<IH", 0, 0 if motion.loop else 1)
    chunks, palette = [_chunk(b"VP8X", canvas), _chunk(b"ANIM", looping)], palette_for(motion)
    with patch_encoder(".webp", lossless=True, method=1, quality=25) as encode_still:

        def in_colour(indices: Indices) -> bytes:
            rgba = palette.colours.take(indices).view(np.uint8)
            return encode_still(rgba.reshape(*indices.shape, 4))

        for (left, top, width, height, still), delay in patches(motion, palette, in_colour):
            where = _triples(left // 2, top // 2, width - 1, height - 1, delay)
            chunks.append(_chunk(b"ANMF", where + _BLEND_AND_KEEP + still[_RIFF_HEADER_BYTES:]))
    return _chunk(b"RIFF", b"".join([b"WEBP", *chunks]))
