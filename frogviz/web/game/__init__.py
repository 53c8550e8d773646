"""The browser game, as HTML. Python writes its rules, words and art as tables for the scripts."""

import json
import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as harfbuzz
from markupsafe import Markup

from frogviz import limits
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.fonts import lexend
from frogviz.scene.images import Logo
from frogviz.web.game.playable import Games
from frogviz.web.page_images import data_url
from frogviz.web.templating import join_modules, render_template, templates

# In pixels, for a frame of fixed height: the words and buttons on a phone, and a pad with its gap.
_AROUND_POND, _HEADER, _TARGET = 360, 64, 48
LOGO_PIXELS = 240, 80
_TYPEFACE = "TYPEFACE-GOES-HERE"
# One game, as `play` in parts.html writes it.
_GAME = re.compile(
    rb'<div class="frog-game" data-puzzle="(?P<slug>[^"]+)"(?P<hidden> hidden)?>'
    rb".*?(?P<data><script .*?</script>)\s*</div>\s*",
    re.DOTALL,
)


class GamePage(NamedTuple):
    """One HTML file, which needs no other."""

    content: bytes
    height: int
    """An iframe height that suits any width, for a host that strips the snippet's script."""


def check_playable(puzzle: Puzzle) -> None:
    """Refuse a puzzle that is too large for a page."""
    places, cells = puzzle.board.size, puzzle.board.size * (puzzle.most_moves + 1)
    limits.check_size("places", places, limits.DRAWN_PLACES, "Set a smaller puzzle.", "puzzle")
    limits.check_size("cells", cells, limits.DRAWN_CELLS, "Set a smaller puzzle.", "puzzle")


def game_assets() -> dict[str, bytes]:
    """The script and the style sheet that a page with a widget has to load, by file name."""
    style_sheet = templates().get_template("game/templates/game.css").render()
    return {"game.js": _script().encode(), "game.css": style_sheet.encode()}


def game_widget(games: Games, next_address: str = "", next_heading: str = "") -> Markup:
    """The game to put within a page. After a win it leads to the next puzzle, if there is one."""
    values = games._asdict() | {"next_address": next_address, "next_heading": next_heading}
    return Markup(render_template("game/templates/widget.html", games.style.words, **values))


def game_page(games: Games, chosen: int = 0, title: str = "") -> GamePage:
    """The game as a page of its own. Several make a menu of sizes, which opens on `chosen`."""
    style = games.style
    html = render_template(
        "game/templates/page.html",
        style.words,
        chosen=chosen,
        title=title,
        logo=style.crest and _logo_url(style.crest),
        script=Markup(_script()),
        **games._asdict(),
    )
    html = html.replace(_TYPEFACE, _typeface_url(frozenset(html)), 1)
    rules = games.games[chosen].play.wording.house_rules()
    headers = sum(map(bool, (title, len(games.games) > 1, style.school or style.crest, rules)))
    down = max(game.data["box"]["height"] / game.data["side"] for game in games.games)
    return GamePage(html.encode(), round(_AROUND_POND + headers * _HEADER + down * _TARGET))


def _script() -> str:
    """The whole game. It carries the text of its worker as `WORKER_SOURCE`."""
    main, worker = join_modules("game/scripts/main.js"), join_modules("game/scripts/worker.js")
    return f"((WORKER_SOURCE) => {{\n{main}}})({json.dumps(worker)});\n"


@lru_cache(maxsize=1)
def _logo_url(logo: Logo) -> str:
    """The logo at no more than the size it is shown, since every game page carries a copy."""
    return data_url("image/png", logo.no_larger_than(*LOGO_PIXELS).png)


@lru_cache(maxsize=32)
def _typeface_url(characters: frozenset[str]) -> str:
    """The typeface, cut down to these characters."""
    whole, wanted = harfbuzz.Face(lexend().file.read_bytes()), harfbuzz.SubsetInput()
    wanted.set_axis_range(whole, "wght", 400, 700)
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.layout_feature_tag_set.clear()
    return data_url("font/ttf", harfbuzz.subset(whole, wanted).blob.data)


def solved_slugs(page: bytes) -> set[str]:
    """The puzzles whose solution or verdict a page holds, those in its size menu included."""
    games = _GAME.finditer(page)
    return {game["slug"].decode() for game in games if b'"answers":null' not in game["data"]}


def without_sizes(page: bytes, slugs: Collection[str]) -> bytes | None:
    """A page with these puzzles taken out of its size menu, or None if it opens on one of them."""
    for game in _GAME.finditer(page):
        if game["slug"].decode() in slugs:
            if not game["hidden"]:
                return None
            slug = re.escape(game["slug"])
            offers = rb'<option value="%s".*?</option>|<button [^>]*data-size="%s".*?</button>'
            page = re.sub(offers % (slug, slug), b"", page.replace(game[0], b""))
    return page
