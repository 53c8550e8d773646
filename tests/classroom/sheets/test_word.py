"""Editable sheets: their structure, and how LibreOffice sets them."""

import re
import subprocess
import zipfile

import docx
import pytest
from lxml import etree
from PIL import Image

import frogviz
from frogviz.families.lesson import LEVELS
from tests.classroom.sheets.reading import alt_texts, footers, longer_language
from tests.support.commands import needs
from tests.support.documents import all_text, assert_well_set, pages

TITLE = '=1 <w:p> & "é" $5'
# The sequences of ECMA-376's WordprocessingML schema, for the elements that we write.
ORDER = {
    "document": "background body",
    "settings": "zoom displayBackgroundShape defaultTabStop compat",
    "style": "name aliases basedOn next link autoRedefine hidden uiPriority semiHidden"
    " unhideWhenUsed qFormat locked rsid pPr rPr tblPr trPr tcPr",
    "pPr": "pStyle keepNext keepLines pageBreakBefore widowControl numPr pBdr shd tabs bidi spacing"
    " ind contextualSpacing jc outlineLvl rPr sectPr",
    "rPr": "rStyle rFonts b bCs i iCs color spacing sz szCs u rtl lang",
    "sectPr": "headerReference footerReference type pgSz pgMar cols docGrid",
    "tbl": "tblPr tblGrid tr",
    "tblPr": "tblStyle tblW jc tblInd tblBorders shd tblLayout tblCellMar tblLook",
    "tblBorders": "top left bottom right insideH insideV",
    "tblCellMar": "top left bottom right",
    "tr": "trPr tc",
    "tcPr": "tcW gridSpan tcBorders shd noWrap tcMar vAlign",
    "inline": "extent effectExtent docPr cNvGraphicFramePr graphic",
}


def tag(element):
    return etree.QName(element).localname


def elements(path):
    with zipfile.ZipFile(path) as package:
        parts = [name for name in package.namelist() if re.fullmatch(r"word/\w+\.xml", name)]
        return [
            each for name in parts for each in etree.fromstring(package.read(name)).iter("{*}*")
        ]


def made(folder, name, suffix="docx", stem="f", **options):
    return frogviz.worksheet(name, folder / f"{stem}.{suffix}", **options).files


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("gapped 12", {"theme": "dark"}),
        ("swap 3", {"level": "junior"}),
        ("grid 3", {"copies": 2}),
    ],
)
def test_elements_are_in_the_schemas_order(tmp_path, name, options):
    for path in made(tmp_path, name, **options):
        found = elements(path)
        for element in found:
            children = list(map(tag, element))
            if order := ORDER.get(tag(element)):
                assert children == sorted(children, key=order.split().index)
            if tag(element) in ("tc", "p") and children:
                assert not {"tcPr", "pPr"}.intersection(children[1:])
            if tag(element) == "tc":
                assert children[-1] == "p"
        numbers = [each.get("id") for each in found if tag(each) == "docPr"]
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
