"""The front page. Its frogs show the moves, and finish no puzzle."""

from functools import partial
from typing import TypedDict

from frogviz.api.pictures import Animation, animation, diagram
from frogviz.notation import names
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.style import Style
from frogviz.web.embeds.player import player
from frogviz.web.gallery.building.builder import Product
from frogviz.web.gallery.catalogue import FULL, GAPPED, SWAP, Shelf
from frogviz.web.gallery.pages.frame import page
from frogviz.web.gallery.plan import ASSETS, Link, Look, Site, Start, unsigned
from frogviz.web.page_images import PageImage, page_image

_BEST_START = "swap-3"
_HERO, _HERO_SIZE, _SHELF_SIZE = "hero", (960, 540), (960, 400)
_DEMONSTRATIONS = {
    _HERO: ("RGRG_G", [(3, 5), (1, 3), (2, 1), (4, 2), (6, 4), (5, 6)]),
    FULL.key: ("stack 7", [(2, 3), (7, 6), (6, 4)]),
    GAPPED.key: ("gapped 9", [(4, 3), (3, 1), (7, 6)]),
    SWAP.key: ("swap 3", [(5, 4), (3, 5)]),
}


class Shows(TypedDict):
    moving: dict[str, PageImage]
    samples: list[PageImage]
    card: PageImage | None


def _demonstration(key: str) -> Game:
    name, moves = _DEMONSTRATIONS[key]
    return play(names.puzzle(name), (Move(*move) for move in moves))


def demonstrations(look: Look, shelves: list[Shelf], with_card: bool) -> Product:
    """A few moves of each family, moving; and two of them as diagrams."""
    style, files, shows = unsigned(look.style), {}, Shows(moving={}, samples=[], card=None)
    sizes = {_HERO: _HERO_SIZE} | {s.key: _SHELF_SIZE for s in shelves if s.key in _DEMONSTRATIONS}
    for key, size in sizes.items():
        file = f"{ASSETS}/{key}.html"
        files[file], picture = _playing(_demonstration(key), style, size)
        shows["moving"][key] = page_image(file, picture)
    for key in FULL.key, _HERO:
        figure = diagram(_demonstration(key), style=style.or_theme("pond"), captions=False)
        file = f"{ASSETS}/{key}.svg"
        files[file] = figure.to_bytes("svg")
        shows["samples"].append(page_image(file, figure))
    if with_card:
        card = diagram("swap 3", view="start", size="card", numbers=False, style=look.style)
        file = f"{ASSETS}/card.png"
        files[file], shows["card"] = card.to_bytes("png"), page_image(file, card)
    return files, shows


def _playing(game: Game, style: Style, size: tuple[int, int]) -> tuple[bytes, Animation]:
    """A player's page, which follows the reader's light unless the style has a theme."""
    draw = partial(animation, game, style=style, size=size, captions=False, numbers=False)
    day, night = draw(), None if style.theme else draw(theme="dark").to_bytes("svg")
    return player(day.to_bytes("svg"), day.alt, style, at_night=night, bar=0), day


def home(
    site: Site,
    links: dict[str, list[Link]],
    puzzles: list[Puzzle],
    starts: dict[str, Start],
    shows: Shows,
) -> Product:
    first = _BEST_START if _BEST_START in starts else puzzles[0].slug
    html = page(
        "index.html", site, "", puzzles, links=links, starts=starts, first=first, shows=shows
    )
    return {"index.html": html}, None
