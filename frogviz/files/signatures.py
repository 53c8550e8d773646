"""The signature that tells a file that we wrote, and that nobody has changed since.

It is a digest of everything before it, and stands at the end, where the format allows a remark.
A picture that gives an answer away has one such remark for each puzzle, and names the puzzle in it.
"""

import hashlib
import re
import struct
from collections.abc import Callable, Iterable, Iterator

from frogviz.writers import png_chunks

OFFICE = (".docx", ".pptx", ".xlsx")
_PREFIX = b"frogviz:"
_SOLVES = "frogviz-solves {} "
_DIGITS = 16
_LENGTH = len(_PREFIX) + _DIGITS
_LONGEST_TAIL = _LENGTH + 32
_ENDINGS = re.compile(rb"(?s)|-->|\nstartxref\s\d+\s%%EOF\n?|.{8}IEND.{4}|\0;|\n|\"\n}\n")
"""All that may follow a signature, in any format. Anything more was added by somebody else."""


def digest(*parts: bytes) -> bytes:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(part)
    return hasher.hexdigest()[:_DIGITS].encode()


def _append_signature(*head: bytes, ending: bytes = b"") -> bytes:
    return b"".join([*head, _PREFIX, digest(*head), ending])


def _markup(data: bytes, note: bytes) -> bytes:
    return _append_signature(data, b"<!--", note, ending=b"-->")


def _pdf(data: bytes, note: bytes) -> bytes:
    body, keyword, ending = data.rpartition(b"startxref")
    return _append_signature(body, b"%", note, ending=b"\n" + keyword + ending)


def _png(data: bytes, note: bytes) -> bytes:
    body, key = data.removesuffix(png_chunks.END), b"Comment\0" + note
    signature = _PREFIX + digest(body, struct.pack(">I", len(key) + _LENGTH), b"tEXt", key)
    return body + png_chunks.chunk(b"tEXt", key + signature) + png_chunks.END


def _gif(data: bytes, note: bytes) -> bytes:
    length = bytes([len(note) + _LENGTH])
    return _append_signature(data.removesuffix(b";"), b"!\xfe", length, note, ending=b"\0;")


def _webp(data: bytes, note: bytes) -> bytes:
    """Sign in a chunk of our own, which readers skip. The header holds the length of the rest."""
    note += b" " * (len(note) % 2)  # A chunk's length must be even.
    size = len(note) + _LENGTH
    length = struct.pack("<I", len(data) + size)
    return _append_signature(b"RIFF", length, data[8:], b"FROG", struct.pack("<I", size), note)


def _mp4(data: bytes, note: bytes) -> bytes:
    return _append_signature(data, struct.pack(">I", 8 + len(note) + _LENGTH), b"free", note)


def _catalogue(data: bytes, note: bytes) -> bytes:
    return _append_signature(data, b"# ", note, ending=b"\n")


def _json(data: bytes, note: bytes) -> bytes:
    """Sign an object with one more member."""
    members = data.rstrip().removesuffix(b"}").rstrip()
    return _append_signature(members, b',\n "signature": "', note, ending=b'"\n}\n')


def _zip(data: bytes, note: bytes) -> bytes:
    """Sign in the archive's comment. The last two bytes hold its length, which was nought."""
    return _append_signature(data[:-2], struct.pack("<H", len(note) + _LENGTH), note)


_SIGNERS: dict[str, Callable[[bytes, bytes], bytes]] = {
    **dict.fromkeys((".svg", ".html"), _markup),
    ".gif": _gif,
    ".pdf": _pdf,
    **dict.fromkeys((".png", ".apng"), _png),
    ".webp": _webp,
    ".mp4": _mp4,
    ".po": _catalogue,
    ".json": _json,
    **dict.fromkeys(OFFICE, _zip),
}


def can_sign(suffix: str) -> bool:
    return suffix.lower() in _SIGNERS


def sign(data: bytes, suffix: str) -> bytes:
    """The file with one signature, if its format has room for it."""
    if not can_sign(suffix) or has_signature(data):
        return data
    return _SIGNERS[suffix.lower()](data, b"")


def sign_as_answer(picture: bytes, suffix: str, slugs: Iterable[str]) -> bytes:
    """The picture, signed with the slugs of the puzzles that it solves."""
    for slug in slugs:
        # A comment in SVG cannot hold a doubled hyphen.
        note = _SOLVES.format(slug.replace("-", "+"))
        picture = _SIGNERS[suffix.lower()](picture, note.encode())
    return picture


def answered_slugs(picture: bytes) -> set[str]:
    slugs = re.findall(_SOLVES.format(r"([!-~]+)").encode(), picture)
    return {slug.decode().replace("+", "-") for slug in slugs}


def with_any_line_ends(data: bytes) -> Iterator[bytes]:
    """A file as it is, and as it may have been written: Git changes the ends of its lines."""
    yield data
    yield (plain := data.replace(b"\r\n", b"\n"))
    yield plain.replace(b"\n", b"\r\n")


def has_signature(data: bytes) -> bool:
    return _PREFIX in data[-_LONGEST_TAIL:] and any(map(_is_signed, with_any_line_ends(data)))


def _is_signed(data: bytes) -> bool:
    start = data.rfind(_PREFIX, -_LONGEST_TAIL)
    if start < 0 or not _ENDINGS.fullmatch(data, start + _LENGTH):
        return False
    return data.startswith(_PREFIX + digest(data[:start]), start)
