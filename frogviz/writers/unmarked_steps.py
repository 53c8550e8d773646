"""Knowing the steps that version 0.1 wrote, which have no mark, by their layout and their words.

An editor that saves a picture lays it out afresh, so an edited step is not taken for one.
"""

import hashlib
import re

_SVG = re.compile(
    rb'<svg aria-label="(?P<words>[^"]*)".*? id="(?P<ids>f(?P<digest>[0-9a-f]{7})-).*', re.DOTALL
)
_PNG = re.compile(
    rb"\x89PNG.{33}iTXtTitle\0{5}[^\0]*.{8}iTXtDescription\0{5}(?P<words>[^\0]*).{8}IDAT",
    re.DOTALL,
)
_PDF = re.compile(
    rb"%PDF.*<< /Creator \(frogviz\)\s/Title .*\s/Subject \((?P<words>.*)\)\s>>\nendobj\nxref\n",
    re.DOTALL,
)
_STEP_WORDS = re.compile(rb"[^:]*: (Start$|(Move|After|Stuck after) \d|No solution\.|Undecided)")


def is_unmarked_step(data: bytes) -> bool:
    # A mark that is there, but no longer fits, tells of an edit.
    return b"frogviz:" not in data and bool(_STEP_WORDS.match(_description(data)))


def _description(data: bytes) -> bytes:
    """Nothing, unless the file is as it was written."""
    if svg := _SVG.match(data):
        # The ids begin with a digest of the rest.
        digest = hashlib.sha256(data.replace(svg["ids"], b"\0")).hexdigest()
        return svg["words"] if digest.encode().startswith(svg["digest"]) else b""
    if data.count(b"%%EOF") == 1 and (pdf := _PDF.match(data)):
        return pdf["words"].replace(b"\0", b"")  # It may be UTF-16.
    png = _PNG.match(data)
    return png["words"] if png else b""
