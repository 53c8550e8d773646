"""Where the time of a short command goes, and what no change to frogviz could save."""

import subprocess
import sys

from imageio_ffmpeg import get_ffmpeg_exe
from measure import OUT, command, duration, header, process, row

import frogviz
from frogviz.scene.model import FRAME_MS
from frogviz.writers.video import ENCODING

_STAGES = {
    "Python starts and stops": [
        "import gc, os",
        "gc.disable()",
        "os.environ['OPENBLAS_NUM_THREADS'] = '1'",
    ],
    "typer reads one argument, for which it loads pydantic": [
        "import typer",
        "app = typer.Typer()",
        "app.command()(lambda name: None)",
        "app(['swap'], standalone_mode=False)",
    ],
    "NumPy, Pillow, HarfBuzz and matplotlib's rasteriser load": [
        "import numpy, PIL.Image, uharfbuzz, frogviz.writers.mpl.agg",
        "frogviz.writers.mpl.agg.Surface(1, 1)",
    ],
    "frogviz's own modules load": [
        "import frogviz.cli, frogviz.api.pictures, frogviz.figures.views.stills,"
        " frogviz.writers.png",
    ],
}


def start_up():
    yield header("Start-up profile of `draw gapped 20 -o f.png`", "Stage", "Adds", "So far")
    code, before = [], 0
    for stage, statements in _STAGES.items():
        code += statements
        total = process(sys.executable, "-c", "\n".join([*code, "gc.freeze()"])).seconds
        yield row(stage, duration(total - before), duration(total))
        before = total
    total = command(f"draw gapped 20 -o {OUT}/f.png").seconds
    yield row("Solving, layout, drawing and encoding", duration(total - before), duration(total))


def video():
    """The encoder must read every pixel of every frame, however little moves."""
    yield header("The floor under MP4", "Puzzle", "Frames", "frogviz", "ffmpeg on a still picture")
    for name in "swap 3", "swap 10":
        picture = frogviz.animation(name)
        frames = sum(frame.delay for frame in picture._source.frames()) // FRAME_MS
        ours, ffmpeg = command(f"animate {name} -o {OUT}/f.mp4"), get_ffmpeg_exe()
        first = f"-y -v error -i {OUT}/f.mp4 -frames 1 still.y4m"
        subprocess.run([ffmpeg, *first.split()], check=True)
        looped = f"-v error -i still.y4m -vf loop={frames - 1}:1"
        still = process(ffmpeg, *looped.split(), *ENCODING, OUT / "still.mp4")
        yield row(name, frames, duration(ours.seconds), duration(still.seconds))


def lines():
    yield from start_up()
    yield from video()
