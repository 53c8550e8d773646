"""The signature that tells a file that we wrote, and that nobody has changed since.

It is a digest of everything before it, and stands at the end, where the format allows a remark.
"""

import hashlib
import re
import struct
from collections.abc import Callable

from frogviz.writers import png_chunks

OFFICE = (".docx", ".pptx", ".xlsx")
_PREFIX = b"frogviz:"
_DIGITS = 16
_LENGTH = len(_PREFIX) + _DIGITS
_LONGEST_ENDING = 32
_ENDINGS = re.compile(rb"(?s)|-->|\nstartxref\s\d+\s%%EOF\n?|.{8}IEND.{4}|\0;|\n")
"""All that may follow a signature, in any format. Anything more was added by somebody else."""


def digest(*parts: bytes) -> bytes:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(part)
    return hasher.hexdigest()[:_DIGITS].encode()


def _signed(*head: bytes, ending: bytes = b"") -> bytes:
    return b"".join([*head, _PREFIX, digest(*head), ending])


def _markup(data: bytes) -> bytes:
    return _signed(data, b"<!--", ending=b"-->")


def _pdf(data: bytes) -> bytes:
    body, keyword, ending = data.rpartition(b"startxref")
    return _signed(body, b"%", ending=b"\n" + keyword + ending)


def _png(data: bytes) -> bytes:
    body, key = data.removesuffix(png_chunks.END), b"Comment\0"
    signature = _PREFIX + digest(body, struct.pack(">I", len(key) + _LENGTH), b"tEXt", key)
    return body + png_chunks.chunk(b"tEXt", key + signature) + png_chunks.END


def _gif(data: bytes) -> bytes:
    return _signed(data.removesuffix(b";"), b"!\xfe", bytes([_LENGTH]), ending=b"\0;")


def _webp(data: bytes) -> bytes:
    """Readers skip a chunk that they do not know. The header holds the length of all the rest."""
    length = struct.pack("<I", len(data) + _LENGTH)
    return _signed(b"RIFF", length, data[8:], b"FROG", struct.pack("<I", _LENGTH))


def _mp4(data: bytes) -> bytes:
    return _signed(data, struct.pack(">I", 8 + _LENGTH), b"free")


def _catalogue(data: bytes) -> bytes:
    return _signed(data, b"# ", ending=b"\n")


def _zip(data: bytes) -> bytes:
    """An archive ends with the length of its comment, which was nought."""
    return _signed(data[:-2], struct.pack("<H", _LENGTH))


_SIGNERS: dict[str, Callable[[bytes], bytes]] = {
    **dict.fromkeys((".svg", ".html"), _markup),
    ".gif": _gif,
    ".pdf": _pdf,
    **dict.fromkeys((".png", ".apng"), _png),
    ".webp": _webp,
    ".mp4": _mp4,
    ".po": _catalogue,
    **dict.fromkeys(OFFICE, _zip),
}


def can_sign(suffix: str) -> bool:
    return suffix.lower() in _SIGNERS


def sign(data: bytes, suffix: str) -> bytes:
    """The file with one signature, if its format has room for it."""
    if not can_sign(suffix) or has_signature(data):
        return data
    return _SIGNERS[suffix.lower()](data)


def has_signature(data: bytes) -> bool:
    start = data.rfind(_PREFIX, -(_LENGTH + _LONGEST_ENDING))
    if start < 0 or not _ENDINGS.fullmatch(data, start + _LENGTH):
        return False
    return data.startswith(_PREFIX + digest(data[:start]), start)
