"""A style as a TOML file."""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from frogviz.errors import BadInput, unknown

_PATHS = "font", "logo"


def read_settings(path: Path) -> dict[str, Any]:
    """Its keys and values, with its paths made relative to where we are."""
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise BadInput(
            f"Cannot read the style {str(path)!r}. {error.strerror}. Give a .toml file's path."
        ) from None
    except UnicodeDecodeError:
        raise BadInput(f"The style {str(path)!r} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(
            f'Cannot read the style {str(path)!r}: {error}. Write each line as key = "value",'
            " with straight quotes, and / in paths."
        ) from None
    for key, value in settings.items():
        if isinstance(value, str) and (key in _PATHS or (key == "lang" and value.endswith(".po"))):
            settings[key] = str(path.parent / Path(value).expanduser())
    return settings


def check_settings(
    settings: dict[str, Any], keys: Collection[str], others: Collection[str]
) -> None:
    """Every value is text, but for those of `others`, which are checked by whoever reads them."""
    for key, value in settings.items():
        if key not in keys:
            raise unknown("key in the style,", key, keys)
        if not isinstance(value, str) and key not in others:
            raise BadInput(f'In a style, {key} is text. Write it as {key} = "…".')
