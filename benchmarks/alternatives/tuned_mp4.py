"""The tuned MP4: blitted frames, piped to the same ffmpeg with the same encoder settings."""

import pickle
import subprocess
import sys
from pathlib import Path

from blitting import frames
from imageio_ffmpeg import get_ffmpeg_exe


def main(source, target):
    data = pickle.loads(Path(source).read_bytes())
    raw = "-v error -f rawvideo -pix_fmt rgba -s {}x{} -r 25 -i -".format(*data["size"])
    colour = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p"
    command = [get_ffmpeg_exe(), *raw.split(), *colour.split(), *data["encoding"], target]
    with subprocess.Popen(command, stdin=subprocess.PIPE, pipesize=1 << 20) as ffmpeg:
        for pixels, _, delay in frames(data):
            ffmpeg.stdin.writelines([pixels.data] * (delay // 40))
    if ffmpeg.returncode:
        raise RuntimeError("ffmpeg failed")


if __name__ == "__main__":
    main(*sys.argv[1:])
