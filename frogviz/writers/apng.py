"""APNG. Each patch is encoded as a still and relabelled."""

import struct
from itertools import count
from typing import BinaryIO

from frogviz.scene.model import Motion
from frogviz.writers.compositor import Compositor
from frogviz.writers.encoded_patches import encoded
from frogviz.writers.png_chunks import END, SIGNATURE, bodies, chunk

_KEEP, _BLEND = 0, 1


def write(motion: Motion, stream: BinaryIO) -> None:
    sequence, frames = count(), 0
    stills = encoded(Compositor(motion).patches(), ".png", compress_level=3)
    for frames, (patch, still) in enumerate(stills, 1):
        if frames == 1:
            stream.write(SIGNATURE + chunk(b"IHDR", next(bodies(still, b"IHDR"))))
            control_at = stream.tell()
            stream.write(chunk(b"acTL", bytes(8)))
        height, width = patch.pixels.shape
        where = width, height, patch.left, patch.top
        control = struct.pack(">5I2H2B", next(sequence), *where, patch.delay, 1000, _KEEP, _BLEND)
        stream.write(chunk(b"fcTL", control))
        data = b"".join(bodies(still, b"IDAT"))
        if frames == 1:
            stream.write(chunk(b"IDAT", data))
        else:
            stream.write(chunk(b"fdAT", struct.pack(">I", next(sequence)) + data))
    stream.write(END)
    stream.seek(control_at)
    stream.write(chunk(b"acTL", struct.pack(">2I", frames, 0 if motion.loop else 1)))
