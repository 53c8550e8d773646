"""The templates of pages and snippets."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from frogviz.words.language import Words


@cache
def templates() -> Environment:
    return Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render_template(template: str, words: Words, /, **values: Any) -> str:
    """Fill in a template, which is named by its path from this folder."""
    speech = {"words": words, "say": words.say, "plural": words.plural}
    return templates().get_template(template).render(speech | values)
