"""MP4 (H.264), streamed to the ffmpeg that the `video` extra brings."""

import struct
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.errors import BadInput
from frogviz.scene.model import FRAME_MS, Motion
from frogviz.writers.compositor import Compositor, Rectangle

_RGB_TO_BT709 = (
    *(0.1826, 0.6142, 0.0620, 16),
    *(-0.1006, -0.3386, 0.4392, 128),
    *(0.4392, -0.3989, -0.0403, 128),
)
# The tags are set by a filter, because newer ffmpegs drop those given as options.
_TAGS = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
ENCODING = (
    # Little moves, so searching harder or looking ahead would double the time for no better look.
    *("-qp", "20", "-preset", "ultrafast", "-g", "500"),
    # The bytes depend on the number of threads, so that is fixed.
    *("-threads", "2", "-movflags", "+faststart"),
)
_RATE = 1000 // FRAME_MS
_PIPE_BYTES = 1 << 18
_FRAMES_AT_ONCE = 32


class _Planes(NamedTuple):
    rectangle: Rectangle
    luma: NDArray[np.uint8]
    chroma: NDArray[np.uint8]
    """Two values for each square of four pixels."""


def encode(motion: Motion) -> bytes:
    if find_spec("imageio_ffmpeg") is None:
        raise BadInput("MP4 needs the video extra.", "Install it with: pip install imageio-ffmpeg")
    from imageio_ffmpeg import get_ffmpeg_exe

    with TemporaryDirectory() as folder:
        path = Path(folder) / "video.mp4"
        source = f"-v quiet -f ivf -i - -filter_threads 1 -vf fps={_RATE},{_TAGS}".split()
        _run([get_ffmpeg_exe(), *source, *ENCODING, path], _timed_frames(motion))
        return path.read_bytes()


def _run(command: list[str | Path], data: Iterable[bytes | memoryview]) -> None:
    with (
        suppress(BrokenPipeError),
        subprocess.Popen(command, stdin=subprocess.PIPE, pipesize=_PIPE_BYTES) as ffmpeg,
    ):
        assert ffmpeg.stdin
        ffmpeg.stdin.writelines(data)
    if ffmpeg.wait():
        raise OSError("ffmpeg did not finish the video")


def _timed_frames(motion: Motion) -> Iterator[bytes | memoryview]:
    """The encoder's own planes (NV12) in IVF, whose times let a held frame be sent just once."""
    compositor = Compositor(motion)
    width, height = compositor.size
    planes = np.empty((height * 3 // 2, width), dtype=np.uint8)
    yield struct.pack("<4s2H4s2H4I", b"DKIF", 0, 32, b"NV12", width, height, _RATE, 1, 0, 0)
    number = 0
    for patches, delay in _changes(compositor):
        for (left, top, right, bottom), luma, chroma in patches:
            planes[top:bottom, left:right] = luma
            planes[height + top // 2 : height + bottom // 2, left:right] = chroma
        yield from (struct.pack("<IQ", planes.nbytes, number), planes.data)
        number += delay // FRAME_MS
    # ffmpeg takes the last frame to be as long as the one before it, so two short ones end it.
    for last in range(number)[-2:]:
        yield from (struct.pack("<IQ", planes.nbytes, last), planes.data)


def _changes(compositor: Compositor) -> Iterator[tuple[list[_Planes], int]]:
    """Each frame's changed planes.

    Several are made at once, while the processor's cache is warm.
    """
    changes = (
        ([_to_planes(change.rectangle, compositor.draw(change)) for change in dirty], delay)
        for dirty, delay in compositor.play()
    )
    while several := list(islice(changes, _FRAMES_AT_ONCE)):
        yield from several


def _to_planes(rectangle: Rectangle, pixels: Image.Image) -> _Planes:
    width, region = pixels.width, pixels.convert("RGB", _RGB_TO_BT709)
    luma = np.frombuffer(region.tobytes("raw", "R"), np.uint8)
    chroma = np.frombuffer(region.reduce(2).tobytes(), np.uint8).reshape(-1, 3)[:, 1:]
    return _Planes(rectangle, luma.reshape(-1, width), chroma.reshape(-1, width))
