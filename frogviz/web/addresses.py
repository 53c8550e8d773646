"""The address of a published folder, as typed for --base-url."""

import re
from urllib.parse import quote

from frogviz.errors import BadInput

_TEMPLATE_TAG = re.compile(r"(\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\})")
_LONGEST = 2000


def site_address(url: str | None) -> str:
    """A whole web address, ending in a slash; empty if none was given."""
    if not url:
        return ""
    if _TEMPLATE_TAG.search(url[:_LONGEST]):
        raise BadInput(
            "A gallery's pages are served as they are, so nothing would fill in the template tag"
            " in --base-url. Write it as https://example.org/frogs, or leave it out."
        )
    return _folder(url, _is_web(url), "https://example.org/frogs")


def embed_address(url: str | None) -> str:
    """Like `site_address`, but it may be a path. A blog's template tags stay as typed."""
    if not url:
        return ""
    usable = _is_web(url) or ":" not in _TEMPLATE_TAG.sub("", url[:_LONGEST])
    return _folder(url, usable, "https://example.org/frogs, /frogs or '{{ site.baseurl }}/frogs'")


def _is_web(url: str) -> bool:
    return bool(re.match(r"(?i)\s*https?://[^/\s]", url))


def _folder(url: str, usable: bool, example: str) -> str:
    parts = _TEMPLATE_TAG.split(url[:_LONGEST].strip().rstrip("/"))
    if not usable or len(url) > _LONGEST or re.search("[?#{}<>]", "".join(parts[::2])):
        raise BadInput(f"{url[:60]!r} is not a folder's web address. Write it as {example}.")
    parts[::2] = [quote(part, safe="/:%~@+,=", errors="replace") for part in parts[::2]]
    return "".join(parts) + "/"
