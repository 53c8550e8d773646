"""Animations, decoded."""

from itertools import groupby, product

import numpy as np
import pytest

import frogviz
from frogviz.families.swapping.artist import TeamPainter
from frogviz.figures.animation.slots import Layer
from frogviz.style.themes import THEMES
from tests.support.decoding import Figure, count, frames, rgb
from tests.support.motions import POND, Film, cut, motion_of, team_at


def lines_with(image, colour):
    return np.flatnonzero((image == rgb(colour)).all(axis=2).any(axis=1))


@pytest.mark.parametrize("name", ["swap 3", "swap 1 2 first red", "grid 3"])
def test_the_right_frog_is_on_the_right_pad_after_every_move(name):
    puzzle, film = frogviz.puzzle(name), Film(name)
    seats = [puzzle.rules.board.seat(place) for place in puzzle.rules.board.places]
    seen = ["".join(team_at(film.scene, image, *seat) for seat in seats) for image in film.rests]
    assert seen == list(puzzle.solve().positions())


def test_a_long_row_winds_to_and_fro_on_a_square():
    game = frogviz.puzzle("swap 10").solve().upto(3)
    film = Film(game, size="540x540")
    pitch = 0.86 + 0.75 + 0.65
    seats = [(x, line * pitch) for line in range(3) for x in range(1, 8)[:: (-1) ** line]]
    seen = ["".join(team_at(film.scene, image, *seat) for seat in seats) for image in film.rests]
    assert seen == list(game.positions())
    assert film.scene.scale > 2 * motion_of(game, width=540).scene.scale


def test_stacks_have_the_right_height_after_every_move():
    puzzle, film = frogviz.gapped(12), Film("gapped 12")

    def frogs(image, place):
        column = cut(film.scene, image, place - 0.4, -3, place + 0.4, 0)
        lines = lines_with(column, POND.plain.body)
        if not len(lines):
            return 0
        return round(((len(column) - lines[0]) / film.scene.scale - 0.74) / 0.43) + 1

    seen = [[frogs(image, place) for place in range(1, 13)] for image in film.rests]
    assert seen == [[min(size, 5) for size in at] for at in puzzle.solve().positions()]


def test_frogs_leave_the_right_pads_of_a_graph():
    puzzle, film = frogviz.puzzle("star 3x2"), Film("star 3x2")
    seats = [puzzle.rules.board.seat(place) for place in puzzle.rules.board.places]
    seen = [[team_at(film.scene, image, *seat) == "G" for seat in seats] for image in film.rests]
    assert seen == [[size > 0 for size in at] for at in puzzle.solve().positions()]


@pytest.mark.parametrize("speed", [0.25, 1, 1.7, 4])
def test_delays(speed):
    gif = frogviz.animation("swap 2", speed=speed, width=200).to_bytes("gif")
    delays = [delay for _, delay in frames(gif)]
    normal = sum(frame.delay for frame in motion_of("swap 2").frames())
    assert min(delays) == 40 and all(delay % 10 == 0 for delay in delays)
    assert sum(delays) == pytest.approx(normal / speed, rel=0.25 if speed == 4 else 0.05)
    assert min(delays[0], delays[-1]) >= 1100 / speed


@pytest.mark.parametrize("speed", [0.25, 1.7, 4])
def test_every_speed_ends_on_the_same_picture(speed):
    usual, other = (Film("swap 1", speed=each, width=300).images[-1] for each in (1, speed))
    assert np.abs(usual.astype(int) - other).max() < 48


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_theme_colours_are_exact_and_still_pixels_stay_still(theme):
    images = Film("swap 3", theme=theme.name, upto=1).images
    assert tuple(images[0][0, 0]) == rgb(theme.background)
    assert min(count(images[0], c) for c in (theme.left.body, theme.right.body, theme.pad)) > 500
    assert all((image[:200, :190] == images[0][:200, :190]).all() for image in images)
    assert (images[3] != images[0]).any()


@pytest.mark.parametrize(
    "name", ["swap 2", "stack 8", "row 5000011 top 1", "grid 3", "gapped 9 target 3", "ring 5"]
)
@pytest.mark.parametrize("theme", ["pond", "print"])
def test_nothing_that_moves_is_clipped(name, theme):
    in_a_row = name not in ("grid 3", "ring 5")
    motion = motion_of(name, theme=theme, with_diagram=in_a_row and theme == "print")
    left, top, right, bottom = motion.scene.box
    for use in (use for frame in motion.frames() for use in frame.changes.values() if use):
        box = use.box
        assert left < box.left and top < box.top and box.right < right and box.bottom < bottom


@pytest.fixture(scope="module")
def one_jump():
    return Film(frogviz.puzzle("RG_").solve().upto(1), captions=False)


def test_a_jump_clears_the_frog_between(one_jump):
    def highest(image):
        return lines_with(image, POND.left.body)[0]

    apex = min(one_jump.images, key=highest)
    assert count(apex, POND.right.body) == count(one_jump.images[0], POND.right.body)


def test_a_frog_crouches_before_it_leaps(one_jump):
    sitting, crouching, leaping = (lines_with(i, POND.left.body)[0] for i in one_jump.images[:3])
    assert crouching > sitting + 5 and leaping < sitting


