"""MP4 (H.264), streamed to the ffmpeg that the `video` extra brings."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frogviz.errors import BadInput
from frogviz.scene.model import FRAME_MS, Motion
from frogviz.writers.compositor import Compositor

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
_PIPE_BYTES = 1 << 20


def write(motion: Motion, stream: BinaryIO) -> None:
    if find_spec("imageio_ffmpeg") is None:
        raise BadInput("MP4 needs the video extra. Install it with: pip install imageio-ffmpeg")
    from imageio_ffmpeg import get_ffmpeg_exe

    # Colour is stored for each square of four pixels, so an odd side gains a line.
    width, height = (side + side % 2 for side in motion.scene.size)
    source = f"-f rawvideo -pix_fmt yuv420p -s {width}x{height} -r {1000 // FRAME_MS} -i -".split()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "video.mp4"
        command = [get_ffmpeg_exe(), "-v", "quiet", *source, "-vf", _TAGS, *ENCODING, str(path)]
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, stdin=subprocess.PIPE, pipesize=_PIPE_BYTES) as ffmpeg,
        ):
            assert ffmpeg.stdin
            ffmpeg.stdin.writelines(frame.data for frame in _frames(motion, width, height))
        if ffmpeg.wait():
            raise OSError("ffmpeg did not finish the video")
        with path.open("rb") as finished:
            shutil.copyfileobj(finished, stream)


def _frames(motion: Motion, width: int, height: int) -> Iterator[NDArray[np.uint8]]:
    """Frames in the encoder's own planes, of which only what changed is converted again."""
    compositor = Compositor(motion)
    frame = np.empty(width * height * 3 // 2, dtype=np.uint8)
    luma = frame[: width * height].reshape(height, width)
    chroma = frame[width * height :].reshape(2, height // 2, width // 2)
    for dirty, delay in compositor.play():
        for left, top, right, bottom in dirty:
            pixels = compositor.canvas[top:bottom, left:right].tobytes()
            region = Image.frombytes("RGB", (right - left, bottom - top), pixels, "raw", "RGBX")
            y, *colours = region.convert("RGB", _RGB_TO_BT709).split()
            luma[top:bottom, left:right] = np.asarray(y)
            for plane, colour in zip(chroma, colours, strict=True):
                halved = np.asarray(colour.reduce(2))
                plane[top // 2 : bottom // 2, left // 2 : right // 2] = halved
        for _ in range(delay // FRAME_MS):
            yield frame
