"""GIF. Pillow compresses one patch at a time, because its `save_all` would hold every frame."""

import struct

from PIL import Image

from frogviz.scene.model import Motion
from frogviz.writers.palette import CLEAR, Indices
from frogviz.writers.patches import Patch, palette_for, patches

_TABLE_OF_256 = 0b1111_0111
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_KEEP_WITH_A_CLEAR_COLOUR = 0b101


def encode(motion: Motion) -> bytes:
    palette = palette_for(motion)
    frames: list[bytes] = []
    for patch, delay in patches(motion, palette, _compress):
        frames += _frame_header(patch, delay), patch.data
    screen = b"GIF89a" + struct.pack("<2H3B", *motion.scene.size, _TABLE_OF_256, 0, 0)
    return b"".join([screen, bytes(palette), _LOOP_FOR_EVER if motion.loop else b"", *frames, b";"])


def _frame_header(patch: Patch, delay: int) -> bytes:
    control = struct.pack("<BHBx", _KEEP_WITH_A_CLEAR_COLOUR, delay // 10, CLEAR)
    return b"!\xf9\x04" + control + b"," + struct.pack("<4Hx", *patch[:4])


def _compress(indices: Indices) -> bytes:
    bits = max(2, int(indices.max()).bit_length())
    return bytes([bits]) + Image.fromarray(indices).tobytes("gif", "L", bits) + b"\0"
