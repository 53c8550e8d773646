"""Text to paste into a blog. It has no script and no style sheet, so it disturbs nothing."""

import re

from frogviz.pictures import Picture
from frogviz.web.site_files import Shown
from frogviz.web.templating import rendered


def shown(file: str, picture: Picture) -> Shown:
    return Shown(file=file, width=picture.size[0], height=picture.size[1], alt=picture.alt)


def html(picture: Shown, base_url: str, still: str | None) -> str:
    """With `still`, the name of its first frame, the picture is an animation that can be paused."""
    return rendered("picture.html", picture=picture, base=base_url, still=still).strip()


def markdown(picture: Shown, base_url: str) -> str:
    alt = re.sub(r"([\\`*_\[\]<>&!|$~{}])", r"\\\1", picture["alt"])
    return f"![{alt}]({base_url}{picture['file']})"


def iframe(address: str, title: str, height: int) -> str:
    return rendered("iframe.html", address=address, title=title, height=height).strip()
