"""Small pieces of text."""

import unicodedata
import zlib
from collections.abc import Iterable

from frogviz import limits


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def pads_named(pads: list[int], last: str = "and") -> str:
    return f"{'pad' if len(pads) == 1 else 'pads'} {listed(pads, last)}"


def file_size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, size / 1e3):.0f} kB"


def short_hash(text: str) -> str:
    """Eight characters that tell long names apart."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def clean_title(title: str) -> str:
    """A title on one line, with its accents composed and its control characters made spaces."""
    limits.check_size("characters in the title", len(title), limits.TITLE_LENGTH, "Shorten it.")
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in "\ufffe\uffff" else c
        for c in unicodedata.normalize("NFC", title)
    )
