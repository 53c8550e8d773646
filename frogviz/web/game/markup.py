"""The game as HTML: within a page, as a page of its own, and in an iframe."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as harfbuzz
from markupsafe import Markup

from frogviz.puzzles.story import Subject
from frogviz.scene.fonts import lexend
from frogviz.scene.images import Logo
from frogviz.style import Style
from frogviz.web.game import bundle
from frogviz.web.game.playable import Games, Playable, prepare_games
from frogviz.web.templating import rendered, templates

# In pixels: a frame's widest and narrowest pond, and what the style sheet puts around each.
_WIDE, _AROUND_WIDE = 744, 220
_NARROW, _AROUND_NARROW = 300, 330
_SMALLEST_TARGET, _LARGEST_TARGET, _TALLEST_POND = 44, 80, 432
_OVERVIEW, _HEADER, _HOUSE_RULES = 72, 52, 56
LOGO_PIXELS = 240, 80
_TYPEFACE = "TYPEFACE-GOES-HERE"


class Link(NamedTuple):
    """The puzzle that is offered after a win."""

    address: str
    heading: str


class Page(NamedTuple):
    content: bytes
    height: int
    """An iframe height that suits any width, for a host that strips the snippet's script."""


def assets() -> dict[str, bytes]:
    """The script and the style sheet that a page with a widget has to load, by file name."""
    style_sheet = templates().get_template("game/templates/game.css").render()
    return {"game.js": bundle.script().encode(), "game.css": style_sheet.encode()}


def page(
    subjects: Sequence[Subject],
    style: Style,
    *,
    chosen: int = 0,
    title: str = "",
    answers: bool = True,
) -> Page:
    """One file that needs no other. Several puzzles give a choice of sizes."""
    return _page(prepare_games(subjects, style, answers=answers), style, chosen, title)


def widget_and_page(
    subject: Subject, style: Style, *, answers: bool = True, next_puzzle: Link | None = None
) -> tuple[Markup, Page]:
    """The game to put within a page, and alone. Only the first leads on to the next puzzle."""
    games = prepare_games([subject], style, answers=answers)
    widget = rendered(
        "game/templates/widget.html", style.words, next_puzzle=next_puzzle, **games._asdict()
    )
    return Markup(widget), _page(games, style)


def _page(games: Games, style: Style, chosen: int = 0, title: str = "") -> Page:
    html = rendered(
        "game/templates/page.html",
        style.words,
        chosen=chosen,
        title=title,
        school=style.school,
        logo=style.crest and _logo_address(style.crest),
        script=Markup(bundle.script()),
        **games._asdict(),
    )
    headers = sum(map(bool, (title, len(games.games) > 1, style.school or style.crest)))
    height = max(map(_frame_height, games.games)) + headers * _HEADER
    return Page(_with_typeface(html).encode(), height)


@lru_cache(maxsize=1)
def _logo_address(logo: Logo) -> str:
    """The logo at no more than the size it is shown, since every game page carries a copy."""
    return _data_address("image/png", logo.no_larger_than(*LOGO_PIXELS).png)


def _with_typeface(html: str) -> str:
    """Puts the typeface in the page, cut down to the characters that the page has."""
    return html.replace(_TYPEFACE, _typeface_address(frozenset(html)), 1)


@lru_cache(maxsize=32)
def _typeface_address(characters: frozenset[str]) -> str:
    whole, wanted = harfbuzz.Face(lexend().file.read_bytes()), harfbuzz.SubsetInput()
    wanted.set_axis_range(whole, "wght", 400, 700)
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.layout_feature_tag_set.clear()
    return _data_address("font/ttf", harfbuzz.subset(whole, wanted).blob.data)


def _data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _frame_height(game: Playable) -> int:
    """The height that the game needs in the widest frame or the narrowest, whichever is more."""
    box, side = game.data["box"], game.data["side"]
    across: float = box["width"] / side
    down: float = box["height"] / side

    def pond(width: int) -> float:
        target = min(width / across, _TALLEST_POND / down, _LARGEST_TARGET)
        scrolls = across * _SMALLEST_TARGET > width
        return down * max(target, _SMALLEST_TARGET) + (_OVERVIEW if scrolls else 0)

    height = max(pond(_WIDE) + _AROUND_WIDE, pond(_NARROW) + _AROUND_NARROW)
    return round(height + (_HOUSE_RULES if game.house_rules else 0))


def iframe(address: str, title: str, height: int, fallback: str = "") -> str:
    """The snippet for a post. `fallback` is markup that shows where iframes are filtered out."""
    snippet = templates().get_template("game/templates/iframe.html")
    return snippet.render(address=address, title=title, height=height, fallback=Markup(fallback))
