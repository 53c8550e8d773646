"""The front page, and the animations on it."""

from functools import partial
from typing import TypedDict

from frogviz.api.pictures import Picture, animation, diagram
from frogviz.notation import names
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.style import Style
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.catalogue import FULL, GAPPED, SWAP, Shelf
from frogviz.web.gallery.puzzle_pictures import StartFacts
from frogviz.web.gallery.site import ASSETS, Links, Site, encode_pictures
from frogviz.web.page_images import PageImage, page_image, without_school

_BEST_START = "swap-3"
_HERO, _HERO_SIZE, _SHELF_SIZE = "hero", (960, 540), (960, 400)
# Each begins where the puzzle cannot be won, so none of its moves is part of a solution.
_DEMONSTRATIONS = {
    _HERO: ("R_RGGRG", [(4, 2), (5, 4), (3, 5), (1, 3), (2, 1)]),
    FULL.key: ("stack 7 from 1201021", [(1, 2), (6, 4)]),
    GAPPED.key: ("gapped 9", [(4, 3), (3, 1), (7, 6)]),
    SWAP.key: ("RRG_RGG", [(6, 4), (7, 6), (5, 7)]),
}


class HomeFacts(TypedDict):
    ponds: dict[str, dict[str, PageImage]]
    """For each demonstration: "moving" and "still", and perhaps "moving-dark" and "still-dark"."""
    diagrams: list[dict[str, PageImage]]
    """For each, "" and perhaps "-dark"."""
    card: PageImage | None


def demonstration(key: str) -> Game:
    """A few moves that show the rules of the shelf with this key, and give nothing away."""
    name, moves = _DEMONSTRATIONS[key]
    return play(names.puzzle(name), (Move(*move) for move in moves))


def draw_home_pictures(site_style: Style, shelves: list[Shelf], with_card: bool) -> Product:
    """Animate a few moves for each shelf, draw two as diagrams, and draw the link preview."""
    style, files = without_school(site_style), {}
    facts = HomeFacts(ponds={}, diagrams=[], card=None)
    alt = style.words.say("Frogs on lily pads, showing how they move.")

    def keep(name: str, picture: Picture) -> PageImage:
        files.update(encode_pictures({f"{ASSETS}/{name}": picture}))
        return page_image(f"{ASSETS}/{name}", picture) | {"alt": alt}

    sizes = {_HERO: _HERO_SIZE} | {s.key: _SHELF_SIZE for s in shelves if s.key in _DEMONSTRATIONS}
    themes = {"": style.theme} if style.theme else {"": "pond", "-dark": "dark"}
    for key, size in sizes.items():
        game, pond = demonstration(key), facts["ponds"].setdefault(key, {})
        for ending, theme in themes.items():
            moving = animation(
                game, style=style, theme=theme, size=size, captions=False, numbers=False
            )
            for kind, picture in ("moving", moving), ("still", moving.first_frame()):
                pond[kind + ending] = keep(f"{key}-{kind}{ending}.svg", picture)
    for key in FULL.key, _HERO:
        draw = partial(diagram, demonstration(key), style=style, captions=False)
        kept = {end: keep(f"{key}{end}.svg", draw(theme=theme)) for end, theme in themes.items()}
        facts["diagrams"].append(kept)
    if with_card:
        card = diagram("swap 3", view="start", size="card", numbers=False, style=site_style)
        facts["card"] = keep("card.png", card)
    return files, facts


def home_page(
    site: Site,
    links: Links,
    puzzles: list[Puzzle],
    starts: dict[str, StartFacts],
    pictures: HomeFacts,
) -> Product:
    first = _BEST_START if _BEST_START in starts else puzzles[0].slug
    html = site.render(
        "index.html", "", puzzles, links=links, starts=starts, first=first, home=pictures
    )
    return {"index.html": html}, None
