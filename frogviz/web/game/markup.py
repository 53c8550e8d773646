"""The game as HTML: within a page, as a page of its own, and in an iframe."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from markupsafe import Markup

from frogviz.puzzles.story import Subject
from frogviz.scene.images import Logo
from frogviz.style import Style
from frogviz.web.game import bundle
from frogviz.web.game.playable import Games, Playable, prepared
from frogviz.web.templating import rendered, templates

# In pixels: a frame's widest and narrowest pond, and what the style sheet puts around each.
_WIDE, _AROUND_WIDE = 744, 220
_NARROW, _AROUND_NARROW = 300, 330
_SMALLEST_TARGET, _LARGEST_TARGET, _TALLEST_POND = 44, 80, 432
_OVERVIEW, _HEADER = 72, 52
_LOGO_PIXELS = 240, 80


class Link(NamedTuple):
    address: str
    heading: str


class Page(NamedTuple):
    content: bytes
    height: int
    """Enough for its iframe at any width, where no script may adjust it."""


def assets() -> dict[str, bytes]:
    """What a page with a widget has to load."""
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
    return _page(prepared(subjects, style, answers=answers), style, chosen, title)


def widget_and_page(
    subject: Subject, style: Style, *, answers: bool = True, next_puzzle: Link | None = None
) -> tuple[Markup, Page]:
    """The game to put within a page, and alone. Only the first leads on to the next puzzle."""
    games = prepared([subject], style, answers=answers)
    widget = rendered(
        "game/templates/widget.html", style.words, next_puzzle=next_puzzle, **games._asdict()
    )
    return Markup(widget), _page(games, style)


def is_for_pupils(page: bytes) -> bool:
    """Whether a page was made without answers."""
    return b'"answers":null' in page


def _page(games: Games, style: Style, chosen: int = 0, title: str = "") -> Page:
    html = rendered(
        "game/templates/page.html",
        style.words,
        chosen=chosen,
        title=title,
        school=style.school,
        logo=style.crest and _inlined(style.crest),
        script=Markup(bundle.script()),
        **games._asdict(),
    )
    headers = sum(map(bool, (title, len(games.games) > 1, style.school or style.crest)))
    return Page(html.encode(), max(map(_frame_height, games.games)) + headers * _HEADER)


@lru_cache(maxsize=1)
def _inlined(logo: Logo) -> str:
    """No larger than it is shown, since every game in a gallery carries a copy."""
    from PIL import Image

    image, png = Image.open(BytesIO(logo.png)), BytesIO()
    image.thumbnail(_LOGO_PIXELS)
    image.save(png, "png")
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"


def _frame_height(game: Playable) -> int:
    box, side = game.data["box"], game.data["side"]
    across: float = box["width"] / side
    down: float = box["height"] / side

    def pond(width: int) -> float:
        target = min(width / across, _TALLEST_POND / down, _LARGEST_TARGET)
        scrolls = across * _SMALLEST_TARGET > width
        return down * max(target, _SMALLEST_TARGET) + (_OVERVIEW if scrolls else 0)

    return round(max(pond(_WIDE) + _AROUND_WIDE, pond(_NARROW) + _AROUND_NARROW))


def iframe(address: str, title: str, height: int, fallback: str = "") -> str:
    """The snippet for a post. `fallback` is markup that shows where iframes are filtered out."""
    snippet = templates().get_template("game/templates/iframe.html")
    return snippet.render(address=address, title=title, height=height, fallback=Markup(fallback))
