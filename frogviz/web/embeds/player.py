"""A page that plays an animation. A GIF cannot be paused, but an animated SVG can."""

import re

from markupsafe import Markup

from frogviz.style import Style
from frogviz.web.templating import rendered

BAR = 44
"""The height of the controls, in pixels."""


def player(
    svg: bytes, title: str, style: Style, *, at_night: bytes | None = None, bar: int = BAR
) -> bytes:
    """With no `bar`, a lone button floats over the picture."""
    return rendered(
        "embeds/templates/player.html",
        style.words,
        title=title,
        pictures=[_waiting(each) for each in (svg, at_night) if each],
        theme=style.coloured(style.theme or "pond"),
        dark=style.coloured("dark") if at_night else None,
        bar=bar,
    ).encode()


def _waiting(svg: bytes) -> Markup:
    """The picture, still until the page's script starts it."""
    return Markup(re.sub(r"<animate\w*", r'\g<0> begin="indefinite"', svg.decode()))
