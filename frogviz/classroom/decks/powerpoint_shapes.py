"""Text, cards, tables and pictures in a PPTX.

They are written as XML. python-pptx cannot add a shape to a master or put one behind the others,
is slow to style many cells, and searches the whole deck for each picture that it adds.
"""

import io
import math
from functools import lru_cache
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from PIL import Image
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.parts.image import ImagePart
from pptx.util import Inches, Pt

from frogviz.api.pictures import Diagram
from frogviz.classroom import metrics
from frogviz.classroom.decks.pond import SCENERY
from frogviz.classroom.decks.slide import (
    PARAGRAPH_GAP,
    SlideCard,
    SlidePicture,
    SlideTable,
    SlideText,
    Tone,
)
from frogviz.classroom.likeness import likeness
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box, Colour, Item, Scene
from frogviz.writers.mpl.raster import render

_BACKMOST = 2
"""The index of the first shape in a slide's tree, after its two elements of properties."""
_FIRST_SHAPE_ID, _FIRST_PICTURE_ID = 20, 100
"""Ids start above those of placeholders and tables."""
_SHAPE = f"""<p:sp {nsdecls("p", "a")}><p:nvSpPr><p:cNvPr id="{{id}}" name="{{name}} {{id}}"/>
<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr><a:xfrm><a:off x="{{box[0]}}" y="{{box[1]}}"/>
<a:ext cx="{{box[2]}}" cy="{{box[3]}}"/></a:xfrm><a:prstGeom prst="roundRect"><a:avLst>
<a:gd name="adj" fmla="val {{corner}}"/></a:avLst></a:prstGeom>{{look}}</p:spPr>{{body}}</p:sp>"""
_PLACEHOLDER = f"""<p:sp {nsdecls("p", "a")}><p:nvSpPr><p:cNvPr id="{{id}}" name="{{name}}"/>
<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {{kind}}/></p:nvPr></p:nvSpPr><p:spPr>
<a:xfrm><a:off x="{{box[0]}}" y="{{box[1]}}"/><a:ext cx="{{box[2]}}" cy="{{box[3]}}"/></a:xfrm>
</p:spPr>{{body}}</p:sp>"""
_TEXT_BODY = f"""<p:txBody {nsdecls("p", "a")}><a:bodyPr wrap="square" {{anchor}}>
<a:noAutofit/></a:bodyPr><a:lstStyle/>{{paragraphs}}</p:txBody>"""
_PARAGRAPH = """<a:p><a:pPr marL="0" indent="0" {align}><a:spcBef><a:spcPts val="0"/></a:spcBef>
<a:spcAft><a:spcPts val="{gap}"/></a:spcAft><a:buNone/></a:pPr>
<a:r><a:rPr sz="{size}" b="{bold:d}">{look}</a:rPr><a:t>{line}</a:t></a:r></a:p>"""
_CELL = """<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{paragraph}</a:txBody>
<a:tcPr anchor="ctr">{look}</a:tcPr></a:tc>"""
_PIXELS_PER_INCH = 120
_SCENERY_SHARPNESS = 0.7
_PICTURE = f"""<p:pic {nsdecls("p", "a", "r")}><p:nvPicPr>
<p:cNvPr id="{{id}}" name={{name}} descr={{alt}}>{{role}}</p:cNvPr>
<p:cNvPicPr><a:picLocks noChangeAspect="1" noMove="{{fixed:d}}"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>
<p:blipFill><a:blip r:embed="{{link}}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
<p:spPr><a:xfrm><a:off x="{{box[0]}}" y="{{box[1]}}"/><a:ext cx="{{box[2]}}" cy="{{box[3]}}"/>
</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>"""
_DECORATIVE = """<a:extLst><a:ext uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}">
<adec:decorative xmlns:adec="http://schemas.microsoft.com/office/drawing/2017/decorative" val="1"/>
</a:ext></a:extLst>"""


