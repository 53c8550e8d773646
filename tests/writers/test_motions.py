"""Each format of animation, decoded."""

import io
import struct
import subprocess
import sys

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

import frogviz
from frogviz.figures.themes import THEMES
from frogviz.writers import video
from frogviz.writers.compositor import Compositor
from frogviz.writers.mpl.raster import render
from frogviz.writers.palette import Palette
from tests.support.commands import needs, python
from tests.support.decoding import difference, frames, pixels, rendered, rgb
from tests.support.motions import motion_of


def fresh_frames(motion):
    """Each moment drawn whole, with none of the compositor's shortcuts."""
    scene, slots = motion.scene, {}
    for changes, delay in motion.frames():
        slots |= changes
        uses = [slots[slot] for slot in sorted(slots) if slots[slot]]
        corner = np.array(scene.box[:2])
        snapped = [
            np.round((np.array(use[1:3]) - corner) * scene.scale) / scene.scale + corner
            for use in uses
        ]
        items = [
            *scene.items,
            *(u._replace(x=x, y=y) for u, (x, y) in zip(uses, snapped, strict=True)),
        ]
        yield np.asarray(render(scene._replace(items=items)).convert("RGB")).astype(int), delay


@pytest.mark.parametrize(("suffix", "tolerance"), [("gif", 64), ("webp", 6), ("apng", 6)])
@pytest.mark.parametrize(
    "subject", ["swap 1", frogviz.stack(4, top=2).play("2>3 3>1 1>2")], ids=str
)
def test_each_frame_equals_a_fresh_drawing(subject, suffix, tolerance):
    decoded = frames(frogviz.animation(subject).to_bytes(suffix))
    for (image, delay), (fresh, asked) in zip(
        decoded, fresh_frames(motion_of(subject)), strict=True
    ):
        assert delay == asked
        assert np.abs(image - fresh).max() <= tolerance


@pytest.mark.parametrize(("suffix", "once"), [("gif", None), ("webp", 1), ("apng", 1)])
def test_looping(suffix, once):
    for loop, stored in (True, 0), (False, once):
        data = frogviz.animation("swap 1", loop=loop).to_bytes(suffix)
        assert Image.open(io.BytesIO(data)).info.get("loop") == stored


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_palette_keeps_every_theme_colour(theme):
    motion = motion_of("stack 3", theme=theme.name)
    palette = Palette(motion, Compositor(motion))
    wanted = np.array([[*rgb(colour), 255] for colour in theme.colours], dtype=np.uint8)
    table = np.frombuffer(bytes(palette), np.uint8).reshape(-1, 3)
    assert (table[palette.indices(wanted.view(np.uint32).ravel())] == wanted[:, :3]).all()


def test_animated_svg_is_small_and_shows_the_start_in_a_still_viewer():
    picture = frogviz.animation("swap 10")
    svg = picture.to_bytes("svg")
    assert len(svg) < 100_000 and b"<script" not in svg
    assert difference(rendered(svg), pixels(picture.first_frame().to_bytes("png"))) < 0.001


@pytest.mark.parametrize(("team", "most"), [(3, 250_000), (10, 2_000_000)])
def test_gif_size(team, most):
    gif = frogviz.animation(frogviz.swap(team)).to_bytes("gif")
    assert len(gif) < most
    squeezed = subprocess.run(
        [needs("gifsicle"), "-O3"], input=gif, capture_output=True, check=True
    )
    assert len(gif) <= 1.2 * len(squeezed.stdout) and not squeezed.stderr


@pytest.mark.parametrize("width", [333, 1080])
def test_mp4(tmp_path, width):
    picture = frogviz.animation("swap 1", width=width)
    path = picture.save(tmp_path / "frogs.mp4")
    about, *images = imageio_ffmpeg.read_frames(str(path))
    across, down = (side + side % 2 for side in picture.size)
    assert about["size"] == (across, down) and about["pix_fmt"].startswith("yuv420p")
    assert len(images) * 40 == sum(frame.delay for frame in motion_of("swap 1").frames())
    last = np.frombuffer(images[-1], np.uint8).reshape(down, across, 3)[: picture.size[1], :width]
    *_, (expected, _) = frames(picture.to_bytes("apng"))
    assert np.abs(last - expected).mean() < 3
    data = path.read_bytes()
    assert data[struct.unpack(">I", data[:4])[0] + 4 :].startswith(b"moov")


def test_mp4_without_the_extra(cli, here, monkeypatch):
    monkeypatch.setattr(video, "find_spec", lambda name: None)
    assert "pip install" in cli("animate swap 1 -o frogs.mp4").refusal()
    assert not list(here.iterdir())


def test_mp4_colours_are_tagged(tmp_path):
    path = frogviz.animation("swap 1", upto=1).save(tmp_path / "frogs.mp4")
    about = subprocess.run([imageio_ffmpeg.get_ffmpeg_exe(), "-i", path], capture_output=True)
    # ffmpeg gives one name only when the matrix, primaries and transfer all have it.
    assert b"yuv420p(tv, bt709, " in about.stderr


GROWTH = """
import frogviz, pathlib, re
peaks = []
for moves in 2, 24:
    frogviz.animation("swap 4", upto=moves, width=900).save("frogs.{suffix}")
    peaks += re.findall(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())
print(int(peaks[1]) - int(peaks[0]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("suffix", ["gif", "webp", "apng", "mp4"])
def test_memory_does_not_grow_with_length(here, suffix):
    """By the system's count of kilobytes, which includes the buffers of compiled libraries."""
    assert int(python(GROWTH.format(suffix=suffix)).out) < 6_000
