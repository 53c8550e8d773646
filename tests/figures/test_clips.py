"""Animations that tell a story: a set length, a pause to think, the crossings and house rules."""

import re

import numpy as np
import pytest

import frogviz
from frogviz.figures.animation.slots import Layer
from frogviz.scene.model import Use
from tests.support.commands import python
from tests.support.decoding import Figure, count, frames, rgb
from tests.support.motions import POND, Film, cut, moments, motion_of, team_at


def states(motion):
    """What every slot holds, at each frame."""
    shown = {}
    for frame in motion.frames():
        shown = shown | frame.changes
        yield {slot: use for slot, use in shown.items() if use}


def lettering(items, matrix=(1, 0, 0, 1, 0, 0)):
    """Every line of text, and its box in the picture."""
    a, b, c, d, e, f = matrix
    for use in (item for item in items if isinstance(item, Use)):
        if use.symbol.name.startswith("text "):
            yield use.symbol.name.removeprefix("text "), use.box.under(matrix)
        else:
            g, h, i, j, x, y = use.matrix
            inner = a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j
            yield from lettering(use.symbol.items, (*inner, a * x + c * y + e, b * x + d * y + f))


def words(state):
    return [text for text, _ in lettering(state.values())]


def milliseconds(motion):
    return sum(frame.delay for frame in motion.frames())


@pytest.mark.parametrize("name", ["swap 3", "gapped 9", "ring 5", "stack 1"])
@pytest.mark.parametrize("options", [{}, {"pause": 2, "theme": "print"}], ids=str)
def test_a_loop_lasts_as_long_as_it_is_asked_to(name, options):
    for seconds in 4.6, 7, 15, 90:
        motion = motion_of(name, duration=seconds, **options)
        assert milliseconds(motion) == 1000 * seconds
        assert min(frame.delay for frame in motion.frames()) >= 40


@pytest.mark.slow
def test_the_file_lasts_that_long_too(cli, here):
    cli("animate swap 2 --duration 6 --pause 1.6 --width 200 -o clip.gif")
    delays = [delay for _, delay in frames((here / "clip.gif").read_bytes())]
    assert (delays[0], sum(delays)) == (1600, 6000)


@pytest.mark.parametrize("name", ["swap 10", "stack 20"])
def test_too_short_a_duration_is_refused_with_the_shortest_that_works(name):
    with pytest.raises(frogviz.BadInput, match="needs") as refusal:
        frogviz.animation(name, duration=2, pause=1)
    least = float(re.search(r"needs ([\d.]+) seconds", str(refusal.value))[1])
    motion = motion_of(name, duration=least, pause=1)
    assert abs(milliseconds(motion) - 1000 * least) <= 20
    in_air = "".join("^" if each else "_" for _, each in moments(motion))
    assert in_air.count("_^^") == len(frogviz.puzzle(name).solve().moves)
    with pytest.raises(frogviz.BadInput, match="needs"):
        frogviz.animation(name, duration=least - 0.2, pause=1)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("swap 3 --duration 9 --speed 2", "--speed or --duration"),
        ("swap 3 --duration 0", "from 1 to"),
        ("swap 3 --duration nan", "from 1 to"),
        ("swap 3 --pause -1", "from 0.5 to"),
        ("swap 3 --pause 9 --duration 9", "longer --duration"),
        ("swap 3 --view crosings", "Did you mean"),
        ("swap 3 --view diagram", "--with-diagram"),
        ("swap 3 --view crossings --with-diagram", "--with-diagram does not apply"),
        ("grid 3 --view crossings", "in a row"),
        ("stack 5 --view crossings", "Leave --view out"),
    ],
)
def test_what_cannot_be_animated_is_refused_in_one_line(cli, here, command, said):
    assert said in cli(f"animate {command}").refusal()
    assert not list(here.iterdir())


