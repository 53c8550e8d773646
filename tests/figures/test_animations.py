"""Animations, decoded."""

import numpy as np
import pytest

import frogviz
from frogviz.style.themes import THEMES
from tests.support.decoding import count, frames, rgb
from tests.support.motions import motion_of

POND = THEMES["pond"]


def rests(puzzle):
    """The frames where nobody is in the air, and a way to cut one place out of them."""
    scene = motion_of(puzzle).scene

    def column(image, place, height):
        x, y = (np.array(puzzle.rules.board.seat(place)) - scene.box[:2]) * scene.scale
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
            if count(image, POND.left.body) > 200
            else "G"
            if count(image, POND.right.body) > 200
            else "_"
        )

    places = range(1, len(puzzle.start) + 1)
    seen = ["".join(who(column(image, place, 0.8)) for place in places) for image in images]
    assert seen == list(puzzle.solve().positions())


def test_stacks_have_the_right_height_after_every_move():
    puzzle = frogviz.gapped(12)
    images, column = rests(puzzle)

    def frogs(image):
        lines = np.flatnonzero((image == rgb(POND.right.body)).all(axis=2).any(axis=1))
        return round(((len(image) - lines[0]) / 64 - 0.74) / 0.43) + 1 if len(lines) else 0

    seen = [[frogs(column(image, place, 3)) for place in range(1, 13)] for image in images]
    assert seen == [
        [min(height, 5) for height in position] for position in puzzle.solve().positions()
    ]


@pytest.mark.parametrize("speed", [0.25, 1, 1.7, 4])
def test_delays(speed):
    delays = [
        delay for _, delay in frames(frogviz.animation("swap 2", speed=speed).to_bytes("gif"))
    ]
    normal = sum(frame.delay for frame in motion_of("swap 2").frames())
    assert min(delays) == 40 and all(delay % 10 == 0 for delay in delays)
    assert sum(delays) == pytest.approx(normal / speed, rel=0.25 if speed == 4 else 0.05)
    assert min(delays[0], delays[-1]) >= 1100 / speed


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
        min(count(images[0], colour) for colour in (theme.left.body, theme.right.body, theme.pad))
        > 500
    )
    assert all((image[:100, :190] == images[0][:100, :190]).all() for image in images)
    assert (images[3] != images[0]).any()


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
    assert count(images[len(images) // 2], POND.right.body) == count(images[0], POND.right.body)


def test_the_diagram_grows():
    images = [
        image
        for image, delay in frames(frogviz.animation("swap 2", with_diagram=True).to_bytes("gif"))
        if delay > 40
    ]
    reds = [count(image[:, image.shape[1] * 6 // 10 :], POND.left.body) for image in images]
    assert reds == sorted(set(reds)) and len(reds) == 9


def test_an_impossible_puzzle_says_so_in_its_first_frame():
    assert b"text No solution" in frogviz.animation("gapped 9").first_frame().to_bytes("svg")
