"""Editable sheets: their structure, and how LibreOffice sets them."""

import re
import subprocess

import docx
import pytest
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
        said = [run.text for run in document.element.body.iter("{*}t")]
        assert len(said) > 80
        assert [words for words in said if re.sub(r"[\s-]", "", words) not in printed] == []
        assert document.element.xpath("//wp:docPr/@descr") == alt_texts(pdf)


def test_headings_lists_and_tables_are_real(tmp_path):
    sheets, key = made(tmp_path, "swap 3", title=TITLE)
    assert key.name == "f-key.docx"
    document = docx.Document(sheets)

    def styled(name):
        return [each.text for each in document.paragraphs if each.style.name == name]

    assert styled("Heading 1") == [TITLE] == [document.core_properties.title]
    assert styled("Heading 2") == ["The rules", "The challenge", "Patterns", "Go further"]
    assert len(styled("List Bullet")) == 4 and len(styled("Question")) == 8
    headed = [table for table in document.tables if table._tbl.xpath("w:tr/w:trPr/w:tblHeader")]
    assert [table.cell(0, 0).text for table in headed] == ["Move", "Frogs a side"]
    assert made(tmp_path, "swap 3", stem="g", title=TITLE)[0].read_bytes() == sheets.read_bytes()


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
    assert cell.width.mm > 31  # The word is 30 mm wide in the PDF.


def test_a_task_that_comes_again_is_set_again(tmp_path):
    options = {"copies": 12, "difficulty": "easy"}
    alts = docx.Document(made(tmp_path, "grid 3", **options)[0]).element.xpath("//wp:docPr/@descr")
    assert alts == alt_texts(made(tmp_path, "grid 3", "pdf", **options)[0])
    assert len(set(alts)) < len(alts) == 36
