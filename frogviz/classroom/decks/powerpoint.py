"""A deck as PPTX, with real placeholders, so that it can be edited like any other."""

from collections.abc import Callable, Sequence
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.shapes.autoshape import Shape
from pptx.util import Inches, Pt

from frogviz.api.pictures import Animation
from frogviz.classroom import metrics, office
from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.powerpoint_notes import Notebook
from frogviz.classroom.decks.powerpoint_pictures import Album, emus
from frogviz.classroom.decks.slide import Branding, Card, Slide, SlideTable, Text
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box, Colour
from frogviz.words.language import Words

_COVER, _WITH_BODY, _TITLE_ONLY = 0, 1, 5
_BACKMOST = 2
"""The index of the first shape in a slide's tree, after its two elements of properties."""
_FIRST_ID = 20
"""Above the ids of placeholders and tables, and below those of pictures."""
_SHAPE = f"""<p:sp {nsdecls("p", "a")}><p:nvSpPr><p:cNvPr id="{{id}}" name="{{name}} {{id}}"/>
<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr><a:xfrm><a:off x="{{box[0]}}" y="{{box[1]}}"/>
<a:ext cx="{{box[2]}}" cy="{{box[3]}}"/></a:xfrm><a:prstGeom prst="roundRect"><a:avLst>
<a:gd name="adj" fmla="val {{corner}}"/></a:avLst></a:prstGeom></p:spPr></p:sp>"""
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
    album, notebook = Album(deck, kit), Notebook(deck)
    _restyle(deck, kit)
    _decorate(deck.slide_master, branding, album, kit)
    layouts = list(deck.slide_layouts)
    for index, layout in enumerate(layouts):
        if index not in (_COVER, _WITH_BODY, _TITLE_ONLY):
            deck.slide_layouts.remove(layout)
    for slide in slides:
        usual = _WITH_BODY if slide.body.paragraphs else _TITLE_ONLY
        page = deck.slides.add_slide(layouts[_COVER if slide.cover else usual])
        _add_words(page, slide, kit)
        notebook.add(page, slide.notes)
        for part in page, page.notes_slide:
            _declare_language(part, kit.words)
        for placed in slide.figures:
            album.add(page, placed)
        if slide.animation:
            animation = animate()
            box = measures.fitted(*animation.size, slide.animation)
            album.add_gif(page, animation.to_bytes("gif"), box, animation.alt)
        if slide.glides:
            page.element.append(parse_xml(_MORPH))
    _drop_leftovers(deck)
    deck.core_properties.language = kit.words.lang
    for usual_text in deck.element.xpath("//a:defPPr/a:defRPr"):
        usual_text.set("lang", kit.words.lang)
    return office.saved(deck, title)


def _drop_leftovers(deck: Any) -> None:
    """The template's thumbnail would stand for the deck in a file manager."""
    for owner in deck.part.package, deck.part:
        for link in list(owner._rels.values()):
            if link.reltype in (RELATIONSHIP_TYPE.THUMBNAIL, RELATIONSHIP_TYPE.PRINTER_SETTINGS):
                owner._rels.pop(link.rId)


def _rgb(colour: Colour) -> Any:
    return RGBColor.from_string(colour[1:])


