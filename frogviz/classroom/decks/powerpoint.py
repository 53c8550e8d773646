"""A deck as PPTX, with real placeholders, so that it can be edited like any other."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from docx.opc.constants import CONTENT_TYPE
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.oxml.slide import CT_NotesSlide
from pptx.parts.slide import NotesSlidePart
from pptx.slide import NotesSlide
from pptx.text.text import TextFrame
from pptx.util import Inches

from frogviz.api.pictures import Animation
from frogviz.classroom import metrics
from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.powerpoint_shapes import ShapeWriter, add_placeholder, emus
from frogviz.classroom.decks.slide import Branding, Slide, SlideCard
from frogviz.figures.kit import Kit
from frogviz.files.archives import save_undated
from frogviz.scene.model import Box
from frogviz.words.language import Words

_COVER, _WITH_BODY, _TITLE_ONLY = 0, 1, 5
_MORPH = f"""<mc:AlternateContent {nsdecls("p")}
 xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">
<mc:Choice xmlns:p159="http://schemas.microsoft.com/office/powerpoint/2015/09/main" Requires="p159">
<p:transition spd="slow"><p159:morph option="byObject"/></p:transition></mc:Choice>
<mc:Fallback><p:transition spd="fast"><p:fade/></p:transition></mc:Fallback>
</mc:AlternateContent>"""


def presentation(
    kit: Kit,
    title: str,
    slides: Sequence[Slide],
    branding: Branding,
    animate: Callable[[], Animation],
) -> bytes:
    deck = Presentation()
    shapes, blank_notes = ShapeWriter(deck, kit), _start_notes(deck)
    _restyle_master(deck, kit)
    _decorate(deck.slide_master, branding, shapes)
    _declare_language(deck.slide_master, kit.words)
    layouts = list(deck.slide_layouts)
    for index, layout in enumerate(layouts):
        if index not in (_COVER, _WITH_BODY, _TITLE_ONLY):
            deck.slide_layouts.remove(layout)
    for slide in slides:
        usual = _WITH_BODY if slide.body.paragraphs else _TITLE_ONLY
        # `slides.add_slide` would copy the layout's placeholders, which is slow.
        link, page = deck.part.add_slide(layouts[_COVER if slide.cover else usual])
        deck.slides.element.add_sldId(link)
        _add_all_but_pictures(page, slide, shapes)
        _add_notes(page, deck.notes_master.part, blank_notes, slide.notes)
        for part in page, page.notes_slide:
            _declare_language(part, kit.words)
        for picture in slide.pictures:
            shapes.add_picture(page, picture)
        if slide.animation:
            animation = animate()
            box = measures.fit_box(*animation.size, slide.animation)
            shapes.add_gif(page, animation.to_bytes("gif"), box, animation.alt)
        if slide.glides:
            page.element.append(parse_xml(_MORPH))
    _drop_leftovers(deck)
    deck.core_properties.language = kit.words.lang
    for usual_text in deck.element.xpath("//a:defPPr/a:defRPr"):
        usual_text.set("lang", kit.words.lang)
    return save_undated(deck, title)


def _drop_leftovers(deck: Any) -> None:
    """Remove the template's printer settings, and its thumbnail, which file managers would show."""
    for owner in deck.part.package, deck.part:
        for link in list(owner._rels.values()):
            if link.reltype in (RELATIONSHIP_TYPE.THUMBNAIL, RELATIONSHIP_TYPE.PRINTER_SETTINGS):
                owner._rels.pop(link.rId)


