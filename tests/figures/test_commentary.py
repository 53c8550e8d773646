"""Highlights, notes, the losing move, and where `plot` puts a pad."""

import io
from itertools import combinations

import numpy as np
import pytest
from matplotlib.figure import Figure as Page
from PIL import Image

import frogviz
from frogviz.figures.animation.slots import Layer
from frogviz.scene.model import Box, Role, Use
from frogviz.writers.mpl.raster import render
from tests.support.decoding import Figure, count, difference, pixels, rendered
from tests.support.motions import POND, Film, cut, motion_of, team_at

LOST = frogviz.swap(3).play("R GG RR GG")
NOTES = {0: "Ready", 1: "First of all", 2: "Then this one, which takes a few more words to say"}


def weights(picture, seats):
    """How far the frog on each (pad, moves made) is from the background, in grey."""
    scene = picture._scene._replace(scale=30)
    grey = np.asarray(Image.fromarray(render(scene)).convert("L")).astype(int)
    spots = (picture.locate(*seat) for seat in seats)
    cuts = (cut(scene, grey, x - 0.3, -y - 0.45, x + 0.3, -y + 0.1) for x, y in spots)
    return [np.sort(abs(each - grey[0, 0]), axis=None)[-20:].mean() for each in cuts]


@pytest.mark.parametrize(
    ("name", "options", "lit", "quiet"),
    [
        ("swap 2", {"highlight": "move 2"}, [(2, 1), (4, 2)], [(1, 1), (2, 0), (4, 3)]),
        ("swap 2", {"highlight": "frog 2", "theme": "print"}, [(2, 1), (5, 8)], [(1, 0), (4, 8)]),
        ("swap 2", {"highlight": "pad 1", "theme": "dark"}, [(1, 0), (1, 8)], [(2, 0), (5, 8)]),
        ("swap 2 over 2", {"highlight": "frog 1", "view": "why"}, [(1, 0)], [(2, 0), (4, 0)]),
        ("stack 4", {"highlight": "frog 1"}, [(1, 0)], [(2, 0), (4, 0)]),
        ("grid 3", {"highlight": "frog 1", "upto": 2}, [(1, 0), (1, 2)], [(2, 0), (9, 2)]),
        ("star 3", {"highlight": "pad 2", "view": "diagram"}, [(2, 0)], [(3, 0), (4, 0)]),
    ],
)
def test_what_is_lit_stands_out_in_grey_and_the_rest_can_be_seen(name, options, lit, quiet):
    picture = frogviz.diagram(name, **options)
    strong, faint = weights(picture, lit), weights(picture, quiet)
    assert min(strong) > 1.4 * max(faint) and min(faint) > 25


@pytest.mark.parametrize(
    "typed",
    ["Moves 2–4", "moves 2 to 4", "move 2, 3 and 4", "move4; moves 3-2", ["move 2", "move 3..4"]],
)
def test_a_highlight_is_read_as_people_type_it(typed):
    assert "Highlighted: moves 2–4." in frogviz.diagram("swap 2", highlight=typed).alt


def test_a_frog_is_followed_inside_the_stack_that_carries_it():
    game = frogviz.stack(5).play("2>3 3>1 4>5")
    assert "the frog from pad 3 and move 2." in frogviz.diagram(game, highlight="frog 3").alt
    assert "pad 3 and moves 1 and 2." in frogviz.diagram(game, highlight="pad 3").alt


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--highlight 6", "does not say what to highlight"),
        ("--highlight 'move 9'", "no move 9 in this game. Choose from 1 to 8"),
        ("--highlight 'frog 3'", "No frog starts on pad 3"),
        ("--highlight 'pads 1-999999999'", "no pad 6"),
        ("--highlight 'pad 1' --view start", "does not apply to the start view"),
        ("--note Hello", "needs a move's number"),
        ("--note '2-4: Hello'", "needs a move's number"),
        ("--note '9: Hello'", "from 0 to 8, not 9"),
        ("--note '2: Hello' --view position", "shows only move 8"),
        ("--highlight 'move 2' --view position", "shows only move 8, and not move 2"),
        (f"--note '2: {'long ' * 50}'", "the limit is 200"),
    ],
)
def test_what_cannot_be_shown_is_refused(cli, options, said):
    assert said in cli(f"draw swap 2 {options}").refusal()


