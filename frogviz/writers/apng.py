"""APNG. Each patch's indices are encoded as a grey still, and relabelled."""

import struct
from itertools import count
from typing import BinaryIO

from frogviz.scene.model import Motion
from frogviz.writers.palette import Palette
from frogviz.writers.patch_encoder import encoder
from frogviz.writers.patches import palette_for, patches
from frogviz.writers.png_chunks import END, SIGNATURE, bodies, chunk

_KEEP, _BLEND = 0, 1
_EIGHT_BIT_PALETTE = 8, 3, 0, 0, 0


def write(motion: Motion, stream: BinaryIO) -> None:
    palette, sequence, frames = palette_for(motion), count(), 0
    stream.write(_header(motion, palette, frames))
    with encoder(".png", compress_level=6) as encode:
        for frames, (patch, delay) in enumerate(patches(motion, palette, encode), 1):
            where = patch.width, patch.height, patch.left, patch.top
            control = struct.pack(">5I2H2B", next(sequence), *where, delay, 1000, _KEEP, _BLEND)
            stream.write(chunk(b"fcTL", control))
            data = b"".join(bodies(patch.data, b"IDAT"))
            if frames == 1:
                stream.write(chunk(b"IDAT", data))
            else:
                stream.write(chunk(b"fdAT", struct.pack(">I", next(sequence)) + data))
    stream.write(END)
    stream.seek(0)
    stream.write(_header(motion, palette, frames))


def _header(motion: Motion, palette: Palette, frames: int) -> bytes:
    return (
        SIGNATURE
        + chunk(b"IHDR", struct.pack(">2I5B", *motion.scene.size, *_EIGHT_BIT_PALETTE))
        + chunk(b"acTL", struct.pack(">2I", frames, 0 if motion.loop else 1))
        + chunk(b"PLTE", bytes(palette))
        + chunk(b"tRNS", b"\0")
    )
