"""Where a folder is written, and where it will be published, as typed for -o and --base-url."""

import re
from pathlib import Path
from urllib.parse import quote

from frogviz.errors import BadInput
from frogviz.files import PathLike

_TEMPLATE_TAG = re.compile(r"(\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\})")
_HOST = re.compile(r"(?i)\s*(www\.|[\w.-]+\.(com|org|net|edu|[a-z]{2})(/|$))")
_FILE_SUFFIXES = (".html", ".htm", ".md", ".gif", ".png", ".svg")
_LONGEST = 2000


def local_folder(folder: PathLike) -> Path:
    """The folder to write in. A name that looks like a file's is refused."""
    path = Path(folder)
    if path.suffix.lower() in _FILE_SUFFIXES and not path.is_dir():
        raise BadInput(
            "{name!r} looks like a file.",
            "Name a folder, such as frogs: the files in it are named for you.",
            option="output",
            name=path.name,
        )
    return path


def site_address(url: str | None) -> str:
    """A gallery's whole web address, ending in a slash; empty if none was given."""
    if not url:
        return ""
    if _TEMPLATE_TAG.search(url[:_LONGEST]):
        raise BadInput(
            "A gallery's pages are served as they are, so nothing would fill in the template tag"
            " in {--base-url}.",
            "Write it as https://example.org/frogs, or leave it out.",
            option="base_url",
        )
    return _quote_folder(url, _is_http(url), "https://example.org/frogs")


def embed_address(url: str | None) -> str:
    """The address of an embed's folder, ending in a slash; empty if none was given.

    It may be a path, and a blog's template tags in it stay as they were typed.
    """
    if not url:
        return ""
    if _HOST.match(url[:_LONGEST]):
        raise BadInput(
            "A browser would take {url!r} for a folder beside the page.",
            "Begin it with https://, or with ./ if that is what you mean.",
            option="base_url",
            url=url[:60],
        )
    usable = _is_http(url) or ":" not in _TEMPLATE_TAG.sub("", url[:_LONGEST])
    return _quote_folder(
        url, usable, "https://example.org/frogs, /frogs or '{{ site.baseurl }}/frogs'"
    )


def _is_http(url: str) -> bool:
    return bool(re.match(r"(?i)\s*https?://[^/\s]", url))


def _quote_folder(url: str, usable: bool, example: str) -> str:
    """Percent-encode all but the template tags. A bad address is refused with the `example`."""
    parts = _TEMPLATE_TAG.split(url[:_LONGEST].strip().rstrip("/"))
    if not usable or len(url) > _LONGEST or re.search("[?#{}<>]", "".join(parts[::2])):
        raise BadInput(
            "{url!r} is not a folder's web address.",
            "Write it as {example}.",
            option="base_url",
            url=url[:60],
            example=example,
        )
    parts[::2] = [quote(part, safe="/:%~@+,=", errors="replace") for part in parts[::2]]
    return "".join(parts) + "/"
