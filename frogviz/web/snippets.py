"""Text to paste into a blog. It has no script and no style sheet, so it disturbs nothing."""

import re

from markupsafe import Markup, escape

from frogviz.api.pictures import Picture
from frogviz.web.site_files import Shown
from frogviz.web.templating import rendered


def shown(file: str, picture: Picture, title: str = "") -> Shown:
    alt = f"{title} – {picture.alt}" if title else picture.alt
    return Shown(file=file, width=picture.size[0], height=picture.size[1], alt=alt)


def _without_braces(text: str) -> str:
    """A blog would take braces for its own template tags."""
    return text.replace("{", "&#123;").replace("}", "&#125;")


def _attribute(text: str) -> Markup:
    return Markup(_without_braces(str(escape(text))))


def html(picture: Shown, base_url: str, still: str | None) -> str:
    """With `still`, the name of its first frame, the picture is an animation that can be paused."""
    alt, base = _attribute(picture["alt"]), Markup(base_url)
    return rendered("picture.html", picture=picture, alt=alt, base=base, still=still).strip()


def markdown(picture: Shown, base_url: str) -> str:
    alt = _without_braces(re.sub(r"([\\`*_\[\]<>&!|$~])", r"\\\1", picture["alt"]))
    return f"![{alt}]({base_url}{picture['file']})"


def iframe(address: str, title: str, height: int) -> str:
    source, name = Markup(address), _attribute(title)
    return rendered("iframe.html", address=source, title=name, height=height).strip()