def test_a_pause_shows_the_start_with_its_goal_until_the_first_move():
    film = Film("swap 1 2", pause=3, speed=2, width=600)
    first, *later = states(film.motion)
    card = first[Layer.GOAL.slot()]
    assert film.starts[1] == 3000 and "Goal" in words(first)
    assert not any(Layer.GOAL.slot() in state for state in later)
    assert [team_at(film.scene, film.images[0], x, 0) for x in range(1, 5)] == list("R_GG")
    drawn = cut(film.scene, film.images[0], *card.box)
    red, green = (
        np.argwhere((drawn == rgb(skin.body)).all(axis=2))[:, 1] for skin in (POND.left, POND.right)
    )
    assert green.max() < red.min() and len(green) > 1.5 * len(red)


@pytest.mark.parametrize("name", ["stack 4", "row 5011 target 1", "grid 3", "ring 5", "swap 9"])
@pytest.mark.parametrize("size", [None, "portrait"])
def test_the_goal_is_inside_the_picture_and_covers_no_frog(name, size):
    motion = motion_of(name, pause=1, size=size, upto=0)
    first, box = next(states(motion)), motion.scene.box
    card = first.pop(Layer.GOAL.slot()).box
    assert box.left < card.left and box.top < card.top and card.right < box.right
    assert not any(card.overlaps(use.box) for use in first.values())


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("swap 3", {"view": "crossings", "pause": 1}),
        ("swap 4", {"with_diagram": True}),
        ("gapped 9", {"theme": "print"}),
        ("stack 20", {}),
        ("swap 5 gaps 2", {"theme": "dark"}),
        ("grid 3", {}),
    ],
    ids=str,
)
def test_a_portrait_has_no_lettering_where_apps_put_their_controls(name, options):
    framing = {"size": "portrait", "title": "Can the frogs do it?", "school": "Willow School"}
    motion = motion_of(name, **framing, **options)
    uses = {use for frame in motion.frames() for use in frame.changes.values() if use}
    stills = [frogviz.diagram(name, view=view, **framing) for view in ("diagram", "start", "goal")]
    scenes = [motion.scene._replace(items=[*motion.scene.items, *uses])]
    for scene in *scenes, *(still._scene for still in stills):
        boxes = [box for _, box in lettering(scene.items)]
        top = (min(box.top for box in boxes) - scene.box.top) * scene.scale
        bottom = (max(box.bottom for box in boxes) - scene.box.top) * scene.scale
        assert scene.size == (1080, 1920) and top >= 0.14 * 1920 and bottom <= 0.8 * 1920


@pytest.mark.parametrize("name", ["swap 3", "swap 3 over 2 jump-any", "RGG_RG both-ways"])
def test_the_crossings_mark_and_count_each_move_as_it_is_made(name):
    game, motion = frogviz.puzzle(name).solve(), motion_of(name, view="crossings")
    slid = [abs(source - target) == 1 for source, target in game.moves]
    landed, was_in_air = 0, False
    for state, (_, in_air) in zip(states(motion), moments(motion), strict=True):
        landed, was_in_air = landed + (was_in_air and not in_air), in_air
        begun = slid[: landed + in_air]
        counted = re.findall(r"(\d+) (?:jump|slide)", " ".join(words(state)))
        assert list(map(int, counted)) == [begun.count(False), begun.count(True)]
        marks = [use.symbol.name for use in state.values()]
        if not in_air:
            assert [marks.count("crossing"), marks.count("slide")] == list(map(int, counted))


def test_time_runs_up_in_the_crossings_whether_they_move_or_not():
    *_, last = states(motion_of("swap 2", view="crossings"))
    start, finish = (last[Layer.MARKS.slot(index)].box for index in (0, 1))
    still = frogviz.diagram("swap 2", view="crossings")
    assert finish.bottom < start.top and still.locate(1, 8)[1] > still.locate(1, 0)[1]


