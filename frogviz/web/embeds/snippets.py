"""Text to paste into a blog. It needs no script and no style sheet, so it disturbs nothing.

`base` is a folder's address from `addresses`, and goes in as it is, with any template tags.
"""

import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from frogviz.web import game
from frogviz.web.embeds.player import BAR
from frogviz.web.shown import Shown
from frogviz.web.templating import templates
from frogviz.words.wording import Wording


def images(pictures: Sequence[Shown], base: str) -> str:
    """Several make a strip that is scrolled sideways."""
    macro = _macros().strip if pictures[1:] else _macros().still
    return str(macro([_harmless(picture) for picture in pictures], Markup(base)))


def animation(gif: Shown, base: str, player: str, still: str) -> str:
    return str(_macros().animation(_harmless(gif), Markup(base), player, still, BAR))


def markdown(pictures: Sequence[Shown], base: str) -> str:
    return "\n\n".join(f"![{_literal(each['alt'])}]({base}{each['file']})" for each in pictures)


def iframe(file: str, base: str, title: str, height: int) -> str:
    return game.iframe(Markup(base) + file, _attribute(title), height)


def game_title(wording: Wording[Any]) -> str:
    return wording.words.say("Frog puzzle: {heading}", heading=wording.heading())


def _macros() -> Any:
    return templates().get_template("embeds/templates/snippets.html").module


def _harmless(picture: Shown) -> Shown:
    return picture | {"alt": _attribute(picture["alt"])}


def _attribute(text: str) -> Markup:
    return Markup(_without_braces(str(escape(text))))


def _literal(text: str) -> str:
    return _without_braces(re.sub(r"[\\`*_\[\]<>&!|$~]", r"\\\g<0>", text))


def _without_braces(text: str) -> str:
    """A blog would take braces for its own template tags."""
    return text.replace("{", "&#123;").replace("}", "&#125;")
