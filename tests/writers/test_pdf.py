"""Drawings as PDF pages, against the PNG of the same scene."""

import io

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image

from frogviz.api.pictures import Diagram
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.notation import names
from frogviz.scene.model import Scene
from frogviz.style import Style
from frogviz.writers.pdf import encode


def drawing_of(name, kit):
    return family_of(names.puzzle(name)).artist(kit).start_and_goal()


@pytest.mark.parametrize("name", ["swap 2", "ring 5 target 1 top 2"])
@pytest.mark.parametrize("theme", ["print", "classic"])
def test_a_page_shows_what_the_png_does(name, theme):
    kit = Kit.of(Style(theme=theme))
    drawing = drawing_of(name, kit)
    scene = Scene(*drawing, 1200 / drawing.box.width, kit.theme.background, "", "")
    wanted = Image.open(io.BytesIO(Diagram(scene, "drawn", "").to_bytes("png"))).convert("RGB")
    (page,) = pypdfium2.PdfDocument(encode(scene))
    shown = page.render(scale=1200 / page.get_width()).to_pil().convert("RGB")
    small = [np.asarray(each.resize((150, 60), Image.BOX)).astype(int) for each in (wanted, shown)]
    assert np.abs(small[0] - small[1]).max() < 70 and (small[0] < 100).any()


def test_every_frog_is_stored_once_in_a_binary_file():
    kit = Kit.of(Style())
    few, many = (encode(Scene(*drawing_of(f"swap {n}", kit), 20, None, "", "")) for n in (2, 4))
    assert len(many) < 1.4 * len(few)
    assert len(pypdf.PdfReader(io.BytesIO(many), strict=True).pages) == 1
    comment = many.splitlines()[1]
    assert comment.startswith(b"%") and sum(byte > 127 for byte in comment) >= 4
