"""The browser game. Python writes its rules, words and art as tables; the scripts play them."""

from frogviz.web.game.answers import solved_slugs, without_size
from frogviz.web.game.markup import Link, Page, assets, iframe, page, widget_and_page

__all__ = [
    "Link",
    "Page",
    "assets",
    "iframe",
    "page",
    "solved_slugs",
    "widget_and_page",
    "without_size",
]
