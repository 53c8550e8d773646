"""The chunks that PNG and APNG files are made of."""

import struct
import zlib
from collections.abc import Iterator

MAGIC = b"\x89PNG\r\n\x1a\n"


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


END = chunk(b"IEND", b"")


def bodies(png: bytes, kind: bytes) -> Iterator[bytes]:
    at = len(MAGIC)
    while at < len(png):
        length, found = struct.unpack_from(">I4s", png, at)
        if found == kind:
            yield png[at + 8 : at + 8 + length]
        at += length + 12
