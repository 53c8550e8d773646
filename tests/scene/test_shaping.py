"""Lettering in every direction and script, compared glyph by glyph."""

import io
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import frogviz
from frogviz.api.pictures import Diagram
from frogviz.figures.kit import Kit, label
from frogviz.scene import fonts
from frogviz.scene.fonts import Font, dejavu, font_for
from frogviz.scene.lettering import Lettering
from frogviz.scene.model import Box, Scene
from frogviz.scene.shaping import shape_line
from tests.support.decoding import HREF, Figure

ALEF, BET, GIMEL = "אבג"
KA, VOWEL_I, VIRAMA, SSA = "\u0915\u093f\u094d\u0937"


def glyphs(text, font=None):
    return [symbol for symbol, _, _ in shape_line(text, font, False).glyphs]


def one_by_one(characters, font=None):
    """Each character's own glyph, from left to right."""
    drawn = (font_for(c, font).shaped(c, leftwards=False) for c in characters if c != " ")
    return [glyph.symbol for run in drawn for glyph in run]


def test_an_arabic_title_is_joined_and_reads_leftwards():
    def outlines(title):
        figure = Figure(frogviz.diagram("swap 1", title=title))
        symbol = figure.root.find(f".//*[@data-name='text {title}']")
        return [figure.symbols[use.get(HREF)][0].get("d") for use in symbol]

    # Unicode's presentation forms: final meem, the lam-alef ligature, and initial seen.
    assert outlines("سلام") == [outlines(form)[0] for form in "\ufee1\ufefc\ufeb3"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (f"{ALEF}{BET} {GIMEL}!", f"!{GIMEL} {BET}{ALEF}"),
        (f"ab {ALEF}{BET}, cd", f"ab {BET}{ALEF}, cd"),
        (f"{ALEF} 3.14 {BET}", f"{BET} 3.14 {ALEF}"),
        (f"{ALEF} (swap 3)", f"(swap 3) {ALEF}"),
        (f"{ALEF} ab (cd)", f"ab (cd) {ALEF}"),
        (f"{ALEF} [({BET}{GIMEL})]", f"[({GIMEL}{BET})] {ALEF}"),
        (f"ab {ALEF}{BET}", f"ab {BET}{ALEF}"),
        (f"\N{RIGHT-TO-LEFT MARK}ab {ALEF}", f"{ALEF} ab"),
    ],
)
def test_mixed_directions(typed, shown):
    assert glyphs(typed) == one_by_one(shown)


def test_every_line_of_a_leftward_paragraph_reads_leftwards():
    lines = Lettering().wrapped(f"{ALEF * 5} ab {BET}", 1, 4)
    assert [glyphs(line) for line in lines] == [one_by_one(ALEF * 5), one_by_one(f"{BET} ab")]


def test_a_long_word_is_not_broken_before_an_accent():
    letter = "x\N{COMBINING ACUTE ACCENT}"
    assert Lettering().wrapped(letter * 3, 1, 0.1) == [letter] * 3


@given(st.text(f"{ALEF}{BET}ab1 ().-\u200e\u200f\u200c\u2060\u202b\u202c\u2067\u2069", max_size=12))
def test_no_letter_is_lost_whatever_the_controls(text):
    assert len(glyphs(text)) == sum(character.isprintable() for character in text.replace(" ", ""))


@pytest.fixture(scope="module")
def devanagari(tmp_path_factory):
    """Four characters and a conjunct, each a bar of its own height, and a Latin letter."""
    names = {KA: "ka", VOWEL_I: "i", VIRAMA: "virama", SSA: "ssa", "x": "x", ALEF: "alef"}
    order, bars = [".notdef", *names.values(), "kssa"], {}
    for height, name in enumerate(order, 1):
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((100, 100 * height))
        pen.lineTo((100, 0))
        pen.closePath()
        bars[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    builder.setupGlyf(bars)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (500, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Bars"})
    conjunct = "languagesystem dev2 dflt; feature akhn { sub ka virama ssa by kssa; } akhn;"
    addOpenTypeFeaturesFromString(builder.font, conjunct)
    file = tmp_path_factory.mktemp("font") / "bars.ttf"
    builder.save(file)
    return Font(file)


def test_devanagari_is_reordered_and_conjoined_even_after_latin(devanagari):
    heights = [round(s.box.height * 10) for s in glyphs(f"x{KA}{VIRAMA}{SSA}{VOWEL_I}", devanagari)]
    assert heights == [6, 3, 8]


def test_fonts_mix_within_a_leftward_word(devanagari):
    assert glyphs(ALEF + BET, devanagari) == [*one_by_one(BET), *one_by_one(ALEF, devanagari)]
    assert (devanagari.family, dejavu().family) == ("Bars", "DejaVu Sans")


def test_a_missing_vowel_sign_is_named():
    with pytest.raises(frogviz.BadInput, match=r"U\+093F"):
        glyphs(f"a{VOWEL_I}")


@pytest.mark.parametrize("keep", [0, 12, 400, 30_000])
def test_a_font_that_was_cut_short_is_refused(tmp_path, keep):
    file = Path(tmp_path, "cut.ttf")
    file.write_bytes(dejavu().file.read_bytes()[:keep])
    with pytest.raises(frogviz.BadInput, match="not a usable font"):
        Font(file)


def test_ctrl_c_inside_a_glyph_is_not_swallowed(monkeypatch, capfd):
    class Interrupted(fonts._GlyphPen):
        def closePath(self):
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(fonts, "_GlyphPen", Interrupted)
    with pytest.raises(KeyboardInterrupt):
        Font(fonts.dejavu_file()).shaped("l", leftwards=False)
    assert capfd.readouterr().err == ""


def ink(theme=None, font=None, *, bold=False):
    """How many pixels some lettering darkens."""
    kit = Kit.of(frogviz.Style(theme=theme, font=font))
    line = label(kit, "Frogs", 0, 0, 1, "#000000", bold=bold)
    scene = Scene([line], Box(-2, -1, 2, 1), 100, "#FFFFFF", "", "")
    image = Image.open(io.BytesIO(Diagram(scene, "drawn", "").to_bytes("png")))
    return int((np.asarray(image.convert("L")) < 128).sum())


def test_a_font_with_one_weight_still_has_bold_headings(tmp_path):
    own = shutil.copy(fonts.dejavu_file().with_name("DejaVuSerif.ttf"), tmp_path)
    for font in None, own:
        assert ink(font=font, bold=True) > 1.25 * ink(font=font)


def test_lexend_letters_all_but_the_classic_theme_and_dejavu_fills_in():
    assert [font_for(each, None).family for each in "aж→"] == ["Lexend", *["DejaVu Sans"] * 2]
    assert ink("classic") == ink("pond", fonts.dejavu_file()) != ink("pond")
