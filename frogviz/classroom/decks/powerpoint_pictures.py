"""Pictures in a PPTX. Each is stored once, however many frogs and slides show it."""

import io
import math
from collections.abc import Hashable
from typing import Any
from xml.sax.saxutils import quoteattr

from PIL import Image
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.parts.image import ImagePart
from pptx.util import Inches

from frogviz.api.pictures import Diagram
from frogviz.classroom.decks.pond import SCENERY
from frogviz.classroom.decks.slide import Placed
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box, Scene
from frogviz.writers.mpl.raster import render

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
_FIRST_ID = 100
"""Above the ids of a slide's other shapes."""


def emus(box: Box) -> list[Any]:
    """Left, top, width and height, in PowerPoint's units."""
    return [Inches(length) for length in (box.left, box.top, box.width, box.height)]


def _png(scene: Scene) -> bytes:
    if scene.background:
        return Diagram(scene, "drawn", "").to_bytes("png")
    # A palette with clear entries takes a third of the bytes, and of the time.
    stream = io.BytesIO()
    Image.fromarray(render(scene)).quantize().save(stream, "PNG")
    return stream.getvalue()


class Album:
    """python-pptx's `add_picture` searches the whole deck each time, which is slow for frogs."""

    def __init__(self, deck: Any, kit: Kit) -> None:
        self._package, self._theme = deck.part.package, kit.theme
        self._drawn: dict[Hashable, ImagePart] = {}
        self._stored: dict[bytes, ImagePart] = {}

    def add(self, page: Any, placed: Placed) -> None:
        """A position goes in as separate pads and frogs. Decoration cannot be dragged."""
        for part in placed.parts or [placed]:
            fixed = not placed.alt
            self._show(page, self._image(part), part.box, part.alt, part.name, fixed=fixed)

    def add_gif(self, page: Any, gif: bytes, box: Box, alt: str) -> None:
        self._show(page, self._store(gif, "gif"), box, alt, "")

    def _image(self, placed: Placed) -> ImagePart:
        items, box = placed.drawing
        ground = placed.ground and getattr(self._theme, placed.ground)
        scale = placed.box.width * _PIXELS_PER_INCH / box.width
        if not ground:
            # Frogs of nearly one size share a picture.
            scale = 2 ** (math.ceil(2 * math.log2(scale)) / 2)
        elif placed.name == SCENERY:
            scale *= _SCENERY_SHARPNESS
        key = tuple(items), box, scale
        if key not in self._drawn:
            png = _png(Scene(items, box, scale, ground, "", ""))
            self._drawn[key] = self._store(png, "png")
        return self._drawn[key]

    def _store(self, content: bytes, suffix: str) -> ImagePart:
        if content not in self._stored:
            name = PackURI(f"/ppt/media/image{len(self._stored) + 1}.{suffix}")
            self._stored[content] = ImagePart(name, f"image/{suffix}", self._package, content)
        return self._stored[content]

    def _show(
        self, page: Any, image: ImagePart, box: Box, alt: str, name: str, *, fixed: bool = False
    ) -> None:
        shapes = page.shapes.element
        number = _FIRST_ID + len(shapes)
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
