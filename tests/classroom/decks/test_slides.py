"""Decks, opened and rendered."""

import io
import subprocess
from itertools import combinations

import pytest
from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

import frogviz
from tests.classroom.sheets.test_worksheets import LESSONS
from tests.support.commands import needs
from tests.support.documents import assert_well_set, pages, text

TITLE = '#panic("x") $5 <b> & *é*'


def pictures(slide):
    return [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]


def overlap(a, b):
    return min(a.left + a.width, b.left + b.width) > max(a.left, b.left) and min(
        a.top + a.height, b.top + b.height
    ) > max(a.top, b.top)


@pytest.mark.parametrize("name", [*LESSONS, "gapped 4"])
def test_a_deck(tmp_path, name):
    deck = Presentation(frogviz.slides(name, tmp_path / "f.pptx", title=TITLE).files[0])
    assert deck.slide_width / deck.slide_height == pytest.approx(16 / 9) and len(deck.slides) < 40
    titles = [slide.shapes.title.text for slide in deck.slides]
    assert titles[:5] == [TITLE, "The rules", "The challenge", "Try it", "Start"]
    assert {"The pattern", "Go further"} <= set(titles)
    for slide in deck.slides:
        assert slide.notes_slide.notes_text_frame.text
        assert not any(overlap(*pair) for pair in combinations(slide.shapes, 2))
        for shape in slide.shapes:
            assert 0 <= shape.left <= deck.slide_width - shape.width
            assert 0 <= shape.top <= deck.slide_height - shape.height
            if shape.has_text_frame:
                assert shape.is_placeholder
                assert (
                    min(run.font.size.pt for p in shape.text_frame.paragraphs for run in p.runs)
                    >= 24
                )
        for picture in pictures(slide):
            alt = picture.element.xpath(".//p:cNvPr/@descr")[0]
            assert picture.image.ext in ("png", "gif") and len(alt.split()) > 2
    steps = [
        slide for slide in deck.slides if slide.shapes.title.text.startswith(("Start", "Move"))
    ]
    assert (
        len({(p.left, p.top, p.width, p.height) for slide in steps for p in pictures(slide)}) == 1
    )
    gifs = [p.image.blob for slide in deck.slides for p in pictures(slide) if p.image.ext == "gif"]
    assert [Image.open(io.BytesIO(gif)).n_frames > 10 for gif in gifs] == [True] * (
        name != "gapped 4"
    )

    printed = pages(frogviz.slides(name, tmp_path / "f.pdf", title=TITLE).files[0])
    for page, title in zip(
        printed, [each for each in titles if each != "Watch it all"], strict=True
    ):
        assert page.get_size() == pytest.approx((960, 540)) and text(page).startswith(title)
        assert_well_set(page, margin=20, least_filled=0.4)


def test_steps_follow_the_game(tmp_path):
    def said(subject):
        return [text(page) for page in pages(frogviz.slides(subject, tmp_path / "f.pdf").files[0])]

    assert said("stack 5")[6] == "Move 2 2 frogs jump from 2 to 4."
    assert "Moves 46 to 55 Red moves 10 times." in said("swap 10")
    assert any(
        "The best attempt leaves 2 stacks." in each for each in said("gapped 13")
    )
    assert any(each.startswith("Move 3 is illegal") for each in said(frogviz.swap(2).play("GGR")))


@pytest.mark.slow
def test_libreoffice_renders_every_deck(tmp_path):
    office = needs("soffice", "libreoffice")
    decks = [frogviz.slides(name, tmp_path / f"{name}.pptx").files[0] for name in LESSONS]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        [office, profile, "--headless", "--convert-to", "pdf", *decks], cwd=tmp_path, check=True
    )
    for deck in decks:
        for page, slide in zip(
            pages(deck.with_suffix(".pdf")), Presentation(deck).slides, strict=True
        ):
            assert text(page).startswith(slide.shapes.title.text)
            assert_well_set(page, margin=20, least_filled=0.4)


def test_the_notes_master_is_listed(tmp_path):
    deck = Presentation(frogviz.slides("gapped 4", tmp_path / "f.pptx").files[0])
    order = [child.tag.split("}")[1] for child in deck.element]
    assert order[:3] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst"]
    (link,) = deck.element.xpath("p:notesMasterIdLst/p:notesMasterId/@r:id")
    assert deck.part.related_part(link) is deck.notes_master.part


def test_text_is_measured_in_the_font_that_is_named(tmp_path):
    # At 54 points, this takes two lines of Arial, but three of DejaVu.
    title = "Little frogs travel over eleven lily pads after their first frost"
    deck = Presentation(frogviz.slides("gapped 4", tmp_path / "f.pptx", title=title).files[0])
    assert deck.slides[0].shapes.title.text_frame.paragraphs[0].runs[0].font.size.pt == 54
