"""MP4 (H.264), streamed to the ffmpeg that the `video` extra brings."""

import shutil
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import imageio.v2 as imageio
import numpy as np

from frogviz.errors import BadInput
from frogviz.scene.model import FRAME_MS, Motion
from frogviz.writers.compositor import Compositor

# The tags are set by a filter, because newer ffmpegs drop those given as options.
_BT709 = (
    "scale=out_color_matrix=bt709,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709"
)
# The bytes depend on the number of threads, so that is fixed.
_ENCODING = ["-crf", "18", "-preset", "veryfast", "-threads", "2", "-movflags", "+faststart"]


def write(motion: Motion, stream: BinaryIO) -> None:
    if find_spec("imageio_ffmpeg") is None:
        raise BadInput("MP4 needs the video extra. Install it with: pip install imageio-ffmpeg")
    compositor = Compositor(motion)
    frame = compositor.canvas.view(np.uint8).reshape(*compositor.canvas.shape, 4)
    # yuv420p needs even sides. Padding keeps every pixel where it is, as stretching would not.
    even = f"pad=ceil(iw/2)*2:ceil(ih/2)*2:color={motion.scene.background}"
    with TemporaryDirectory() as folder:
        path = Path(folder) / "video.mp4"
        with imageio.get_writer(
            path,
            fps=1000 / FRAME_MS,
            quality=None,
            pixelformat="yuv420p",
            macro_block_size=1,
            ffmpeg_log_level="error",
            output_params=["-vf", f"{even},{_BT709}", *_ENCODING],
        ) as video:
            for _, delay in compositor.play():
                for _ in range(delay // FRAME_MS):
                    video.append_data(frame)
        with path.open("rb") as finished:
            # ffmpeg can fail without a word. The index moves to the front only when it is done.
            if b"moov" not in finished.read(64):
                raise OSError("ffmpeg did not finish the video")
            finished.seek(0)
            shutil.copyfileobj(finished, stream)
