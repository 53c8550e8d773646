"""A diagram as the site shows it: files to download, and a version that does not glare at night."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from frogviz.api.pictures import Picture
from frogviz.style import Style
from frogviz.web.gallery.site import encode_pictures
from frogviz.web.page_images import PageImage, page_image


class Plate(TypedDict):
    day: PageImage
    night: PageImage | None
    """None if the site has a theme, which holds in any light, or if it `inverts`."""
    inverts: bool
    """Whether it is line art, which the style sheet turns dark with no second file."""
    downloads: list[str]


def draw_plate(
    stem: str,
    draw: Callable[[Style], Picture],
    style: Style,
    files: dict[str, bytes],
    is_line_art: bool = False,
) -> Plate:
    """Draw a diagram in this style and by night, and add its files to `files`."""
    day, night = draw(style), None
    downloads = [f"{stem}.png", f"{stem}.svg"]
    files |= encode_pictures(dict.fromkeys(downloads, day))
    if not (style.theme or is_line_art):
        name, dark = f"{stem}-dark.svg", draw(replace(style, theme="dark"))
        files[name], night = dark.to_bytes("svg"), page_image(name, dark)
    inverts = is_line_art and not style.theme
    return Plate(
        day=page_image(f"{stem}.svg", day), night=night, inverts=inverts, downloads=downloads
    )
