"""The style sheets, scripts and emblems that pages share."""

from pathlib import PurePosixPath

from frogviz.figures.art import frogs
from frogviz.figures.kit import Kit
from frogviz.figures.page.captions import bare_scene
from frogviz.scene.model import Drawing, Use
from frogviz.style.themes import DARK, POND
from frogviz.web import game
from frogviz.web.gallery.building.builder import Product
from frogviz.web.gallery.building.records import digest
from frogviz.web.gallery.plan import ASSETS, Look
from frogviz.web.templating import rendered
from frogviz.writers.svg import as_text


def assets(look: Look) -> Product:
    """Names follow contents, so that pages kept from earlier builds keep their own scripts."""
    kit = Kit.of(look.style)
    themes = {"fixed": kit.theme if look.style.theme else None, "light": POND, "dark": DARK}
    contents = game.assets() | {"icon.svg": _icon(kit)}
    if logo := look.style.crest:
        contents["logo.png"] = logo.png
    for name in "site.css", "site.js":
        contents[name] = rendered(f"gallery/templates/{name}", kit.words, **themes).encode()
    places = {name: _place(name, content) for name, content in contents.items()}
    return {places[name]: content for name, content in contents.items()}, places


def _place(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"{ASSETS}/{path.stem}-{digest(content)[:8]}{path.suffix}"


def _icon(kit: Kit) -> bytes:
    frog = frogs.frog(kit, "plain", False)
    return as_text(bare_scene(Drawing([Use(frog)], frog.box), "frogviz")).encode()
