"""The templates and static files of pages."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from frogviz.style.themes import DARK, POND
from frogviz.text import file_size

TEMPLATES = Path(__file__).parent / "templates"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"light": POND, "dark": DARK}
    environment.filters |= {"file_size": file_size}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def rendered(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