def read_parts(items):
    """The box of each frog, number and note."""
    for use in (item for item in items if isinstance(item, Use)):
        if use.symbol.role in (Role.FROG, Role.LETTERING) or use.symbol.name == "note":
            yield use.symbol.name, use.box
        else:
            yield from ((name, box.under(use.matrix)) for name, box in read_parts(use.symbol.items))


@pytest.mark.parametrize(
    ("subject", "view"),
    [
        ("swap 2", None),
        ("gapped 12", None),
        ("grid 3", None),
        ("swap 2", "why"),
        ("swap 2", "map"),
        ("star 3x2", "tree"),
    ],
)
def test_notes_are_drawn_clear_of_everything_and_are_in_the_alt_text(subject, view):
    picture = frogviz.diagram(subject, view=view, notes=NOTES)
    parts = list(read_parts(picture._scene.items))
    cards = [box for name, box in parts if name == "note"]
    others = [box for name, box in parts if name != "note"]
    assert len(cards) == 3 and Box.enclosing([*cards, picture._scene.box]) == picture._scene.box
    assert not any(one.overlaps(other) for one, other in combinations(cards, 2))
    assert not any(card.overlaps(other) for card in cards for other in others)
    assert "Note at the start: Ready. Note at move 1: First of all." in picture.alt


def test_a_notes_line_ends_on_its_move():
    picture = frogviz.diagram("stack 5", notes=["2: Look"])
    (source, target), leader = frogviz.stack(5).solve().moves[1], picture._scene.items[0]
    x, y = np.mean([picture.locate(source, 1), picture.locate(target, 2)], axis=0)
    card = dict(read_parts(picture._scene.items))["note"]
    assert leader.path.points[0] == pytest.approx((x, -y))
    assert min(abs(leader.path.points[-1][0] - side) for side in (card.left, card.right)) < 0.03


@pytest.mark.slow
def test_the_svg_shows_what_the_png_does_and_a_note_stays_text():
    picture = frogviz.diagram("swap 2", highlight="pad 2", notes={1: "<b>&{x}"}, width=500)
    assert difference(rendered(picture.to_bytes("svg")), pixels(picture.to_bytes("png"))) < 0.005
    assert "<b>&{x}" in Figure(picture).root.get("aria-label")


def test_a_step_has_its_note_as_its_caption():
    steps = frogviz.steps("swap 1", notes=NOTES)
    assert Figure(steps[1]).words == "Move 1: First of all" and "First of all" in steps[1].alt
    assert len({step.size for step in steps}) == 1


@pytest.mark.parametrize("pace", [{"speed": 4}, {"duration": 12}])
def test_an_animation_holds_each_note_long_enough_to_read(pace):
    seconds, shown, total = {}, None, 0
    for changes, delay in motion_of("swap 1", notes=NOTES, **pace).frames():
        shown, total = changes.get(Layer.CAPTION.slot(), shown), total + delay
        if shown:
            text = " ".join(use.symbol.name.removeprefix("text ") for use in shown.symbol.items)
            seconds[text] = seconds.get(text, 0) + delay / 1000
    assert list(seconds) == list(NOTES.values()) and not shown
    assert all(time > 1 + len(text) / 15 for text, time in seconds.items())
    assert "duration" not in pace or total == 12_000