@pytest.mark.slow
def test_the_lines_grow_while_the_frog_is_in_the_air_and_end_unbroken():
    film = Film("swap 2", view="crossings")
    *_, last = states(film.motion)
    start, finish = (last[Layer.MARKS.slot(index)].box for index in (0, 1))
    between = start.left, finish.bottom, start.right, start.top
    flying = [film.at(time) for time, in_air in moments(film.motion) if in_air]
    greens = [count(cut(film.scene, image, *between), POND.right.body) for image in flying[:5]]
    assert greens[0] == 0 < greens[2] < greens[4]

    drawn = cut(film.scene, film.images[-1], *between)
    inked = [
        (drawn == rgb(colour)).all(axis=2) for colour in (POND.left.body, POND.ink, POND.panel)
    ]
    assert np.any(inked, axis=(0, 2)).mean() > 0.95


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("swap 3", ["3 × 3 = 9 jumps", "3 + 3 = 6 slides", "3 × (3 + 2) = 15 moves in all"]),
        ("swap 2 3", ["2 × 3 = 6 jumps", "2 + 3 = 5 slides", "11 moves in all"]),
        ("swap 2 gaps 2", ["2 × 2 = 4 jumps", "8 slides", "12 moves in all"]),
        ("swap 3 over 2 jump-any", ["9 jumps", "1 slide", "10 moves in all"]),
    ],
)
def test_the_crossings_claim_only_the_formulas_that_hold(name, ending):
    *_, last = states(motion_of(name, view="crossings"))
    still = frogviz.diagram(name, view="crossings")._scene
    for said in words(last), [text for text, _ in lettering(still.items)]:
        assert {text for text in said if re.search(r"\d (jump|slide|move)", text)} == {*ending}


def test_a_longer_win_has_no_formula():
    game = frogviz.puzzle("swap 1 both-ways").play("1>2 2>1 1>2 3>1 2>3")
    assert game.status == "solved"
    assert "5 moves in all" in Figure(frogviz.diagram(game, view="crossings")).words
    *_, last = states(motion_of(game, view="crossings"))
    assert "4 slides" in words(last) and "(1 + 2)" not in " ".join(words(last))


def test_a_frog_that_goes_back_still_faces_its_own_way():
    game = frogviz.puzzle("swap 1 both-ways").play("1>2 3>1 1>3 2>1")
    flyers = [state.get(Layer.FLYER.slot()) for state in states(motion_of(game))]
    facings = {(use.symbol.name, use.flip) for use in flyers if use}
    assert facings == {("frog red leaping", False), ("frog green leaping", True)}


@pytest.mark.slow
@pytest.mark.parametrize("over", [1, 2, 5])
def test_a_long_jump_clears_every_frog(over):
    game = frogviz.puzzle(f"R{'G' * over}_ over 5").play([(1, over + 2)])
    images = Film(game, captions=False, width=500).images
    whole = count(images[0], POND.right.body)
    hidden = [1 - count(image, POND.right.body) / whole for image in images]
    assert max(hidden) * over < 0.005


def test_house_rules_are_named_and_their_moves_are_written_as_jumps():
    motion = motion_of("swap 1 gaps 2", upto=2)
    *_, last = states(motion)
    moves = frogviz.puzzle("swap 1 gaps 2").solve().moves[:2]
    assert {f"{source}→{target}" for source, target in moves} < {*words(last)}
    pictures = frogviz.steps("swap 1 gaps 2")[0], frogviz.diagram("swap 1 gaps 2", captions=False)
    for scene in motion.scene, *(picture._scene for picture in pictures):
        assert "House rules: 2 gaps" in dict(lettering(scene.items))
    assert b"House rules" not in frogviz.animation("swap 1").to_bytes("svg")


@pytest.mark.slow
def test_animated_svg_needs_no_raster_library():
    script = """
import sys, frogviz
frogviz.animation("swap 2", view="crossings", pause=1, duration=9).to_bytes("svg")
frogviz.animation("stack 5", with_diagram=True).to_bytes("svg")
print([name for name in ("PIL", "matplotlib", "numpy") if name in sys.modules])
"""
    assert python(script).out.strip() == "[]"
