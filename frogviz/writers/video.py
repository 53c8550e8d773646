"""MP4 (H.264), streamed to the ffmpeg that the `video` extra brings."""

import shutil
import struct
import subprocess
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.errors import BadInput
from frogviz.scene.model import FRAME_MS, Frame, Motion
from frogviz.writers.compositor import Compositor, Rectangle
from frogviz.writers.palette import Pixels

_RGB_TO_BT709 = (
    *(0.1826, 0.6142, 0.0620, 16),
    *(-0.1006, -0.3386, 0.4392, 128),
    *(0.4392, -0.3989, -0.0403, 128),
)
# The tags are set by a filter, because newer ffmpegs drop those given as options.
_TAGS = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
_FAST_START = "-movflags", "+faststart"
ENCODING = (
    # Little moves, so searching harder or looking ahead would double the time for no better look.
    *("-qp", "20", "-preset", "ultrafast", "-g", "500"),
    # The bytes depend on the number of threads, so that is fixed.
    *("-threads", "2", *_FAST_START),
)
_RATE = 1000 // FRAME_MS
_PIPE_BYTES = 1 << 18
_FRAMES_AT_ONCE = 32
_WORTH_HALVING = 800  # Frames.


class _Patch(NamedTuple):
    rectangle: Rectangle
    luma: NDArray[np.uint8]
    chroma: NDArray[np.uint8]
    """Two values for each square of four pixels."""


def write(motion: Motion, stream: BinaryIO) -> None:
    if find_spec("imageio_ffmpeg") is None:
        raise BadInput("MP4 needs the video extra. Install it with: pip install imageio-ffmpeg")
    from imageio_ffmpeg import get_ffmpeg_exe

    program = get_ffmpeg_exe()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "video.mp4"
        count = sum(1 for _ in motion.frames())
        if count < _WORTH_HALVING:
            _encode(program, motion, path)
        else:
            _encode_in_halves(program, motion, count // 2, path)
        with path.open("rb") as finished:
            shutil.copyfileobj(finished, stream)


def _run(command: list[str | Path], data: Iterable[bytes | memoryview] = ()) -> None:
    with (
        suppress(BrokenPipeError),
        subprocess.Popen(command, stdin=subprocess.PIPE, pipesize=_PIPE_BYTES) as ffmpeg,
    ):
        assert ffmpeg.stdin
        ffmpeg.stdin.writelines(data)
    if ffmpeg.wait():
        raise OSError("ffmpeg did not finish the video")


def _encode(program: str, motion: Motion, path: Path, *settings: str) -> None:
    source = f"-v quiet -f ivf -i - -filter_threads 1 -vf fps={_RATE},{_TAGS}".split()
    _run([program, *source, *ENCODING, *settings, path], _timed_frames(motion))


def _encode_in_halves(program: str, motion: Motion, middle: int, path: Path) -> None:
    """One encoder's threads wait for each other, but two encoders keep two cores busy."""
    halves = {
        path.with_stem("first"): motion._replace(frames=lambda: islice(motion.frames(), middle)),
        path.with_stem("second"): motion._replace(frames=lambda: _frames_from(motion, middle)),
    }
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(_encode, program, half, file, "-threads", "1")
            for file, half in halves.items()
        ]
    for job in jobs:
        job.result()
    listing = path.with_name("halves.txt")
    listing.write_text("".join(f"file {file.name}\n" for file in halves), encoding="utf-8")
    source = "-v", "quiet", "-f", "concat", "-auto_convert", "0", "-i", listing
    _run([program, *source, "-c", "copy", *_FAST_START, path])


def _frames_from(motion: Motion, start: int) -> Iterator[Frame]:
    """The first of them has everything that the frames before it put in place."""
    frames, slots = motion.frames(), {}
    for frame in islice(frames, start + 1):
        slots.update(frame.changes)
    yield Frame(slots, frame.delay)
    yield from frames


def _timed_frames(motion: Motion) -> Iterator[bytes | memoryview]:
    """The encoder's own planes (NV12) in IVF, whose times let a held frame be sent just once."""
    compositor = Compositor(motion)
    height, width = compositor.canvas.shape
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


def _changes(compositor: Compositor) -> Iterator[tuple[list[_Patch], int]]:
    """Made several at a time, because sending a whole frame empties the processor's cache."""
    changes = (
        ([_converted(compositor.canvas, rectangle) for rectangle in dirty], delay)
        for dirty, delay in compositor.play()
    )
    while several := list(islice(changes, _FRAMES_AT_ONCE)):
        yield from several


def _converted(canvas: Pixels, rectangle: Rectangle) -> _Patch:
    left, top, right, bottom = rectangle
    width, pixels = right - left, canvas[top:bottom, left:right].tobytes()
    region = Image.frombytes("RGB", (width, bottom - top), pixels, "raw", "RGBX")
    region = region.convert("RGB", _RGB_TO_BT709)
    luma = np.frombuffer(region.tobytes("raw", "R"), np.uint8)
    chroma = np.frombuffer(region.reduce(2).tobytes(), np.uint8).reshape(-1, 3)[:, 1:]
    return _Patch(rectangle, luma.reshape(-1, width), chroma.reshape(-1, width))
