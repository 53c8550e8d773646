"""Plain text that is the same in every language."""

import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from frogviz import limits

Value = TypeVar("Value")


def as_list(given: str | Sequence[str] | None) -> Sequence[str]:
    """The texts of an option that may be given once, several times or not at all."""
    return [given] if isinstance(given, str) else given or ()


def file_size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, size / 1e3):.0f} kB"


def short_hash(text: str) -> str:
    """Eight characters that tell long names apart."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def clean_title(title: str) -> str:
    """A title, checked against its limit and put on one line."""
    limits.check_size("characters in the title", len(title), limits.TITLE_LENGTH, "Shorten it.")
    return without_controls(title)


def without_controls(text: str) -> str:
    """Text on one line, with its accents composed and its control characters made spaces."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in "\ufffe\uffff" else c
        for c in unicodedata.normalize("NFC", text)
    )


def unaccented(text: str) -> str:
    """Text in one case and without accents, for comparing words as people type them."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def also_unaccented(pairs: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    """A lookup of each word with and without its accents.

    A spelling with two meanings is left out.
    """
    exact: dict[str, set[Value]] = defaultdict(set)
    loose: dict[str, set[Value]] = defaultdict(set)
    for word, meaning in pairs:
        exact[word].add(meaning)
        loose[unaccented(word)].add(meaning)
    return {word: one for word, (one, *others) in (loose | exact).items() if not others}
