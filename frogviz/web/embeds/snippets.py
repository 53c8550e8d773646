"""Text to paste into a blog. It needs no script and no style sheet, so it disturbs nothing.

`base` is a folder's address from `addresses`, and goes in as it is, with any template tags.
"""

import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from frogviz.web import game
from frogviz.web.page_images import PageImage, PlayerFrame
from frogviz.web.templating import templates
from frogviz.words.wording import Wording

# Jekyll keeps some backslashes in alt text, and Hugo 0.111 undoes no escape there at all. So only
# what could be taken for markup is escaped, and as an entity.
_MARKDOWN_MARK = re.compile(
    r"""[\\`\[\]|]
      | &(?=\#?\w+;) | <(?=[\w/!?<]) | \{(?=[{%:])  # Would open an entity, a tag or a template tag.
      | (?<!\s)[*~] | (?<!\s)_(?!\w) | (?<=\S)\$  # Would close emphasis or a formula.
    """,
    re.VERBOSE,
)
# Hugo makes these typographic, and in alt text 0.111 then shows the entities. So it is done here.
_TYPOGRAPHY = {
    r'(?<![^\s(])"': "“",
    r"(?<![^\s(“])'": "‘",
    '"': "”",
    "'": "’",
    "---": "—",
    "--": "–",
    r"\.\.\.": "…",
}


def images(pictures: Sequence[PageImage], base: str) -> str:
    """Several make a strip that is scrolled sideways."""
    macro = _macros().strip if pictures[1:] else _macros().still
    return str(macro([_escaped(picture) for picture in pictures], Markup(base)))


def animation(gif: PageImage, player: PlayerFrame, still: str, base: str) -> str:
    return str(_macros().animation(_escaped(gif), Markup(base), player, still))


def markdown(pictures: Sequence[PageImage], base: str) -> str:
    return "\n\n".join(f"![{_literal(each['alt'])}]({base}{each['file']})" for each in pictures)


def game_frame(file: str, height: int, title: str, start: PageImage, base: str) -> str:
    """Where a blog strips the frame out, the start is left, with a link to the game."""
    title, address = _attribute(title), Markup(base) + file
    fallback = _macros().game_link(_escaped(start), Markup(base), address, title)
    return game.iframe(address, title, height, fallback)


def game_title(wording: Wording[Any]) -> str:
    return wording.words.say("Frog puzzle: {heading}", heading=wording.heading())


def _macros() -> Any:
    return templates().get_template("embeds/templates/snippets.html").module


def _escaped(picture: PageImage) -> PageImage:
    return picture | {"alt": _attribute(picture["alt"])}


def _attribute(text: str) -> Markup:
    """Braces are escaped too, because a blog would take them for its own template tags."""
    return Markup(str(escape(text)).replace("{", "&#123;").replace("}", "&#125;"))


def _literal(text: str) -> str:
    for typed, typographic in _TYPOGRAPHY.items():
        text = re.sub(typed, typographic, text)
    return _MARKDOWN_MARK.sub(lambda mark: f"&#{ord(mark[0])};", text)