def _move(shape: Any, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = emus(box)


def _restyle_master(deck: Any, kit: Kit) -> None:
    """Set the size, colours and text on the master, so that slides added later match."""
    stretch = Inches(measures.WIDTH) / deck.slide_width
    deck.slide_width, deck.slide_height = Inches(measures.WIDTH), Inches(measures.HEIGHT)
    deck.element.find(qn("p:sldSz")).attrib.pop("type")
    master = deck.slide_master
    for shape in master.placeholders:
        shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    _move(master.placeholders[0], measures.TITLE)
    _move(master.placeholders[1], measures.CONTENT)
    cover = deck.slide_layouts[_COVER].placeholders
    _move(cover[0], measures.COVER_TITLE)
    _move(cover[1], measures.CONTENT._replace(top=measures.COVER_TITLE.bottom))
    master.background.fill.solid()
    master.background.fill.fore_color.rgb = RGBColor.from_string(kit.theme.background[1:])
    font = metrics.office_font(kit.lettering.font)
    for style, size, colour in (
        ("titleStyle", measures.TITLE_SIZE, kit.theme.accent),
        ("bodyStyle", measures.BODY_SIZE, kit.theme.ink),
    ):
        for letters in master.element.xpath(f"//p:{style}//a:defRPr"):
            letters.set("sz", str(size * 100))
            letters.set("b", str(int(style == "titleStyle")))
            letters.getparent().set("algn", "l")
            letters.find(qn("a:latin")).set("typeface", font)
            fill = letters.find(qn("a:solidFill"))
            fill[:] = [fill.makeelement(qn("a:srgbClr"), {"val": colour[1:]})]
    # The cover's layout greys its subtitle, which is lost on a dark slide.
    for grey in cover[1].element.xpath(".//a:solidFill"):
        grey.getparent().remove(grey)


def _decorate(master: Any, branding: Branding, shapes: ShapeWriter) -> None:
    """Put the stripe, and the school's name and logo, on the master."""
    shapes.add_card(master, SlideCard(measures.STRIPE, "accent"), radius=0)
    if branding.school.paragraphs:
        shapes.add_caption(master, branding.school)
    if branding.logo:
        shapes.add_picture(master, branding.logo)


def _add_all_but_pictures(page: Any, slide: Slide, shapes: ShapeWriter) -> None:
    if slide.cover:
        add_placeholder(page, "Title", 'type="ctrTitle"', slide.title, 'anchor="b"')
        add_placeholder(page, "Subtitle", 'type="subTitle" idx="1"', slide.body)
    else:
        add_placeholder(page, "Title", 'type="title"', slide.title)
        if slide.body.paragraphs:
            add_placeholder(page, "Content", 'idx="1"', slide.body)
    if slide.table:
        shapes.add_table(page, slide.table)
    for card in slide.cards:
        shapes.add_card(page, card, measures.CORNER_RADIUS)
    for caption in slide.captions:
        shapes.add_caption(page, caption)


def _declare_language(page: Any, words: Words) -> None:
    for run in page.element.iter(qn("a:r")):
        run.get_or_add_rPr().set("lang", words.lang)
        if words.direction == "rtl":
            settings = run.getparent().get_or_add_pPr()
            settings.attrib.update({"rtl": "1", "algn": settings.get("algn", "r")})


def _start_notes(deck: Any) -> Any:
    """Add the master of the speaker notes, and return a blank page of them to copy."""
    master, blank = deck.notes_master, CT_NotesSlide.new()
    NotesSlide(blank, master.part).clone_master_placeholders(master)
    # python-pptx leaves this list out, and Keynote refuses a deck with notes that lacks it.
    link = deck.part.relate_to(master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    masters = deck.element.makeelement(qn("p:notesMasterIdLst"), {})
    masters.append(masters.makeelement(qn("p:notesMasterId"), {qn("r:id"): link}))
    deck.element.find(qn("p:sldMasterIdLst")).addnext(masters)
    return blank


def _add_notes(page: Any, master: Any, blank: Any, text: str) -> None:
    """Give a slide its notes. python-pptx's own way searches the whole deck each time."""
    name = PackURI(f"/ppt/notesSlides/notesSlide{page.part.partname.idx}.xml")
    notes = NotesSlidePart(name, CONTENT_TYPE.PML_NOTES_SLIDE, master.package, deepcopy(blank))
    notes.relate_to(master, RELATIONSHIP_TYPE.NOTES_MASTER)
    notes.relate_to(page.part, RELATIONSHIP_TYPE.SLIDE)
    page.part.relate_to(notes, RELATIONSHIP_TYPE.NOTES_SLIDE)
    TextFrame(notes.notes_slide.element.find(f".//{qn('p:txBody')}"), notes).text = text
