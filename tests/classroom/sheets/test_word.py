"""Editable sheets: their structure, and how LibreOffice sets them."""

import re
import subprocess

import docx
import pytest
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from openxml_audit import OpenXmlValidator
from PIL import Image

import frogviz
from frogviz.families.lesson import LEVELS
from tests.classroom.sheets.reading import alt_texts, footers, longer_language
from tests.support.commands import needs
from tests.support.documents import all_text, assert_well_set, pages

TITLE = '=1 <w:p> & "é" $5'


def made(folder, name, suffix="docx", stem="f", **options):
    return frogviz.worksheet(name, folder / f"{stem}.{suffix}", **options).files


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("gapped 12", {"theme": "dark"}),
        ("swap 3", {"level": "junior"}),
        ("grid 3", {"copies": 2}),
    ],
)
def test_it_is_valid_by_the_open_xml_schema(tmp_path, name, options):
    for path in made(tmp_path, name, **options):
        assert OpenXmlValidator().validate(path).errors == []
        numbers = docx.Document(path).element.xpath("//wp:docPr/@id")
        assert len(numbers) == len(set(numbers))


def test_it_says_and_shows_what_the_pdf_does(tmp_path):
    options = {"level": "senior", "title": TITLE}
    for pdf, word in zip(
        made(tmp_path, "swap 3", "pdf", **options), made(tmp_path, "swap 3", **options), strict=True
    ):
        document, printed = docx.Document(word), re.sub(r"[\s\ufffe\x02-]", "", all_text(pdf))
        # The PDF draws its boxes, with their numbers and arrows, as pictures.
        said = document.element.xpath("//w:p[not(w:pPr/w:pStyle/@w:val = 'BoxNumber')]//w:t/text()")
        said = [words for words in said if words != "→"]
        assert len(said) > 80
        missing = [words for words in said if re.sub(r"[\s-]", "", words) not in printed]
        assert missing == []
        assert [*filter(None, document.element.xpath("//wp:docPr/@descr"))] == alt_texts(pdf)


def styled(document, name):
    """The words of every paragraph in a style, also inside tables."""
    paragraphs = (Paragraph(each, document) for each in document.element.iter(qn("w:p")))
    return [each.text for each in paragraphs if each.style.name == name]


def test_headings_lists_and_tables_are_real(tmp_path):
    sheets, key = made(tmp_path, "swap 3", title=TITLE)
    assert key.name == "f-key.docx"
    document = docx.Document(sheets)
    assert styled(document, "Heading 1") == [TITLE] == [document.core_properties.title]
    assert styled(document, "Heading 2")[:3] == ["The challenge", "Patterns", "Explain"]
    assert len(styled(document, "Question")) == 11
    assert styled(docx.Document(key), "List Bullet")[0].startswith("Solve small cases first")
    headers = document.element.xpath("//w:tr[w:trPr/w:tblHeader]/w:tc[1]//w:t/text()")
    assert headers == ["Frogs a side", "Teams"]
    assert made(tmp_path, "swap 3", stem="g", title=TITLE)[0].read_bytes() == sheets.read_bytes()


def test_what_is_typed_or_inserted_shows_whole(tmp_path):
    document = docx.Document(made(tmp_path, "swap 3", parts="rules,patterns")[0])
    assert document.styles.element.xpath("//w:spacing/@w:lineRule[. = 'exact']") == []
    assert set(document.element.xpath("//w:trHeight/@w:hRule")) == {"atLeast"}
    # Lines, boxes and a table's cells are the ones with room to write in.
    cells = "//w:tr[w:trPr/w:trHeight/@w:val > 300]/w:tc/w:p[not(.//w:t)]"
    empty = [Paragraph(each, document) for each in document.element.xpath(cells)]
    assert len(empty) > 30 and min(each.style.font.size.pt for each in empty) >= 10


def test_right_to_left_words_are_marked_and_keep_their_size(tmp_path):
    title = "Class 4: צפרדעים, 2 קפיצות!"
    document = docx.Document(made(tmp_path, "swap 1", title=title, parts="rules")[0])
    assert document.element.xpath("//w:r[w:rPr/w:rtl]/w:t/text()") == ["צפרדעים, 2 קפיצות!"]
    heading = document.styles["Heading 1"].element
    assert heading.xpath(".//w:szCs/@w:val") == heading.xpath(".//w:sz/@w:val") == ["54"]
    assert heading.xpath(".//w:bCs") and not heading.xpath(".//w:bidi")


