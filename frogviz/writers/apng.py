"""APNG. Each patch's indices are encoded as a grey still, and relabelled."""

import struct
from itertools import count

from frogviz.scene.model import Motion
from frogviz.writers.patch_encoder import patch_encoder
from frogviz.writers.patches import palette_for, patches
from frogviz.writers.png_chunks import END, MAGIC, bodies, chunk

_KEEP, _BLEND = 0, 1
_EIGHT_BIT_PALETTE = 8, 3, 0, 0, 0


def encode(motion: Motion) -> bytes:
    palette, sequence, frames = palette_for(motion), count(), list[bytes]()
    with patch_encoder(".png", compress_level=6) as encode_still:
        for patch, delay in patches(motion, palette, encode_still):
            where = patch.width, patch.height, patch.left, patch.top
            control = struct.pack(">5I2H2B", next(sequence), *where, delay, 1000, _KEEP, _BLEND)
            data = b"".join(bodies(patch.data, b"IDAT"))
            if frames:
                pixels = chunk(b"fdAT", struct.pack(">I", next(sequence)) + data)
            else:
                pixels = chunk(b"IDAT", data)
            frames.append(chunk(b"fcTL", control) + pixels)
    header = (
        chunk(b"IHDR", struct.pack(">2I5B", *motion.scene.size, *_EIGHT_BIT_PALETTE)),
        chunk(b"acTL", struct.pack(">2I", len(frames), 0 if motion.loop else 1)),
        chunk(b"PLTE", bytes(palette)),
        chunk(b"tRNS", b"\0"),
    )
    return b"".join([MAGIC, *header, *frames, END])
