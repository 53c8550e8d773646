"""GIF, streamed a patch at a time through Pillow's encoder, whose `save_all` holds every frame."""

import struct
from itertools import starmap
from typing import BinaryIO

from PIL import Image

from frogviz.scene.model import Motion
from frogviz.writers.palette import CLEAR, Indices
from frogviz.writers.patches import Patch, palette_for, patches

_TABLE_OF_256 = 0b1111_0111
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_KEEP_WITH_A_CLEAR_COLOUR = 0b101


def write(motion: Motion, stream: BinaryIO) -> None:
    palette = palette_for(motion)
    screen = b"GIF89a" + struct.pack("<2H3B", *motion.scene.size, _TABLE_OF_256, 0, 0)
    stream.write(screen + bytes(palette) + (_LOOP_FOR_EVER if motion.loop else b""))
    stream.writelines(starmap(_frame, patches(motion, palette, _compressed)))
    stream.write(b";")
    stream.seek(len(screen))
    stream.write(bytes(palette))


def _compressed(indices: Indices) -> bytes:
    bits = max(2, int(indices.max()).bit_length())
    return bytes([bits]) + Image.fromarray(indices).tobytes("gif", "L", bits) + b"\0"


def _frame(patch: Patch, delay: int) -> bytes:
    control = struct.pack("<BHBx", _KEEP_WITH_A_CLEAR_COLOUR, delay // 10, CLEAR)
    return b"!\xf9\x04" + control + b"," + struct.pack("<4Hx", *patch[:4]) + patch.data
