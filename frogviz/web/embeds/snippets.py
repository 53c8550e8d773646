"""Text to paste into a blog. It has no script tag and no style sheet, so it disturbs nothing.

`base` is a folder's address from `addresses`, and goes in as it is, with any template tags.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from frogviz.web.page_images import PageImage
from frogviz.web.player import PlayerFrame
from frogviz.web.templating import templates
from frogviz.words.wording import Wording

# Jekyll keeps some backslashes in alt text, and Hugo 0.111 undoes no escape there at all. So only
# what could be taken for markup is escaped, and as an entity.
_MARKDOWN_SYNTAX = re.compile(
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
_HTML_TO_JSX = {
    r"(<(img|source) [^>]*)>": r"\1 />",
    ' srcset="': ' srcSet="',
    ' tabindex="': ' tabIndex="',
    # The frame may load before React has started, and then `onLoad` is never called.
    r' onload="([^"]*)\(this\)"': r" ref={f=>{if(f)\1(f)}}",
    # A browser reads these children as text, which React would take for a mismatch.
    r"><a [^\n]*</iframe>": " />",
}


def images(pictures: Sequence[PageImage], base: str) -> str:
    """HTML for one picture, or for a strip of several that is scrolled sideways."""
    macro = _macros().strip if pictures[1:] else _macros().still
    return str(macro([_with_safe_alt(picture) for picture in pictures], Markup(base)))


def player(gif: PageImage, frame: PlayerFrame, still: str, base: str) -> str:
    """HTML for an animation's player. The GIF, or else its still, shows where that cannot."""
    return str(_macros().animation(_with_safe_alt(gif), Markup(base), frame, still))


def markdown(pictures: Sequence[PageImage], base: str) -> str:
    links = (f"![{_escape_for_markdown(each['alt'])}]({base}{each['file']})" for each in pictures)
    return "\n\n".join(links)


def game_frame(file: str, height: int, title: str, start: PageImage, base: str) -> str:
    """HTML for a game's page in an iframe."""
    return str(
        _macros().game(file, height, _escape_for_html(title), _with_safe_alt(start), Markup(base))
    )


def as_mdx(html: str) -> str:
    """One of the HTML snippets as JSX. Its text has no quotes or brackets left to be misread."""

    def as_object(style: re.Match[str]) -> str:
        camel_case = re.sub(r"-(\w)(?=[\w-]*:)", lambda dash: dash[1].upper(), style[1])
        rules = dict(rule.split(":") for rule in camel_case.split(";") if rule)
        return f" style={{{json.dumps(rules)}}}"

    for pattern, jsx in _HTML_TO_JSX.items():
        html = re.sub(pattern, jsx, html)
    return re.sub(r' style="([^"]*)"', as_object, html)


def game_title(wording: Wording[Any]) -> str:
    return wording.words.say("Frog puzzle: {heading}", heading=wording.heading())


def _macros() -> Any:
    return templates().get_template("embeds/templates/snippets.html").module


def _with_safe_alt(picture: PageImage) -> PageImage:
    return picture | {"alt": _escape_for_html(picture["alt"])}


def _escape_for_html(text: str) -> Markup:
    """Escape markup, and also braces, which a blog would take for its own template tags."""
    return Markup(str(escape(text)).replace("{", "&#123;").replace("}", "&#125;"))


def _escape_for_markdown(text: str) -> str:
    for typed, typographic in _TYPOGRAPHY.items():
        text = re.sub(typed, typographic, text)
    return _MARKDOWN_SYNTAX.sub(lambda match: f"&#{ord(match[0])};", text)
