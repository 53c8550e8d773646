"""Puts into Typst's PDF what Typst cannot: our pictures, and the settings for printing.

From an SVG, Typst would copy out every frog in full, and it takes no PDF into an accessible file.
So it sets a stand-in for each picture: an image of one line, whose pixels spell a name.
"""

import re
import zlib
from collections.abc import Mapping
from itertools import pairwise

from frogviz.scene.model import Drawing
from frogviz.writers.pdf import PdfFile

_STAND_IN = re.compile(
    rb"(?s)<<(?=[^>]*/FlateDecode)[^>]*/Height 1/[^>]*>>\s*stream\n(.*)\nendstream"
)


def finished(pdf: bytes, pictures: Mapping[bytes, Drawing], printing: str) -> bytes:
    """The file with `pictures` in place of their stand-ins. `printing` is PDF's own settings."""
    table = int(pdf.rpartition(b"startxref")[2].split()[0])
    index, _, trailer = pdf[table:].partition(b"trailer")
    file = PdfFile(_objects(pdf[:table], index))
    for at, body in enumerate(list(file.objects)):
        if (image := _STAND_IN.fullmatch(body)) and (name := zlib.decompress(image[1])) in pictures:
            file.objects[at] = file.picture(pictures[name])
    roots = trailer[trailer.index(b"/Root") : trailer.rindex(b">>")]
    root = int(roots.split()[1]) - 1
    shown = b"/DisplayDocTitle true"
    catalogue = file.objects[root].replace(shown, b"")
    preferences = b"/ViewerPreferences<<"
    file.objects[root] = catalogue.replace(preferences, preferences + shown + printing.encode())
    return file.to_bytes(pdf.split(maxsplit=1)[0], roots)


def _objects(body: bytes, index: bytes) -> list[bytes]:
    """What each object holds, by its number. The index says where each begins."""
    starts = list(map(int, re.findall(rb"(\d{10}) \d{5} n", index)))
    ends = dict(pairwise([*sorted(starts), len(body)]))
    wholes = (body[start : ends[start]] for start in starts)
    return [whole.partition(b"obj")[2].rpartition(b"endobj")[0].strip() for whole in wholes]
