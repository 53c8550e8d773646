"""What every page shares: the frame around it, and its style sheets, scripts, font and emblems."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from frogviz.families import family_of
from frogviz.figures.art import frogs
from frogviz.figures.kit import Kit
from frogviz.figures.page.captions import bare_scene
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.fonts import lexend
from frogviz.scene.model import Colour, Drawing, Use
from frogviz.style import Style
from frogviz.style.shades import BLACK, WHITE, mixed, readable_on, with_grey
from frogviz.web import game
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.ledger import hash_of
from frogviz.web.gallery.plan import ASSETS, Site, SiteStyle, files_of
from frogviz.web.page_images import PageImage
from frogviz.web.templating import rendered
from frogviz.writers.svg import as_text


def page(
    template: str,
    site: Site,
    folder: str,
    about: Iterable[Puzzle],
    card: PageImage | None = None,
    **values: Any,
) -> bytes:
    """A page in `folder`, which is empty or ends in a slash. It credits the puzzles' authors."""
    style = site.look.style
    return rendered(
        f"gallery/templates/{template}",
        style.words,
        site=site,
        folder=folder,
        root="../" if folder else "",
        card=card or site.card,
        credits=dict.fromkeys(family_of(each).wording(style.words).credit() for each in about),
        files_of=files_of,
        **values,
    ).encode()


def assets(look: SiteStyle) -> Product:
    """Each name holds a hash of the contents, so that an earlier build's pages keep working."""
    kit, font = Kit.of(look.style), lexend().file
    contents = game.assets() | {
        "icon.svg": icon(kit),
        "lexend.ttf": font.read_bytes(),
        "lexend-licence.txt": (font.parents[1] / "LICENSE").read_bytes(),
    }
    if logo := look.style.crest:
        contents["logo.png"] = logo.png
    values = {
        "font": _hashed_name("lexend.ttf", contents["lexend.ttf"]),
        "fixed": kit.theme if look.style.theme else None,
        "light": _light_colours(look.style),
        "dark": _dark_colours(look.style),
    }
    for name in "site.css", "site.js":
        contents[name] = rendered(f"gallery/templates/{name}", kit.words, **values).encode()
    paths = {name: f"{ASSETS}/{_hashed_name(name, content)}" for name, content in contents.items()}
    return {paths[name]: content for name, content in contents.items()}, paths


def icon(kit: Kit) -> bytes:
    frog = frogs.frog(kit, "plain", False)
    return as_text(bare_scene(Drawing([Use(frog)], frog.box), "frogviz")).encode()


def _hashed_name(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"{path.stem}-{hash_of(content)[:8]}{path.suffix}"


def _light_colours(style: Style) -> dict[str, Colour]:
    """The style sheet's variables. Every tint is mixed from the accent."""
    theme = style.coloured("pond")
    pastel = with_grey(theme.accent, 170)
    tint = mixed(WHITE, pastel, 0.16)
    return {
        "ground": mixed(WHITE, pastel, 0.04),
        "panel": theme.panel,
        "tint": tint,
        "faint": mixed(WHITE, pastel, 0.55),
        "deep": mixed(theme.accent, BLACK, 0.42),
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
        "deep": mixed(style.coloured("pond").accent, BLACK, 0.55),
        "ink": theme.ink,
        "muted": theme.muted,
        "accent": readable_on(theme.panel, theme.accent),
        "wrong": theme.wrong,
        "lily": "#24594A",
        "caution": "#4A3D0C",
    }
