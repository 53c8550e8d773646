"""The mark that tells a file that we wrote, and that nobody has changed since.

It is a digest of everything before it, and stands at the end, where the format allows a remark.
"""

import hashlib
import struct
from collections.abc import Callable

from frogviz.writers import png_chunks

_PREFIX = b"frogviz:"
_DIGITS = 16
_LENGTH = len(_PREFIX) + _DIGITS
_LONGEST_ENDING = 32


def _ending_in_mark(head: bytes) -> bytes:
    return head + _PREFIX + hashlib.sha256(head).hexdigest()[:_DIGITS].encode()


def _markup(data: bytes) -> bytes:
    return _ending_in_mark(data + b"<!--") + b"-->"


def _pdf(data: bytes) -> bytes:
    body, keyword, ending = data.rpartition(b"startxref")
    return _ending_in_mark(body + b"%") + b"\n" + keyword + ending


def _png(data: bytes) -> bytes:
    body, key = data.removesuffix(png_chunks.END), b"Comment\0"
    head = body + struct.pack(">I", len(key) + _LENGTH) + b"tEXt" + key
    mark = _ending_in_mark(head)[-_LENGTH:]
    return body + png_chunks.chunk(b"tEXt", key + mark) + png_chunks.END


def _gif(data: bytes) -> bytes:
    comment = b"!\xfe" + bytes([_LENGTH])
    return _ending_in_mark(data.removesuffix(b";") + comment) + b"\0;"


def _zip(data: bytes) -> bytes:
    """An archive ends with the length of its comment, which was nought."""
    return _ending_in_mark(data[:-2] + struct.pack("<H", _LENGTH))


_MARKERS: dict[str, Callable[[bytes], bytes]] = {
    **dict.fromkeys((".svg", ".html"), _markup),
    ".gif": _gif,
    ".pdf": _pdf,
    ".png": _png,
    **dict.fromkeys((".docx", ".pptx", ".xlsx"), _zip),
}


def sign(data: bytes, suffix: str) -> bytes:
    """The file with our mark, if its format has room for one."""
    marker = _MARKERS.get(suffix.lower())
    return marker(data) if marker else data


def has_signature(data: bytes) -> bool:
    head, _, rest = data.rpartition(_PREFIX)
    return len(rest) <= _DIGITS + _LONGEST_ENDING and data.startswith(_ending_in_mark(head))