def _move(shape: Any, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = emus(box)


def _restyle(deck: Any, kit: Kit) -> None:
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
    master.background.fill.fore_color.rgb = _rgb(kit.theme.background)
    family = metrics.family(kit.lettering.font)
    for style, size, colour in (
        ("titleStyle", measures.TITLE_SIZE, kit.theme.accent),
        ("bodyStyle", measures.BODY_SIZE, kit.theme.ink),
    ):
        for letters in master.element.xpath(f"//p:{style}//a:defRPr"):
            letters.set("sz", str(size * 100))
            letters.set("b", str(int(style == "titleStyle")))
            letters.getparent().set("algn", "l")
            letters.find(qn("a:latin")).set("typeface", family)
            fill = letters.find(qn("a:solidFill"))
            fill[:] = [fill.makeelement(qn("a:srgbClr"), {"val": colour[1:]})]
    # The cover's layout greys its subtitle, which is lost on a dark slide.
    for grey in cover[1].element.xpath(".//a:solidFill"):
        grey.getparent().remove(grey)


def _decorate(master: Any, branding: Branding, album: Album, kit: Kit) -> None:
    """Put the stripe, and the school's name and logo, on the master."""
    _add_card(master, Card(measures.STRIPE, "accent"), kit, radius=0)
    if branding.name.paragraphs:
        _add_caption(master, branding.name, kit)
        _declare_language(master, kit.words)
    if branding.logo:
        album.add(master, branding.logo)


def _add_words(page: Any, slide: Slide, kit: Kit) -> None:
    # A slide with no body has no placeholder for one.
    for shape, text in zip(page.shapes, (slide.title, slide.body), strict=False):
        _move(shape, text.box)
        _write(shape.text_frame, text)
    if slide.cover:
        page.shapes.title.text_frame.vertical_anchor = MSO_ANCHOR.BOTTOM
    if slide.table:
        _add_table(page, slide.table, kit)
    for card in slide.cards:
        _add_card(page, card, kit, measures.CORNER_RADIUS)
    for caption in slide.captions:
        _add_caption(page, caption, kit)


def _add_shape(page: Any, name: str, box: Box, radius: float, index: int) -> Any:
    """python-pptx cannot add a shape to a master, or put one behind the others."""
    tree = page.shapes.element
    corner = round(100_000 * radius / min(box.width, box.height))
    shape = _SHAPE.format(id=_FIRST_ID + len(tree), name=name, box=emus(box), corner=corner)
    tree.insert(index, element := parse_xml(shape))
    return Shape(element, page.shapes)


def _add_card(page: Any, card: Card, kit: Kit, radius: float) -> None:
    shape = _add_shape(page, "Card", card.box, radius, _BACKMOST)
    shape.fill.solid()
    shape.fill.fore_color.rgb = _rgb(getattr(kit.theme, card.tone))
    if card.tone == "panel":
        shape.line.color.rgb = _rgb(kit.theme.faint)


def _add_caption(page: Any, text: Text, kit: Kit) -> None:
    after_words = _BACKMOST + len(page.shapes.element.xpath("p:sp"))
    frame = _add_shape(page, "Caption", text.box, 0, after_words).text_frame
    _write(frame, text)
    frame.word_wrap, frame.vertical_anchor = True, MSO_ANCHOR.TOP
    _ink(frame.paragraphs[0], getattr(kit.theme, text.tone), kit)


def _write(frame: Any, text: Text) -> None:
    frame.text, frame.auto_size = "\n".join(text.paragraphs), MSO_AUTO_SIZE.NONE
    for paragraph in frame.paragraphs:
        font = paragraph.runs[0].font
        font.size, font.bold = Pt(text.size), text.bold
        paragraph.space_before, paragraph.space_after = Pt(0), Pt(measures.PARAGRAPH_GAP)
        if text.centred:
            paragraph.alignment = PP_ALIGN.CENTER
        settings = paragraph._p.get_or_add_pPr()
        settings.attrib.update({"marL": "0", "indent": "0"})
        settings.append(settings.makeelement(qn("a:buNone"), {}))


def _ink(paragraph: Any, colour: Colour, kit: Kit) -> None:
    """For text outside a placeholder, which inherits nothing from the master."""
    for run in paragraph.runs:
        run.font.name, run.font.color.rgb = metrics.family(kit.lettering.font), _rgb(colour)


def _declare_language(page: Any, words: Words) -> None:
    for run in page.element.iter(qn("a:r")):
        run.get_or_add_rPr().set("lang", words.lang)
        if words.direction == "rtl":
            settings = run.getparent().get_or_add_pPr()
            settings.attrib.update({"rtl": "1", "algn": settings.get("algn", "r")})


def _add_table(page: Any, table: SlideTable, kit: Kit) -> None:
    theme, header = kit.theme, table.rows[0]
    frame = page.shapes.add_table(len(table.rows), len(header), *emus(table.box))
    frame.element.xpath(".//p:cNvPr")[0].set("descr", ", ".join(header))
    for column, width in zip(frame.table.columns, table.widths, strict=True):
        column.width = Inches(width)
    for row, words, height in zip(frame.table.rows, table.rows, table.heights, strict=True):
        row.height = Inches(height)
        is_header = words is header
        fill, ink = (theme.accent, theme.background) if is_header else (theme.panel, theme.ink)
        for column, (cell, word) in enumerate(zip(row.cells, words, strict=True)):
            cell.text, cell.vertical_anchor = word, MSO_ANCHOR.MIDDLE
            _rule(cell, theme.faint)
            cell.fill.solid()
            cell.fill.fore_color.rgb = _rgb(fill)
            paragraph = cell.text_frame.paragraphs[0]
            paragraph.alignment = PP_ALIGN.CENTER
            _ink(paragraph, ink, kit)
            for run in paragraph.runs:
                run.font.size, run.font.bold = Pt(table.size), is_header or column < table.given


def _rule(cell: Any, colour: Colour) -> None:
    """Lines all round, so that an empty cell shows."""
    for side in "LRTB":
        fill = f'<a:solidFill><a:srgbClr val="{colour[1:]}"/></a:solidFill>'
        line = f'<a:ln{side} {nsdecls("a")} w="{Pt(1)}">{fill}</a:ln{side}>'
        cell._tc.get_or_add_tcPr().append(parse_xml(line))
