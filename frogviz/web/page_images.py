"""Pictures that are part of a page."""

from base64 import b64encode
from dataclasses import replace
from typing import TypedDict

from frogviz.api.pictures import Picture
from frogviz.figures.art import frogs
from frogviz.figures.kit import Kit
from frogviz.figures.page.captions import bare_scene
from frogviz.scene.model import Drawing, Use
from frogviz.style import Style
from frogviz.writers.svg import as_text


class PageImage(TypedDict):
    """The attributes of an <img>."""

    file: str
    width: int
    height: int
    alt: str


def page_image(file: str, picture: Picture) -> PageImage:
    """Describe a picture's file. A PNG may have more pixels, to be sharp on a dense screen."""
    width, height = picture.vector_size
    return PageImage(file=file, width=width, height=height, alt=picture.alt)


def without_school(style: Style) -> Style:
    """The style for a picture on a page that shows the school's name and logo itself."""
    return replace(style, school=None, logo=None)


def site_icon(kit: Kit) -> bytes:
    """One frog, as an SVG file."""
    frog = frogs.frog(kit, "plain", False)
    return as_text(bare_scene(Drawing([Use(frog)], frog.box), "frogviz")).encode()


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