def test_only_a_frog_in_the_air_has_a_shadow(one_jump):
    # The palette gives some edges the shadow's colour too.
    still, *_ = counts = [count(image, POND.waterside.shadow) for image in one_jump.images]
    shaded = [each > still + 100 for each in counts]
    assert shaded[2] and shaded[9] and not (shaded[0] or shaded[1] or any(shaded[10:]))


@pytest.mark.parametrize("name", ["ring 6", "star 3x2", "stack 5 target 3"])
def test_a_stack_that_lands_never_covers_the_count_of_its_hosts(name):
    def counts(use):
        parts = (item for item in use.symbol.items if item.symbol.name.startswith("badge"))
        return [part.moved(use.x, use.y).box for part in parts]

    game = frogviz.puzzle(name).solve()
    targets, shown, flyer, pairs = iter(target for _, target in game.moves), {}, None, 0
    for frame in motion_of(game).frames():
        shown |= frame.changes
        took_off, flyer = not flyer, shown.get(Layer.FLYER.slot())
        if flyer and took_off:
            hosts = Layer.FROGS.slot(next(targets))
        for a, b in product(counts(flyer), counts(shown[hosts])) if flyer else ():
            pairs += 1
            assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top
    assert pairs


def test_the_pad_dips_and_ripples_on_landing_and_then_settles(one_jump):
    def under(image):
        return cut(one_jump.scene, image, 2.5, 0, 3.6, 0.28)

    first, landing, last = (under(one_jump.images[index]) for index in (0, 10, -1))
    depth = [lines_with(part, POND.pad)[-1] for part in (first, landing, last)]
    assert depth[0] == depth[2] < depth[1]
    ripples = [count(under(image), POND.waterside.glint) for image in one_jump.images[10:]]
    assert ripples[1] > 100 and ripples[-1] == 0


@pytest.mark.parametrize(("upto", "won"), [(2, False), (3, True)])
def test_only_a_win_sparkles(upto, won):
    film = Film("swap 1", upto=upto)
    assert count(film.images[0], POND.gold) == 0
    assert (count(film.images[-1], POND.gold) > 100) == won


@pytest.mark.parametrize("captions", [True, False])
def test_no_solution_is_said_when_the_attempt_ends_and_not_before(captions):
    *_, last = motion_of("gapped 7", captions=captions).frames()
    (ending,) = last.changes.values()
    assert ending.symbol.items[0].symbol.name.startswith("text No solution")
    assert last.delay >= 4000
    film = Film("gapped 7", captions=captions)
    strips = [cut(film.scene, image, *ending.box) for image in film.images]
    assert all((strip == rgb(POND.background)).all() for strip in strips[:-1])
    assert count(strips[-1], POND.ink) > 100


def test_the_diagram_grows():
    film = Film("swap 2", with_diagram=True)
    reds = [count(cut(film.scene, image, 7, -99, 99, 99), POND.left.body) for image in film.rests]
    assert reds == sorted(set(reds)) and len(reds) == 9


def test_the_diagram_of_a_long_game_shows_its_newest_lines():
    game = frogviz.puzzle("swap 8").solve().upto(20)
    film, positions = Film(game, with_diagram=True, speed=2, width=700), list(game.positions())
    first = next(film.motion.frames()).changes.values()
    oldest = [use for use in first if use and use.symbol.name.startswith("team")]
    scale, pitch = oldest[0].scale, TeamPainter.pitch
    xs = [oldest[0].x + place * scale for place in range(17)]

    def line(image, index):
        y = oldest[0].y - index * pitch * scale + 0.3
        return "".join(team_at(film.scene, image, x, y) for x in xs)

    for time, image in enumerate(film.rests):
        newest = positions[max(0, time - 8) : time + 1]
        assert [line(image, index) for index in range(9)] == (newest + ["_" * 17] * 8)[:9]


@pytest.mark.parametrize(
    ("step", "times"), [(2, range(3)), (13, range(5, 14)), (24, range(16, 25))]
)
def test_the_newest_lines_have_their_move_numbers(step, times):
    figure = Figure(frogviz.steps("swap 4", with_diagram=True, captions=False, numbers=False)[step])
    digits = [(y, x, text) for text, x, y in figure.names("text ") if text.isdigit()]
    lines = groupby(sorted(digits), lambda digit: digit[0])
    assert [int("".join(text for *_, text in line)) for _, line in lines] == list(times)


@pytest.mark.parametrize("name", ["swap 3", "swap 10", "swap 30", "stack 40"])
def test_the_diagram_is_large_enough_to_read_in_a_bounded_picture(name):
    plain, paired = motion_of(name), motion_of(name, with_diagram=True)
    shown = filter(None, next(paired.frames()).changes.values())
    assert min(use.scale for use in shown) * paired.scene.scale >= 31.9
    assert np.prod(paired.scene.size) < 3.5 * np.prod(plain.scene.size)


@pytest.mark.parametrize("name", ["grid 3", "ring 5"])
def test_only_a_row_has_a_diagram_to_grow(name):
    for make in frogviz.animation, frogviz.steps:
        with pytest.raises(frogviz.BadInput, match="Only a row"):
            make(name, with_diagram=True)


def test_the_usual_gif_is_small():
    assert len(frogviz.animation("swap 3").to_bytes("gif")) <= 400_000
