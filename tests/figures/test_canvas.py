"""Sizes, captions and the school's mark."""

import pytest
from PIL import Image

import frogviz
from frogviz.scene.model import Use
from frogviz.style.themes import THEMES
from tests.support.decoding import Figure, count, frames, pixels

SIZES = {
    "wide": (1920, 1080),
    "square": (1080, 1080),
    " Portrait": (1080, 1920),
    "card": (1200, 630),
    "801x333": (801, 333),
    "640 × 480 px": (640, 480),
    (500, 701): (500, 701),
}


def svg_size(picture):
    root = Figure(picture).root
    return int(root.get("width")), int(root.get("height"))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_size_is_exact_for_every_kind_of_picture(size):
    options = {"size": size, "title": "Frogs", "school": "Willow School"}
    stills = [
        *(frogviz.diagram("gapped 9", view=view, **options) for view in ("diagram", "start")),
        *(frogviz.diagram(name, view="start", **options) for name in ("swap 12", "grid 3")),
        *frogviz.steps("swap 1", with_diagram=True, **options),
    ]
    assert {svg_size(still) for still in stills} == {SIZES[size]}
    assert pixels(stills[2].to_bytes("png")).shape[1::-1] == SIZES[size]
    gif = frogviz.animation("stack 2", **options).to_bytes("gif")
    assert next(frames(gif))[0].shape[1::-1] == SIZES[size]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"size": "huge"}, "wide, square, portrait, card"),
        ({"size": "800"}, "800x600"),
        ({"size": "800x0"}, "from 32 to"),
        ({"size": "16000x16000"}, "smaller size"),
        ({"size": "40x40"}, "could not be read"),
        ({"size": "wide", "width": 500}, "`width` or `size`"),
    ],
)
def test_a_bad_size_is_refused_with_the_fix(options, said):
    with pytest.raises(frogviz.BadInput, match=said):
        frogviz.diagram("swap 3", **options)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", ["stack 1", "swap 1", "gapped 12", "grid 3", "ring 5"])
def test_usual_sizes_are_large_enough_to_publish(name, theme):
    stills = [
        frogviz.diagram(name, view=view, theme=theme) for view in ("diagram", "start", "pads")
    ]
    assert min(max(still.size) for still in [*stills, *frogviz.steps(name, theme=theme)]) >= 1000
    assert frogviz.animation(name, theme=theme).size[0] >= 720


def test_classic_keeps_its_width_as_svg_and_is_larger_as_png():
    picture = frogviz.diagram("stack 5")
    width, height = svg_size(picture)
    assert width == pytest.approx(50 * (5 - 1 + 1.5), abs=1)
    assert pixels(picture.to_bytes("png")).shape[:2] == (4 * height, 4 * width)
    narrow = frogviz.diagram("stack 5", width=300)
    assert svg_size(narrow)[0] == pixels(narrow.to_bytes("png")).shape[1] == 300


@pytest.mark.parametrize(
    ("make", "word"),
    [
        (lambda **options: frogviz.diagram("swap 2", **options), b'"legend"'),
        (lambda **options: frogviz.diagram("swap 2", upto=2, **options), b"text After"),
        (lambda **options: frogviz.steps("swap 2", **options)[3], b"text Move"),
        (lambda **options: frogviz.animation("swap 2", **options), b"text Move"),
        (lambda **options: frogviz.animation("swap 2", **options), b"text R"),
    ],
)
def test_no_captions(make, word):
    assert word in make().to_bytes("svg")
    assert word not in make(captions=False).to_bytes("svg")


def test_a_failed_attempt_is_labelled_even_without_captions():
    stills = (
        frogviz.diagram("gapped 7", captions=False),
        frogviz.steps("gapped 7", captions=False)[-1],
    )
    assert all("No solution" in Figure(still).words for still in stills)


def test_the_school_and_its_logo_are_in_the_bottom_right_corner(tmp_path):
    Image.new("RGB", (40, 30), "#FF00FF").save(tmp_path / "crest.png")
    style = frogviz.Style(school="École <des> Saules", logo=tmp_path / "crest.png")
    still = frogviz.diagram("swap 2", style=style)
    assert "École <des> Saules" in Figure(still).words
    *_, (last, _) = frames(frogviz.animation("swap 1", style=style).to_bytes("gif"))
    for image in pixels(still.to_bytes("png")), last:
        height, width, _ = image.shape
        magenta = (abs(image - (255, 0, 255)).max(axis=2) < 24).astype(int)
        assert 200 < magenta[height * 4 // 5 :, width * 4 // 5 :].sum() == magenta.sum()
        assert magenta.mean() < 0.01


def test_steps_with_the_diagram_gain_a_line_each_and_keep_one_size():
    steps = frogviz.steps(frogviz.puzzle("swap 2").play("G R R R"), with_diagram=True)
    assert len({step.size for step in steps}) == 1
    assert [len(Figure(step).names("team ")) for step in steps] == [4, 8, 12, 16, 16]
    assert [len(Figure(step).names("cross")) for step in steps] == [0, 0, 0, 0, 2]
    assert count(pixels(steps[0].to_bytes("png")), THEMES["pond"].waterside.water) > 10_000


def test_a_long_legend_wraps_and_leaves_a_narrow_figure_its_width():
    short = Figure(frogviz.diagram("swap 2", captions=False))
    named = {"left": {"name": "Lionnes du sud"}, "right": {"name": "Hiboux du nord"}}
    long = Figure(frogviz.diagram("swap 2", **named))
    assert long.box[2] == short.box[2] and long.box[3] > short.box[3] + 1.2


def test_team_letters_read_the_right_way_where_a_row_runs_backwards():
    frogs = frogviz.diagram("swap 10", view="start", theme="print", size="square")._scene.items
    bibs = [
        (use.flip, part.flip)
        for use in frogs
        if isinstance(use, Use) and use.symbol.name.startswith("frog ")
        for part in use.symbol.items[-1:]
    ]
    assert len(bibs) == 20 and all(frog == bib for frog, bib in bibs)
