"""A position at rest has one number, the solver's, and a frog in the air has its move's."""

from bisect import bisect_right
from copy import deepcopy
from itertools import accumulate
from xml.etree import ElementTree

import imageio_ffmpeg
import numpy as np
import pytest

import frogviz
from frogviz.figures.animation.slots import Layer
from tests.support.decoding import SVG, frames, rendered
from tests.support.motions import Reader, moments, motion_of


def at_times(data):
    """A GIF, WebP or APNG, as a function from milliseconds to pixels."""
    images, delays = zip(*frames(data), strict=True)
    ends = list(accumulate(delays))
    return lambda time: images[bisect_right(ends, time)]


def video_at_times(path):
    about, *images = imageio_ffmpeg.read_frames(str(path))
    shape = *about["size"][::-1], 3
    return lambda time: np.frombuffer(images[time // 40], np.uint8).reshape(shape)


def svg_at_times(data):
    """Sets each opacity as its keys say. A frog in the air is not placed."""
    root = ElementTree.fromstring(data)

    def at(time):
        for use in root.iter(f"{SVG}use"):
            for change in use.findall(f"{SVG}animate"):
                seconds = float(change.get("dur").removesuffix("s"))
                keys = [float(key) * seconds * 1000 for key in change.get("keyTimes").split(";")]
                use.set("opacity", change.get("values").split(";")[bisect_right(keys, time) - 1])
        shown = deepcopy(root)
        for use in shown.findall(f"{SVG}use[@opacity='0']"):
            shown.remove(use)  # The renderer would draw it, and only then hide it.
        return rendered(ElementTree.tostring(shown))

    return at


def check_every_frame(game, reader, image_at):
    positions, landed, was_in_air = list(game.positions()), 0, False
    for time, in_air in moments(reader.motion):
        image = image_at(time + 20)
        landed, was_in_air = landed + (was_in_air and not in_air), in_air
        assert reader.number(image) == landed + in_air, time
        if not in_air:
            assert reader.position(image) == positions[landed], time
    assert landed == len(game.moves)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["gif", "webp", "apng", "mp4", "svg"])
def test_every_frame_of_every_format_agrees_with_the_solver(suffix, tmp_path):
    game = frogviz.swap(3).solve()
    assert list(game.positions())[7] == "RGRG_GR"
    path = frogviz.animation(game, width=480).save(tmp_path / f"frogs.{suffix}")
    decode = {"svg": svg_at_times}.get(suffix, at_times)
    image_at = video_at_times(path) if suffix == "mp4" else decode(path.read_bytes())
    check_every_frame(game, Reader(game, width=480), image_at)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("swap 1", {"speed": 4}),
        pytest.param("swap 2", {"speed": 1.7, "with_diagram": True}, marks=pytest.mark.slow),
        pytest.param("swap 2", {"duration": 1.7}, marks=pytest.mark.slow),
        pytest.param("swap 2", {"view": "crossings", "pause": 1}, marks=pytest.mark.slow),
        pytest.param("RGG_RG both-ways", {"speed": 0.5}, marks=pytest.mark.slow),
        pytest.param("swap 3 over 2 jump-any gaps 2", {}, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_the_number_is_right_at_any_pace_and_under_any_rules(name, options):
    game = frogviz.puzzle(name).solve()
    gif = frogviz.animation(game, width=600, **options).to_bytes("gif")
    check_every_frame(game, Reader(game, width=600, **options), at_times(gif))


@pytest.mark.parametrize("name", ["swap 10", "gapped 12", "star 3x2", "grid 3"])
def test_the_counter_changes_only_as_a_frog_takes_off(name):
    motion, digits, numbers = motion_of(name), {}, []
    moves = len(frogviz.puzzle(name).solve().moves)
    slots = [Layer.SCORE.slot(index) for index in range(len(str(moves)))]
    taken_off, was_in_air = 0, False
    for frame, (_, in_air) in zip(motion.frames(), moments(motion), strict=True):
        digits |= {slot: frame.changes[slot] for slot in slots if slot in frame.changes}
        taken_off, was_in_air = taken_off + (in_air and not was_in_air), in_air
        numbers.append(int("".join(use.symbol.name[-1] for use in digits.values())))
        assert numbers[-1] == taken_off
    assert numbers[-1] == moves


def test_solved_is_said_only_once_the_last_frog_has_landed():
    motion = motion_of("swap 1")
    said = [
        any(use and use.symbol.name == "text Solved!" for use in frame.changes.values())
        for frame in motion.frames()
    ]
    in_air = [each for _, each in moments(motion)]
    assert not any(in_air[said.index(True) :])
