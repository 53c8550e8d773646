"""A deck as PPTX, with real placeholders, so that it can be edited like any other."""

import io
import zipfile
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml.ns import qn
from pptx.util import Inches, Pt

from frogviz.api.pictures import Animation, Diagram
from frogviz.classroom import metrics
from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.slide import Placed, Slide
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box, Scene

_COVER, _WITH_BODY, _TITLE_ONLY = 0, 1, 5
_PIXELS_PER_INCH = 150
_EPOCH = (1980, 1, 1, 0, 0, 0)


def presentation(
    kit: Kit, title: str, slides: Sequence[Slide], animation: Animation | None
) -> bytes:
    deck = Presentation()
    _restyle(deck, kit)
    layouts = list(deck.slide_layouts)
    for index, layout in enumerate(layouts):
        if index not in (_COVER, _WITH_BODY, _TITLE_ONLY):
            deck.slide_layouts.remove(layout)
    for slide in slides:
        page = deck.slides.add_slide(
            layouts[_COVER if slide.cover else _WITH_BODY if slide.body else _TITLE_ONLY]
        )
        _add_words(page, slide)
        for placed in slide.figures:
            _add_picture(page, _png(kit, placed), placed.box, placed.alt)
        if slide.animation and animation:
            box = measures.fitted(*animation.size, slide.animation)
            _add_picture(page, animation.to_bytes("gif"), box, animation.alt)
        if slide.table:
            _add_table(page, slide, kit)
        page.notes_slide.notes_text_frame.text = slide.notes
    _list_notes_master(deck)
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = title, "", "frogviz", ""
    about.created = about.modified = datetime(*_EPOCH)
    stream = io.BytesIO()
    deck.save(stream)
    return _undated(stream)


def _list_notes_master(deck: Any) -> None:
    """python-pptx leaves this list out, and Keynote refuses a deck with notes that lacks it."""
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    masters = deck.element.makeelement(qn("p:notesMasterIdLst"), {})
    masters.append(masters.makeelement(qn("p:notesMasterId"), {qn("r:id"): link}))
    deck.element.find(qn("p:sldMasterIdLst")).addnext(masters)


def _inches(box: Box) -> list[Any]:
    return [Inches(length) for length in (box.left, box.top, box.width, box.height)]


def _move(shape: Any, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = _inches(box)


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
    master.background.fill.fore_color.rgb = RGBColor.from_string(kit.theme.background[1:])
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


def _add_words(page: Any, slide: Slide) -> None:
    title = page.shapes.title.text_frame
    title.text, title.auto_size = slide.title, MSO_AUTO_SIZE.NONE
    title.paragraphs[0].runs[0].font.size = Pt(slide.title_size)
    if slide.cover:
        title.paragraphs[0].alignment, title.vertical_anchor = PP_ALIGN.CENTER, MSO_ANCHOR.BOTTOM
    if not slide.body:
        return
    body = page.placeholders[1]
    _move(body, slide.body_box)
    body.text_frame.text, body.text_frame.auto_size = "\n".join(slide.body), MSO_AUTO_SIZE.NONE
    for paragraph in body.text_frame.paragraphs:
        paragraph.runs[0].font.size = Pt(measures.BODY_SIZE)
        paragraph.space_before, paragraph.space_after = Pt(0), Pt(measures.PARAGRAPH_GAP)
        if not slide.bullets:
            settings = paragraph._p.get_or_add_pPr()
            settings.attrib.update({"marL": "0", "indent": "0"})
            settings.append(settings.makeelement(qn("a:buNone"), {}))


def _png(kit: Kit, placed: Placed) -> bytes:
    drawing = placed.drawing
    scale = placed.box.width * _PIXELS_PER_INCH / drawing.box.width
    scene = Scene(drawing.items, drawing.box, scale, kit.theme.background, "", placed.alt)
    return Diagram(scene, "drawn", "").to_bytes("png")


def _add_picture(page: Any, content: bytes, box: Box, alt: str) -> None:
    picture = page.shapes.add_picture(io.BytesIO(content), *_inches(box))
    picture.element.xpath(".//p:cNvPr")[0].set("descr", alt)


def _add_table(page: Any, slide: Slide, kit: Kit) -> None:
    theme = kit.theme
    frame = page.shapes.add_table(len(slide.table), len(slide.table[0]), *_inches(slide.table_box))
    frame.element.xpath(".//p:cNvPr")[0].set("descr", f"Table of {', '.join(slide.table[0])}")
    for line, (row, words) in enumerate(zip(frame.table.rows, slide.table, strict=True)):
        fill, ink = (theme.panel, theme.ink) if line else (theme.accent, theme.background)
        for cell, word in zip(row.cells, words, strict=True):
            cell.text, cell.vertical_anchor = word, MSO_ANCHOR.MIDDLE
            cell.fill.solid()
            cell.fill.fore_color.rgb = RGBColor.from_string(fill[1:])
            paragraph = cell.text_frame.paragraphs[0]
            paragraph.alignment = PP_ALIGN.CENTER
            font = paragraph.runs[0].font
            font.size, font.name = (
                Pt(measures.BODY_SIZE),
                metrics.family(kit.lettering.font),
            )
            font.color.rgb = RGBColor.from_string(ink[1:])


def _undated(stream: io.BytesIO) -> bytes:
    """The same zip without the time of day in it, so that equal decks have equal bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(stream) as dated, zipfile.ZipFile(result, "w") as undated:
        for name in dated.namelist():
            method = zipfile.ZIP_STORED if "/media/" in name else zipfile.ZIP_DEFLATED
            undated.writestr(zipfile.ZipInfo(name, _EPOCH), dated.read(name), method)
    return result.getvalue()