@pytest.mark.slow
def test_an_animation_lights_the_frog_wherever_it_has_got_to():
    film = Film("swap 1", highlight="frog 1", width=300)
    for image, position in zip(film.rests, frogviz.swap(1).solve().positions(), strict=True):
        seen = "".join(team_at(film.scene, image, place, 0) for place in (1, 2, 3))
        assert seen == "".join("R" if cell == "R" else "_" for cell in position)


@pytest.mark.parametrize("view", ["diagram", "crossings", "map"])
def test_the_move_that_lost_is_crossed_and_named(view):
    picture = frogviz.diagram(LOST, view=view)
    assert "Move 6, green slide 3→2, lost the game" in picture.caption
    assert "lost the game" not in frogviz.diagram(LOST, view=view, upto=5).alt
    crosses = Figure(picture).names("cross")
    if view == "diagram":
        ((_, x, y),) = crosses
        assert 2 < x < 3 and abs(y - picture.locate(2, 5)[1]) < 0.4
    elif view == "crossings":
        assert [x for name, x, _ in crosses if not name] == [2.5]


def test_steps_and_animations_say_which_move_lost():
    said = ["This move lost the game" in step.alt for step in frogviz.steps(LOST)]
    assert said == [number == 6 for number in range(8)]
    assert "Move 6, green slide 3→2, lost" in frogviz.animation(LOST).alt


def test_the_map_of_an_illegal_game_says_so():
    picture = frogviz.diagram(frogviz.swap(2).play("2>3 3>2"), view="map")
    assert picture.status == "illegal" and "Move 2 is illegal." in Figure(picture).words


def test_the_map_lights_just_the_positions_of_an_attempt():
    attempt = frogviz.swap(2).play("R R")
    picture = frogviz.diagram(attempt, view="map", width=500)
    lit = [
        symbol.get("data-name").removeprefix("position ").replace(" ", "")
        for symbol, _, _ in Figure(picture).uses("position ")
        if any(path.get("fill") == POND.left.body for path in symbol)
    ]
    assert sorted(lit) == ["RR_GG", "R_RGG", "_RRGG"]
    plain = frogviz.diagram("swap 2", view="map", width=500)
    assert count(pixels(picture.to_bytes("png")), POND.jump) > count(
        pixels(plain.to_bytes("png")), POND.jump
    )


@pytest.mark.parametrize(
    ("view", "options"), [("diagram", {"columns": 2}), ("crossings", {}), ("position", {})]
)
def test_a_pad_is_where_locate_says_on_the_axes(view, options):
    picture, page = frogviz.diagram("swap 2", view=view, notes={8: "End"}, **options), Page()
    axes, stream = picture.plot(page.subplots()), io.BytesIO()
    page.savefig(stream, format="png")
    image = pixels(stream.getvalue())
    for pad, body in (1, POND.right.body), (5, POND.left.body):
        x, y = picture.locate(pad, after=8)
        (x0, y0), (x1, y1) = axes.transData.transform([(x - 0.3, y), (x + 0.3, y + 0.5)]).astype(
            int
        )
        assert count(image[len(image) - y1 : len(image) - y0, x0:x1], body) > 10


def test_locate_takes_a_pads_name_and_refuses_what_is_not_drawn():
    picture = frogviz.diagram("graph a-b b-c", view="start")
    assert picture.locate("a") != picture.locate("c")
    for call, said in [
        (lambda: picture.locate("z"), "no pad z. Choose from: a, b, c"),
        (lambda: picture.locate("a", after=1), "from 0 to 0"),
        (lambda: frogviz.diagram("swap 1", view="map").locate(1), "no one place"),
    ]:
        with pytest.raises(frogviz.BadInput, match=said):
            call()


def test_the_search_for_the_losing_move_obeys_the_time_limit_and_says_so():
    attempt = frogviz.gapped(14).play("3>4")
    assert "ran out of time after 0 s" in frogviz.diagram(attempt, time_limit=0).caption
    assert "ran out of time" not in frogviz.diagram(attempt, time_limit=60).caption
