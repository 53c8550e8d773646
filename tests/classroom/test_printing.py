"""What a file asks of a viewer and a printer, and which pages share a leaf."""

import io
from itertools import pairwise

import docx
import pypdf
import pytest
from docx.enum.section import WD_SECTION

import frogviz
from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from tests.support.documents import inked, pages, text


def preferences(path):
    return dict(pypdf.PdfReader(path, strict=True).root_object["/ViewerPreferences"])


def is_accessible(path):
    """Typst writes this claim only into a file that has passed its checks."""
    return b"<pdfuaid:part>1<" in pypdf.PdfReader(path).root_object["/Metadata"].get_data()


@pytest.mark.parametrize("order", [{}, {"parts": "mat"}, {"copies": 2, "lang": "de"}], ids=str)
def test_sheets_and_keys_are_accessible_and_ask_for_one_side_at_actual_size(tmp_path, order):
    for file in frogviz.worksheet("stack 4", tmp_path / "f.pdf", **order).files:
        asked = preferences(file)
        assert (asked["/Duplex"], asked["/PrintScaling"]) == ("/Simplex", "/None")
        assert asked["/DisplayDocTitle"].value and pypdf.PdfReader(file).metadata.title
        assert is_accessible(file)
        assert b"/Subtype/Image" not in file.read_bytes()


def test_a_deck_is_accessible_and_may_shrink_to_the_paper(tmp_path):
    (deck,) = frogviz.slides("swap 1", tmp_path / "f.pdf").files
    assert is_accessible(deck) and "/PrintScaling" not in preferences(deck)


def test_a_page_that_fails_the_standard_is_printed_without_the_claim(tmp_path):
    book = Booklet(frogviz.Style(), "Title")
    book.page("", [b.Text("No font has 蛙")])
    (file := tmp_path / "f.pdf").write_bytes(book.to_bytes())
    assert not is_accessible(file) and preferences(file)["/DisplayDocTitle"].value


@pytest.mark.parametrize("parts", ["rules,challenge", "mat"])
def test_no_heading_level_is_skipped_in_word(tmp_path, parts):
    for file in frogviz.worksheet("swap 1", tmp_path / "f.docx", parts=parts).files:
        document = docx.Document(file)
        level_of = {
            style.style_id: int(level) + 1
            for style in document.styles
            for level in style.element.xpath("w:pPr/w:outlineLvl/@w:val")
        }
        used = document.element.xpath("//w:pStyle/@w:val")
        levels = [level_of[style] for style in used if style in level_of]
        assert levels and all(after <= before + 1 for before, after in pairwise([0, *levels]))


def test_each_pupil_and_each_part_of_the_mat_has_a_leaf(cli, here):
    assert cli("worksheet swap 3 --copies 3 --two-sided -o f.pdf").code == 0
    printed = pages(here / "f.pdf")
    assert preferences(here / "f.pdf")["/Duplex"] == "/DuplexFlipLongEdge"
    assert len(printed) % 2 == 0 and not any(inked(back).any() for back in printed[1::2])
    for front, words in zip(printed[::2], ["Sheet 1", "Sheet 2", "Sheet 3", "mat"], strict=False):
        assert words in text(front)


def test_a_lessons_pages_share_leaves_but_the_mat_does_not(tmp_path):
    made = frogviz.worksheet("swap 2", tmp_path / "f.pdf", parts="rules,mat", two_sided=True)
    assert [bool(text(page)) for page in pages(made.files[0])] == [True, False, True, False]
    made = frogviz.worksheet("swap 2", tmp_path / "f.pdf", parts="rules,challenge", two_sided=True)
    assert [bool(text(page)) for page in pages(made.files[0])] == [True, True]


def test_slips_have_nothing_on_their_backs(tmp_path):
    book = Booklet(frogviz.Style(), "Slips", two_sided=True)
    book.cut_outs("", [b.Slip([b.Text("Slip", "subheading"), b.Lines(5)]) for _ in range(9)])
    (file := tmp_path / "f.pdf").write_bytes(book.to_bytes())
    assert [text(page).count("Slip") for page in pages(file)] == [4, 0, 4, 0, 1, 0]
    sections = docx.Document(io.BytesIO(book.to_bytes("docx"))).sections
    assert [section.start_type for section in sections[1:]] == [WD_SECTION.ODD_PAGE] * 2


def test_mark_makes_two_sided_slips(cli, here):
    (here / "a.csv").write_text("Name,Answer\nPupil A,GRG\n")
    command = "mark swap 1 --answers a.csv --two-sided"
    assert "--two-sided is for the slips" in cli(command).refusal()
    assert cli(f"{command} -o s.pdf").code == 0 and is_accessible(here / "s.pdf")
    assert [bool(text(page)) for page in pages(here / "s.pdf")] == [True, False]
