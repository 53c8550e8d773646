"""Each format of still, decoded."""

import io
from functools import partial

import matplotlib
import numpy as np
import PIL.Image
import pypdfium2
import pytest
import resvg_py
from matplotlib.figure import Figure

import frogviz
from frogviz.scene.images import read_logo
from frogviz.scene.model import Box, Image, Scene, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, line, path_from_svg
from frogviz.writers import mpl
from frogviz.writers.formats import encode
from frogviz.writers.mpl.axes import plot
from frogviz.writers.mpl.raster import render
from tests.support.commands import python
from tests.support.decoding import count, difference, pixels, rendered, rgb

HOSTILE = {
    "pdf.inheritcolor": True,
    "pdf.compression": 0,
    "pdf.use14corefonts": True,
    "path.simplify_threshold": 1,
    "path.sketch": (2, 9, 9),
    "agg.path.chunksize": 101,
    "hatch.linewidth": 9,
    "hatch.color": "red",
}


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_the_same_bytes_under_any_settings(suffix):
    picture = frogviz.diagram("swap 3")
    plain = picture.to_bytes(suffix)
    with matplotlib.rc_context(HOSTILE):
        assert picture.to_bytes(suffix) == plain
        assert matplotlib.rcParams["pdf.inheritcolor"]


BLUE, GOLD, WHITE = "#1F5FBF", "#E0A800", "#FFFFFF"
CREST = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 40">
<script>alert(1)</script>
<rect width="20" height="20" fill="{BLUE}"/><rect y="20" width="10" height="20" fill="{GOLD}"/>
</svg>"""


def scene_of(*items):
    return Scene(items, Box(0, 0, 4, 4), 50, WHITE, "A title", "A description")


def as_bytes(save):
    stream = io.BytesIO()
    save(stream)
    return stream.getvalue()


def plotted(scene, suffix="png", dpi=100):
    figure = Figure(figsize=np.array(scene.size) / 100)
    plot(scene, figure.add_axes((0, 0, 1, 1)))
    return as_bytes(partial(figure.savefig, format=suffix, dpi=dpi))


def pdf_pixels(data):
    page = pypdfium2.PdfDocument(data)[0]
    return np.asarray(page.render(scale=4 / 3).to_pil().convert("RGB")).astype(int)


SEEN = {
    "svg": lambda scene: rendered(encode(scene, "svg")),
    "png": lambda scene: pixels(encode(scene, "png")),
    "pdf": lambda scene: pdf_pixels(encode(scene, "pdf")),
    "plot": lambda scene: pixels(plotted(scene)),
}


@pytest.mark.parametrize("way", SEEN)
@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_logo_is_upright_in_proportion_and_clear_where_it_was(tmp_path, way, kind):
    file = tmp_path / f"crest.{kind}"
    png = bytes(resvg_py.svg_to_bytes(svg_string=CREST, zoom=10))
    file.write_bytes(CREST.encode() if kind == "svg" else png)
    logo = Use(Symbol("logo", [read_logo(file).within(Box(0, 0, 2, 1))]), 0, 1, scale=2)
    scene = scene_of(logo, Shape(ellipse(2.3, 1.3, 0.1), "#000000"))
    image = SEEN[way](scene)
    expected = {(75, 100): BLUE, (125, 85): GOLD, (65, 115): "#000000"}
    expected |= dict.fromkeys([(125, 115), (75, 70), (75, 130), (45, 100), (155, 85)], WHITE)
    for place, colour in expected.items():
        assert np.abs(image[place] - rgb(colour)).max() < 8, place
    assert b"alert" not in encode(scene, "svg")


@pytest.mark.parametrize("name", ["crest.png", "crest.svg"])
@pytest.mark.parametrize("content", [None, b"", b"\x89PNG\r\n\x1a\n broken", b"<svg"])
def test_an_unreadable_logo(tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(frogviz.BadInput, match=f"Cannot read the logo .*{name}"):
        read_logo(tmp_path / name)


def test_an_svg_logo_in_millimetres_keeps_lettering_whose_font_is_missing(tmp_path):
    (tmp_path / "crest.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="30mm" height="40mm" viewBox="0 0 30 40">'
        f'<text x="5" y="30" font-family="No Such Font" font-size="20" fill="{BLUE}">S</text></svg>'
    )
    assert count(pixels(read_logo(tmp_path / "crest.svg").png), BLUE) > 1000


def test_a_photograph_is_not_forced_onto_a_palette():
    noise = np.random.default_rng(1).integers(0, 256, (200, 200, 3), dtype=np.uint8)
    png = as_bytes(partial(PIL.Image.fromarray(noise).save, format="PNG"))
    assert (SEEN["png"](scene_of(Image(png, Box(0, 0, 4, 4)))) == noise).all()


def test_a_png_on_a_palette_is_light_and_loses_nothing_visible():
    scene = frogviz.diagram("swap 10")._scene
    png = encode(scene, "png")
    errors = np.abs(pixels(png) - render(scene)[..., :3]).max(axis=2)
    assert len(png) < 400_000 and errors.max() <= 32 and errors.mean() < 2


@pytest.mark.parametrize("way", SEEN)
def test_what_comes_later_is_in_front_however_often_it_is_used(way):
    blue, gold = (Symbol("", [Shape(ellipse(0, 0, 0.5), colour)]) for colour in (BLUE, GOLD))
    pairs = [Use(blue, 1, 2), Use(gold, 1, 2), Use(gold, 3, 2), Use(blue, 3, 2)]
    image = SEEN[way](scene_of(*pairs * 30))
    assert (tuple(image[100, 50]), tuple(image[100, 150])) == (rgb(GOLD), rgb(BLUE))


@pytest.mark.parametrize("way", SEEN)
def test_an_empty_path_draws_nothing(way):
    assert (SEEN[way](scene_of(Shape(joined(), None, BLUE, 0.1))) == 255).all()


def test_the_rasteriser_on_its_own_draws_what_matplotlib_does():
    scene = scene_of(Shape(path_from_svg("M50 50L300 90Q350 350 80 300"), GOLD, BLUE, 0.3))
    assert np.abs(SEEN["plot"](scene) - render(scene)[..., :3]).max() <= 1


def test_a_png_needs_no_more_of_matplotlib_which_still_works_afterwards(here):
    result = python(
        "import sys, frogviz; frogviz.diagram('swap 1').to_bytes('png');"
        "print('matplotlib' in sys.modules);"
        "from matplotlib.figure import Figure; Figure().add_subplot().figure.savefig('own.png')"
    )
    assert result[:2] == (0, "False\n") and (here / "own.png").exists()


def test_a_plot_is_vectors_whose_strokes_keep_their_proportion_under_any_settings():
    scene = scene_of(Shape(line((1, 2), (3, 2)), None, BLUE, 0.4))
    assert b"<image" not in plotted(scene, "svg")
    with matplotlib.rc_context(HOSTILE | {"patch.linewidth": 9, "patch.antialiased": False}):
        before = dict(matplotlib.rcParams)
        for dpi in 100, 300:
            image = pixels(plotted(scene, dpi=dpi))
            assert count(image[:, dpi : dpi + 1], BLUE) == dpi // 5
        assert dict(matplotlib.rcParams) == before


def test_pictures_plot_side_by_side_and_leave_the_rest_of_the_figure_alone():
    figure = Figure(figsize=(9, 3))
    left, middle, right = figure.subplots(1, 3)
    left.set_title("Mine")
    assert frogviz.diagram("stack 4").plot(left) is left and left.get_title() == "Mine"
    assert frogviz.animation("swap 1").plot(ax=middle) is middle
    assert right.axison and not right.collections
    image = pixels(as_bytes(figure.savefig))
    assert count(image[:, :330], "#008000") > 50 and count(image[:, 330:], "#008000") == 0
    assert count(image[:, 330:600], WHITE) < 270 * 300 - 5000


def test_a_plot_without_axes_makes_a_figure_of_the_pictures_size():
    result = python(
        "import frogviz; picture = frogviz.diagram('swap 1');"
        "print(picture.plot().figure.canvas.get_width_height() == picture.size)",
        env={"MPLBACKEND": "agg"},
    )
    assert result.out == "True\n"


def test_density_enlarges_only_the_png():
    scene = scene_of(Shape(ellipse(3, 3, 0.5), BLUE))._replace(density=2)
    for way, side in ("png", 200), ("svg", 100), ("pdf", 100):
        image = SEEN[way](scene)
        assert image.shape[:2] == (side, side)
        assert tuple(image[side * 3 // 4, side * 3 // 4]) == rgb(BLUE)


@pytest.mark.parametrize("name", ["swap 3", "gapped 12", "star 3x2"])
def test_an_untested_matplotlib_gives_the_same_pixels(name, monkeypatch):
    def drawn():
        still = frogviz.diagram(name, width=400, transparent=name == "star 3x2")
        return still.to_bytes("png"), frogviz.animation(name, upto=1, width=300).to_bytes("gif")

    quick = drawn()
    monkeypatch.setattr(mpl, "is_tested_version", lambda: False)
    monkeypatch.setattr("frogviz.writers.mpl.agg._rasteriser", None)
    assert drawn() == quick


def test_a_step_is_the_same_whichever_was_drawn_before_it():
    def made(order):
        steps = frogviz.steps(frogviz.swap(2).play("R G G G"), width=300, title="Steps")
        return {number: steps[number].to_bytes("png") for number in order}, steps

    (forwards, steps), (backwards, _) = made([0, 1, 2, 4]), made([4, 2, 1])
    assert backwards.items() <= forwards.items()
    for number, png in forwards.items():
        assert difference(pixels(png), rendered(steps[number].to_bytes("svg"))) < 0.002
