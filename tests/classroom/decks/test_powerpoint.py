"""The PPTX: its objects, its transitions and its XML."""

import io
import zipfile

import pytest
from lxml import etree
from PIL import Image
from pptx import Presentation

import frogviz
from tests.classroom.decks.reading import alt, deck_of, named, pictures, seating, titled

# The children that each element may have, in the order of ECMA-376.
ORDER = {
    "presentation": "sldMasterIdLst notesMasterIdLst sldIdLst sldSz notesSz"
    " defaultTextStyle extLst",
    "sld": "cSld clrMapOvr AlternateContent timing extLst",
    "cSld": "bg spTree extLst",
    "pic": "nvPicPr blipFill spPr",
    "nvPicPr": "cNvPr cNvPicPr nvPr",
    "blipFill": "blip srcRect stretch",
    "sp": "nvSpPr spPr style txBody",
    "spPr": "xfrm prstGeom noFill solidFill ln",
    "xfrm": "off ext chOff chExt",
    "txBody": "bodyPr lstStyle p",
    "p": "pPr r fld endParaRPr",
    "pPr": "lnSpc spcBef spcAft buNone",
    "r": "rPr t",
    "rPr": "solidFill latin ea cs",
    "defRPr": "solidFill latin ea cs",
    "tbl": "tblPr tblGrid tr",
    "tc": "txBody tcPr",
    "tcPr": "lnL lnR lnT lnB solidFill",
    "AlternateContent": "Choice Fallback",
}


def tags(elements):
    return [etree.QName(element).localname for element in elements]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    Image.new("RGB", (30, 20), "purple").save(folder / "logo.png")
    return frogviz.slides("swap 3", folder / "f.pptx", school="A", logo=folder / "logo.png").files[
        0
    ]


def test_elements_are_in_the_schemas_order(path):
    seen = set()
    with zipfile.ZipFile(path) as package:
        parts = [package.read(name) for name in package.namelist() if name.endswith(".xml")]
    for root in map(etree.fromstring, parts):
        if tags([root]) == ["theme"]:
            continue
        for element in root.iter():
            (tag,), children = tags([element]), tags(element)
            if tag in ORDER:
                seen.add(tag)
                assert children == sorted(children, key=ORDER[tag].split().index)
        ids = root.xpath("//*[local-name()='cNvPr']/@id")
        assert len(ids) == len(set(ids))
        for tree in root.xpath("//*[local-name()='spTree']"):
            assert "extLst" not in tags(tree)[:-1]
    assert seen == set(ORDER)


def test_the_notes_master_is_listed(path):
    deck = Presentation(path)
    (link,) = deck.element.xpath("p:notesMasterIdLst/p:notesMasterId/@r:id")
    assert deck.part.related_part(link) is deck.notes_master.part


def test_slides_morph_only_where_frogs_move_and_each_has_a_fallback(path):
    for slide in Presentation(path).slides:
        effects = tags(slide.element.xpath("//p:transition/*"))
        assert effects == (["morph", "fade"] if slide.shapes.title.text[:5] == "Move " else [])
        names = [shape.name for shape in slide.shapes]
        assert len(names) == len(set(names))


def test_every_part_is_the_decks_own_and_has_a_content_type(path):
    with zipfile.ZipFile(path) as package:
        names, types = package.namelist(), etree.fromstring(package.read("[Content_Types].xml"))
    by_suffix = {each.get("Extension"): each.get("ContentType") for each in types}
    by_name = {each.get("PartName"): each.get("ContentType") for each in types}
    assert len(names) == len(set(names))
    assert {name.rpartition(".")[2] for name in names} == {"xml", "rels", "png", "gif"}
    assert (by_suffix["png"], by_suffix["gif"]) == ("image/png", "image/gif")
    for number in range(1, len(Presentation(path).slides) + 1):
        assert by_name[f"/ppt/notesSlides/notesSlide{number}.xml"].endswith("notesSlide+xml")


def test_a_deck_is_light_and_has_its_animation(path):
    (gif,) = pictures(titled(Presentation(path), "Watch it all"))
    assert Image.open(io.BytesIO(gif.image.blob)).n_frames > 15
    assert path.stat().st_size < 850_000


@pytest.mark.parametrize("name", ["swap 2", "stack 5"])
def test_each_frog_keeps_its_name_as_it_moves(tmp_path, name):
    deck = deck_of(tmp_path, name)
    start = titled(deck, "The answer")
    expected = seating(start)
    assert len(set(expected.values())) == len(expected) >= 4
    pads = {pad: (shape.left, shape.top) for pad, shape in named(start, "pad").items()}
    for number, (source, target) in enumerate(frogviz.puzzle(name).solve().moves, 1):
        slide = titled(deck, f"Move {number}")
        expected = {frog: target if at == source else at for frog, at in expected.items()}
        assert seating(slide) == expected
        assert {pad: (shape.left, shape.top) for pad, shape in named(slide, "pad").items()} == pads


def test_a_frog_is_clear_round_its_edge_and_described(path):
    frog = named(titled(Presentation(path), "Try it"), "frog")["!!frog 4"]
    opacity = Image.open(io.BytesIO(frog.image.blob)).convert("RGBA").getchannel("A")
    assert opacity.getpixel((0, 0)) == 0
    assert opacity.getpixel((opacity.width // 2, opacity.height // 2)) == 255
    assert alt(frog) == "A frog of the green team on place 5."


@pytest.mark.slow
def test_a_long_row_is_animated_no_wider_than_a_screen(tmp_path):
    (gif,) = pictures(titled(deck_of(tmp_path, "stack 70"), "Watch it all"))
    assert gif.image.size[0] == 1920


@pytest.mark.slow
def test_a_long_game_has_its_animation_too(tmp_path):
    (gif,) = pictures(titled(deck_of(tmp_path, "swap 10"), "Watch it all"))
    assert Image.open(io.BytesIO(gif.image.blob)).n_frames > 120
    assert (tmp_path / "f.pptx").stat().st_size < 3_500_000
