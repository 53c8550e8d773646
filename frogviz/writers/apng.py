"""APNG. Each patch is encoded as a still and relabelled."""

import struct
import zlib
from collections.abc import Iterator
from itertools import count
from typing import BinaryIO

from frogviz.scene.model import Motion
from frogviz.writers.compositor import Compositor
from frogviz.writers.encoded_patches import encoded

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KEEP, _BLEND = 0, 1


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _bodies(png: bytes, kind: bytes) -> Iterator[bytes]:
    at = len(_SIGNATURE)
    while at < len(png):
        length, found = struct.unpack_from(">I4s", png, at)
        if found == kind:
            yield png[at + 8 : at + 8 + length]
        at += length + 12


def write(motion: Motion, stream: BinaryIO) -> None:
    sequence, frames = count(), 0
    stills = encoded(Compositor(motion).patches(), ".png", compress_level=3)
    for frames, (patch, still) in enumerate(stills, 1):
        if frames == 1:
            stream.write(_SIGNATURE + _chunk(b"IHDR", next(_bodies(still, b"IHDR"))))
            control_at = stream.tell()
            stream.write(_chunk(b"acTL", bytes(8)))
        height, width = patch.pixels.shape
        where = width, height, patch.left, patch.top
        control = struct.pack(">5I2H2B", next(sequence), *where, patch.delay, 1000, _KEEP, _BLEND)
        stream.write(_chunk(b"fcTL", control))
        data = b"".join(_bodies(still, b"IDAT"))
        if frames == 1:
            stream.write(_chunk(b"IDAT", data))
        else:
            stream.write(_chunk(b"fdAT", struct.pack(">I", next(sequence)) + data))
    stream.write(_chunk(b"IEND", b""))
    stream.seek(control_at)
    stream.write(_chunk(b"acTL", struct.pack(">2I", frames, 0 if motion.loop else 1)))