class ShapeWriter:
    """Adds shapes to the slides, or the master, of one deck."""

    def __init__(self, deck: Any, kit: Kit) -> None:
        self._package, self._theme = deck.part.package, kit.theme
        self._font = metrics.office_font(kit.lettering.font)
        self._stored: dict[bytes, ImagePart] = {}

    def add_card(self, page: Any, card: SlideCard, radius: float) -> None:
        edge = f"<a:ln>{self._fill('faint')}</a:ln>" if card.tone == "panel" else ""
        shape = _shape(page, "Card", card.box, radius, look=self._fill(card.tone) + edge)
        page.shapes.element.insert(_BACKMOST, shape)

    def add_caption(self, page: Any, text: SlideText) -> None:
        body = _TEXT_BODY.format(paragraphs=_paragraphs(text, self._letters(text.tone)), anchor="")
        page.shapes.element.insert_element_before(
            _shape(page, "Caption", text.box, 0, body=body), "p:extLst"
        )

    def add_table(self, page: Any, table: SlideTable) -> None:
        header = table.rows[0]
        frame = page.shapes.add_table(len(table.rows), len(header), *emus(table.box))
        frame.element.xpath(".//p:cNvPr")[0].set("descr", ", ".join(header))
        for column, width in zip(frame.table.columns, table.widths, strict=True):
            column.width = Inches(width)
        blanks = frame.element.xpath(".//a:tr")
        for blank, row, height in zip(blanks, table.rows, table.heights, strict=True):
            cells = "".join(
                self._cell(entry, table, is_header=row is header, bold=at == 0)
                for at, entry in enumerate(row)
            )
            filled = parse_xml(f'<a:tr {nsdecls("a")} h="{Inches(height)}">{cells}</a:tr>')
            blank.getparent().replace(blank, filled)

    def _cell(self, entry: str, table: SlideTable, *, is_header: bool, bold: bool) -> str:
        """A table's cell, with lines all round so that an empty one shows."""
        text = SlideText([entry], table.box, table.size, centred=True, bold=bold or is_header)
        paragraph = _paragraphs(text, self._letters("background" if is_header else "ink"))
        lines = (f'<a:ln{side} w="{Pt(1)}">{self._fill("faint")}</a:ln{side}>' for side in "LRTB")
        look = "".join(lines) + self._fill("accent" if is_header else "panel")
        return _CELL.format(paragraph=paragraph, look=look)

    def _letters(self, tone: Tone) -> str:
        """A colour and font, for text outside a placeholder, which inherits neither."""
        return f"{self._fill(tone)}<a:latin typeface={quoteattr(self._font)}/>"

    def _fill(self, tone: Tone) -> str:
        return f'<a:solidFill><a:srgbClr val="{getattr(self._theme, tone)[1:]}"/></a:solidFill>'

    def add_picture(self, page: Any, picture: SlidePicture) -> None:
        """Add a picture, in separate parts if it has them. Decoration cannot be dragged."""
        fixed = not picture.alt
        for part in picture.parts or [picture]:
            self._show(page, self._image(part), part.box, part.alt, part.name, fixed=fixed)

    def add_gif(self, page: Any, gif: bytes, box: Box, alt: str) -> None:
        self._show(page, self._store(gif, "gif"), box, alt, "")

    def _image(self, picture: SlidePicture) -> ImagePart:
        items, box = picture.drawing
        ground = picture.ground and getattr(self._theme, picture.ground)
        scale = picture.box.width * _PIXELS_PER_INCH / box.width
        if not ground:
            # Frogs of nearly one size share a picture.
            scale = 2 ** (math.ceil(2 * math.log2(scale)) / 2)
        elif picture.name == SCENERY:
            scale *= _SCENERY_SHARPNESS
        return self._store(_png(likeness(items), box, scale, ground), "png")

    def _store(self, content: bytes, suffix: str) -> ImagePart:
        if content not in self._stored:
            name = PackURI(f"/ppt/media/image{len(self._stored) + 1}.{suffix}")
            self._stored[content] = ImagePart(name, f"image/{suffix}", self._package, content)
        return self._stored[content]

    def _show(
        self, page: Any, image: ImagePart, box: Box, alt: str, name: str, *, fixed: bool = False
    ) -> None:
        shapes = page.shapes.element
        number = _FIRST_PICTURE_ID + len(shapes)
        picture = _PICTURE.format(
            id=number,
            # Morph pairs the shapes whose names are equal and start with two exclamation marks.
            name=quoteattr(f"!!{name}" if name else f"Picture {number}"),
            alt=quoteattr(alt),
            role="" if alt else _DECORATIVE,
            fixed=fixed,
            link=page.part.relate_to(image, RELATIONSHIP_TYPE.IMAGE),
            box=emus(box),
        )
        shapes.append(parse_xml(picture))


def add_placeholder(page: Any, name: str, kind: str, text: SlideText, anchor: str = "") -> None:
    """Add a title or a body. Its font and colour are the master's, where they can be changed."""
    body = _TEXT_BODY.format(paragraphs=_paragraphs(text, ""), anchor=anchor)
    number = len(page.shapes.element)
    shape = _PLACEHOLDER.format(id=number, name=name, kind=kind, box=emus(text.box), body=body)
    page.shapes.element.append(parse_xml(shape))


def emus(box: Box) -> list[Any]:
    """Left, top, width and height, in PowerPoint's units."""
    return [Inches(length) for length in (box.left, box.top, box.width, box.height)]


@lru_cache(maxsize=1024)
def _png(items: tuple[Item, ...], box: Box, scale: float, ground: Colour | None) -> bytes:
    """Render a picture once, however many slides and decks show it."""
    scene = Scene(items, box, scale, ground, "", "")
    if ground:
        return Diagram(scene, "drawn", "").to_bytes("png")
    # A palette with clear entries takes a third of the bytes, and of the time.
    stream = io.BytesIO()
    Image.fromarray(render(scene)).quantize().save(stream, "PNG")
    return stream.getvalue()


def _shape(page: Any, name: str, box: Box, radius: float, *, look: str = "", body: str = "") -> Any:
    number = _FIRST_SHAPE_ID + len(page.shapes.element)
    corner = round(100_000 * radius / min(box.width, box.height))
    return parse_xml(
        _SHAPE.format(id=number, name=name, box=emus(box), corner=corner, look=look, body=body)
    )


def _paragraphs(text: SlideText, look: str) -> str:
    settings = {"size": text.size * 100, "bold": text.bold, "gap": PARAGRAPH_GAP * 100}
    align = 'algn="ctr"' if text.centred else ""
    return "".join(
        _PARAGRAPH.format(line=escape(line), look=look, align=align, **settings)
        for line in text.paragraphs
    )
