"""The scenery, and the arrows on a stage."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

import frogviz
from frogviz.figures.art.scenery import Pond, scenery
from frogviz.figures.kit import Kit
from frogviz.figures.page.arrangement import pond_round
from frogviz.figures.page.canvas import grow_to_aspect
from frogviz.figures.stages import stage_for
from frogviz.puzzles.move import Move
from frogviz.scene.model import Box, Scene, Use, distinct_parts
from frogviz.style.shades import contrast
from frogviz.style.themes import THEMES
from frogviz.writers.mpl.raster import render
from tests.support.decoding import count, pixels, rgb
from tests.support.motions import cut, motion_of

PUZZLES = ["stack 1", "swap 3", "stack 30", "grid 3", "star 3x2"]


def lettering(items):
    return [item for item in items if isinstance(item, Use) and item.symbol.name.startswith("text")]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_positions_have_scenery_in_pond_and_dark_and_diagrams_never(theme):
    def has_scenery(view, **options):
        picture = frogviz.diagram("swap 2", view=view, theme=theme.name, **options)
        return b'"scenery"' in picture.to_bytes("svg")

    for view in "start", "position", "pads":
        assert has_scenery(view) == (theme.name in ("pond", "dark"))
    assert not has_scenery("diagram") and not has_scenery("start", transparent=True)


@pytest.mark.parametrize("size", [None, "600x200", "400x400", "360x640"])
@pytest.mark.parametrize("name", PUZZLES)
def test_lettering_has_a_plain_ground(name, size):
    motion = motion_of(name, size=size, title="A pond", school="Willow School")
    scene = motion.scene
    behind = render(scene._replace(items=scene.items[:1]))
    moving = [use for frame in motion.frames() for use in frame.changes.values() if use]
    numbers = next(use.symbol.items for use in moving if use.symbol.name == "numbers")
    title = next(
        item for item in scene.items if isinstance(item, Use) and item.symbol.name == "title"
    )
    for words in [title, *numbers, *lettering([*scene.items, *moving])]:
        ground = cut(scene, behind, *words.box)
        assert (ground == ground[0, 0]).all(), words.symbol.name


@pytest.mark.parametrize("theme", ["pond", "dark"])
def test_pad_numbers_can_be_read_on_the_water(theme):
    assert contrast(THEMES[theme].muted, THEMES[theme].waterside.water) >= 4.5


@pytest.mark.parametrize("aspect", [0.4, 1, 5])
@pytest.mark.parametrize("name", PUZZLES)
def test_scenery_stays_inside_its_box(name, aspect):
    kit = Kit.of(frogviz.Style(theme="dark"))
    stage = stage_for(kit, frogviz.puzzle(name).rules)
    pond = pond_round(stage, stage.box(1))
    pond = pond._replace(box=grow_to_aspect(pond.box, aspect))
    scene = Scene(scenery(kit, pond), pond.box.grown(1, 1), 12, None, "", "")
    opacity = render(scene)[..., 3].astype(int)
    assert 0 < cut(scene, opacity, *pond.box.grown(0.1, 0.1)).sum() == opacity.sum()


def test_the_water_reaches_the_edges_of_a_canvas():
    image = pixels(frogviz.diagram("swap 2", view="start", size="701x701").to_bytes("png"))
    sky = THEMES["pond"].background
    assert count(image[400:, [0, -1]], sky) == count(image[-1:], sky) == 0
    assert tuple(image[0, 0]) == rgb(sky)


@pytest.mark.parametrize("name", ["swap 2", "grid 3"])
def test_a_slide_is_a_straight_arrow_and_a_jump_an_arc(name):
    theme, game = THEMES["pond"], frogviz.puzzle(name).solve()
    board, kinds = game.puzzle.rules.board, set()
    for move, step in zip(game.moves, frogviz.steps(game, width=400)[1:], strict=True):
        image, slides = pixels(step.to_bytes("png")), board.distance(*move) == 1
        colour, other = (theme.slide, theme.jump) if slides else (theme.jump, theme.slide)
        inked = np.argwhere((image == rgb(colour)).all(axis=2))
        breadth = np.linalg.svd(inked - inked.mean(axis=0), compute_uv=False)[1] / len(inked) ** 0.5
        assert (breadth < 4) == slides and count(image, other) < 5
        kinds.add(slides)
    assert kinds == {True, False}


@pytest.mark.parametrize(("name", "aspect"), [("grid 3", None), ("swap 2", None), ("swap 6", 0.5)])
def test_the_arrow_of_any_move_right_or_wrong_stays_in_the_picture(name, aspect):
    puzzle = frogviz.puzzle(name).rules
    stage = stage_for(Kit.of(frogviz.Style()), puzzle).fitted(aspect, [puzzle.start])
    for move in permutations(puzzle.board.places, 2):
        box = stage.box(stage.headroom([puzzle.start]) + stage.arrow_room).grown(0.1, 0.1)
        arrow = stage.move_arrow(puzzle.start, Move(*move), correct=False)
        scene = Scene(arrow, box.grown(1, 1), 20, None, "", "")
        opacity = render(scene)[..., 3].astype(int)
        assert 0 < cut(scene, opacity, *box).sum() == opacity.sum(), move


@pytest.mark.parametrize("label_scale", [1, 1.6])
def test_a_boards_numbers_keep_clear_of_the_frogs_below(label_scale):
    puzzle = frogviz.puzzle("grid 3").rules
    stage = stage_for(replace(Kit.of(frogviz.Style()), label_scale=label_scale), puzzle)
    below = stage.occupant(4, puzzle.piece(puzzle.start, 4))
    assert stage.pad_numbers[0].box.bottom < below.box.top


def test_a_pond_with_no_room_for_glints_has_no_empty_shape():
    pond = Pond(Box(0, 0, 1, 1), Box(0, -0.5, 1, 1))
    (landscape,) = scenery(Kit.of(frogviz.Style()), pond)
    assert all(item.path.points for item in landscape.symbol.items if not isinstance(item, Use))


@pytest.mark.parametrize("view", ["start", "position", "pads"])
@pytest.mark.parametrize(
    ("name", "theme"), [("stack 60", "pond"), ("swap 30", "pond"), ("swap 30", "classic")]
)
def test_a_long_row_is_no_thin_strip(name, theme, view):
    height, width, _ = pixels(frogviz.diagram(name, view=view, theme=theme).to_bytes("png")).shape
    assert width < 4 * height


def test_a_crouching_frog_keeps_the_letter_on_its_bib():
    _, crouch, *_ = motion_of("swap 1", theme="print").frames()
    parts = distinct_parts(filter(None, crouch.changes.values()))
    assert [part.symbol.fill for part in parts if isinstance(part, Use) and part.symbol.fill] == [
        "#000000"
    ]
