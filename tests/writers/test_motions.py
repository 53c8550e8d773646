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
from frogviz.scene.images import read_logo
from frogviz.scene.model import Box, Frame, Motion, Scene, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, polygon
from frogviz.writers import video
from frogviz.writers.formats import encode
from frogviz.writers.mpl.raster import render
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
        yield render(scene._replace(items=items))[..., :3].astype(int), delay


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng"])
@pytest.mark.parametrize(
    "subject", ["swap 1", frogviz.stack(4, top=2).play("2>3 3>1 1>2")], ids=str
)
def test_each_frame_equals_a_fresh_drawing(subject, suffix):
    decoded = frames(frogviz.animation(subject).to_bytes(suffix))
    for (image, delay), (fresh, asked) in zip(
        decoded, fresh_frames(motion_of(subject)), strict=True
    ):
        assert delay == asked
        # Only soft edges stray, and by no more than the palette's tolerance and one cell's width.
        errors = np.abs(image - fresh)
        assert errors.max() <= 28 + 3 and errors.mean() < 0.25


@pytest.mark.parametrize(("suffix", "once"), [("gif", None), ("webp", 1), ("apng", 1)])
def test_looping(suffix, once):
    for loop, stored in (True, 0), (False, once):
        data = frogviz.animation("swap 1", loop=loop).to_bytes(suffix)
        assert Image.open(io.BytesIO(data)).info.get("loop") == stored


def test_colours_that_turn_up_late_are_exact_and_sprites_may_leave_the_picture():
    """Shades as close as a fading ripple's, each in its own frame, on a canvas with odd sides."""
    shades = [f"#{red:02X}80C0" for red in range(0, 250, 5)]
    spots = [Use(Symbol("", [Shape(ellipse(0, 0, 1), shade)]), 1.5, 1.5) for shade in shades]
    changes = [{1: spot} for spot in (*spots, spots[0].moved(9, 0), spots[0].moved(12, 0))]
    scene = Scene([], Box(0, 0, 3, 3), 11, "#FFFFFF", "", "")
    motion = Motion(scene, lambda: (Frame(change, 40) for change in changes), loop=True)
    for suffix in "gif", "webp", "apng":
        decoded = list(frames(encode(motion, suffix)))
        assert [tuple(image[16, 16]) for image, _ in decoded] == [*map(rgb, [*shades, "#FFFFFF"])]
        assert decoded[-1][0].shape == (33, 33, 3) and decoded[-1][1] == 80


def test_a_gentle_edge_in_the_scenery_stays_smooth():
    shallows = Shape(polygon((0, 1), (3, 1.1), (3, 3), (0, 3)), "#B0E0E8")
    scene = Scene([shallows], Box(0, 0, 3, 3), 40, "#C8E8F0", "", "")
    motion = Motion(scene, lambda: iter([Frame({}, 40)]), loop=True)
    ((image, _),) = frames(encode(motion, "gif"))
    assert np.abs(image - render(scene)[..., :3]).max() <= 8


def test_a_photograph_in_an_animation_is_not_blotchy(tmp_path):
    across, down = np.mgrid[:64, :64]
    sky = np.dstack([60 + across, 90 + down, 150 + down]).astype(np.uint8)
    Image.fromarray(sky).save(tmp_path / "sky.png")
    logo = read_logo(tmp_path / "sky.png").within(Box(0, 0, 1, 1))
    scene = Scene([logo], Box(0, 0, 1, 1), 64, "#FFFFFF", "", "")
    motion = Motion(scene, lambda: iter([Frame({}, 40)]), loop=True)
    ((image, _),) = frames(encode(motion, "gif"))
    assert np.abs(image - sky).max() <= 10


def test_webp_and_apng_are_as_light_as_gif():
    picture = frogviz.animation("swap 3")
    gif, webp, apng = (len(picture.to_bytes(suffix)) for suffix in ("gif", "webp", "apng"))
    assert webp <= gif and apng <= 1.5 * gif


def test_animated_svg_is_small_and_shows_the_start_in_a_still_viewer():
    picture = frogviz.animation("swap 10")
    svg = picture.to_bytes("svg")
    assert len(svg) < 180_000 and b"<script" not in svg
    assert difference(rendered(svg), pixels(picture.first_frame().to_bytes("png"))) < 0.001


@pytest.mark.parametrize(("team", "most"), [(3, 400_000), (10, 2_500_000)])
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
    shown = [image for image, delay in frames(picture.to_bytes("gif")) for _ in range(delay // 40)]
    for image, expected in list(zip(images, shown, strict=True))[::7]:
        decoded = np.frombuffer(image, np.uint8).reshape(down, across, 3)
        errors = np.abs(decoded[: picture.size[1], :width] - expected)
        assert errors.mean() < 3 and (errors > 64).mean() < 0.001
    data = path.read_bytes()
    assert data[struct.unpack(">I", data[:4])[0] + 4 :].startswith(b"moov")


@pytest.mark.parametrize("delays", [(40, 40), (400, 40), (40, 400), (400, 120, 2000)], ids=str)
def test_mp4_is_as_long_as_its_frames_however_they_are_held(tmp_path, delays):
    scene = Scene([], Box(0, 0, 1, 1), 32, "#FFFFFF", "", "")
    motion = Motion(scene, lambda: (Frame({}, delay) for delay in delays), loop=True)
    path = tmp_path / "blank.mp4"
    path.write_bytes(video.encode(motion))
    about, *images = imageio_ffmpeg.read_frames(str(path))
    assert about["fps"] == 25 and len(images) * 40 == sum(delays)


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
# The peak rises from a first run to a second, whatever their lengths, as the heap settles.
for moves in 8, 8, 48:
    frogviz.animation("swap 6", upto=moves, width=1200).save("frogs.{suffix}")
    peaks += re.findall(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())
print(int(peaks[2]) - int(peaks[1]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("suffix", ["gif", "webp", "apng", "mp4"])
def test_memory_does_not_grow_with_length(here, suffix):
    """By the system's count of kilobytes, which includes the buffers of compiled libraries."""
    assert int(python(GROWTH.format(suffix=suffix)).out) < 10_000


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng"])
@pytest.mark.parametrize(
    ("options", "seconds"),
    [({"pause": 66}, 66), ({"pause": 600, "duration": 3600}, 3600), ({"duration": 1}, 1)],
)
def test_the_longest_waits_keep_their_time_and_their_picture(suffix, options, seconds):
    options = {"width": 60, "captions": False, **options}
    data = frogviz.animation("row 1", **options).to_bytes(suffix)
    (first, _), *later = shown = list(frames(data))
    total = sum(delay for _, delay in shown)
    assert total == sum(frame.delay for frame in motion_of("row 1", **options).frames())
    assert total == 1000 * seconds if "duration" in options else total > 1000 * seconds
    assert (later[0][0] == first).all() == ("pause" in options)


def test_a_size_that_no_width_can_mend_is_not_answered_with_a_larger_one():
    with pytest.raises(frogviz.BadInput, match="Give a size of another shape"):
        frogviz.animation("swap 1", size="16000x60")