@pytest.mark.slow
def test_a_right_to_left_language_mirrors_the_page_in_both_formats(tmp_path):
    header = 'msgid ""\nmsgstr "Language: he\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    (tmp_path / "he.po").write_text(f'{header}\nmsgid "Name"\nmsgstr "שם"\n', encoding="utf-8")
    options = {"lang": tmp_path / "he.po", "parts": "rules"}
    path = made(tmp_path, "swap 1", **options)[0]
    document = docx.Document(path)
    assert document.styles["Normal"].element.xpath(".//w:bidi")
    assert len(document.element.xpath("//w:bidiVisual")) == len(document.element.xpath("//w:tbl"))
    assert OpenXmlValidator().validate(path).errors == []
    page = pages(made(tmp_path, "swap 1", "pdf", **options)[0])[0]
    margin = page.get_textpage().get_text_bounded(left=page.get_width() - 66)
    assert {"1", "2"} <= set(margin.split())


@pytest.mark.parametrize(("code", "mirrored"), [("ckb", True), ("sd_Deva", False)])
def test_a_page_runs_the_way_that_its_language_is_written(tmp_path, code, mirrored):
    header = f'msgid ""\nmsgstr "Language: {code}\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    (tmp_path / "own.po").write_text(f'{header}\nmsgid "Name"\nmsgstr "Nav"\n', encoding="utf-8")
    path = made(tmp_path, "swap 1", lang=tmp_path / "own.po", parts="rules")[0]
    assert bool(docx.Document(path).element.xpath("//w:bidiVisual")) == mirrored


def test_the_language_is_declared(tmp_path):
    document = docx.Document(
        made(tmp_path, "swap 1", lang=longer_language(tmp_path), parts="rules")[0]
    )
    assert document.styles.element.xpath("//w:lang/@w:val") == ["de"]


@pytest.mark.slow
def test_libreoffice_keeps_the_pdfs_pages(tmp_path):
    office = needs("soffice", "libreoffice")
    Image.new("RGB", (40, 40), "navy").save(tmp_path / "crest.png")
    tight = frogviz.Style(
        lang=longer_language(tmp_path), paper="letter", school="School", logo=tmp_path / "crest.png"
    )
    kinds = "swap 3", "gapped 12", "grid 3", "star 3x2"
    orders = [(name, {"level": level}) for name in kinds for level in LEVELS]
    orders += [(name, {"copies": 2}) for name in kinds]
    wanted = {}
    for at, (name, options) in enumerate(orders):
        options |= {"style": tight} if at % 2 else {}
        word = made(tmp_path, name, stem=f"f{at}", **options)[0]
        wanted[word] = footers(made(tmp_path, name, "pdf", "wanted", **options)[0])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "pdf", *wanted]
    subprocess.run(command, cwd=tmp_path, check=True)
    for word, labels in wanted.items():
        assert len(pages(word.with_suffix(".pdf"))) == len(labels), word.name
        for page in pages(word.with_suffix(".pdf")):
            assert_well_set(page, margin=15, least_filled=0.15)


def test_a_column_holds_the_longest_word_of_its_heading(tmp_path):
    tables = docx.Document(made(tmp_path, "swap 3", lang="es", parts="patterns")[0]).tables
    (cell,) = (c for table in tables for c in table.rows[0].cells if c.text == "Deslizamientos")
    assert cell.width.mm > 31  # The word is 27 mm wide, and needs room on each side.


@pytest.mark.slow
def test_a_task_that_comes_again_is_set_again(tmp_path):
    options = {"copies": 12, "difficulty": "easy"}
    alts = docx.Document(made(tmp_path, "grid 3", **options)[0]).element.xpath("//wp:docPr/@descr")
    printed = alt_texts(made(tmp_path, "grid 3", "pdf", **options)[0])
    starts = [alt for alt in alts if re.fullmatch(r"Position \S+\.", alt)]
    assert starts == [alt for alt in printed if alt in starts]
    assert len(set(starts)) < len(starts) == 36


@pytest.mark.slow
def test_each_position_has_its_own_picture_and_no_picture_is_stored_twice(tmp_path):
    file = docx.Document(made(tmp_path, "swap 3", copies=8)[0])
    shown = {}
    for inline in file.element.xpath("//wp:inline"):
        (link,) = inline.xpath(".//a:blip/@r:embed")
        if (alt := inline.docPr.get("descr")).startswith("Position"):
            assert shown.setdefault(link, alt) == alt
    stored = [part.blob for part in file.part.related_parts.values() if "png" in part.partname]
    assert len(shown) > 16 and len(stored) == len(set(stored))


@pytest.mark.slow
def test_an_answer_is_kept_with_its_picture(tmp_path):
    key = docx.Document(made(tmp_path, "stack 5", parts="further")[1])
    (answer,) = (each for each in key.paragraphs if each.text.startswith("Nobody may land"))
    assert answer.paragraph_format.keep_with_next
