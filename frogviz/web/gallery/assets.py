"""The files that every page loads: style sheets, scripts, the font and the emblems."""

from pathlib import PurePosixPath

from frogviz.figures.kit import Kit
from frogviz.scene.fonts import lexend
from frogviz.scene.model import Colour
from frogviz.style import Style
from frogviz.style.shades import BLACK, WHITE, mix, readable_on, with_grey
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.ledger import hash_of
from frogviz.web.gallery.site import ASSETS
from frogviz.web.game import game_assets
from frogviz.web.page_images import site_icon
from frogviz.web.templating import render_template


def make_assets(style: Style) -> Product:
    """Make the files, and report each one's path by its plain name.

    A path holds a hash of the contents, so that an earlier build's pages keep working.
    """
    kit, font = Kit.of(style), lexend().file
    contents = game_assets() | {
        "icon.svg": site_icon(kit),
        "lexend.ttf": font.read_bytes(),
        "lexend-licence.txt": (font.parents[1] / "LICENSE").read_bytes(),
    }
    if logo := style.crest:
        contents["logo.png"] = logo.png
    values = {
        "font": _hashed_name("lexend.ttf", contents["lexend.ttf"]),
        "fixed": kit.theme if style.theme else None,
        "light": _light_colours(style),
        "dark": _dark_colours(style),
    }
    for name in "site.css", "site.js":
        contents[name] = render_template(f"gallery/templates/{name}", kit.words, **values).encode()
    paths = {name: f"{ASSETS}/{_hashed_name(name, content)}" for name, content in contents.items()}
    return {paths[name]: content for name, content in contents.items()}, paths


def _hashed_name(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"{path.stem}-{hash_of(content)[:8]}{path.suffix}"


def _light_colours(style: Style) -> dict[str, Colour]:
    """The style sheet's variables for light mode. Every tint is mixed from the accent."""
    theme = style.coloured("pond")
    pastel = with_grey(theme.accent, 170)
    tint = mix(WHITE, pastel, 0.16)
    return {
        "ground": mix(WHITE, pastel, 0.04),
        "panel": theme.panel,
        "tint": tint,
        "faint": mix(WHITE, pastel, 0.55),
        "deep": mix(theme.accent, BLACK, 0.42),
        "ink": theme.ink,
        "muted": theme.muted,
        "accent": readable_on(tint, theme.accent),
        "wrong": theme.wrong,
        "lily": "#C5EBC9",
        "caution": "#FFF1C4",
    }


def _dark_colours(style: Style) -> dict[str, Colour]:
    theme = style.coloured("dark")
    return {
        "ground": "#0D191E",
        "panel": theme.panel,
        "tint": theme.background,
        "faint": theme.faint,
        "deep": mix(style.coloured("pond").accent, BLACK, 0.55),
        "ink": theme.ink,
        "muted": theme.muted,
        "accent": readable_on(theme.panel, theme.accent),
        "wrong": theme.wrong,
        "lily": "#24594A",
        "caution": "#4A3D0C",
    }
