"""Animations, decoded."""

import io
import struct
import subprocess
import tracemalloc

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

import frogviz
from frogviz.figures import views
from frogviz.figures.options import Options
from frogviz.figures.stage import Stage
from frogviz.figures.themes import THEMES
from frogviz.writers import video
from frogviz.writers.compositor import Compositor
from frogviz.writers.mpl.raster import render
from frogviz.writers.palette import Palette
from tests.support.commands import needs
from tests.support.decoding import count, difference, frames, pixels, rendered, rgb

POND = THEMES["pond"]


def motion_of(subject, **options):
    subject = frogviz.puzzle(subject) if isinstance(subject, str) else subject
    return views.motion(subject, Options(**options), speed=1, loop=True, with_diagram=False)[0]


def rests(puzzle):
    """The frames where nobody is in the air, and a way to cut one place out of them."""
    scene = motion_of(puzzle).scene
    stage = Stage(Options().kit("pond"), puzzle)

    def column(image, place, height):
        x, y = (np.array(stage.seat(place)) - scene.box[:2]) * scene.scale
        return image[
            max(0, round(y - height * scene.scale)) : round(y),
            round(x - 0.4 * scene.scale) : round(x + 0.4 * scene.scale),
        ]

    return [
        image for image, delay in frames(frogviz.animation(puzzle).to_bytes("gif")) if delay > 40
    ], column


@pytest.mark.parametrize("name", ["swap 3", "swap 1 2 first red", "grid 3"])
def test_the_right_frog_is_on_the_right_pad_after_every_move(name):
    puzzle = frogviz.puzzle(name)
    images, column = rests(puzzle)

    def who(image):
        return (
            "R"
            if count(image, POND.red.body) > 200
            else "G"
            if count(image, POND.green.body) > 200
            else "_"
        )

    places = range(1, len(puzzle.start) + 1)
    seen = ["".join(who(column(image, place, 0.8)) for place in places) for image in images]
    assert seen == list(puzzle.solve().positions())


def test_stacks_have_the_right_height_after_every_move():
    puzzle = frogviz.gapped(12)
    images, column = rests(puzzle)

    def frogs(image):
        lines = np.flatnonzero((image == rgb(POND.green.body)).all(axis=2).any(axis=1))
        return round(((len(image) - lines[0]) / 64 - 0.74) / 0.43) + 1 if len(lines) else 0

    seen = [[frogs(column(image, place, 3)) for place in range(1, 13)] for image in images]
    assert seen == [
        [min(height, 5) for height in position] for position in puzzle.solve().positions()
    ]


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


@pytest.mark.parametrize("speed", [0.25, 1, 1.7, 4])
def test_delays(speed):
    delays = [
        delay for _, delay in frames(frogviz.animation("swap 2", speed=speed).to_bytes("gif"))
    ]
    normal = sum(frame.delay for frame in motion_of("swap 2").frames())
    assert min(delays) == 40 and all(delay % 10 == 0 for delay in delays)
    assert sum(delays) == pytest.approx(normal / speed, rel=0.25 if speed == 4 else 0.05)
    assert min(delays[0], delays[-1]) >= 1100 / speed


@pytest.mark.parametrize(("suffix", "once"), [("gif", None), ("webp", 1), ("apng", 1)])
def test_looping(suffix, once):
    for loop, stored in (True, 0), (False, once):
        data = frogviz.animation("swap 1", loop=loop).to_bytes(suffix)
        assert Image.open(io.BytesIO(data)).info.get("loop") == stored


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_theme_colours_are_exact_and_still_pixels_stay_still(theme):
    images = [
        image
        for image, _ in frames(
            frogviz.animation("swap 3", theme=theme.name, upto=1).to_bytes("gif")
        )
    ]
    assert tuple(images[0][0, 0]) == rgb(theme.background)
    assert (
        min(count(images[0], colour) for colour in (theme.red.body, theme.green.body, theme.pad))
        > 500
    )
    assert all((image[:100, :190] == images[0][:100, :190]).all() for image in images)
    assert (images[3] != images[0]).any()


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_palette_keeps_every_theme_colour(theme):
    motion = motion_of("stack 3", theme=theme.name)
    palette = Palette(motion, Compositor(motion))
    wanted = np.array([[*rgb(colour), 255] for colour in theme.colours], dtype=np.uint8)
    table = np.frombuffer(bytes(palette), np.uint8).reshape(-1, 3)
    assert (table[palette.indices(wanted.view(np.uint32).ravel())] == wanted[:, :3]).all()


@pytest.mark.parametrize(
    "name", ["swap 2", "stack 8", "row 5000011 top 1", "grid 3", "gapped 9 target 3"]
)
def test_nothing_is_clipped(name):
    for image, _ in frames(
        frogviz.animation(name, with_diagram=name != "grid 3", width=500).to_bytes("gif")
    ):
        assert (
            np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]]) == rgb(POND.background)
        ).all()


def test_a_jump_clears_the_frog_between():
    game = frogviz.puzzle("RG_").solve()
    images = [image for image, _ in frames(frogviz.animation(game.upto(1)).to_bytes("gif"))]
    assert count(images[len(images) // 2], POND.green.body) == count(images[0], POND.green.body)


def test_the_diagram_grows():
    images = [
        image
        for image, delay in frames(frogviz.animation("swap 2", with_diagram=True).to_bytes("gif"))
        if delay > 40
    ]
    reds = [count(image[:, image.shape[1] * 6 // 10 :], POND.red.body) for image in images]
    assert reds == sorted(set(reds)) and len(reds) == 9


def test_an_impossible_puzzle_says_so_in_its_first_frame():
    assert b"text No solution" in frogviz.animation("gapped 9").first_frame().to_bytes("svg")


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


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng"])
def test_memory_does_not_grow_with_length(tmp_path, suffix):
    peaks = []
    for moves in 2, 2, 35:
        picture = frogviz.animation("swap 5", upto=moves)
        tracemalloc.start()
        picture.save(tmp_path / f"frogs.{suffix}")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 3_000_000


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
